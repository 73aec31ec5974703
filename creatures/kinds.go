package creatures

import (
	"image"
	"math"
	"slices"
)

// kind is an authored starting point: a sheet of drawings, and the limits
// within which genes may vary them while the animal stays recognisable.
type kind struct {
	name       string
	plan       Plan
	role       Role
	massKg     float64
	letter     rune
	stretch    image.Point // the most columns and rows that genes add
	legPx      int         // for a flier, the bones of the wing
	legStretch int
	leapPx     int // ground covered by one hop, if it does not stride
	feet       Slot
	coats      []pigment
	showy      bool // takes no camouflage from its biome
	accents    []rgb
	eyes       []pigment
	sheet      sheet
}

// library holds the parts that any kind may borrow.
var library = readSheet("library", nil)

var (
	longer     = image.Pt(1, 0)
	muchLonger = image.Pt(2, 0)
)

var kinds = withSheets([]*kind{
	{name: "hare", plan: Quadruped, role: Grazer, massKg: 1.5, letter: 'h', stretch: longer, legPx: 1, leapPx: 6,
		coats: []pigment{tawny, ash, chestnut, dun}, accents: []rgb{pink}},
	{name: "deer", plan: Quadruped, role: Grazer, massKg: 60, letter: 'D', stretch: muchLonger, legPx: 3, feet: Dark,
		coats: []pigment{russet, tawny, chestnut, dun}, accents: []rgb{antler}},
	{name: "vole", plan: Quadruped, role: Grazer, massKg: 0.03, letter: 'v', stretch: longer, legPx: 1, feet: Accent,
		coats: []pigment{chestnut, ash, umber, russet}, accents: []rgb{pink}},
	{name: "ibex", plan: Quadruped, role: Grazer, massKg: 90, letter: 'I', stretch: image.Pt(1, 1), legPx: 3, feet: Dark,
		coats: []pigment{dun, umber, tawny, slate}, accents: []rgb{antler}},
	{name: "jerboa", plan: Quadruped, role: Grazer, massKg: 0.06, letter: 'j', legPx: 1, leapPx: 6,
		coats: []pigment{tawny, ginger, dun}, accents: []rgb{pink}},
	{name: "lynx", plan: Quadruped, role: Predator, massKg: 10, letter: 'L', stretch: longer, legPx: 2, feet: Belly,
		coats: []pigment{tawny, ginger, sandy, dun}, accents: []rgb{pink}, eyes: []pigment{{}, greenEyes, amberEyes}},
	{name: "wolf", plan: Quadruped, role: Predator, massKg: 40, letter: 'W', stretch: longer, legPx: 3, feet: Belly,
		coats: []pigment{ash, slate, grizzled, flint}, showy: true, eyes: []pigment{amberEyes, {}, amberEyes}},
	{name: "fox", plan: Quadruped, role: Predator, massKg: 5, letter: 'F', stretch: longer, legPx: 2, feet: Dark,
		coats: []pigment{flame, ginger, russet}, showy: true},
	{name: "bear", plan: Quadruped, role: Predator, massKg: 250, letter: 'B', stretch: image.Pt(2, 1), legPx: 2, feet: Back,
		coats: []pigment{umber, chestnut, black, tawny}, showy: true},
	{name: "starling", plan: Bird, role: Grazer, massKg: 0.08, letter: 's', legPx: 2,
		coats: []pigment{inky, bottleGreen, plum}, showy: true, accents: []rgb{yellow}},
	{name: "raven", plan: Bird, role: Scavenger, massKg: 1.1, letter: 'r', stretch: longer, legPx: 4,
		coats: []pigment{black, inky, charcoal}, showy: true, accents: []rgb{0x55505c}, eyes: []pigment{paleEyes, {}, amberEyes}},
	{name: "dove", plan: Bird, role: Grazer, massKg: 0.3, letter: 'd', stretch: longer, legPx: 3,
		coats: []pigment{pearl, white, blush}, showy: true, accents: []rgb{0xd0584a}},
	{name: "hawk", plan: Bird, role: Predator, massKg: 1, letter: 'H', stretch: longer, legPx: 6,
		coats: []pigment{chestnut, slate, russet, umber}, accents: []rgb{yellow}},
	{name: "owl", plan: Bird, role: Predator, massKg: 0.5, letter: 'O', stretch: image.Pt(0, 1), legPx: 6,
		coats: []pigment{tawny, ash, chestnut}, accents: []rgb{yellow}, eyes: []pigment{amberEyes, {}}},
	{name: "duck", plan: Bird, role: Grazer, massKg: 1, letter: 'u', stretch: longer, legPx: 2,
		coats: []pigment{chestnut, tawny, white, dun}, showy: true, accents: []rgb{0xf5a623}},
	{name: "bat", plan: Bird, role: Predator, massKg: 0.02, letter: 'b', legPx: 2,
		coats: []pigment{umber, charcoal, plum, chestnut}, showy: true, eyes: []pigment{{}, redEyes, amberEyes}},
	{name: "skink", plan: Quadruped, role: Predator, massKg: 0.08, letter: 'k', stretch: longer, legPx: 2, feet: Back,
		coats: []pigment{olive, moss, emerald, teal}, accents: []rgb{0x2f6fe0}},
	{name: "frog", plan: Quadruped, role: Predator, massKg: 0.03, letter: 'f', stretch: longer, legPx: 1, leapPx: 6,
		coats: []pigment{emerald, moss, olive}, showy: true, accents: []rgb{0xf0e070}},
	{name: "newt", plan: Quadruped, role: Predator, massKg: 0.01, letter: 'n', stretch: longer, legPx: 1, feet: Dark,
		coats: []pigment{olive, umber, charcoal}, accents: []rgb{0xf08a30}},
	{name: "adder", plan: Crawler, role: Predator, massKg: 0.15, letter: 'S', stretch: longer, legPx: 2, leapPx: 6,
		coats: []pigment{olive, bronze, emerald, russet}, accents: []rgb{0xd8342c}, eyes: []pigment{amberEyes, {}}},
	{name: "beetle", plan: Bug, role: Scavenger, massKg: 0.002, letter: 'e', stretch: longer, legPx: 1, feet: Dark,
		coats: []pigment{teal, cobalt, plum, chestnut, emerald}, showy: true},
	{name: "midge", plan: Bug, role: Grazer, massKg: 0.00001, letter: 'i', legPx: 1,
		coats: []pigment{charcoal, umber, olive}, showy: true},
	{name: "moth", plan: Bug, role: Grazer, massKg: 0.0005, letter: 'm', legPx: 2,
		coats: []pigment{cream, blush, white, pearl}, showy: true, accents: []rgb{0xd9822b}},
	{name: "caterpillar", plan: Crawler, role: Grazer, massKg: 0.002, letter: 'c', stretch: longer, legPx: 4, leapPx: 2,
		coats: []pigment{emerald, moss, bronze}, accents: []rgb{yellow}},
	{name: "minnow", plan: Fish, role: Grazer, massKg: 0.01, letter: 'o', stretch: longer, legPx: 1,
		coats: []pigment{silver, golden, pearl}, showy: true, accents: []rgb{0xe8603c}},
	{name: "pike", plan: Fish, role: Predator, massKg: 3, letter: 'P', stretch: muchLonger, legPx: 4,
		coats: []pigment{olive, moss, bottleGreen, bronze}, accents: []rgb{0xb8502c}, eyes: []pigment{amberEyes, {}}},
	{name: stranger, plan: Quadruped, massKg: 30, letter: 'X', stretch: image.Pt(3, 1), legPx: 2, legStretch: 3, feet: Dark,
		coats: []pigment{violet, teal, cobalt, plum, black, wine, white}, showy: true, accents: []rgb{0x7df0d8, 0xffd860, 0xff8ad8, 0xc4ff6a},
		eyes: []pigment{greenEyes, redEyes, amberEyes, paleEyes}},
})

