package herd

import (
	"image"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// way is a group's flow field to its site, built only when something stands
// between them.
type way struct {
	field       *world.FlowField
	terrain     *world.Terrain
	goal        image.Point
	marginTiles int
}

const (
	leastMarginTiles = 10
	mostMarginTiles  = 80
)

// waypoint returns where a beast should head next on its way to the site. It
// reports false if there is no way at all.
func (t *Troupe) waypoint(g *group, b *beast) (exact.Vec, bool) {
	if b.blockedTicks > 0 {
		b.beeline = false
	} else if !b.beeline && (b.Vel == exact.Vec{} || t.due(g, ponderTicks)) {
		b.beeline = t.clearWalk(b.Pos, g.errand.site, world.Dry)
	}
	if b.beeline {
		return g.errand.site, true
	}
	w, here := &g.way, world.TileAt(b.Pos)
	current := w.terrain == t.stage.Terrain && w.goal == world.TileAt(g.errand.site)
	if current {
		if step, _, ok := w.field.Step(here); ok {
			return world.TileCentre(here.Add(step)), true
		}
	}
	if current && w.marginTiles >= mostMarginTiles {
		return b.Pos, false
	}
	if !t.routed { // one field a tick, so that no frame is late
		t.route(g, current)
	}
	return g.errand.site, true
}

// route builds the group's field: over a wider area, if the last was too small.
func (t *Troupe) route(g *group, widen bool) {
	w := &g.way
	if w.field == nil {
		w.field = t.borrowField()
	}
	w.marginTiles *= 2
	if !widen {
		w.marginTiles = leastMarginTiles
	}
	t.routed, w.terrain, w.goal = true, t.stage.Terrain, world.TileAt(g.errand.site)
	within := image.Rectangle{Min: w.goal, Max: w.goal.Add(image.Pt(1, 1))}
	for i := range g.beasts {
		tile := world.TileAt(g.beasts[i].Pos)
		within = within.Union(image.Rectangle{Min: tile, Max: tile.Add(image.Pt(1, 1))})
	}
	w.field.Rebuild(w.terrain, within.Inset(-w.marginTiles), w.goal)
}

func (t *Troupe) borrowField() *world.FlowField {
	if len(t.fields) == 0 {
		return new(world.FlowField)
	}
	field := t.fields[len(t.fields)-1]
	t.fields = t.fields[:len(t.fields)-1]
	return field
}

func (t *Troupe) returnField(w *way) {
	const kept = 16
	if w.field != nil && len(t.fields) < kept {
		t.fields = append(t.fields, w.field)
	}
}

// clearWalk reports whether a straight walk meets no cliff, and no water deeper
// than allowed.
func (t *Troupe) clearWalk(from, to exact.Vec, deepest world.Depth) bool {
	const stepPx = world.TilePx / 2
	steps := int(from.Dist(to)/stepPx) + 1
	stride := to.Sub(from).Scale(1 / float64(steps))
	for range steps {
		if stage.Slide(t.stage.Terrain, from, stride) != stride {
			return false
		}
		if from = from.Add(stride); t.stage.TileAt(from).Depth > deepest {
			return false
		}
	}
	return true
}
