package scene

import (
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world"
)

// cellsPerTick is what a thrifty painter lets animals change: at about 19 bytes
// a cell in 256 colours, some 20 kB a second.
const cellsPerTick = 50

// longestWait is the most frames for which an animal is left behind.
const longestWait = 2

// thrift saves bytes when much is moving, by letting some animals stay as
// they were drawn, in turns.
type thrift struct {
	lens  lens
	at    world.Time
	drawn map[live.ID]actor
}

// holdSome keeps a cast within the allowance for the time since the last frame.
// After a pan, a pause or a jump in time there is nothing to save.
func (t *thrift) holdSome(cast []actor, l lens, now world.Time) {
	const longestGap = world.TicksPerSecond / 4
	if gap := now - t.at; l == t.lens && gap > 0 && gap <= longestGap {
		t.spend(cast, cellsPerTick*int(gap))
	}
	if t.drawn == nil {
		t.drawn = map[live.ID]actor{}
	}
	clear(t.drawn)
	t.lens, t.at = l, now
	for i := range cast {
		t.drawn[cast[i].ID] = cast[i]
	}
}

// spend redraws first those that have waited longest.
func (t *thrift) spend(cast []actor, cells int) {
	for waited := longestWait; waited >= 0; waited-- {
		for i := range cast {
			was, known := t.drawn[cast[i].ID]
			if !known || was.waited != waited {
				continue
			}
			cost := t.cost(&was, &cast[i])
			if cells -= cost; cells < 0 && cost > 0 && waited < longestWait {
				cast[i] = was
				cast[i].waited++
			}
		}
	}
}

// cost guesses how many cells it takes to redraw an animal.
func (t *thrift) cost(was, is *actor) int {
	shown := is.box.Intersect(t.lens.dots).Size()
	if shown.X == 0 || was.sprite == is.sprite && was.box == is.box && was.FacesLeft == is.FacesLeft {
		return 0
	}
	return 3 + shown.X*shown.Y/3
}
