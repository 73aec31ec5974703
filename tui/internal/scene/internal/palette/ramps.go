package palette

import (
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/world"
)

// noon holds the ramps in true colour. Shadows lean to blue and lights to
// yellow. Other hours, and the glints on water, are worked out; see [hours].
var noon = [Ramps][tones]canvas.Ink{
	DeepWater:   {0x2a5c8e, 0x346fa3, 0x3c7fb1},
	Shallows:    {0x3a7fae, 0x4b9bc2, ground(world.Water)},
	Sand:        {0xa89a7c, 0xc9b887, ground(world.Shore), 0xe9dcae},
	Marsh:       {0x4f8068, 0x67976c, ground(world.Marsh), 0x86b07a},
	Meadow:      {0x5f9656, 0x7dad59, ground(world.Meadow), 0x9cc366},
	WoodFloor:   {0x4f8551, 0x689e55, ground(world.Broadleaf), 0x83b25e},
	NeedleFloor: {0x4a7659, 0x62905f, ground(world.Conifer), 0x7ca26a},
	Steppe:      {0x8c9562, 0xaaad64, ground(world.Steppe), 0xc8c379},
	Desert:      {0xb08a6c, 0xd4a870, ground(world.Desert), 0xebc88d},
	Tundra:      {0x778584, 0x9aa987, ground(world.Tundra), 0xbdbda9},
	DryMarsh:    {0x6a7c64, 0x85946a, 0x929f70, 0xa2aa79},
	DryMeadow:   {0x7c8a5a, 0x9ca662, 0xabb06a, 0xbab975},
	LeafLitter:  {0x77714f, 0x9c8c55, 0xa39c5c, 0xb8a360},
	DrySteppe:   {0x978a66, 0xb8a66c, 0xc7b577, 0xd3c284},
	Snow:        {0xa5b7d3, 0xd0dcea, 0xe4ecf3, 0xf5f8fa},
	Ash:         {0x262328, 0x353134, 0x433e3e, 0x59524e},
	Mud:         {0x7d6650, 0x96795a, 0xb69a72, 0xc4aa82},
	Trodden:     {0x87765a, 0xa88f66, 0xb89f72, 0xc6af80},

	Rock:        {0x45434f, 0x6f6a70, 0x938b85, 0xbab2a4},
	Masonry:     {0x5c5660, 0x8f857f, 0xb5a996, 0xdad0b8},
	Bark:        {0x382a28, 0x553c2e, 0x7a563a, 0xa07c54},
	Char:        {0x121016, 0x1c191d, 0x2b2628, 0x736a66},
	YoungLeaves: {0x285c42, 0x3c7f46, 0x5aa04a, 0x92c858},
	Leaves:      {0x1f4c3e, 0x2d6a42, 0x448a44, 0x72ae4c},
	GoldLeaves:  {0x7a4f2c, 0xb07a2c, 0xdba535, 0xf3d05c},
	RedLeaves:   {0x62302e, 0x9a422e, 0xc8622f, 0xe8923f},
	Needles:     {0x163a3a, 0x1f5045, 0x2f6b4f, 0x4f8d5c},
	Reeds:       {0x5a3d2c, 0x3f6e48, 0x5c8a48, 0xc2c474},
	Petals:      {0x8f8fe0, 0xe06a6a, 0xf4d95c, 0xf6f2e4},
	Tent:        {0x3c2626, 0xb5533a, 0xe07a44, 0xf6d9a8},
	Clothes:     {0x2c3050, 0xd6382f, 0xf2c49a, 0xf5d76b},

	Flame:  {0xc43c20, 0xf5792a, 0xffc247, 0xfff3b8},
	Marker: {0x14141c, 0xf0403c, 0xffd84a, 0xffffff},
	Muted:  shaded(0xb4b8ac),
	Heat1:  shaded(0xece6bc),
	Heat2:  shaded(0xf4d688),
	Heat3:  shaded(0xf5b260),
	Heat4:  shaded(0xec8648),
	Heat5:  shaded(0xd4543a),
	Heat6:  shaded(0xa02840),
	Green1: shaded(0xb08c68),
	Green2: shaded(0xccb888),
	Green3: shaded(0xd0d48c),
	Green4: shaded(0xa4cc70),
	Green5: shaded(0x6cb454),
	Green6: shaded(0x3c9048),
}

func ground(b world.Biome) canvas.Ink { return canvas.InkOf(b.Ground()) }

func shaded(ink canvas.Ink) [tones]canvas.Ink {
	return [tones]canvas.Ink{ink.Mix(0x202040, 0.3), ink.Mix(0x202040, 0.13), ink, ink.Mix(0xffffff, 0.14)}
}

