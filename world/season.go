package world

import "github.com/thicket/thicket/world/exact"

// yearly is a quantity that moves in straight lines between its values on
// every sixth day of the year.
type yearly [8]float64

func (y yearly) at(t Time) float64 {
	const span = Year / Time(len(y))
	i := int(t.within(Year) / span)
	return exact.Lerp(y[i], y[(i+1)%len(y)], float64(t.within(span))/float64(span))
}

// Greenness returns how fresh the grazing is at a height, from 0 to 1. It is a
// wave whose crest climbs through spring and comes down in autumn: above the
// crest little has sprouted, below it growth is older, and winter dulls it all.
func Greenness(height uint8, t Time) float64 {
	const aboveSpan, belowSpan, matured = 170, 130, 0.6
	crest := yearly{70, 125, 180, 215, 200, 130, 60, 40}.at(t)
	vigour := yearly{0.9, 1, 1, 1, 0.9, 0.7, 0.45, 0.35}.at(t)
	above := float64(height) - crest
	if above > 0 {
		return float64(vigour * max(0, 1-above/aboveSpan))
	}
	return float64(vigour * exact.Lerp(1, matured, min(1, -above/belowSpan)))
}

// SnowLine returns the height above which snow lies: 255, so nowhere, in summer.
func SnowLine(t Time) uint8 {
	return uint8(yearly{240, 250, 255, 255, 255, 244, 190, 90}.at(t))
}
