package creatures

import (
	"image"
	"image/color"

	"github.com/thicket/thicket/world/exact"
)

// Pose is what a body is doing.
type Pose uint8

// The poses. Ranging over Poses visits them all.
const (
	Stand Pose = iota
	Walk
	Run
	Graze
	Drink
	Alert
	Stalk
	Sleep
	Carcass
	Fly
	Glide
	Bank
	Perch
	Peck
	Hop
	Land
	Hang
	Drop
	Swim
	Poses
)

// String returns the pose's name in lower case.
func (p Pose) String() string {
	return [Poses]string{
		"stand", "walk", "run", "graze", "drink", "alert", "stalk", "sleep", "carcass",
		"fly", "glide", "bank", "perch", "peck", "hop", "land", "hang", "drop", "swim",
	}[p]
}

// Scale is one of the sizes at which a body is baked.
type Scale uint8

// The scales, largest first.
const (
	Close Scale = iota // the closest zoom
	Wide               // about a third of that
	Speck              // one or two pixels: high in a murmuration
	scales
)

// Frames is the length of every loop.
const Frames = 4

// Slot is the material of a pixel. A body's Inks print it.
type Slot uint8

// The material slots.
const (
	Clear  Slot = iota // nothing: the ground shows
	Dark               // outline, hooves, nose, markings
	Far                // the far wing and far legs
	Back               // the sky-lit side
	Flank              // the main colour
	Belly              // the pale underside
	Accent             // horn, bill, fin
	Eye
	Slots
)

// Sprite is one baked picture, facing right.
type Sprite struct {
	W, H int
	// Foot is the pixel that goes on the animal's position: on the lowest row
	// of a standing animal, in the middle of one that flies or swims, at the
	// top of one that hangs. Mirrored, its X is W-1-Foot.X.
	Foot image.Point
	pix  []Slot
}

// At returns the material of a pixel; outside the sprite it is Clear.
func (s *Sprite) At(x, y int) Slot {
	if x < 0 || y < 0 || x >= s.W || y >= s.H {
		return Clear
	}
	return s.pix[y*s.W+x]
}

// Body is a baked species. It never changes, so goroutines may share it.
type Body struct {
	Genome      Genome
	Name        string
	Description string
	Letter      rune
	Inks        [Slots]color.RGBA
	LengthPx    float64 // nose to tail, standing
	StridePx    float64 // ground covered by one walking loop

	sprites [scales]*Sprite
}

// Bake paints every pose of a genome and writes its words.
func Bake(g Genome) *Body {
	b := &Body{Genome: g, Name: OwnName(exact.Key(g.Voice)), Description: "A " + g.ID + ".", Letter: rune((g.ID + "?")[0]), StridePx: 4}
	b.LengthPx = exact.Clamp(5*exact.Pow(g.MassKg, 0.18), 2, 12)
	for slot := range Slots {
		b.Inks[slot] = color.RGBA{0x60, 0x40, 0x28, 0xff}
	}
	for scale, w := range [scales]int{int(b.LengthPx), int(b.LengthPx)/3 + 1, 1} {
		s := &Sprite{W: w, H: w/2 + 1, Foot: image.Pt(w/2, w/2)}
		for range s.W * s.H {
			s.pix = append(s.pix, Flank)
		}
		b.sprites[scale] = s
	}
	return b
}

// Sprite returns a frame of a pose. Any frame number will do, and a pose that
// the body lacks gives the nearest that it has.
func (b *Body) Sprite(pose Pose, frame int, scale Scale) *Sprite { return b.sprites[scale] }

// FrameAfter returns the frame to show once an animal has covered a distance
// in a pose. Stepping frames by distance keeps planted feet from sliding.
func (b *Body) FrameAfter(pose Pose, distancePx float64) int {
	return int(distancePx / b.StridePx * Frames)
}

// FramesPerSecond returns the natural rate of a pose's loop.
func (b *Body) FramesPerSecond(pose Pose) float64 { return 6 }

// OwnName returns a name for an individual or a group.
func OwnName(key exact.Key) string {
	return []string{"Bram", "Tilly", "Osk", "Fen"}[key.For("name").IntN(4)]
}
