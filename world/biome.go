package world

// Biome is a kind of ground.
type Biome uint8

// The biomes. Ranging over Biomes visits them all.
const (
	Water Biome = iota
	Shore
	Marsh
	Meadow
	Broadleaf
	Conifer
	Steppe
	Desert
	Tundra
	Biomes
)

// String returns the biome's name as species tables spell it.
func (b Biome) String() string {
	return [Biomes]string{"water", "shore", "marsh", "meadow", "broadleaf", "conifer", "steppe", "desert", "tundra"}[b]
}
