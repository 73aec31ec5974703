package art

import (
	"image"

	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Vigour is how well each region grows, as enrichment and drought have left
// it: one growth to a byte, so that two can be compared. Empty is untouched land.
type Vigour string

type growth byte

const (
	usual growth = iota
	poor
	rich
)

// VigourOf grades the fertility of every region, where 1 is untouched land.
func VigourOf(size world.Size, fertility func(world.Region) float64) Vigour {
	const poorBelow, richAbove = 0.8, 1.2
	var grades []byte
	for region := range world.Region(size.Regions()) {
		f := fertility(region)
		if f >= poorBelow && f <= richAbove {
			continue
		}
		if grades == nil {
			grades = make([]byte, size.Regions())
		}
		if grades[region] = byte(poor); f > 1 {
			grades[region] = byte(rich)
		}
	}
	return Vigour(grades)
}

// at frays the borders between regions, which are straight.
func (v Vigour) at(t *world.Terrain, tile image.Point) growth {
	const frayTiles = 9
	if v == "" {
		return usual
	}
	scatter := exact.Key(0).At(tile.X/2, tile.Y/2).Stream()
	tile = tile.Add(image.Pt(scatter.IntN(frayTiles)-frayTiles/2, scatter.IntN(frayTiles)-frayTiles/2))
	if !tile.In(t.Bounds()) {
		return usual
	}
	return growth(v[t.RegionAt(tile)])
}