// stranger is the kind whose body ranges freely. It is never picked unasked.
const stranger = "stranger"

func withSheets(all []*kind) []*kind {
	for _, k := range all {
		k.sheet = readSheet(k.name, library)
	}
	return all
}

// Kinds lists the authored kinds of animal that a genome can start from.
func Kinds() []string {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	return names
}

// PlanOf returns the body plan of a kind, or "" if there is no such kind.
func PlanOf(kind string) Plan {
	if k := kindNamed(kind); k != nil {
		return k.plan
	}
	return ""
}

func kindNamed(name string) *kind {
	if i := slices.IndexFunc(kinds, func(k *kind) bool { return k.name == name }); i >= 0 {
		return kinds[i]
	}
	return nil
}

// kindFor returns the named kind, or else the nearest in plan, role and mass.
func kindFor(name string, plan Plan, role Role, massKg float64) *kind {
	if k := kindNamed(name); k != nil {
		return k
	}
	const otherRole = 30 // is as unlike as this many times the mass
	nearest, least := kinds[0], math.Inf(1)
	for _, k := range kinds {
		unlikeness := max(massKg/k.massKg, k.massKg/massKg)
		if (k.role == Grazer) != (role == Grazer) {
			unlikeness *= otherRole
		}
		if k.plan == plan && k.name != stranger && (unlikeness < least || nearest.plan != plan) {
			nearest, least = k, unlikeness
		}
	}
	return nearest
}

// usualRange returns where a gene lies unless the species table says otherwise.
// Parts that are not on the kind's own sheet appear only when asked for.
func (k *kind) usualRange(gene Gene, poisonous bool) Range {
	if _, own := k.sheet[gene]; !own && (gene == Horns || gene == Markings && !poisonous) {
		return Range{}
	}
	return Range{0, 1}
}
