package ui

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// Slider adjusts one number.
type Slider struct {
	Name            string
	Value           *float64
	Low, High, Step float64
	// Mark, if it is above Low, is a value of note, shown on the track.
	Mark float64
}

// Sliders is a column of sliders, one to a row.
type Sliders struct {
	Rows []Slider
	// Changed, if set, is called after each adjustment.
	Changed func()

	list           List
	trackX, trackW int
}

// Actions returns the keys that choose a slider and move it.
func (s *Sliders) Actions() []Action {
	s.list.Len = len(s.Rows)
	return slices.Concat(Vertical("pick", s.list.Move), Horizontal("tune", func(by int) {
		row := s.Rows[s.list.Selected]
		s.set(*row.Value + float64(by)*row.Step)
	}))
}

// Click selects the slider at a cell of the grid last drawn, and moves it there.
func (s *Sliders) Click(cell image.Point) {
	along := cell.X - s.trackX
	if s.list.Pick(cell.Y) && along >= 0 && along < s.trackW && s.trackW > 1 {
		row := s.Rows[s.list.Selected]
		s.set(row.Low + (row.High-row.Low)*float64(along)/float64(s.trackW-1))
	}
}

func (s *Sliders) set(value float64) {
	row := s.Rows[s.list.Selected]
	*row.Value = min(max(math.Round(value/row.Step)*row.Step, row.Low), row.High)
	if s.Changed != nil {
		s.Changed()
	}
}

// Draw paints each slider's name, track and value.
func (s *Sliders) Draw(g canvas.Grid) {
	const valueWidth = 7
	s.list.Len, s.trackX = len(s.Rows), 0
	for _, row := range s.Rows {
		s.trackX = max(s.trackX, canvas.Width(row.Name)+1)
	}
	s.list.Draw(g, func(line canvas.Grid, index int) {
		row := s.Rows[index]
		s.trackW = line.W - s.trackX - valueWidth
		line.Text(0, 0, row.Name, Plain)
		row.drawTrack(line.Area(s.trackX, 0, s.trackW, 1))
		line.TextRight(0, strconv.FormatFloat(*row.Value, 'g', 4, 64), Plain)
	})
}

func (s Slider) drawTrack(g canvas.Grid) {
	column := func(value float64) int {
		return int(math.Round(min(max((value-s.Low)/(s.High-s.Low), 0), 1) * float64(g.W-1)))
	}
	g.Fill(canvas.Cell{Rune: '─', Style: Line})
	g.Area(0, 0, column(*s.Value), 1).Fill(canvas.Cell{Rune: '━', Style: On(Moss)})
	if s.Mark > s.Low && s.Mark <= s.High {
		g.Set(column(s.Mark), 0, canvas.Cell{Rune: '┃', Style: Warning})
	}
	g.Set(column(*s.Value), 0, canvas.Cell{Rune: '●', Style: Plain})
}
