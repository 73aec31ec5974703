package scene

import (
	"cmp"
	"image"
	"slices"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/tui/internal/scene/internal/art"
	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
	"github.com/thicket/thicket/world/exact"
)

// actor is an animal as it falls on the screen, in dots.
type actor struct {
	*live.Animal
	body   *creatures.Body
	sprite *creatures.Sprite
	foot   image.Point     // on the ground
	box    image.Rectangle // the part of the sprite that shows
	layer  layer
}

// layer orders the cast before their feet do.
type layer uint8

const (
	underWater layer = iota
	onLand
	inTheAir
)

// tinyKg is the mass below which the wide zoom shows a mere speck, so that a
// herd is not lost among beetles.
const tinyKg = 0.1

// gatherCast lists the animals in the window, back to front.
func (p *Painter) gatherCast() {
	p.cast = p.cast[:0]
	if p.Zoom == Atlas {
		return
	}
	animals, near := p.view.Animals(), p.dots.Inset(-16)
	for i := range animals {
		if a := &animals[i]; p.dot(a.Pos.Sub(exact.Vec{Y: a.Z})).In(near) || p.dot(a.Pos).In(near) {
			p.cast = append(p.cast, p.actor(a))
		}
	}
	slices.SortFunc(p.cast, func(a, b actor) int {
		return cmp.Or(int(a.layer)-int(b.layer), a.foot.Y-b.foot.Y, cmp.Compare(a.ID, b.ID))
	})
}

func (p *Painter) actor(animal *live.Animal) actor {
	a := actor{Animal: animal, body: p.view.Body(animal.Species), foot: p.dot(animal.Pos), layer: onLand}
	scale := a.Scale
	if p.Zoom == Wide {
		scale = max(scale, creatures.Wide)
		if a.body.Genome.MassKg < tinyKg && a.body.Genome.Plan != creatures.Bird {
			scale = creatures.Speck
		}
	}
	a.sprite = a.body.Sprite(a.Pose, a.Frame, scale)
	anchor := a.sprite.Foot
	if a.FacesLeft {
		anchor.X = a.sprite.W - 1 - anchor.X
	}
	size := image.Pt(a.sprite.W, a.sprite.H)
	if a.isSmoke() {
		size, anchor = image.Pt(1, 1), image.Point{}
	}
	a.box = image.Rectangle{Max: size}.Add(p.dot(a.Pos.Sub(exact.Vec{Y: a.Z})).Sub(anchor))
	a.box.Min.Y += min(int(a.Sunk*float64(a.sprite.H)+0.5), a.sprite.H)
	switch {
	case a.body.Genome.Plan == creatures.Fish:
		a.layer = underWater
	case a.Z > 0 && (a.Pose == creatures.Fly || a.Pose == creatures.Glide || a.Pose == creatures.Bank):
		a.layer = inTheAir
	}
	return a
}

// castShadows shades the ground under the cast, and lights the walker's lantern.
func (p *Painter) castShadows() {
	for i := range p.cast {
		a := &p.cast[i]
		switch {
		case a.layer == inTheAir && a.box.Dx() >= 3:
			p.shadeUnder(a.foot, a.box.Dx()/2)
		case a.layer == onLand && a.Z <= 0 && a.Sunk == 0 && a.box.Dy() >= 5:
			p.shadeUnder(a.foot.Sub(image.Pt(0, 1)), a.box.Dx()*2/3)
			p.shadeUnder(a.foot, a.box.Dx()/2)
		}
	}
	if p.Zoom == Atlas {
		return
	}
	const lanternPx = 13
	walker := p.dot(p.view.Walker().Pos)
	p.shadeUnder(walker, int(5/p.pxPerDot))
	if p.palette.Hour.Dark() {
		p.sheet.Illuminate(walker, int(lanternPx/p.pxPerDot), palette.FullGlow-1)
	}
}

func (p *Painter) shadeUnder(foot image.Point, width int) {
	for x := range width {
		p.sheet.Shade(foot.X-width/2+x, foot.Y+1)
	}
}

