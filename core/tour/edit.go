package tour

import (
	"math"
	"slices"

	"anneal/core/fault"
	"anneal/core/frame"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// isEditable reports whether a place in the picture fixes a city's distances.
func (c *Cities) isEditable() bool {
	return c.metric != nil && c.metric.dimensions == 2 && c.display == nil
}

// Edit adds a city where there is none, moves one that is dragged, and removes one that is pressed.
func (in *instance) Edit(g scene.Gesture) ([]scenario.Pair, error) {
	if !in.cities.isEditable() {
		return nil, fault.New("tour.uneditable", nil)
	}
	edited := *in.cities
	edited.coordinates = slices.Clone(edited.coordinates)
	switch city := in.cityAt(g); {
	case city < 0:
		edited.coordinates = append(edited.coordinates, in.coordinatesAt(g.To))
	case g.To != g.From:
		edited.coordinates[city] = in.coordinatesAt(g.To)
	case edited.count == 1:
		return nil, fault.New("tour.lastCity", nil)
	default:
		edited.remove(city)
	}
	edited.count = len(edited.coordinates)
	return []scenario.Pair{{Key: "data", Value: edited.WriteTSPLIB()}}, nil
}

// cityAt returns the city at which a gesture starts, or −1.
func (in *instance) cityAt(g scene.Gesture) int {
	found, least := -1, 1.0
	if g.To == g.From {
		// On a crowded map a press needs better aim, or no room would be left to add a city.
		least = min(least, 0.3/math.Sqrt(float64(in.cities.count)*g.ReachX*g.ReachY))
	}
	for city, place := range in.charted().places {
		if gap := math.Hypot(float64(place.X-g.From.X)/g.ReachX, float64(place.Y-g.From.Y)/g.ReachY); gap < least {
			found, least = int(in.given[city]), gap
		}
	}
	return found
}

// coordinatesAt keeps about as many digits as a pointer can mean.
func (in *instance) coordinatesAt(place frame.Point) point {
	at := in.charted().onPlan(place)
	if in.cities.isGeographic() {
		return newProjection(in.cities.coordinates).lift(at)
	}
	scale := math.Pow10(max(0, 3-int(math.Ceil(math.Log10(in.charted().bounds.span(0))))))
	return point{nearest(at[0]*scale) / scale, nearest(at[1]*scale) / scale}
}

func (c *Cities) remove(city int) {
	c.coordinates = slices.Delete(c.coordinates, city, city+1)
	c.fixed = slices.DeleteFunc(slices.Clone(c.fixed), func(leg [2]int) bool { return slices.Contains(leg[:], city) })
	for i, leg := range c.fixed {
		for end, other := range leg {
			if other > city {
				c.fixed[i][end]--
			}
		}
	}
}
