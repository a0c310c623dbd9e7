package tour

import (
	"slices"

	"anneal/core/random"
)

// Near partners seldom offer a new leg between two clusters, so on a map of tight clusters the
// order in which they are visited would stay as it began. A move that drops a long leg
// therefore takes its partners, half the time, from the ends of other long legs.

const (
	// longLeg is in units of the mean distance to the nearest city.
	longLeg = 8
	// listEvery is the number of sweeps for which the list of those ends serves.
	listEvery = 4
)

func (t *Tour) listLongEnds() {
	t.longEnds = t.longEnds[:0]
	for city, long := 0, longLeg*t.spacing; city < len(t.stops); city++ {
		if s := &t.stops[city]; s.saving[0] > long || s.saving[1] > long {
			t.longEnds = append(t.longEnds, int32(city))
		}
	}
}

// chainLongLegs makes a move of count cities that starts by dropping the leg from a to b.
func (t *Tour) chainLongLegs(a, b int32, count int, r *random.Source) {
	cities := [6]int32{a, b}
	for i := 2; i < count; i += 2 {
		// The list follows the curve, so a partner that is close in it is close on the map.
		// The reach is as likely to be short as long.
		own, _ := slices.BinarySearch(t.longEnds, cities[i-1])
		ends := len(t.longEnds)
		reach := max(ends>>r.Below(6), min(ends, 16))
		partner := t.longEnds[(own+ends-reach/2+r.Below(reach))%ends]
		s, side := &t.stops[partner], 0
		if s.saving[1] > s.saving[0] {
			side = 1
		}
		cities[i], cities[i+1] = partner, s.to[side]
	}
	t.chain(cities[:count]...)
	// Unlike near partners, these can be the city itself, or name one leg twice.
	if cities[2] == b || count == 6 && (cities[4] == cities[3] || cities[4] == b) {
		t.chain(a, b, a, b) // which is not sound
	}
}
