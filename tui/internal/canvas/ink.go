package canvas

import "image/color"

// Ink is a colour, as 0xRRGGBB.
type Ink uint32

// RGB returns the ink with the given channels.
func RGB(r, g, b uint8) Ink { return Ink(r)<<16 | Ink(g)<<8 | Ink(b) }

// InkOf returns c as an ink.
func InkOf(c color.RGBA) Ink { return RGB(c.R, c.G, c.B) }

// Channels returns the ink's red, green and blue.
func (i Ink) Channels() (r, g, b uint8) { return uint8(i >> 16), uint8(i >> 8), uint8(i) }

// RGBA makes an ink a [color.Color].
func (i Ink) RGBA() (r, g, b, a uint32) {
	red, green, blue := i.Channels()
	return color.RGBA{red, green, blue, 0xff}.RGBA()
}

// Mix returns the ink a share of the way from i to other.
func (i Ink) Mix(other Ink, share float64) Ink {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	r, g, b := i.Channels()
	otherR, otherG, otherB := other.Channels()
	return RGB(mix(r, otherR), mix(g, otherG), mix(b, otherB))
}
