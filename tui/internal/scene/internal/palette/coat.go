package palette

import (
	"image/color"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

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
	var lit [creatures.Slots]lab
	for slot, ink := range inks {
		shown := canvas.InkOf(ink)
		if p.Depth == canvas.TrueColor || hours[p.Hour].sky >= gloamingSky {
			shown = p.Hour.shine(shown, s.Glow)
		}
		if s.Submerged {
			shown = shown.Mix(p.Ink(s.Backdrop.In(Shadow), s.Glow), 0.35)
		}
		lit[slot] = labOf(shown)
	}
	avoid := p.lightnessOf(s)
	lighter := avoid.prefersLighter(labOf(canvas.InkOf(inks[creatures.Flank])).l)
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
// shown above the band than below it.
func (b band) prefersLighter(own float64) bool {
	const darkest, palest, murky, sooty = 6, 96, 28, 24
	switch {
	case b.low < darkest:
		return true
	case b.high > palest:
		return false
	case b.low < murky:
		return own > sooty
	}
	return b.high-own < own-b.low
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

// lab is a colour in CIE L*a*b*, with L* from 0 to 100.
type lab struct{ l, a, b float64 }

func labOf(ink canvas.Ink) lab {
	r, g, b := ink.Channels()
	l, a, bb := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Lab()
	return lab{100 * l, 100 * a, 100 * bb}
}

// ink returns the colour in true colour, greyed if need be to keep its lightness.
func (c lab) ink() canvas.Ink {
	rgb := colorful.Lab(c.l/100, c.a/100, c.b/100)
	for chroma := 0.8; chroma >= 0 && !rgb.IsValid(); chroma -= 0.2 {
		rgb = colorful.Lab(c.l/100, chroma*c.a/100, chroma*c.b/100)
	}
	return canvas.RGB(rgb.Clamped().RGB255())
}

var xtermLabs = func() (labs [256]lab) {
	for entry := range labs {
		labs[entry] = labOf(canvas.Xterm(uint8(entry)))
	}
	return labs
}()

// falseBrowns are the entries that measure close to a brown but look like blood
// or pea soup.
var falseBrowns = []int{52, 88, 124, 58, 100}

func (c lab) isBrown() bool { return c.a > 0 && c.b > 0.8*c.a && c.chroma() < 60 }

// nearest returns the depth's closest ink that is outside a band.
func (p *Palette) nearest(want lab, avoid band) canvas.Ink {
	first, last := 16, 255
	switch p.Depth {
	case canvas.TrueColor, canvas.NoColor:
		return want.ink()
	case canvas.Colors16:
		first, last = 0, 15
	}
	brown := want.isBrown()
	want = want.emboldened(p.Depth)
	best, least := first, math.Inf(1)
	for entry := first; entry <= last; entry++ {
		if brown && slices.Contains(falseBrowns, entry) {
			continue
		}
		if c := xtermLabs[entry]; !avoid.holds(c.l) && want.unlikeness(c) < least {
			best, least = entry, want.unlikeness(c)
		}
	}
	return canvas.Xterm(uint8(best))
}

// emboldened strengthens a colour, since a terminal's palette has greys and
// strong colours and little between. Browns lean to red, away from mustard.
func (c lab) emboldened(depth canvas.Depth) lab {
	const greyish, blackish = 11, 24
	gain := 1.6
	switch {
	case c.chroma() < greyish || c.l < blackish:
		return c
	case depth == canvas.Colors16:
		gain = 3
	}
	if c.isBrown() {
		c.a += (c.b - c.a) / 3
	}
	return lab{c.l, gain * c.a, gain * c.b}
}

func (c lab) chroma() float64 { return math.Sqrt(c.a*c.a + c.b*c.b) }

// unlikeness minds a wrong hue more than a wrong strength of colour.
func (c lab) unlikeness(other lab) float64 {
	light, a, b, chroma := c.l-other.l, c.a-other.a, c.b-other.b, c.chroma()-other.chroma()
	hue := a*a + b*b - chroma*chroma
	return 2*light*light + chroma*chroma + 1.5*hue
}
