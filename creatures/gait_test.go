package creatures

import (
	"math"
	"slices"
	"testing"
)

// hoofprints returns where on the ground a body's near feet are, once it has
// gone so far.
func hoofprints(b *Body, pose Pose, distancePx int) (xs []int) {
	s := b.Sprite(pose, b.FrameAfter(pose, float64(distancePx)), Close)
	for x := range s.W {
		if s.At(x, s.Foot.Y) == b.anatomy.kind.feet {
			xs = append(xs, distancePx+x-s.Foot.X)
		}
	}
	return xs
}

func TestPlantedFeetDoNotSlide(t *testing.T) {
	for _, name := range []string{"deer", "ibex", "wolf"} {
		b := bake("1", usualTraits(kindNamed(name)))
		for _, pose := range []Pose{Walk, Run} {
			g := b.anatomy.gaitFor(pose)
			framesDown := map[int]int{}
			for frame := range 5 * Frames {
				for _, x := range hoofprints(b, pose, frame*g.stepPx) {
					framesDown[x]++
				}
			}
			// A print is whole unless the first or last frame cut it short.
			broken := 0
			for _, frames := range framesDown {
				if frames%(g.dutyFrames+1) != 0 {
					broken++
				}
			}
			if broken > 2 || len(framesDown) < 5 {
				t.Errorf("%s, %v: frames spent on each print: %v", name, pose, framesDown)
			}
		}
	}
}

// touches reports whether a walking body has a pixel on the ground in a column.
func touches(b *Body, pose Pose, reached, column int) bool {
	frame, drawn, _ := b.Tread(pose, reached)
	s := b.Sprite(pose, frame, Close)
	return s.At(column-drawn+s.Foot.X, s.Foot.Y) != Clear
}

// nearHips returns how far ahead of a body's position its near hips are, from the rear.
func nearHips(a *anatomy, pose Pose) (xs []int) {
	for _, j := range a.figure.loops[a.figure.nearest(pose)][0].joints {
		if j.sign == nearHip {
			xs = append(xs, stretched(j.Point, a.stretch).X-(a.stretch.X+1)/2)
		}
	}
	return xs
}

func TestEveryStriderLeavesItsFeetWhereItPutThem(t *testing.T) {
	for _, k := range kinds {
		b := bake("1", usualTraits(k))
		if _, _, walks := b.Tread(Walk, 0); !walks || k.leapPx > 0 {
			continue
		}
		for _, pose := range []Pose{Walk, Stalk} {
			g, hips := b.anatomy.gaitFor(pose), nearHips(b.anatomy, pose)
			if len(hips) == 0 {
				t.Errorf("%s, %v: no near feet", k.name, pose)
			}
			for rank, hip := range hips {
				// A foot comes down a pixel ahead of its hip.
				for reached := -8; reached < 8; reached++ {
					since := g.phase(reached&(Frames-1), rank, 0)
					if since <= g.dutyFrames && !touches(b, pose, reached, reached-since+hip+1) {
						t.Errorf("%s, %v: foot %d, put down at %d, is gone at %d", k.name, pose, rank, reached-since, reached)
					}
				}
			}
		}
	}
}

func TestAHopperSitsWhereItLands(t *testing.T) {
	for _, name := range []string{"hare", "jerboa", "frog"} {
		b := bake("1", usualTraits(kindNamed(name)))
		var frames, columns []int
		for reached := -6; reached <= 0; reached++ {
			frame, column, _ := b.Tread(Walk, reached)
			frames, columns = append(frames, frame), append(columns, column)
		}
		if !slices.Equal(frames, []int{0, 0, 1, 2, 2, 3, 0}) || !slices.Equal(columns, []int{-6, -6, -4, -2, -2, 0, 0}) {
			t.Errorf("%s: frames %v in columns %v", name, frames, columns)
		}
	}
}

func TestLegsMoveInDiagonalPairsAndTripods(t *testing.T) {
	g := bake("1", usualTraits(kindNamed("beetle"))).anatomy.gaitFor(Walk)
	var lifted []int // numbered from the rear, the near side first
	for leg := range 6 {
		if _, down := g.footfall(g.phase(1, leg%3, leg/3)); !down {
			lifted = append(lifted, leg)
		}
	}
	if want := []int{1, 3, 5}; !slices.Equal(lifted, want) {
		t.Errorf("legs %v are lifted, want %v", lifted, want)
	}
}

func TestFrameRateGoesAsOneOverRootLegLength(t *testing.T) {
	vole, deer := bake("1", usualTraits(kindNamed("vole"))), bake("1", usualTraits(kindNamed("deer")))
	if got := vole.FramesPerSecond(Walk) / deer.FramesPerSecond(Walk); math.Abs(got-math.Sqrt(3)) > 1e-9 {
		t.Errorf("legs a third as long step %v times as fast", got)
	}
}

func TestLegsThickenWithMass(t *testing.T) {
	legPixels := func(massKg float64) (n int) {
		traits := usualTraits(kindNamed("deer"))
		traits.MassKg = massKg
		s := bake("1", traits).Sprite(Stand, 0, Close)
		for i := range 3 * s.W {
			if s.At(i%s.W, s.Foot.Y-i/s.W) != Clear {
				n++
			}
		}
		return n
	}
	if slim, sturdy, giant := legPixels(50), legPixels(100), legPixels(400); slim >= sturdy || sturdy >= giant {
		t.Errorf("legs of %d, %d and %d pixels", slim, sturdy, giant)
	}
}
