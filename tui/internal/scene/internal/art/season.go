package art

import (
	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
	"github.com/thicket/thicket/world"
)

// Season is a day of the year. The landscape changes its dress once a day.
type Season int

// Midsummer is the day on which the land is all green and free of snow.
const Midsummer Season = 16

func (s Season) noon() world.Time { return world.Time(s)*world.Day + 12*world.Hour }

// Greenness returns how fresh the grazing is at a height, from 0 to 1.
func (s Season) Greenness(height uint8) float64 { return world.Greenness(height, s.noon()) }

func (s Season) snowsAt(height uint8) bool { return height > world.SnowLine(s.noon()) }

// felt returns the day as a height feels it: autumn comes early to the hills.
func (s Season) felt(height uint8) int { return int(s) + int(height)/80 }

// The felt days on which the first trees change.
const (
	leavesDarken = 9
	leavesTurn   = 24
	leavesFall   = 37
	leavesBud    = 45
)

// turf returns the ground of a tile. That of water is what its banks would be.
func (s Season) turf(tile world.Tile, grows growth) palette.Ramp {
	const blackened, sprouting, regrowing, lush = 195, 125, 60, 0.42
	switch {
	case tile.Parched:
		return palette.Mud
	case tile.Scorch >= blackened:
		return palette.Ash
	case s.snowsAt(tile.Height) && tile.Biome != world.Desert:
		return palette.Snow
	case tile.Scorch >= sprouting:
		return palette.Trodden
	}
	turf := turfs[tile.Biome]
	littered := tile.Biome == world.Broadleaf && s.felt(tile.Height) >= leavesTurn+5
	switch {
	case littered || tile.Scorch >= regrowing || grows == poor:
		return turf.dormant
	case grows == rich:
		return turf.enriched
	case s.Greenness(tile.Height) < lush:
		return turf.dormant
	}
	return turf.growing
}

var turfs = [world.Biomes]struct{ growing, dormant, enriched palette.Ramp }{
	world.Water:     {palette.Sand, palette.Sand, palette.Sand},
	world.Shore:     {palette.Sand, palette.Sand, palette.Sand},
	world.Marsh:     {palette.Marsh, palette.DryMarsh, palette.Marsh},
	world.Meadow:    {palette.Meadow, palette.DryMeadow, palette.WoodFloor},
	world.Broadleaf: {palette.WoodFloor, palette.LeafLitter, palette.WoodFloor},
	world.Conifer:   {palette.NeedleFloor, palette.NeedleFloor, palette.WoodFloor},
	world.Steppe:    {palette.Steppe, palette.DrySteppe, palette.Meadow},
	world.Desert:    {palette.Desert, palette.Desert, palette.Steppe},
	world.Tundra:    {palette.Tundra, palette.Tundra, palette.Meadow},
}

// GroundOf returns what an animal of a biome is seen against in summer.
func GroundOf(b world.Biome) palette.Ramp {
	if b == world.Water {
		return palette.Shallows
	}
	return turfs[b].growing
}

// averageTree is the variant of a tree that is neither early nor late.
const averageTree = 0x010200

// foliage returns a broadleaf's leaves, if it has any. Each tree, by its
// variant, keeps a calendar and an autumn colour of its own.
func (s Season) foliage(height uint8, variant uint32) (leaves palette.Ramp, leafy bool) {
	day := s.felt(height) - int(variant>>8%5)
	switch {
	case int(s) >= leavesBud+int(variant>>8%3) && !s.snowsAt(height):
		return palette.YoungLeaves, true
	case day >= leavesFall:
		return 0, false
	case day >= leavesTurn && variant>>16%5 < 3:
		return palette.GoldLeaves, true
	case day >= leavesTurn:
		return palette.RedLeaves, true
	case day < leavesDarken && variant>>16%3 > 0 || variant>>16%5 == 0:
		return palette.YoungLeaves, true
	}
	return palette.Leaves, true
}

func (s Season) inFlower() bool { return s < leavesTurn }

func (s Season) inBlossom() bool { return s < leavesDarken-2 }
