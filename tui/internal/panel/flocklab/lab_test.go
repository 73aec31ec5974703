package flocklab

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/paneltest"
	"github.com/thicket/thicket/world/exact"
)

func open(tb testing.TB, name string, birds int) *lab {
	tb.Helper()
	preset, err := flock.FindPreset(name)
	if err != nil {
		tb.Fatal(err)
	}
	preset.Agents = birds
	return New(&paneltest.Host{}, preset, exact.NewKey("lab"), false).(*lab)
}

func (l *lab) steps(n int) {
	for range n {
		l.step()
	}
}

func TestWideningOrientationTurnsASwarmParallel(t *testing.T) {
	l := open(t, "swarm", 100)
	l.steps(200)
	paneltest.Shows(t, paneltest.Picture(l, 120, 38), "orientation", "polarisation", "rotation", "heeds all in range")
	if l.record.latest.Polarisation > 0.4 {
		t.Fatalf("the swarm has %+v", l.record.latest)
	}
	for range 28 {
		paneltest.Press(t, l, "right")
	}
	l.steps(400)
	paneltest.Shows(t, paneltest.Picture(l, 46, 16), "on one course")
}

func TestAHawkSetsStarlingsBankingAndLeaves(t *testing.T) {
	l := open(t, "starlings", 500)
	l.steps(60)
	paneltest.Press(t, l, "x")
	paneltest.Shows(t, paneltest.Picture(l, 120, 38), "hawk")
	banked := false
	for range 200 {
		l.step()
		banked = banked || slices.ContainsFunc(l.flock.Agents, func(a flock.Agent) bool { return a.Bank > 0 })
	}
	if !banked || len(l.hawks) > 0 {
		t.Errorf("banked: %v; hawks left: %d", banked, len(l.hawks))
	}
}

func TestAGreatCouzinFlockHeedsAFewUntilToldOtherwise(t *testing.T) {
	l := open(t, "torus", 5000)
	paneltest.Shows(t, paneltest.Picture(l, 80, 22), "heeds 7 at random", "neighbours")
	paneltest.Press(t, l, "n")
	paneltest.Shows(t, paneltest.Picture(l, 80, 22), "heeds nearest 7")
}

func TestWithReducedMotionItMovesOnlyBySteps(t *testing.T) {
	l := New(&paneltest.Host{Phone: true}, flock.Presets()[0], exact.NewKey("lab"), true).(*lab)
	paneltest.ButtonsFit(t, l)
	before := paneltest.Picture(l, 46, 16)
	paneltest.Press(t, l, ".")
	if l.Moving() || l.Actions()[0].Label != "step" || paneltest.Picture(l, 46, 16) == before {
		t.Errorf("moving: %v; first button %q; after a step:\n%s", l.Moving(), l.Actions()[0].Label, paneltest.Picture(l, 46, 16))
	}
}

func TestAnySizeLookAndInputIsSurvived(t *testing.T) {
	random := exact.NewKey("monkey").Stream()
	looks := []canvas.Look{{}, {Depth: canvas.Colors256}, {Depth: canvas.Colors16}, {ASCII: true}}
	for _, preset := range flock.Presets() {
		l := open(t, preset.Name, 1+random.IntN(50))
		for range 300 {
			size := image.Pt(random.IntN(100), random.IntN(30))
			l.Draw(canvas.New(size.X, size.Y, looks[random.IntN(len(looks))]))
			if actions := l.Actions(); random.Chance(0.1) {
				l.Click(image.Pt(random.IntN(size.X), random.IntN(size.Y)))
			} else if action := actions[random.IntN(len(actions))]; action.Label != "presets" {
				action.Do()
			}
			if len(l.flock.Agents) > 300 {
				l.load(l.preset)
			}
			l.step()
			if order := l.record.latest; !(order.Polarisation >= 0 && order.Rotation >= 0) {
				t.Fatalf("%s: %+v under %+v", preset.Name, order, l.flock.Rules)
			}
		}
	}
}

// A frame at 20 a second has 50 ms.
func BenchmarkFrameOf5000Birds(b *testing.B) {
	for _, preset := range flock.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			l, g := open(b, preset.Name, 5000), canvas.New(120, 38, canvas.Look{})
			l.steps(100)
			for b.Loop() {
				l.Tick(time.Second / stepsPerSecond)
				l.Draw(g)
			}
		})
	}
}
