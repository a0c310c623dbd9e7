// Package clusters divides points into k clusters, so that the sum of their squared distances
// from their clusters' means is least.
package clusters

import (
	"math"

	"anneal/core/fault"
)

// Points are rows of coordinates.
type Points struct {
	count, dimensions int
	// coordinates holds the rows one after another, less origin.
	coordinates []float64
	origin      []float64
	// reach bounds the length of a row, and so the rounding in a mean.
	reach float64
}

// Within these spreads every sum of squares is a temperature that a scenario can name.
const leastSpread, mostSpread = 1e-40, 1e40

// NewPoints takes over rows that lie one after another. A column that is far from 0 is moved there,
// or its means would lose their last digits. Within a factor of two that subtraction is exact.
func NewPoints(coordinates []float64, dimensions int) (*Points, error) {
	p := &Points{count: len(coordinates) / dimensions, dimensions: dimensions, coordinates: coordinates, origin: make([]float64, dimensions)}
	lows, highs := p.bounds()
	spread := 0.0
	for axis, low := range lows {
		high := highs[axis]
		if high <= 2*low || low >= 2*high {
			p.origin[axis] = low
		}
		spread = max(spread, high-low)
		p.reach = math.Hypot(p.reach, max(high-p.origin[axis], p.origin[axis]-low))
	}
	if spread > mostSpread || spread > 0 && spread < leastSpread {
		return nil, fault.New("clusters.spread", fault.Args{"min": leastSpread, "max": mostSpread})
	}
	for i := range p.count {
		row := p.row(i)
		for axis, origin := range p.origin {
			row[axis] -= origin
		}
	}
	return p, nil
}

func (p *Points) row(i int) []float64 {
	return p.coordinates[i*p.dimensions:][:p.dimensions]
}

func (p *Points) bounds() (lows, highs []float64) {
	lows, highs = append(lows, p.row(0)...), append(highs, p.row(0)...)
	for i := range p.count {
		for axis, x := range p.row(i) {
			if x < lows[axis] {
				lows[axis] = x
			} else if x > highs[axis] {
				highs[axis] = x
			}
		}
	}
	return lows, highs
}
