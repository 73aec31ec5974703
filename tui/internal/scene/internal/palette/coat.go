package palette

import (
	"image/color"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/tui/internal/canvas"
)

// Outfit is an animal's inks, by slot, as they are printed in one setting.
type Outfit [creatures.Slots]canvas.Ink

// Setting is where an animal is seen.
type Setting struct {
	Backdrop  Ramp
	Glow      Glow
	Submerged bool
	Perched   bool // off the ground, against leaves or stone
}

// Dress reprints a body's inks for the light, so that every one of them stands
// out from the backdrop. A body has one outfit for the hour, and changes only
// those inks that a backdrop would swallow, or all if it would swallow the coat.
//
// The perched and the poisonous look the same everywhere, and need a [Palette.Rim].
func (p *Palette) Dress(body *creatures.Body, s Setting) Outfit {
	switch {
	case s.Submerged:
		return p.submerge(body.Inks, s)
	case body.Genome.Poisonous:
		return p.warn(body.Inks)
	case s.Perched:
		return p.perch(body, s.Glow)
	}
	avoid := p.lightnessOf(s)
	outfit := p.fit(body, s.Glow, p.usualLightness(s.Glow))
	fitted := p.fit(body, s.Glow, avoid)
	if avoid.holds(labOf(outfit[creatures.Flank]).l) {
		return fitted
	}
	for slot := creatures.Dark; slot < creatures.Eye; slot++ {
		if avoid.holds(labOf(outfit[slot]).l) {
			outfit[slot] = fitted[slot]
		}
	}
	return outfit
}

// warn prints warning colours as they are, in every light.
func (p *Palette) warn(inks [creatures.Slots]color.RGBA) (outfit Outfit) {
	for slot, ink := range inks {
		outfit[slot] = p.Depth.Snap(canvas.InkOf(ink))
	}
	return outfit
}

// perch prints a bird alike on every bough. A dark one stays a silhouette at
// night, since a moonlit roost would look like snow.
func (p *Palette) perch(body *creatures.Body, glow Glow) (outfit Outfit) {
	const dark = 32
	inks := body.Inks
	if !p.Hour.gloomy() || p.Depth == canvas.Colors16 || labOf(canvas.InkOf(inks[creatures.Flank])).l > dark {
		return p.fit(body, glow, p.usualLightness(glow))
	}
	for slot, ink := range inks {
		outfit[slot] = p.nearest(labOf(p.Hour.shine(canvas.InkOf(ink), glow)), band{})
	}
	return outfit
}

// fit moves a coat out of a band as a whole, darker by day and moonlit by night,
// which keeps its hue and its shading.
func (p *Palette) fit(body *creatures.Body, glow Glow, avoid band) (outfit Outfit) {
	inks := body.Inks
	lit := p.light(inks, glow)
	lighter := avoid.prefersLighter(labOf(canvas.InkOf(inks[creatures.Flank])).l, p.Hour.gloomy())
	switch {
	case !lighter:
		lit.darken(avoid.low)
	case p.Depth == canvas.Colors256:
		lit.pale(inks, avoid, 0.4) // with noon's relief it would wash out to white
	default:
		lit.pale(inks, avoid, 1)
	}
	for slot := creatures.Dark; slot < creatures.Eye; slot++ {
		outfit[slot] = p.nearest(avoid.leave(lit[slot], lighter), avoid)
	}
	outfit[creatures.Eye] = p.nearest(lit[creatures.Eye], band{})
	if labOf(outfit[creatures.Back]).chroma() < 1 && labOf(outfit[creatures.Flank]).chroma() >= greyish {
		outfit[creatures.Back] = outfit[creatures.Flank] // or it would wear a grey saddle
	}
	if p.Depth == canvas.Colors256 && !p.Hour.gloomy() {
		outfit.wearPicked(body.Coat, avoid)
	}
	return outfit
}

// coat is a body's colours while they are being adjusted.
type coat [creatures.Slots]lab

// light returns a body's colours in the hour's light. The picked palettes have
// no dim colours but greys, so there animals keep their noon colours.
func (p *Palette) light(inks [creatures.Slots]color.RGBA, glow Glow) (c coat) {
	for slot, ink := range inks {
		shown := canvas.InkOf(ink)
		if p.Depth == canvas.TrueColor {
			shown = p.Hour.shine(shown, glow)
		}
		c[slot] = labOf(shown)
	}
	return c
}

// pale lifts a coat above a lightness, and gives back much of its own hue. Its
// darkest ink stays dark if it can. Shading is how much of its relief it keeps.
func (c *coat) pale(inks [creatures.Slots]color.RGBA, avoid band, shading float64) {
	const moonlit = 5 // pale shapes on dark ground need more than dark ones on pale
	const tinted = 92 // any lighter, cream and pink would be white
	from := min(c[creatures.Back].l, c[creatures.Flank].l)
	to := max(avoid.high+moonlit*shading, from)
	for slot := creatures.Dark; slot < creatures.Eye; slot++ {
		if slot == creatures.Dark && max(c[slot].l, darkest) < avoid.low {
			continue
		}
		own := labOf(canvas.InkOf(inks[slot]))
		c[slot] = lab{to + shading*(c[slot].l-from), 0.25*c[slot].a + 0.6*own.a, 0.25*c[slot].b + 0.6*own.b}
		if slot < creatures.Belly {
			c[slot].l = min(c[slot].l, max(avoid.high, tinted))
		}
	}
}

// darken lowers a coat below a lightness, but for its pale parts.
func (c *coat) darken(below float64) {
	flank := c[creatures.Flank].l
	for slot := creatures.Dark; slot < creatures.Eye; slot++ {
		if l := c[slot].l; l <= flank {
			c[slot].l = max(l-max(flank-below, 0), l/2)
		}
	}
}

// submerge prints a body in the water's own hue, as a shape under the surface:
// dark, or where the water is too dark for that, a glimmer.
func (p *Palette) submerge(inks [creatures.Slots]color.RGBA, s Setting) (outfit Outfit) {
	const relief = 0.14
	water, avoid := labOf(p.Ink(s.Backdrop.In(Shadow), s.Glow)), p.lightnessOf(s)
	for slot := creatures.Dark; slot < creatures.Slots; slot++ {
		own := labOf(canvas.InkOf(inks[slot]))
		want := lab{avoid.low - relief*(100-own.l), 0.7*water.a + 0.2*own.a, 0.7*water.b + 0.2*own.b}
		if avoid.low < darkest {
			want.l = avoid.high + relief*own.l
		}
		if p.Depth == canvas.Colors256 {
			outfit[slot], _ = want.nearestOf(blues, avoid)
		} else {
			outfit[slot] = p.nearest(want, avoid)
		}
	}
	return outfit
}
