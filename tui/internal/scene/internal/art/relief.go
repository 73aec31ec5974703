package art

import (
	"image"

	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
	"github.com/thicket/thicket/world"
)

// Relief draws the whole island as a hill-shaded map. It keeps one summary tile
// for each dot, so a frame of time-lapse never reads the terrain.
type Relief struct {
	terrain *world.Terrain
	side    int // in dots
	tiles   []world.Tile

	sheet  Sheet // the last map drawn
	season Season
	vigour Vigour
}

// Fill draws the map, side dots across, onto a sheet. Round it lies sea.
func (r *Relief) Fill(sheet *Sheet, subject Subject, side int) {
	t, season := subject.Terrain, subject.Season
	if t != r.terrain || side != r.side || season != r.season || subject.Vigour != r.vigour || sheet.Rect != r.sheet.Rect {
		r.vigour = subject.Vigour
		r.update(t, side)
		r.draw(sheet.Rect, season)
	}
	sheet.Copy(&r.sheet)
}

func (r *Relief) draw(dots image.Rectangle, season Season) {
	r.season = season
	r.sheet.Reset(dots)
	for y := dots.Min.Y; y < dots.Max.Y; y++ {
		row := r.sheet.Row(y)
		for i := range row {
			m := r.material(image.Pt(dots.Min.X+i, y), season)
			row[i] = Dot{Top: m, Ground: m}
		}
	}
}

// Tile returns what is typical of the ground under a dot of the last map drawn.
func (r *Relief) Tile(dot image.Point) world.Tile {
	if uint(dot.X) >= uint(r.side) || uint(dot.Y) >= uint(r.side) {
		return world.Tile{Depth: world.Deep}
	}
	return r.tiles[dot.Y*r.side+dot.X]
}

func (r *Relief) update(t *world.Terrain, side int) {
	if side != r.side {
		r.terrain, r.side, r.tiles = nil, side, resized(r.tiles, side*side)
	}
	size := int(t.Size())
	for _, region := range t.ChangedRegions(r.terrain) {
		tiles := t.RegionBounds(region)
		for y := tiles.Min.Y * side / size; y*size < tiles.Max.Y*side; y++ {
			for x := tiles.Min.X * side / size; x*size < tiles.Max.X*side; x++ {
				r.tiles[y*side+x] = summarise(t, image.Rect(x*size/side, y*size/side, (x+1)*size/side, (y+1)*size/side))
			}
		}
	}
	r.terrain = t
}

// summarise samples a block of tiles. Water counts for more than its share, or
// rivers would vanish.
func summarise(t *world.Terrain, block image.Rectangle) world.Tile {
	const samplesAcross = 7
	var (
		votes                                  [world.Biomes]int
		typical                                world.Tile
		count, height, wet, deep, river, cover int
	)
	stride := block.Dx()/(samplesAcross+1) + 1
	for y := block.Min.Y; y < max(block.Max.Y, block.Min.Y+1); y += stride {
		for x := block.Min.X; x < max(block.Max.X, block.Min.X+1); x += stride {
			tile := t.Tile(image.Pt(x, y))
			count, height, cover = count+1, height+int(tile.Height), cover+one(tile.Cover)
			wet, deep, river = wet+one(tile.Depth != world.Dry), deep+one(tile.Depth == world.Deep), river+one(tile.River)
			if votes[tile.Biome] += one(tile.Depth == world.Dry); votes[tile.Biome] > votes[typical.Biome] {
				typical = tile
			}
		}
	}
	typical.Height, typical.Cover, typical.Cliff = uint8(height/count), 2*cover > count, false
	switch {
	case 2*deep > count:
		return world.Tile{Height: typical.Height, Depth: world.Deep}
	case 2*wet+2*river > count:
		return world.Tile{Height: typical.Height, Depth: world.Shallow}
	}
	return typical
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (r *Relief) material(dot image.Point, season Season) palette.Material {
	tile := r.Tile(dot)
	switch {
	case tile.Depth == world.Shallow:
		return palette.Shallows.In(palette.Dim)
	case tile.Depth == world.Deep && r.offshore(dot):
		return palette.DeepWater.In(palette.Shadow)
	case tile.Depth == world.Deep:
		return palette.DeepWater.In(palette.Base)
	}
	ramp := season.turf(tile, r.vigour.at(r.terrain, dot.Mul(int(r.terrain.Size())).Div(r.side)))
	leaves, leafy := season.foliage(tile.Height, averageTree)
	switch shade := r.hillShade(dot); {
	case ramp == palette.Ash || ramp == palette.Snow:
		return ramp.In(shade)
	case tile.Biome == world.Conifer:
		return palette.Needles.In(max(shade, palette.Dim))
	case tile.Biome == world.Broadleaf && leafy:
		return leaves.In(max(shade, palette.Dim))
	default:
		return ramp.In(shade)
	}
}

func (r *Relief) offshore(dot image.Point) bool {
	for _, step := range [...]image.Point{{2, 0}, {-2, 0}, {0, 2}, {0, -2}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		if r.Tile(dot.Add(step)).Depth != world.Deep {
			return false
		}
	}
	return true
}

// hillShade lights slopes from the north-west.
func (r *Relief) hillShade(dot image.Point) palette.Tone {
	rise := int(r.Tile(dot.Add(image.Pt(1, 1))).Height) - int(r.Tile(dot.Sub(image.Pt(1, 1))).Height)
	switch slope := rise * r.side / 64; {
	case slope < -34:
		return palette.Shadow
	case slope < -10:
		return palette.Dim
	case slope > 12:
		return palette.Light
	}
	return palette.Base
}