// entries are a ramp's places in the terminal's own palette.
type entries [tones]uint8

func flat(entry uint8) entries { return entries{entry, entry, entry, entry} }

// xterm256 holds the ramps in 256 colours. They are picked one by one, because
// the nearest entry to a soft or dark ink is nearly always a grey.
var xterm256 = [Ramps]struct{ day, dusk, night entries }{
	DeepWater:   {entries{24, 31, 31, 74}, entries{61, 103, 103, 181}, entries{17, 17, 17, 25}},
	Shallows:    {entries{67, 74, 74, 153}, entries{103, 146, 146, 224}, entries{17, 18, 18, 68}},
	Sand:        {entries{144, 187, 187, 187}, entries{137, 223, 223, 223}, entries{237, 60, 60, 60}},
	Marsh:       {entries{65, 108, 108, 108}, entries{101, 143, 143, 143}, entries{236, 24, 24, 24}},
	Meadow:      {entries{65, 107, 107, 143}, entries{137, 179, 179, 179}, entries{236, 24, 24, 24}},
	WoodFloor:   {entries{65, 108, 107, 107}, entries{137, 179, 179, 179}, entries{236, 24, 24, 24}},
	NeedleFloor: {entries{65, 108, 108, 108}, entries{101, 143, 143, 143}, entries{236, 24, 24, 24}},
	Steppe:      {entries{101, 143, 143, 143}, entries{137, 180, 180, 180}, entries{237, 60, 60, 60}},
	Desert:      {entries{137, 180, 180, 180}, entries{131, 173, 173, 173}, entries{237, 60, 60, 60}},
	Tundra:      {entries{102, 145, 145, 145}, entries{138, 181, 181, 181}, entries{237, 60, 60, 60}},
	DryMarsh:    {entries{65, 108, 108, 108}, entries{101, 143, 143, 143}, entries{236, 24, 24, 24}},
	DryMeadow:   {entries{101, 143, 143, 143}, entries{131, 173, 173, 173}, entries{236, 24, 24, 24}},
	LeafLitter:  {entries{101, 137, 143, 143}, entries{131, 173, 173, 173}, entries{236, 24, 24, 24}},
	DrySteppe:   {entries{101, 144, 144, 144}, entries{137, 180, 180, 180}, entries{237, 60, 60, 60}},
	Snow:        {entries{146, 189, 255, 231}, entries{139, 181, 224, 224}, entries{60, 67, 67, 67}},
	Ash:         {entries{234, 236, 237, 239}, entries{233, 235, 236, 238}, entries{232, 234, 235, 236}},
	Mud:         {entries{95, 137, 180, 180}, entries{95, 131, 137, 137}, entries{236, 238, 240, 240}},
	Trodden:     {entries{101, 137, 137, 180}, entries{131, 173, 173, 173}, entries{236, 239, 239, 239}},

	Rock:        {entries{238, 242, 245, 249}, entries{237, 240, 95, 138}, entries{233, 236, 239, 60}},
	Masonry:     {entries{240, 245, 144, 187}, entries{238, 95, 138, 180}, entries{234, 238, 60, 103}},
	Bark:        {entries{235, 237, 94, 137}, entries{234, 236, 94, 130}, entries{232, 233, 235, 239}},
	Char:        {entries{232, 233, 234, 242}, entries{16, 232, 233, 240}, entries{16, 16, 232, 238}},
	YoungLeaves: {entries{22, 22, 64, 106}, entries{236, 58, 100, 142}, entries{232, 234, 23, 30}},
	Leaves:      {entries{22, 22, 28, 71}, entries{235, 58, 64, 142}, entries{232, 234, 23, 30}},
	GoldLeaves:  {entries{94, 136, 178, 221}, entries{58, 94, 172, 214}, entries{233, 236, 240, 101}},
	RedLeaves:   {entries{52, 130, 166, 208}, entries{52, 88, 130, 166}, entries{233, 235, 238, 95}},
	Needles:     {entries{23, 23, 29, 72}, entries{234, 236, 58, 100}, entries{232, 233, 235, 23}},
	Reeds:       {entries{94, 22, 64, 149}, entries{52, 22, 58, 142}, entries{233, 235, 30, 66}},
	Petals:      {entries{105, 168, 221, 231}, entries{97, 167, 221, 224}, entries{61, 96, 66, 110}},
	Tent:        {entries{235, 130, 208, 223}, entries{234, 124, 166, 216}, entries{232, 238, 95, 103}},
	Clothes:     {entries{17, 160, 223, 221}, entries{17, 160, 223, 221}, entries{233, 167, 181, 186}},

	Flame:  {day: entries{160, 208, 220, 230}},
	Marker: {day: entries{233, 196, 220, 231}},
	Muted:  {day: entries{244, 247, 249, 251}},
	Heat1:  {day: entries{101, 144, 187, 187}},
	Heat2:  {day: entries{143, 186, 222, 222}},
	Heat3:  {day: entries{137, 179, 215, 215}},
	Heat4:  {day: entries{130, 173, 209, 209}},
	Heat5:  {day: entries{124, 131, 167, 167}},
	Heat6:  {day: entries{52, 88, 124, 124}},
	Green1: {day: entries{95, 137, 137, 137}},
	Green2: {day: entries{137, 180, 180, 180}},
	Green3: {day: entries{143, 186, 186, 186}},
	Green4: {day: entries{107, 149, 149, 149}},
	Green5: {day: entries{65, 71, 71, 71}},
	Green6: {day: entries{22, 28, 28, 28}},
}

