package census

import (
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

// survey is what the ground of each region means to each species. It never
// changes once made.
type survey struct {
	terrain *world.Terrain
	areaKm2 [][]float64   // by species and region, weighted by how well it suits
	height  [][]uint8     // by species and region: the mean height of that area
	overlap [][][]float64 // by species, food and region: the share of the prey's area that it hunts
}

func newSurvey(table *species.Table, terrain *world.Terrain) *survey {
	regions := terrain.Size().Regions()
	s := &survey{terrain: terrain}
	for _, row := range table.All() {
		s.areaKm2 = append(s.areaKm2, make([]float64, regions))
		s.height = append(s.height, make([]uint8, regions))
		s.overlap = append(s.overlap, grid(len(row.Diet), regions))
	}
	s.measure(table, terrain.ChangedRegions(nil))
	return s
}

// of returns the survey of another state of the same land, walking only the
// regions that differ.
func (s *survey) of(table *species.Table, terrain *world.Terrain) *survey {
	next := *s
	next.terrain = terrain
	changed := terrain.ChangedRegions(s.terrain)
	if len(changed) == 0 {
		return &next
	}
	next.areaKm2, next.height, next.overlap = cloneGrid(s.areaKm2), cloneGrid(s.height), nil
	for _, foods := range s.overlap {
		next.overlap = append(next.overlap, cloneGrid(foods))
	}
	next.measure(table, changed)
	return &next
}

func (s *survey) measure(table *species.Table, regions []world.Region) {
	var sorter patchSorter
	cast := table.All()
	suits := make([][]float64, len(cast)) // by species and patch
	for _, region := range regions {
		patches := sorter.patches(s.terrain, region)
		for i := range cast {
			suits[i] = suits[i][:0]
			for _, p := range patches {
				suits[i] = append(suits[i], cast[i].Suits(p.typical))
			}
			s.areaKm2[i][region], s.height[i][region] = extent(patches, suits[i])
		}
		for i := range cast {
			for j, food := range cast[i].Diet {
				s.overlap[i][j][region] = overlap(patches, suits[i], suits[food.Prey])
			}
		}
	}
}

func extent(patches []patch, suits []float64) (areaKm2 float64, height uint8) {
	const tileKm2 = world.RegionKm2 / (world.RegionTiles * world.RegionTiles)
	tiles, heights := 0.0, 0.0
	for i, p := range patches {
		weight := float64(float64(p.tiles) * suits[i])
		tiles += weight
		heights += float64(weight * float64(p.typical.Height))
	}
	return tiles * tileKm2, uint8(heights / (tiles + tiny))
}

func overlap(patches []patch, hunter, prey []float64) float64 {
	shared, all := 0.0, 0.0
	for i, p := range patches {
		weight := float64(float64(p.tiles) * prey[i])
		shared += float64(weight * hunter[i])
		all += weight
	}
	return shared / (all + tiny)
}

// patch is those tiles of a region that are much alike. Judging a few dozen
// patches for each species is far quicker than judging a thousand tiles.
type patch struct {
	typical                   world.Tile
	tiles                     int
	height, waterDist, scorch int // summed over its tiles
}

const (
	heightBand, heightBands    = 32, 8
	waterBandTiles, waterBands = 3, 16
)

type patchSorter struct {
	found []patch
	place [world.Biomes][heightBands][waterBands]uint16 // in found, from 1
}

// patches sorts a region's tiles. The result lasts until the next call.
func (s *patchSorter) patches(terrain *world.Terrain, region world.Region) []patch {
	*s = patchSorter{found: s.found[:0]}
	bounds := terrain.RegionBounds(region)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			s.add(terrain.Tile(image.Pt(x, y)))
		}
	}
	for i := range s.found {
		p := &s.found[i]
		mean := func(total int) uint8 { return uint8((total + p.tiles/2) / p.tiles) }
		p.typical.Height, p.typical.WaterDist, p.typical.Scorch = mean(p.height), mean(p.waterDist), mean(p.scorch)
	}
	return s.found
}

func (s *patchSorter) add(tile world.Tile) {
	place := &s.place[tile.Biome][tile.Height/heightBand][min(tile.WaterDist/waterBandTiles, waterBands-1)]
	if *place == 0 {
		s.found = append(s.found, patch{typical: tile})
		*place = uint16(len(s.found))
	}
	p := &s.found[*place-1]
	p.tiles++
	p.height += int(tile.Height)
	p.waterDist += int(tile.WaterDist)
	p.scorch += int(tile.Scorch)
}

func grid(rows, columns int) [][]float64 {
	g := make([][]float64, rows)
	for i := range g {
		g[i] = make([]float64, columns)
	}
	return g
}

func cloneGrid[T any](g [][]T) [][]T {
	clone := make([][]T, len(g))
	for i := range g {
		clone[i] = slices.Clone(g[i])
	}
	return clone
}
