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
	width, radius := max(0.9, min(2.2, spacing/13)), max(0.5, min(4, spacing/9-0.45))
	for _, leg := range p.Lines {
		switch leg.Role {
		case frame.Best:
			e.line(e.at(leg.From), e.at(leg.To), 3.2*width, e.bestTint())
		case frame.Plain:
			c := e.accent
			if leg.Weight < 1 { // the root keeps a leg that a single slice uses in sight
				c = c.faded(float32(math.Pow(float64(leg.Weight), 0.7)))
			}
			e.line(e.at(leg.From), e.at(leg.To), width, c)
		}
	}
	for _, leg := range p.Lines {
		if leg.Role == frame.Optimum { // the reference
			e.dashes(e.at(leg.From), e.at(leg.To), 0.65*width, e.ink)
		}
	}
	for _, city := range p.Marks {
		e.dot(e.at(city.Point), radius, e.ink)
	}
	paintMove(e, p)
}

// paintMove shows the legs that a move would drop as broken, and those that it offers in ink,
// within a halo that draws the eye to them.
func paintMove(e *easel, p frame.Picture) {
	for _, leg := range p.Lines {
		if leg.Role == frame.Offered || leg.Role == frame.Dropped {
			e.line(e.at(leg.From), e.at(leg.To), 16, e.highlight)
		}
	}
	for _, leg := range p.Lines {
		switch from, to := e.at(leg.From), e.at(leg.To); leg.Role {
		case frame.Offered:
			e.line(from, to, 2.2, e.ink)
		case frame.Dropped:
			e.dashes(from, to, 1.6, e.accent)
		}
	}
	for _, leg := range p.Lines {
		if leg.Role == frame.Offered {
			e.ring(e.at(leg.From), 1.8, 1.4, e.paper, e.ink)
			e.ring(e.at(leg.To), 1.8, 1.4, e.paper, e.ink)
		}
	}
}
