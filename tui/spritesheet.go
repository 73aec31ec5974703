package tui

import (
	"image"
	"image/draw"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/tui/internal/ui"
)

// The sheet's lettering, in the picture's own pixels.
const (
	letterWidth, lineHeight = 7, 15
	nameColumnWidth         = 16 * letterWidth
)

// sheetRow is one species on a sprite sheet.
type sheetRow struct {
	body   *creatures.Body
	loops  []sheetLoop
	height int // of its tallest loop, in sprite pixels
}

// sheetLoop is the frames of one pose, without repeats if it stands still.
type sheetLoop struct {
	label  string
	frames []*creatures.Sprite
	extent image.Rectangle
}

// SpriteSheet returns every pose of every body, a labelled row each on its own
// ground, with each pixel enlarged zoom times.
func SpriteSheet(bodies []*creatures.Body, zoom int) image.Image {
	rows := make([]sheetRow, len(bodies))
	var size image.Point
	for i, body := range bodies {
		rows[i] = newSheetRow(body)
		size = image.Pt(max(size.X, rows[i].size(zoom).X), size.Y+rows[i].size(zoom).Y)
	}
	sheet, top := image.NewRGBA(image.Rectangle{Max: size}), 0
	for _, row := range rows {
		bottom := top + row.size(zoom).Y
		row.draw(sheet, image.Rect(0, top, size.X, bottom), zoom)
		top = bottom
	}
	return sheet
}

func newSheetRow(body *creatures.Body) sheetRow {
	row := sheetRow{body: body}
	add := func(label string, pose creatures.Pose, scale creatures.Scale) {
		loop := sheetLoop{label: label, extent: body.Extent(pose, scale).Inset(-1)}
		for frame := range creatures.Frames {
			loop.frames = append(loop.frames, body.Sprite(pose, frame, scale))
		}
		loop.frames = slices.CompactFunc(loop.frames, func(a, b *creatures.Sprite) bool { return a.String() == b.String() })
		row.loops, row.height = append(row.loops, loop), max(row.height, loop.extent.Dy())
	}
	for _, pose := range body.Poses() {
		add(pose.String(), pose, creatures.Close)
	}
	add("wide", body.Travel, creatures.Wide)
	return row
}

func (l sheetLoop) width(zoom int) int {
	return max(len(l.frames)*l.extent.Dx()*zoom, len(l.label)*letterWidth) + letterWidth
}

func (r sheetRow) size(zoom int) image.Point {
	size := image.Pt(nameColumnWidth+letterWidth, max(r.height*zoom, lineHeight)+lineHeight+1)
	for _, loop := range r.loops {
		size.X += loop.width(zoom)
	}
	return size
}

func (r sheetRow) draw(sheet *image.RGBA, area image.Rectangle, zoom int) {
	fill := func(rect image.Rectangle, ink *image.Uniform) { draw.Draw(sheet, rect, ink, image.Point{}, draw.Src) }
	write := func(x, line int, text string, ink *image.Uniform) {
		pen := font.Drawer{Dst: sheet, Src: ink, Face: basicfont.Face7x13, Dot: fixed.P(x, area.Min.Y+line*lineHeight-3)}
		pen.DrawString(text)
	}
	paper := image.NewUniform(ui.Paper)
	fill(area, paper)
	write(letterWidth, 1, r.body.Name, image.NewUniform(ui.Amber))
	write(letterWidth, 2, r.body.Genome.ID, image.NewUniform(ui.Chalk))
	fill(image.Rect(nameColumnWidth, area.Min.Y, area.Max.X, area.Max.Y-1), image.NewUniform(r.body.Genome.Biome.Ground()))

	left := nameColumnWidth + letterWidth
	for _, loop := range r.loops {
		write(left, 1, loop.label, paper)
		for i, sprite := range loop.frames {
			corner := sprite.Bounds().Min.Sub(image.Pt(loop.extent.Min.X-i*loop.extent.Dx(), loop.extent.Max.Y))
			for n := range sprite.W * sprite.H {
				at := image.Pt(n%sprite.W, n/sprite.W)
				if slot := sprite.At(at.X, at.Y); slot != creatures.Clear {
					at = corner.Add(at).Mul(zoom).Add(image.Pt(left, area.Max.Y-1))
					fill(image.Rect(0, 0, zoom, zoom).Add(at), image.NewUniform(r.body.Inks[slot]))
				}
			}
		}
		left += loop.width(zoom)
	}
}
