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
