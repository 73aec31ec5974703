package worlds

import (
	"image"

	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/saves/lessons"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/panel/internal/words"
	"github.com/thicket/thicket/tui/internal/ui"
)

// syllabus lists the lessons, with what the selected one is about.
type syllabus struct {
	desk
	lessons []*saves.File
	list    ui.List
}

func (d desk) openLessons() {
	all, err := lessons.All()
	if err != nil {
		d.Warn(err)
		return
	}
	d.Open(&syllabus{desk: d, lessons: all, list: ui.List{Len: len(all)}})
}

func (s *syllabus) Title() string { return "Lessons" }

// Size fits the longest explanation, so that the box holds still.
func (s *syllabus) Size(most image.Point) image.Point {
	const widest = 68
	width, aboutRows := min(most.X, widest), 0
	for _, lesson := range s.lessons {
		aboutRows = max(aboutRows, len(ui.Wrap(lesson.About, width)))
	}
	return image.Pt(width, len(s.lessons)+1+aboutRows)
}

func (s *syllabus) Draw(g canvas.Grid) {
	rows, detail := g.CutRows(min(len(s.lessons), g.H))
	s.list.Draw(rows, func(row canvas.Grid, index int) {
		row.Text(0, 0, canvas.Fit(s.lessons[index].Title, row.W), ui.Plain)
	})
	drawDetail(detail, s.lessons[s.list.Selected].About)
}

func (s *syllabus) Actions() []ui.Action {
	return append(ui.Vertical(words.Label(s.Host, "choose", "pick"), s.list.Move), ui.Choose("begin", "begin the lesson", s.start))
}

// Click picks a lesson, and begins the one that is picked already.
func (s *syllabus) Click(cell image.Point) {
	if before := s.list.Selected; s.list.Pick(cell.Y) && s.list.Selected == before {
		s.start()
	}
}

func (s *syllabus) start() { s.load(s.lessons[s.list.Selected]) }
