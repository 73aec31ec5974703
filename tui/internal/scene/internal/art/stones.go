package art

import (
	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

func (f *figure) drawRock() {
	w, h := float64(f.w), float64(f.h)
	f.drawLump(lump{exact.Vec{X: w / 2, Y: h * 0.68}, exact.Vec{X: w/2 + 0.1, Y: h * 0.72}, -0.1}, palette.Rock)
}

// drawCave draws a round-shouldered mouth, darkest in the middle.
func (f *figure) drawCave() {
	for y := range f.h {
		inset := 0
		if f.close {
			inset = max(2-y, 0)
		}
		for x := inset; x < f.w-inset; x++ {
			m := palette.Char.In(palette.Dim)
			if f.close && (x == inset || y == f.h-1) {
				m = palette.Rock.In(palette.Shadow)
			}
			f.set(x, y, m)
		}
	}
}

// drawWall lays courses of stone under a level top, with ivy climbing them.
func (f *figure) drawWall() {
	ivyAt := f.stream.IntN(f.w)
	for x := range f.w {
		ivy := f.h*2/3 - 2*max(x-ivyAt, ivyAt-x) + f.stream.IntN(3)
		for y := range f.h {
			switch {
			case f.inDoorway(x, y):
				f.set(x, y, palette.Masonry.In(palette.Shadow))
			case y == 0 && f.snowy:
				f.set(x, y, palette.Snow.In(palette.Light))
			case f.close && f.h-y <= ivy:
				f.set(x, y, palette.Leaves.In(palette.Dim+palette.Tone((x+y)%2)))
			default:
				f.set(x, y, palette.Masonry.In(f.stoneTone(x, y)))
			}
		}
	}
}

func (f *figure) inDoorway(x, y int) bool {
	jamb := 1
	if f.close {
		jamb = 3
	}
	fromSide := min(x, f.w-1-x) - jamb
	return f.Kind == world.Arch && fromSide >= 0 && y >= jamb && (!f.close || fromSide+y-jamb >= 2)
}

func (f *figure) stoneTone(x, y int) palette.Tone {
	const stoneW, stoneH = 5, 3
	up := f.h - 1 - y
	switch {
	case y == 0:
		return palette.Light
	case x == f.w-1, f.close && (up%stoneH == 0 || (f.corner.X+x+up/stoneH*2)%stoneW == 0):
		return palette.Dim
	}
	return palette.Base
}
