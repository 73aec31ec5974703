package world

import (
	"image"

	"github.com/thicket/thicket/world/exact"
)

// blob is a disc with a gently lobed edge: the shape of a pond or a burn.
type blob struct {
	centre   image.Point
	radius   float64
	lobeSize float64      // as a share of the radius
	lobes    [3]exact.Vec // the phases of two, three and four lobes
}

func newBlob(key exact.Key, centre image.Point, radius, lobeSize float64) blob {
	stream := key.Stream()
	return blob{centre, radius, lobeSize, [3]exact.Vec{stream.Direction(), stream.Direction().Scale(0.7), stream.Direction().Scale(0.3)}}
}

// inset returns how many tiles inside the edge a tile lies; outside it is negative.
func (b blob) inset(tile image.Point) float64 {
	offset := exact.FromPoint(tile.Sub(b.centre))
	bearing := offset.Unit()
	wave, swell := bearing, 0.0
	for _, lobe := range b.lobes {
		wave = wave.Rotate(bearing)
		swell += wave.Dot(lobe)
	}
	return float64(b.radius*(1+float64(b.lobeSize*swell))) - offset.Len()
}

func (b blob) bounds() image.Rectangle {
	return around(b.centre, int(b.radius*(1+float64(2*b.lobeSize)))+2)
}
