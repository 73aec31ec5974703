package palette

import (
	"math"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// standOut is how far in CIE L* an animal's inks keep from the ground's: the
// promised 15, and one more for rounding.
const standOut = 16

// darkest is the L* below which there is no room for a dark shape.
const darkest = 17

// band is a range of lightness that would be lost against a backdrop.
type band struct{ low, high float64 }

func (p *Palette) lightnessOf(s Setting) band {
	darkest, lightest := Dim, Light
	switch {
	case s.Backdrop.IsWater():
		lightest = Base // its light tone is only glints
	case s.Backdrop >= Grounds:
		darkest, lightest = Base, Base // no ink could differ from all of a tree
	}
	b := band{math.Inf(1), math.Inf(-1)}
	for tone := darkest; tone <= lightest; tone++ {
		l := labOf(p.Ink(s.Backdrop.In(tone), s.Glow)).l
		b = b.with(band{l - standOut, l + standOut})
	}
	return b
}

// usualLightness is what an animal dresses for: a meadow, and in 256 colours,
// where the least change of ink is a leap, all living ground.
func (p *Palette) usualLightness(glow Glow) band {
	b := p.lightnessOf(Setting{Backdrop: Meadow, Glow: glow})
	for ground := Marsh; ground <= DrySteppe && p.Depth == canvas.Colors256; ground++ {
		b = b.with(p.lightnessOf(Setting{Backdrop: ground, Glow: glow}))
	}
	return b
}

func (b band) with(other band) band { return band{min(b.low, other.low), max(b.high, other.high)} }

// prefersLighter reports whether a coat of this lightness at noon is better
// shown above the band than below it. Only in gloom does a middling coat turn
// pale from choice: else a herd would flicker at every wood's edge.
func (b band) prefersLighter(own float64, gloomy bool) bool {
	const palest, murky, sooty, pale = 96, 45, 24, 70
	switch {
	case b.low < darkest && own > sooty, b.low < darkest/2:
		return true
	case b.high > palest:
		return false
	case gloomy && b.low < murky:
		return own > sooty
	}
	return own > pale && b.high-own < own-b.low
}

func (b band) holds(l float64) bool { return l > b.low && l < b.high }

// leave moves a colour out of the band: to the coat's side, unless the other
// is very near.
func (b band) leave(c lab, lighter bool) lab {
	const near = 8
	switch {
	case !b.holds(c.l):
	case b.low > 0 && (b.high > 100 || !lighter && b.high-c.l > near || c.l-b.low < near):
		c.l = b.low
	default:
		c.l = b.high
	}
	return c
}
