package palette

import (
	"flag"
	"math"
	"strconv"
	"testing"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/world"
)

var seeds = flag.Int("seeds", 1, "how many seeds' casts to check")

// lightness is CIE L* from its definition, apart from the code under test.
func lightness(ink canvas.Ink) float64 {
	linear := func(channel uint8) float64 {
		if c := float64(channel) / 255; c > 0.04045 {
			return math.Pow((c+0.055)/1.055, 2.4)
		}
		return float64(channel) / 255 / 12.92
	}
	r, g, b := ink.Channels()
	y := 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	if y <= 216.0/24389 {
		return y * 24389 / 27
	}
	return 116*math.Cbrt(y) - 16
}

// leastContrast returns how near any ink of a body, its eye aside, comes to any
// unshadowed tone of a ground, as a terminal of the palette's depth shows them.
// Warning colours are fixed, so there it is the ground beside them that gives way.
func leastContrast(p *Palette, body *creatures.Body, s Setting) float64 {
	outfit, least := p.Dress(body, s), math.Inf(1)
	for tone := Dim; tone <= Light; tone++ {
		if tone == Light && s.Backdrop.IsWater() {
			continue // glints
		}
		ink := p.Ink(s.Backdrop.In(tone), s.Glow)
		if body.Genome.Poisonous {
			ink = p.Rim(outfit, EdgeOf(creatures.Dark, creatures.Flank), ink, s.Backdrop.In(tone), s.Glow)
		}
		ground := lightness(p.Depth.Snap(ink))
		for slot := creatures.Dark; slot < creatures.Eye; slot++ {
			least = min(least, math.Abs(lightness(p.Depth.Snap(outfit[slot]))-ground))
		}
	}
	return least
}

func TestEverySpeciesStandsOutFromEveryGround(t *testing.T) {
	var bodies []*creatures.Body
	for seed := range *seeds {
		bodies = append(bodies, fauna.Bodies(strconv.Itoa(seed+1), species.Builtin())...)
	}
	for depth, name := range []string{"true colour", "256 colours", "16 colours"} {
		least := math.Inf(1)
		for hour := range Hours {
			p := New(hour, canvas.Depth(depth))
			for _, body := range bodies {
				for i := range 2 * Grounds {
					ground := i / 2
					s := Setting{Backdrop: ground, Glow: Glow(i%2) * FullGlow, Submerged: ground.IsWater() && body.Genome.Plan == creatures.Fish}
					contrast := leastContrast(&p, body, s)
					if least = min(least, contrast); contrast < 15 {
						t.Fatalf("%s, hour %d: %s is only %.1f from the ground in %+v", name, hour, body.Genome.ID, contrast, s)
					}
				}
			}
		}
		t.Logf("%s: least difference in L* %.1f", name, least)
	}
}

func TestAnAnimalKeepsItsLookAcrossLivingGround(t *testing.T) {
	bodies := fauna.Bodies("1", species.Builtin())
	for hour := range Hours {
		p := New(hour, canvas.Colors256)
		for _, body := range bodies {
			usual := p.Dress(body, Setting{Backdrop: Meadow})
			for ground := Marsh; ground <= DrySteppe; ground++ {
				if outfit := p.Dress(body, Setting{Backdrop: ground}); outfit != usual {
					t.Fatalf("hour %d: %s is %06x on a meadow and %06x on ground %d", hour, body.Genome.ID, usual, outfit, ground)
				}
			}
		}
	}
}

func TestPickedInksReachTheTerminalUnchanged(t *testing.T) {
	for _, depth := range []canvas.Depth{canvas.Colors256, canvas.Colors16} {
		for hour := range Hours {
			p := New(hour, depth)
			for m := range Material(materials) {
				for glow := range FullGlow + 1 {
					if ink := p.Ink(m, glow); depth.Snap(ink) != ink {
						t.Fatalf("depth %d, hour %d: ramp %d's %06x is sent as %06x", depth, hour, m.Ramp(), ink, depth.Snap(ink))
					}
				}
			}
		}
	}
}

func TestDuskIsWarmAndNightIsBlueAndLegible(t *testing.T) {
	for _, depth := range []canvas.Depth{canvas.TrueColor, canvas.Colors256} {
		dusk, night := New(HourOf(at(20, 15)), depth), New(HourOf(world.Day+at(1, 0)), depth)
		for ground := Sand; ground <= DrySteppe; ground++ {
			if red, green, blue := dusk.Ink(ground.In(Base), 0).Channels(); red < green || red <= blue {
				t.Errorf("depth %d: ground %d at dusk is %d,%d,%d", depth, ground, red, green, blue)
			}
			ink := night.Ink(ground.In(Base), 0)
			if red, green, blue := ink.Channels(); blue <= max(red, green) || lightness(ink) < 22 || lightness(ink) > 45 {
				t.Errorf("depth %d: ground %d at night is %06x", depth, ground, ink)
			}
			if lit := night.Ink(ground.In(Base), FullGlow); lightness(lit) < lightness(ink)+15 {
				t.Errorf("depth %d: a lamp hardly lights ground %d: %06x", depth, ground, lit)
			}
		}
	}
}

func TestTheDayPassesThroughEachLightOnce(t *testing.T) {
	hour, steps := HourOf(at(12, 0)), 0
	for now := at(12, 0); now <= world.Day+at(12, 0); now++ {
		if next := HourOf(now); next != hour {
			if next != (hour+1)%Hours {
				t.Fatalf("at %s light %d follows %d", now, next, hour)
			}
			hour, steps = next, steps+1
		}
	}
	if steps != int(Hours) {
		t.Errorf("%d steps in a day, want %d", steps, Hours)
	}
}