// printCast prints the animals, and the walker in its turn among them.
func (p *Painter) printCast() {
	if p.Zoom == Atlas {
		return
	}
	walker := p.view.Walker()
	walkerY := p.dot(walker.Pos).Y
	behind, _ := slices.BinarySearchFunc(p.cast, walkerY, func(a actor, y int) int {
		return cmp.Or(int(a.layer)-int(onLand), a.foot.Y-y)
	})
	for i := range behind {
		p.printActor(&p.cast[i])
	}
	p.printWalker(walker)
	for i := behind; i < len(p.cast); i++ {
		p.printActor(&p.cast[i])
	}
}

func (p *Painter) printActor(a *actor) {
	shown := a.box.Intersect(p.dots)
	if shown.Empty() {
		return
	}
	if a.isSmoke() {
		p.printSmoke(a)
		return
	}
	outfit := p.wardrobe.outfit(&p.palette, a.body, p.settingOf(a, shown))
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			slot, d := a.slotAt(x, y), p.sheet.At(x, y)
			switch {
			case slot == creatures.Clear:
			case a.layer == underWater && !p.seesUnderWater(x, y):
			case a.Z <= 0 && hides(d, y, a.foot.Y):
				p.put(x, y, p.palette.Glimpse(d.Top.Ramp()))
			default:
				p.put(x, y, outfit[slot])
			}
		}
	}
}

// isSmoke reports whether the actor is one of a murmuration too high to have a shape.
func (a *actor) isSmoke() bool { return a.Scale == creatures.Speck && a.State == live.Murmurating }

// printSmoke darkens one dot, more so for a banking bird. Birds that overlap
// add up, so a flock's folds and waves show as dark bands.
func (p *Painter) printSmoke(a *actor) {
	dot, density := a.middle(), 0.6
	if p.Zoom == Wide {
		density = 0.3 // nine times as many share a dot
	}
	if a.Pose == creatures.Bank {
		density = 1 - (1-density)*(1-density)*(1-density)
	}
	p.put(dot.X, dot.Y, p.palette.Smoke(p.pixels.Ink(dot.X-p.dots.Min.X, dot.Y-p.dots.Min.Y), density))
}

func (a *actor) middle() image.Point { return a.box.Min.Add(a.box.Max).Div(2) }

func (a *actor) slotAt(x, y int) creatures.Slot {
	if a.FacesLeft {
		return a.sprite.At(a.box.Max.X-1-x, y-a.box.Min.Y)
	}
	return a.sprite.At(x-a.box.Min.X, y-a.box.Min.Y)
}

// settingOf finds what an animal has to stand out from: the ground under it,
// or behind it, or the tree or rock that it sits on.
func (p *Painter) settingOf(a *actor, shown image.Rectangle) palette.Setting {
	at := shown.Min.Add(shown.Max).Div(2)
	if a.Z <= 0 && a.foot.In(p.dots) {
		at = a.foot
	}
	d := p.sheet.At(at.X, at.Y)
	backdrop := d.Ground
	if a.Z > 0 && a.layer == onLand && d.Rise > 0 {
		backdrop = d.Top
	}
	return palette.Setting{Backdrop: backdrop.Ramp(), Glow: d.Glow, Submerged: a.layer == underWater}
}

func (p *Painter) seesUnderWater(x, y int) bool {
	d := p.sheet.At(x, y)
	return d.Rise == 0 && (d.Ground.Ramp().IsWater() || p.Overlay.recolours())
}

// hides reports whether what stands on a dot of row y is in front of a foot.
func hides(d *art.Dot, y, footY int) bool { return d.Rise > 0 && y+int(d.Rise) > footY+1 }

func (p *Painter) printWalker(w live.Walker) {
	foot := p.dot(w.Pos)
	for at, m := range art.Walker(w.Moving, w.Frame, p.Zoom == Close).Dots() {
		if w.FacesLeft {
			at.X = -at.X
		}
		at = at.Add(foot)
		switch d := p.sheet.At(at.X, at.Y); {
		case d == nil:
		case hides(d, at.Y, foot.Y) && m != palette.Coat:
			p.put(at.X, at.Y, p.palette.Glimpse(d.Top.Ramp()))
		default:
			p.put(at.X, at.Y, p.palette.Ink(m, d.Glow))
		}
	}
}
