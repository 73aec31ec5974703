package palette

import (
	"slices"
	"strconv"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/canvas"
)

// landBodies returns enough seeds' casts to wear every coat. Fish are left out,
// since they are seen through water.
func landBodies() (bodies []*creatures.Body) {
	for seed := range max(*seeds, 25) {
		bodies = append(bodies, fauna.Bodies(strconv.Itoa(seed+1), species.Builtin())...)
	}
	return slices.DeleteFunc(bodies, func(b *creatures.Body) bool { return b.Genome.Plan == creatures.Fish })
}

func TestDaylightColoursMatchTheirWords(t *testing.T) {
	// Degrees round the colour wheel, from red at 0; and HSV's saturation.
	type span struct{ hueFrom, hueTo, satFrom, satTo float64 }
	orange, brown, green := span{15, 36, 0.5, 1}, span{15, 48, 0.3, 1}, span{80, 170, 0.5, 1}
	purple, neutral := span{255, 305, 0.4, 1}, span{-180, 360, 0, 0.32}
	meanings := map[string]span{
		"red": {-5, 8, 0.8, 1}, "amber": {36, 46, 0.8, 1}, "wine-red": {-45, -10, 0.6, 1}, "blush-pink": {-65, 25, 0.05, 0.3},
		"flame-orange": orange, "ginger": orange, "russet": orange,
		"tawny": brown, "chestnut": brown, "bronze": brown, "sandy": brown, "dark brown": brown, "dun": {0, 48, 0.2, 0.55},
		"cream": {35, 65, 0.1, 0.3}, "olive": {55, 85, 0.5, 1}, "teal": {170, 195, 0.5, 1}, "cobalt": {210, 240, 0.6, 1},
		"emerald": green, "moss-green": green, "jade": green, "bottle-green": green, "plum": purple, "violet": purple,
		"ash-grey": neutral, "flint-grey": neutral, "slate-grey": neutral, "pearl-grey": neutral, "grizzled": neutral,
		"charcoal": neutral, "black": neutral, "white": neutral, "blue-black": {-180, 360, 0, 0.55},
	}
	bodies := landBodies()
	for _, depth := range []canvas.Depth{canvas.TrueColor, canvas.Colors256} {
		p := New(Noon, depth)
		for _, body := range bodies {
			ink := p.Dress(body, Setting{Backdrop: Meadow})[creatures.Flank]
			r, g, b := ink.Channels()
			hue, sat, _ := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Hsv()
			want, known := meanings[body.Coat]
			if hue > want.hueTo {
				hue -= 360
			}
			if !known || hue < want.hueFrom || sat < want.satFrom || sat > want.satTo {
				t.Errorf("depth %d: a %s %s is %06x", depth, body.Coat, body.Genome.ID, ink)
			}
		}
	}
}

func TestOnlyThePoisonousWearWarningColours(t *testing.T) {
	warnings, bodies := map[string]canvas.Ink{"red": 0xd70000, "amber": 0xffaf00}, landBodies()
	for _, hour := range []Hour{Noon, Sunset, Twilight, Night} {
		p := New(hour, canvas.Colors256)
		for i, body := range bodies {
			outfit := p.Dress(body, Setting{Backdrop: Ramp(i % int(Grounds))})
			warns := slices.ContainsFunc(outfit[:], func(ink canvas.Ink) bool {
				return ink == warnings["red"] || ink == warnings["amber"] || ink == 0xff0000
			})
			if warns != body.Genome.Poisonous || warns && outfit[creatures.Flank] != warnings[body.Coat] {
				t.Fatalf("hour %d: a %s %s wears %06x", hour, body.Coat, body.Genome.ID, outfit)
			}
		}
	}
}
