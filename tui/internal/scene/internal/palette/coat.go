package palette

import (
	"image/color"
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/tui/internal/canvas"
)

// standOut is how far in CIE L* an animal's inks keep from the ground's: the
// promised 15, and one more for rounding.
const standOut = 16

// Outfit is an animal's inks, by slot, as they are printed in one setting.
type Outfit [creatures.Slots]canvas.Ink

// Setting is where an animal is seen.
type Setting struct {
	Backdrop  Ramp
	Glow      Glow
	Submerged bool
}

// Dress reprints a body's inks for the light, so that every one of them stands
// out from the backdrop. The coat moves as a whole, darker by day and moonlit by
// night, which keeps its hue and its shading.
func (p *Palette) Dress(inks [creatures.Slots]color.RGBA, s Setting) Outfit {
	if s.Submerged {
		return p.submerge(inks, s)
	}
	var lit [creatures.Slots]lab
	for slot, ink := range inks {
		shown := canvas.InkOf(ink)
		if p.Depth == canvas.TrueColor || p.Hour.gloomy() {
			shown = p.Hour.shine(shown, s.Glow)
		}
		lit[slot] = labOf(shown)
	}
	avoid := p.lightnessOf(s)
	lighter := avoid.prefersLighter(labOf(canvas.InkOf(inks[creatures.Flank])).l, p.Hour.gloomy())
	shift := min(avoid.low-lit[creatures.Flank].l, 0)
	if lighter {
		const moonlit = 5 // pale shapes on dark ground need more than dark ones on pale
		shift = max(avoid.high+moonlit-min(lit[creatures.Back].l, lit[creatures.Flank].l), 0)
	}
	var outfit Outfit
	for slot := creatures.Dark; slot < creatures.Slots; slot++ {
		want := lit[slot]
		switch {
		case slot == creatures.Eye:
			outfit[slot] = p.nearest(want, band{})
			continue
		case lighter:
			own := labOf(canvas.InkOf(inks[slot]))
			want = lab{want.l + shift, 0.25*want.a + 0.6*own.a, 0.25*want.b + 0.6*own.b}
		case want.l <= lit[creatures.Flank].l:
			want.l = max(want.l+shift, want.l/2)
		}
		outfit[slot] = p.nearest(avoid.leave(want, lighter), avoid)
	}
	if labOf(outfit[creatures.Back]).chroma() < 1 && labOf(outfit[creatures.Flank]).chroma() >= greyish {
		outfit[creatures.Back] = outfit[creatures.Flank] // or it would wear a grey saddle
	}
	return outfit
}

// submerge prints a body in the water's own hue, as a shape under the surface:
// dark, or where the water is too dark for that, a glimmer.
func (p *Palette) submerge(inks [creatures.Slots]color.RGBA, s Setting) (outfit Outfit) {
	const darkest, relief = 20, 0.14
	water, avoid := labOf(p.Ink(s.Backdrop.In(Shadow), s.Glow)), p.lightnessOf(s)
	for slot := creatures.Dark; slot < creatures.Slots; slot++ {
		own := labOf(canvas.InkOf(inks[slot]))
		want := lab{avoid.low - relief*(100-own.l), 0.7*water.a + 0.2*own.a, 0.7*water.b + 0.2*own.b}
		if avoid.low < darkest {
			want.l = avoid.high + relief*own.l
		}
		outfit[slot] = p.nearest(want, avoid)
	}
	return outfit
}

// band is a range of lightness that would be lost against a backdrop.
type band struct{ low, high float64 }

func (p *Palette) lightnessOf(s Setting) band {
	lightest := Light
	if s.Backdrop.IsWater() {
		lightest = Base // its light tone is only glints
	}
	b := band{math.Inf(1), math.Inf(-1)}
	for tone := Dim; tone <= lightest; tone++ {
		l := labOf(p.Ink(s.Backdrop.In(tone), s.Glow)).l
		b = band{min(b.low, l-standOut), max(b.high, l+standOut)}
	}
	return b
}

// prefersLighter reports whether a coat of this lightness at noon is better
// shown above the band than below it. Only in gloom does a middling coat turn
// pale from choice: else a herd would flicker at every wood's edge.
func (b band) prefersLighter(own float64, gloomy bool) bool {
	const darkest, palest, murky, sooty, pale = 17, 96, 34, 24, 70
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
