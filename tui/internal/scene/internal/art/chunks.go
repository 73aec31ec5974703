package art

import "image"

const chunkDots = 32

// Landscape draws any part of the world, keeping the chunks that a window has
// on show so that a frame only copies them. Chunks wrap round a grid a little
// larger than the window: one that scrolls in takes the place of one long gone.
type Landscape struct {
	artist Artist
	grid   image.Point
	chunks []chunk
}

type chunk struct {
	Sheet
	subject Subject
}

// Fill draws a subject onto a sheet.
func (l *Landscape) Fill(sheet *Sheet, subject Subject) {
	r := sheet.Rect
	if grid := r.Size().Div(chunkDots).Add(image.Pt(3, 3)); grid != l.grid {
		l.grid, l.chunks = grid, make([]chunk, grid.X*grid.Y)
	}
	for row := FloorDiv(r.Min.Y, chunkDots); row*chunkDots < r.Max.Y; row++ {
		for column := FloorDiv(r.Min.X, chunkDots); column*chunkDots < r.Max.X; column++ {
			sheet.Copy(l.chunk(image.Pt(column, row), subject))
		}
	}
}

func (l *Landscape) chunk(place image.Point, subject Subject) *Sheet {
	slot := place.Mod(image.Rectangle{Max: l.grid})
	c := &l.chunks[slot.Y*l.grid.X+slot.X]
	if r := image.Rect(0, 0, chunkDots, chunkDots).Add(place.Mul(chunkDots)); c.Rect != r || c.subject != subject {
		c.Reset(r)
		c.subject = subject
		l.artist.Draw(&c.Sheet, subject)
	}
	return &c.Sheet
}
