package worlds

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// shelf lists the store's saves.
type shelf struct {
	desk
	entries []saves.Entry
	list    ui.List
}

const (
	shelfHeadingRows = 1
	shelfDetailRows  = 4
)

func (d desk) openShelf() {
	d.Busy("Reading saves", func(func(float64)) func() {
		entries := d.Store.List()
		return func() { d.Open(&shelf{desk: d, entries: entries, list: ui.List{Len: len(entries)}}) }
	})
}

func (s *shelf) Title() string { return "Open a world" }

func (s *shelf) Size(most image.Point) image.Point {
	const widest = 72
	return image.Pt(min(most.X, widest), shelfHeadingRows+max(len(s.entries), 1)+shelfDetailRows)
}

func (s *shelf) Draw(g canvas.Grid) {
	if len(s.entries) == 0 {
		ui.Paragraph(g, 1, "Nothing is saved yet. The world in play is autosaved every minute, and when you leave it.", ui.Dim)
		return
	}
	heading, g := g.CutRows(shelfHeadingRows)
	rows, detail := g.CutRows(-shelfDetailRows)
	width := g.W
	if len(s.entries) > rows.H {
		width -= 2 // the scroll bar's
	}
	drawColumns(heading, width, [...]string{"name", "seed", "age", "saved"}, ui.Dim)
	s.list.Draw(rows, func(row canvas.Grid, index int) {
		entry, style := s.entries[index], ui.Plain
		cells := [...]string{entry.Name, saves.Printable(entry.Seed), age(entry), date(entry.Saved, time.Now())}
		if entry.Err != nil {
			cells[1], cells[2], style = "unreadable", "", ui.Warning
		}
		drawColumns(row, width, cells, style)
	})
	drawDetail(detail, s.describe(s.entries[s.list.Selected]))
}

func drawColumns(row canvas.Grid, width int, cells [4]string, style canvas.Style) {
	const ageWidth, dateWidth = 8, 14
	words := max(width-ageWidth-dateWidth, 0)
	nameWidth := words * 3 / 5
	row.Text(0, 0, canvas.Fit(cells[0], nameWidth-1), style)
	row.Text(nameWidth, 0, canvas.Fit(cells[1], words-nameWidth-1), style)
	row.Area(words, 0, ageWidth, 1).TextRight(0, cells[2], style)
	row.Area(words+ageWidth, 0, dateWidth, 1).TextRight(0, cells[3], ui.Dim)
}

func drawDetail(g canvas.Grid, text string) {
	rule, body := g.CutRows(1)
	rule.Fill(canvas.Cell{Rune: '─', Style: ui.Line})
	ui.Excerpt(body, text, ui.Plain)
}

func age(entry saves.Entry) string {
	if entry.Now.Year() >= 100 {
		return fmt.Sprintf("%dy", entry.Now.Year())
	}
	return fmt.Sprintf("%dy %dd", entry.Now.Year(), entry.Now.DayOfYear())
}

func date(saved, now time.Time) string {
	if saved.Year() == now.Year() {
		return saved.Format("2 Jan 15:04")
	}
	return saved.Format("2 Jan 2006")
}

func (s *shelf) describe(entry saves.Entry) string {
	if entry.Err != nil {
		return s.withoutFolder(entry.Err.Error())
	}
	changes := fmt.Sprintf("%d changes", entry.Changes)
	if entry.Changes < 2 {
		changes = [...]string{"untouched", "1 change"}[entry.Changes]
	}
	return fmt.Sprintf("%s\nSeed %s, %s, %s. It is %s of year %d, at %s.", entry.Name, saves.Printable(entry.Seed),
		entry.Size, changes, entry.Now.Season(), entry.Now.Year(), entry.Now.HourMinute())
}

func (s *shelf) Actions() []ui.Action {
	if len(s.entries) == 0 {
		return nil
	}
	return append(ui.Vertical("choose", s.list.Move),
		ui.Choose("open", "open it; the world in play is autosaved", s.open),
		ui.Key("x", "delete", "delete it", s.askDelete))
}

// Click picks a row, and opens the one that is picked already.
func (s *shelf) Click(cell image.Point) {
	if before := s.list.Selected; s.list.Pick(cell.Y-shelfHeadingRows) && s.list.Selected == before {
		s.open()
	}
}

func (s *shelf) open() {
	f, err := s.Store.Read(s.entries[s.list.Selected].Path)
	if err != nil {
		s.Warn(errors.New(s.withoutFolder(err.Error())))
		return
	}
	for i, note := range f.Notes {
		f.Notes[i] = s.withoutFolder(note)
	}
	s.load(f)
}

func (s *shelf) askDelete() {
	entry := s.entries[s.list.Selected]
	s.confirm(fmt.Sprintf("Delete %q?", entry.Name), "Delete it for good", func() {
		if err := s.Store.Delete(entry); err != nil {
			s.Warn(errors.New(s.withoutFolder(err.Error())))
			return
		}
		s.entries = slices.DeleteFunc(s.entries, func(other saves.Entry) bool { return other.Path == entry.Path })
		s.list.Len, s.list.Selected = len(s.entries), max(0, min(s.list.Selected, len(s.entries)-1))
	})
}
