//go:build js

package main

import (
	"math"

	"anneal/core/frame"
)

// paintTour draws legs and cities, finer the more there are.
func paintTour(e *easel, p frame.Picture) {
	cities := len(p.Marks)
	if cities == 0 {
		cities = len(p.Lines)
	}
	spacing := e.side() / float32(math.Sqrt(float64(max(cities, 1))))
	width, radius := max(0.8, min(2.2, spacing/13)), max(0.7, min(4, spacing/11))
	for _, leg := range p.Lines {
		// The root keeps a leg that a single slice uses in sight.
		e.line(e.at(leg.From), e.at(leg.To), width, e.accent.faded(float32(math.Pow(float64(min(leg.Weight, 1)), 0.7))))
	}
	for _, city := range p.Marks {
		e.dot(e.at(city.Point), radius, e.ink)
	}
}
