package herd

import (
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
)

// Wake turns the groups in the band into beasts, and those beyond it back into
// counts.
func (t *Troupe) Wake() {
	s := t.stage
	sweeping := t.band != s.Band || t.revision != s.Revision
	t.survey()
	t.band = s.Band
	t.release(sweeping)
	if s.Release != nil {
		t.turnLoose(*s.Release)
	}
	// Those on the screen come first, in case a live cap leaves some out.
	if sweeping {
		t.wakeWithin(s.Band.View, true)
	}
	t.wakeWithin(s.Band.Wake(), sweeping)
	if listed, ok := t.followed(); ok {
		t.rouse(t.know(listed))
	}
}

// turnLoose wakes the groups that a release has made where the player let them
// go. From there they walk to their homes.
func (t *Troupe) turnLoose(release stage.Release) {
	pos := stage.Footing(t.stage.Terrain, release.Pos)
	for region := range t.stage.Regions(stage.Around(pos, stage.RegionPx/4)) {
		for _, g := range t.known {
			if g.Index == release.Species && g.Region == region && g.large && !g.isAwake && t.hasRoom(g) {
				g.from, g.since = pos, t.stage.Now
				t.rouse(g)
			}
		}
	}
}

func (t *Troupe) followed() (stage.Group, bool) {
	if t.stage.Followed == 0 {
		return stage.Group{}, false
	}
	listed, ok := t.stage.Group(t.stage.Followed)
	return listed, ok && t.natures[listed.Species] != nil
}

func (t *Troupe) release(sweeping bool) {
	for _, n := range t.natures {
		if n != nil {
			n.awake = 0
		}
	}
	t.awake = slices.DeleteFunc(t.awake, func(g *group) bool {
		if len(g.beasts) == 0 || (sweeping || t.due(g, ponderTicks)) && !t.needed(g) {
			t.putToSleep(g)
		}
		g.awake += len(g.beasts)
		return !g.isAwake
	})
	t.large = slices.DeleteFunc(t.large, func(g *group) bool { return !g.isAwake })
}

// needed keeps a group awake while any of it is in the band, and also while its
// timetable is: released then, it would have to reappear in front of the camera.
func (t *Troupe) needed(g *group) bool {
	s := t.stage
	if stage.GroupIDOf(s.Followed) == g.ID || g.hunt.phase != idle || s.Now < g.worry.huntedUntil {
		return true
	}
	return !s.Band.Releases(t.whereabouts(g)) ||
		slices.ContainsFunc(g.beasts, func(b beast) bool { return !s.Band.Releases(b.Pos) })
}

func (t *Troupe) putToSleep(g *group) {
	t.returnField(&g.way)
	g.isAwake, g.beasts = false, g.beasts[:0]
	g.way, g.worry, g.hunt, g.meal = way{}, worry{}, hunt{}, meal{}
}

// wakeWithin wakes the large first, so that the small can keep out of their way.
func (t *Troupe) wakeWithin(px image.Rectangle, sweeping bool) {
	for _, large := range [...]bool{true, false} {
		for _, g := range t.known {
			if g.isAwake || g.large != large {
				continue
			}
			due := t.due(g, ponderTicks)
			if due {
				t.keepTimetable(g)
			}
			if (due || sweeping) && t.whereabouts(g).Point().In(px) && t.hasRoom(g) {
				t.rouse(g)
			}
		}
	}
}

// hasRoom applies the live cap. In a window larger than caps are meant for, it
// thins an abundant species evenly rather than leave one corner empty.
func (t *Troupe) hasRoom(g *group) bool {
	band := t.stage.Band.Wake().Size()
	regions := float64(band.X) * float64(band.Y) / (stage.RegionPx * stage.RegionPx)
	thinned := t.stage.Share(g.Index) < 1 && g.lot*regions > 1.5*stage.BandRegions
	return !thinned && g.awake+min(g.Size, g.LiveCap) <= g.LiveCap
}

func (t *Troupe) rouse(g *group) {
	if g.isAwake || !g.housed || t.wanted(g) == 0 {
		return
	}
	g.isAwake, g.centre = true, t.whereabouts(g)
	g.random = g.Key.Nth(int(t.stage.Now.Clock())).Nth(t.stage.Now.Days()).Stream()
	if g.large {
		t.large = append(t.large, g)
	}
	g.errand, g.noted = t.timetabled(g), true
	t.awake = append(t.awake, g)
	t.muster(g)
}
