package exact

import (
	"image"
	"math"
)

// Vec is a point or a direction in a plane whose Y axis points down.
type Vec struct{ X, Y float64 }

// FromPoint returns p as a vector.
func FromPoint(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// Heading returns the unit vector at an angle from the X axis.
func Heading(radians float64) Vec { return Vec{Cos(radians), Sin(radians)} }

// Point returns the whole-numbered cell that holds v.
func (v Vec) Point() image.Point { return image.Pt(int(math.Floor(v.X)), int(math.Floor(v.Y))) }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns the signed area of the parallelogram on v and w.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Unit returns v at length one, or the zero vector unchanged.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return v
	}
	return v.Scale(1 / length)
}

// Limit returns v shortened, if need be, to the given length.
func (v Vec) Limit(longest float64) Vec {
	if length := v.Len(); length > longest {
		return v.Scale(longest / length)
	}
	return v
}

// Lerp returns the point a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Rotate returns v turned by the angle of the unit vector by.
func (v Vec) Rotate(by Vec) Vec {
	return Vec{float64(v.X*by.X) - float64(v.Y*by.Y), float64(v.X*by.Y) + float64(v.Y*by.X)}
}
