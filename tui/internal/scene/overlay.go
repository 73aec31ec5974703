package scene

import (
	"image"
	"math"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/scene/internal/art"
	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// overlayMemory is what the overlays keep between frames.
type overlayMemory struct {
	terrain *world.Terrain
	routes  *world.Routes

	density []float64 // by region, a km2
	fullest float64   // the density that earns the top level

	key     overlayKey
	keyText [2]string
}

// recolours reports whether the overlay prints the ground in levels.
func (o Overlay) recolours() bool { return o != None && o != Regions }

func (o Overlay) flows() bool { return o == WaterFlow || o == CoverFlow }

// scale returns the overlay's lowest level.
func (o Overlay) scale() palette.Ramp {
	if o == Density {
		return palette.Heat1
	}
	return palette.Green1
}

func (p *Painter) drawOverlay() {
	m := &p.overlay
	if m.terrain != p.terrain || !p.Overlay.flows() {
		m.terrain, m.routes = p.terrain, nil
	}
	switch {
	case p.Overlay == Regions:
		p.drawBorders()
	case p.Overlay == Density:
		p.takeDensity()
	case p.Overlay.flows() && m.routes == nil:
		m.routes = world.NewRoutes(p.terrain)
	}
	if p.Overlay.recolours() {
		p.drawLevels()
	}
}

// drawLevels recolours the ground by the overlay's level, keeping its shading.
func (p *Painter) drawLevels() {
	for y := p.dots.Min.Y; y < p.dots.Max.Y; y++ {
		level, last := 0, image.Pt(math.MinInt, 0)
		row := p.sheet.Row(y)
		for i := range row {
			dot := image.Pt(p.dots.Min.X+i, y)
			if tile := world.TileAt(p.middle(dot)); tile != last {
				level, last = p.levelAt(dot, tile), tile
			}
			p.recolour(&row[i], level)
		}
	}
}

func (p *Painter) recolour(d *art.Dot, level int) {
	switch {
	case d.Ground.Ramp().IsWater() && !p.showsWater():
	case level > 0:
		d.Lay((p.Overlay.scale() + palette.Ramp(min(level, palette.Levels)-1)).In(d.Ground.Tone()))
	case !d.Ground.Ramp().IsWater():
		d.Lay(palette.Muted.In(d.Ground.Tone()))
	}
}

// showsWater reports whether the overlay is about a species that lives in water.
func (p *Painter) showsWater() bool {
	return (p.Overlay == Density || p.Overlay == Habitat) && p.species().Biomes[world.Water] > 0
}

func (p *Painter) species() *species.Species { return &p.world.Species().All()[p.Species] }

// levelAt returns the overlay's level, from 0 for nothing to palette.Levels.
func (p *Painter) levelAt(dot, at image.Point) int {
	tile := p.relief.Tile(dot)
	if p.Zoom != Atlas {
		tile = p.terrain.Tile(at)
	}
	switch {
	case !at.In(p.terrain.Bounds()):
		return 0
	case p.Overlay == Habitat:
		return levelOf(p.species().Suits(tile))
	case p.Overlay == Density:
		return p.densityLevel(at, tile)
	case p.Overlay == GreenUp:
		return max(levelOf(world.Greenness(tile.Height, p.world.Now()-p.world.Now().Clock())), 1)
	}
	return p.nearnessLevel(at, tile)
}

func levelOf(share float64) int { return int(math.Ceil(share * palette.Levels)) }

// takeDensity reads the census. The scale is fixed by what the best region
// usually holds, so that a boom brightens the map and a crash darkens it.
func (p *Painter) takeDensity() {
	m, counts := &p.overlay, p.world.Census()
	m.density, m.fullest = m.density[:0], 0
	for region := range world.Region(p.terrain.Size().Regions()) {
		m.density = append(m.density, counts.Count(p.Species, region)/world.RegionKm2)
		m.fullest = max(m.fullest, counts.Usual(p.Species, region)/world.RegionKm2)
	}
}

// densityLevel gives a level for each doubling, blended between the middles of
// regions and kept to ground where the species can live.
func (p *Painter) densityLevel(at image.Point, tile world.Tile) int {
	if p.overlay.fullest == 0 || p.species().Biomes[tile.Biome] == 0 {
		return 0
	}
	const half = world.RegionTiles / 2
	of := func(dx, dy int) float64 { return p.overlay.density[p.terrain.RegionAt(at.Add(image.Pt(dx, dy)))] }
	across := float64((at.X+half)%world.RegionTiles) / world.RegionTiles
	down := float64((at.Y+half)%world.RegionTiles) / world.RegionTiles
	density := exact.Lerp(exact.Lerp(of(-half, -half), of(half, -half), across), exact.Lerp(of(-half, half), of(half, half), across), down)
	if density <= 0 {
		return 0
	}
	_, doublings := math.Frexp(density / p.overlay.fullest)
	return max(palette.Levels-1+doublings, 1)
}

// tilesPerLevel is the length of walk that one level of a flow field covers.
const tilesPerLevel = 4

// nearnessLevel is highest at a flow field's goal. The atlas makes do with the
// crow's distance, since walking every field of a world would take seconds.
func (p *Painter) nearnessLevel(at image.Point, tile world.Tile) int {
	dist, reached := float64(tile.WaterDist), true
	switch {
	case p.Zoom != Atlas:
		_, dist, reached = p.overlay.routes.Toward(p.Overlay.goal(), at)
	case p.Overlay == CoverFlow:
		dist, reached = 0, tile.Cover
	}
	if !reached {
		return 0
	}
	return max(palette.Levels-int(math.Ceil(dist/tilesPerLevel)), 1)
}

func (o Overlay) goal() world.Goal {
	if o == CoverFlow {
		return world.ToCover
	}
	return world.ToWater
}

// drawBorders rules the regions' edges, or on a small atlas dots their corners.
func (p *Painter) drawBorders() {
	const regionPx, roomyDots = world.RegionTiles * world.TilePx, 8
	roomy := regionPx/p.pxPerDot >= roomyDots
	region := func(dot image.Point) image.Point { return p.middle(dot).Scale(1.0 / regionPx).Point() }
	island := image.Rect(0, 0, p.terrain.Size().RegionsAcross(), p.terrain.Size().RegionsAcross())
	for y := p.dots.Min.Y; y < p.dots.Max.Y; y++ {
		for x := p.dots.Min.X; x < p.dots.Max.X; x++ {
			here, before := region(image.Pt(x, y)), region(image.Pt(x-1, y-1))
			west, north := here.X != before.X, here.Y != before.Y
			if here.In(island) && (west && north || roomy && (west || north) && (x+y)&2 == 0) {
				*p.sheet.At(x, y) = art.Dot{Top: palette.WhiteMark, Ground: p.sheet.At(x, y).Ground}
			}
		}
	}
}
