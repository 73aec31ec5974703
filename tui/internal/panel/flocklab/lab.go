// Package flocklab is the screen for playing with flocking rules: the flock
// itself, live sliders, its order charted and a hawk to throw in.
package flocklab

import (
	"image"
	"slices"
	"time"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/panel/internal/words"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world/exact"
)

const (
	stepsPerSecond = 20
	fastestPace    = 8
	// mostSeeingAll is the largest flock that keeps the frame rate when each
	// bird heeds everyone in range.
	mostSeeingAll = 600
)

type lab struct {
	host   ui.Host
	key    exact.Key
	preset flock.Preset
	flock  *flock.Flock
	hawks  []hawk
	record record
	sky    sky

	paused    bool
	stepping  bool // the player asked to move by steps
	pace      int
	stepsOwed float64

	// Sliders hold fractions, so whole numbers pass through these.
	birds, neighbours float64
	sliders           ui.Sliders
	skyAt, slidersAt  image.Rectangle
}

// New returns the lab, with a preset's flock scattered by key. With
// reducedMotion it starts paused.
func New(host ui.Host, preset flock.Preset, key exact.Key, reducedMotion bool) ui.Panel {
	l := &lab{host: host, key: key, pace: 1, paused: reducedMotion, stepping: reducedMotion}
	l.load(preset)
	return l
}

func (l *lab) Title() string { return "Flock lab: " + l.preset.Name }

func (l *lab) Actions() []ui.Action {
	pause := "pause"
	if l.paused {
		pause = "go on"
	}
	step := ui.Key(".", "", "pause, and step a quarter of a second", l.stepByHand)
	actions := []ui.Action{
		ui.Key("x", "hawk", "throw in a hawk; a click aims one", func() { l.throwHawk(l.flock.Centre()) }),
		ui.Key("p", words.Label(l.host, "presets", "kinds"), "choose a preset", l.offerPresets),
		ui.Key("n", words.Label(l.host, "neighbours", "heed"), "heed the nearest, everyone, or some at random", l.nextNeighbourRule),
		ui.Key("r", words.Label(l.host, "scatter", "again"), "start again with these rules", l.scatter),
	}
	if l.stepping {
		step.Label = "step"
	}
	pausing := []ui.Action{ui.Key("space", pause, "pause or go on", func() { l.paused = !l.paused })}
	sliders := l.sliders.Actions()
	if words.OnPhone(l.host) { // where sliders take taps
		actions = slices.Concat([]ui.Action{step}, actions, pausing, sliders)
	} else {
		actions = slices.Concat([]ui.Action{step}, actions, sliders, pausing)
	}
	return append(actions,
		ui.Action{Keys: []string{"+", "="}, Help: "faster", Do: func() { l.pace = min(fastestPace, l.pace*2) }},
		ui.Key("-", "", "slower", func() { l.pace = max(1, l.pace/2) }),
	)
}

func (l *lab) Click(cell image.Point) {
	switch {
	case cell.In(l.slidersAt):
		l.sliders.Click(cell.Sub(l.slidersAt.Min))
	case cell.In(l.skyAt):
		l.throwHawk(l.sky.placeOf(cell.Sub(l.skyAt.Min)))
	}
}

func (l *lab) Moving() bool { return !l.paused }

// Tick takes the steps that are due. If they take too long it drops the rest,
// so a heavy flock slows down and the keys still answer.
func (l *lab) Tick(elapsed time.Duration) {
	const budget, longestGap = 30 * time.Millisecond, 1
	l.stepsOwed += min(elapsed.Seconds(), longestGap) * stepsPerSecond * float64(l.pace)
	// Rounding, rather than waiting for a whole step, rides out uneven frames.
	for start := time.Now(); l.stepsOwed >= 0.5; l.stepsOwed-- {
		if time.Since(start) > budget {
			l.stepsOwed = 0
			return
		}
		l.step()
	}
}

func (l *lab) stepByHand() {
	l.paused = true
	for range stepsPerSecond / 4 {
		l.step()
	}
}

func (l *lab) step() {
	l.flyHawks()
	l.flock.Step(l.preset.StepSeconds)
	l.record.add(l.flock.Order(), l.preset.StepSeconds)
	l.sky.track(l.flock)
}

func (l *lab) offerPresets() {
	var items []ui.Item
	for i, preset := range flock.Presets() {
		items = append(items, ui.Item{Key: string(rune('1' + i)), Name: preset.Name, Note: preset.About, Do: func() { l.load(preset) }})
	}
	l.host.Open(ui.NewMenu(l.host, "Presets", items...))
}

func (l *lab) load(preset flock.Preset) {
	l.preset = preset
	l.birds, l.neighbours = float64(preset.Agents), float64(preset.Rules.Sight.Count)
	l.flock = flock.New(preset.Rules, l.key)
	l.scatter()
	l.makeSliders()
}

// scatter starts the flock afresh under the rules as they stand.
func (l *lab) scatter() {
	start := l.preset
	start.Rules, start.Agents = l.flock.Rules, int(l.birds)
	if start.Rules.Sight.Rule == flock.Everyone && start.Agents > mostSeeingAll {
		start.Rules.Sight.Rule = flock.AtRandom
		defer l.makeSliders()
	}
	*l.flock = *start.Start(l.key) // in place, since the sliders point into it
	l.key = l.key.For("again")
	l.hawks, l.record = nil, record{}
	l.record.add(l.flock.Order(), 0)
	l.sky.frame(l.flock)
}

func (l *lab) nextNeighbourRule() {
	sight := &l.flock.Rules.Sight
	sight.Rule = (sight.Rule + 1) % (flock.AtRandom + 1)
	l.makeSliders()
}
