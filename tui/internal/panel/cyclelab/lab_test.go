package cyclelab_test

import (
	"image"
	"strings"
	"testing"

	"github.com/thicket/thicket/fauna/cycle"
	"github.com/thicket/thicket/tui/internal/panel/cyclelab"
	"github.com/thicket/thicket/tui/internal/paneltest"
	"github.com/thicket/thicket/tui/internal/ui"
)

func textbookLab() ui.Panel {
	model, start := cycle.Textbook()
	return cyclelab.New(&paneltest.Host{}, cyclelab.Setup{Model: model, Start: start, Years: 50})
}

func TestSlidingCapacityCrossesTheThreshold(t *testing.T) {
	lab := textbookLab()
	paneltest.Shows(t, paneltest.Picture(lab, 80, 22), "Cycles: K is above threshold 110", "period 8.4 y", "┃", "prey N →")
	paneltest.Press(t, lab, strings.Repeat("left ", 6))
	paneltest.Shows(t, paneltest.Picture(lab, 80, 22), "On the threshold")
	paneltest.Press(t, lab, strings.Repeat("left ", 6))
	paneltest.Shows(t, paneltest.Picture(lab, 80, 22), "Settles: K is below threshold 110", "no cycle")
	paneltest.Press(t, lab, "v")
	paneltest.Shows(t, lab.Title()+paneltest.Picture(lab, 120, 38), "Lotka-Volterra", "its own loop", "dP/dt = e aNP - mP")
	paneltest.Press(t, lab, "v")
	paneltest.Shows(t, paneltest.Picture(lab, 40, 10), "Settles", " 80")
	paneltest.Press(t, lab, "r tab")
	paneltest.Shows(t, paneltest.Picture(lab, 40, 10), "Cycles", "↑ predators P")
}

func TestATapMovesASlider(t *testing.T) {
	lab := textbookLab()
	for y, row := range strings.Split(paneltest.Picture(lab, 46, 16), "\n") {
		if strings.HasPrefix(row, "capacity") {
			lab.(ui.Clicker).Click(image.Pt(len("first predators "), y))
		}
	}
	paneltest.Shows(t, paneltest.Picture(lab, 46, 16), "Predators starve")
}

func TestADeepCrashIsCalledAnExtinction(t *testing.T) {
	paneltest.Shows(t, paneltest.Picture(textbookLab(), 80, 22), "density, animals a km²")
	model, start := cycle.Textbook()
	model.Capacity = 1000
	lab := cyclelab.New(&paneltest.Host{Phone: true}, cyclelab.Setup{Model: model, Start: start, Years: 50})
	paneltest.ButtonsFit(t, lab)
	picture := paneltest.Picture(lab, 120, 38)
	paneltest.Shows(t, picture, "Real prey die out in year", "paradox", "prey N <0.001")
	if strings.Contains(picture, "swing") {
		t.Errorf("a swing is read off the dead:\n%s", picture)
	}
}
