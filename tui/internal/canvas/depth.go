package canvas

import "math"

// Look is what a terminal can show.
type Look struct {
	Depth Depth
	ASCII bool
}

// Depth is how many colours a terminal has.
type Depth uint8

// The depths, richest first.
const (
	TrueColor Depth = iota
	Colors256
	Colors16
	NoColor
)

// Snap returns the nearest ink that the depth can show. Art that cares picks
// inks from [Xterm], which snap to themselves.
func (d Depth) Snap(ink Ink) Ink {
	if d == Colors256 || d == Colors16 {
		return Xterm(d.Index(ink))
	}
	return ink
}

// Index returns the palette entry nearest to an ink. With 256 colours it
// leaves out the first 16, which themes redefine.
func (d Depth) Index(ink Ink) uint8 {
	if d == Colors16 {
		return nearestOf16(ink)
	}
	r, g, b := ink.Channels()
	cube := 16 + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)
	if Xterm(cube) == ink {
		return cube
	}
	grey := uint8(232 + min(max(((int(r)+int(g)+int(b))/3-3)/10, 0), 23))
	if distance(ink, Xterm(grey)) < distance(ink, Xterm(cube)) {
		return grey
	}
	return cube
}

// Xterm returns the ink of an entry in xterm's default palette.
func Xterm(index uint8) Ink {
	switch {
	case index < 16:
		return [16]Ink{
			0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
			0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
		}[index]
	case index < 232:
		levels := [6]uint8{0, 95, 135, 175, 215, 255}
		index -= 16
		return RGB(levels[index/36], levels[index/6%6], levels[index%6])
	}
	level := 8 + 10*(index-232)
	return RGB(level, level, level)
}

func cubeStep(channel uint8) uint8 {
	switch {
	case channel < 48:
		return 0
	case channel < 115:
		return 1
	}
	return (channel - 35) / 40
}

// nearestOf16 stretches a tinted ink to full saturation first, since by plain
// distance every soft colour is nearest to grey.
func nearestOf16(ink Ink) uint8 {
	const tinted = 56
	r, g, b := ink.Channels()
	low, high := min(r, g, b), max(r, g, b)
	if high-low >= tinted && ink != Xterm(12) {
		stretch := func(channel uint8) uint8 { return uint8(int(channel-low) * int(max(high, 0xcd)) / int(high-low)) }
		ink = RGB(stretch(r), stretch(g), stretch(b))
	}
	best, least := uint8(0), math.MaxInt
	for index := range uint8(16) {
		if d := distance(ink, Xterm(index)); d < least {
			best, least = index, d
		}
	}
	return best
}

// distance weights the channels roughly as the eye does.
func distance(a, b Ink) int {
	r1, g1, b1 := a.Channels()
	r2, g2, b2 := b.Channels()
	red, green, blue := int(r1)-int(r2), int(g1)-int(g2), int(b1)-int(b2)
	return 3*red*red + 4*green*green + 2*blue*blue
}
