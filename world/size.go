package world

import (
	"fmt"
	"strings"
)

// The units of length.
const (
	// TilePx is the side of a tile, in pixels at the closest zoom.
	TilePx = 4
	// RegionTiles is the side of a region, the census's unit of area.
	RegionTiles = 32
	// RegionKm2 is the area that a region stands for.
	RegionKm2 = 1.5
)

// Size is the side of a world, in tiles.
type Size int

// The sizes that a world comes in.
const (
	Small  Size = 256
	Medium Size = 512
	Large  Size = 1024
	Huge   Size = 2048
)

// ParseSize reads a size's name, in any letter case.
func ParseSize(name string) (Size, error) {
	for size := Small; size <= Huge; size *= 2 {
		if strings.EqualFold(strings.TrimSpace(name), size.String()) {
			return size, nil
		}
	}
	return 0, fmt.Errorf("unknown size %q: use small, medium, large or huge", name)
}

func (s Size) String() string {
	switch s {
	case Small:
		return "small"
	case Medium:
		return "medium"
	case Large:
		return "large"
	case Huge:
		return "huge"
	}
	return fmt.Sprintf("%d tiles", int(s))
}

// RegionsAcross returns the number of regions along one side.
func (s Size) RegionsAcross() int { return int(s) / RegionTiles }

// Regions returns the number of regions in all.
func (s Size) Regions() int { return s.RegionsAcross() * s.RegionsAcross() }