// gloaming turns the night's entries violet, for the step between dusk and night.
var gloaming = map[uint8]uint8{24: 60, 67: 103, 25: 97, 68: 175, 30: 66}

// The 16 colours.
const (
	black = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	silver
	grey
	brightRed
	brightGreen
	brightYellow
	brightBlue
	brightMagenta
	brightCyan
	white
)

// basic16 holds the ramps in 16 colours: flat ground, and things outlined in
// black. At night the land is black and things are drawn on it in blue.
var basic16 = [Ramps]struct{ day, night entries }{
	DeepWater:   {entries{blue, blue, blue, brightBlue}, entries{blue, blue, blue, brightBlue}},
	Shallows:    {entries{blue, brightBlue, brightBlue, brightCyan}, entries{blue, blue, blue, brightBlue}},
	Sand:        {entries{grey, yellow, yellow, yellow}, entries{black, grey, grey, grey}},
	Marsh:       {flat(green), flat(black)},
	Meadow:      {flat(green), flat(black)},
	WoodFloor:   {flat(green), flat(black)},
	NeedleFloor: {flat(green), flat(black)},
	Steppe:      {flat(yellow), flat(black)},
	Desert:      {flat(yellow), flat(black)},
	Tundra:      {entries{grey, silver, silver, silver}, flat(black)},
	DryMarsh:    {flat(green), flat(black)},
	DryMeadow:   {flat(yellow), flat(black)},
	LeafLitter:  {flat(yellow), flat(black)},
	DrySteppe:   {flat(yellow), flat(black)},
	Snow:        {entries{silver, white, white, white}, flat(grey)},
	Ash:         {flat(black), flat(black)},
	Mud:         {entries{grey, grey, yellow, yellow}, flat(black)},
	Trodden:     {entries{grey, yellow, yellow, yellow}, flat(black)},

	Rock:        {entries{black, grey, grey, silver}, entries{black, black, grey, grey}},
	Masonry:     {entries{black, grey, silver, white}, entries{black, grey, grey, silver}},
	Bark:        {entries{black, black, red, red}, flat(grey)},
	Char:        {entries{grey, grey, grey, silver}, flat(grey)},
	YoungLeaves: {entries{black, black, brightGreen, brightGreen}, entries{blue, black, blue, cyan}},
	Leaves:      {entries{black, black, brightGreen, brightGreen}, entries{blue, black, blue, cyan}},
	GoldLeaves:  {entries{black, red, yellow, brightYellow}, entries{blue, black, blue, cyan}},
	RedLeaves:   {entries{black, red, red, brightRed}, entries{blue, black, blue, cyan}},
	Needles:     {entries{black, black, black, brightGreen}, entries{black, blue, blue, cyan}},
	Reeds:       {entries{red, black, black, brightYellow}, entries{grey, blue, blue, cyan}},
	Petals:      {entries{brightBlue, brightRed, brightYellow, white}, flat(blue)},
	Tent:        {entries{black, red, brightRed, white}, entries{black, red, red, silver}},
	Clothes:     {entries{blue, brightRed, white, brightYellow}, entries{brightBlue, brightRed, white, brightYellow}},

	Flame:  {day: entries{red, brightRed, brightYellow, white}},
	Marker: {day: entries{black, brightRed, brightYellow, white}},
	Muted:  {day: flat(grey)},
	Heat1:  {day: flat(white)},
	Heat2:  {day: flat(brightYellow)},
	Heat3:  {day: flat(yellow)},
	Heat4:  {day: flat(brightRed)},
	Heat5:  {day: flat(red)},
	Heat6:  {day: flat(magenta)},
	Green1: {day: flat(red)},
	Green2: {day: flat(yellow)},
	Green3: {day: flat(silver)},
	Green4: {day: flat(white)},
	Green5: {day: flat(brightGreen)},
	Green6: {day: flat(green)},
}
