package tour

import (
	"slices"
	"unsafe"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// Problem is a network with a way to start and to move.
type Problem struct {
	*network
	// fromCurve starts along the space-filling curve rather than in random order.
	fromCurve bool
	move      Move
	// uniform draws a move's partner from all cities, and not from the near ones.
	uniform bool
}

// Shape describes a sweep of one move for each city.
func (p Problem) Shape() anneal.Shape {
	const ringBytes, rankBytes = 4 * 4, 2
	n := len(p.given)
	return anneal.Shape{Size: n, Grain: 1, Watch: 1, StateBytes: n * (int(unsafe.Sizeof(stop{})) + ringBytes + rankBytes)}
}

// Start returns a first tour.
func (p Problem) Start(r *random.Source) anneal.State {
	order := make([]int32, len(p.given))
	for i := range order {
		order[i] = int32(i)
		if !p.fromCurve {
			other := r.Below(i + 1)
			order[i], order[other] = order[other], order[i]
		}
	}
	return p.newTour(p.keepingFixedLegs(order))
}

// Scatter shuffles the cities.
func (t *Tour) Scatter(r *random.Source) {
	t.CopyFrom(Problem{network: t.network}.Start(r))
}

// keepingFixedLegs puts each chain of fixed legs where the order first meets one of its ends.
func (n *network) keepingFixedLegs(order []int32) []int32 {
	kept, placed := make([]int32, 0, len(order)), make([]bool, len(order))
	follow := func(city int32) {
		for !placed[city] {
			kept, placed[city] = append(kept, city), true
			if next := slices.IndexFunc(n.tied[city], func(other int32) bool { return !placed[other] }); next >= 0 {
				city = n.tied[city][next]
			}
		}
	}
	for _, city := range order {
		if len(n.tied[city]) < 2 {
			follow(city)
		}
	}
	follow(order[0]) // in case the fixed legs are a whole tour, with no ends
	return kept
}

// Tour is a round trip. Moves are weighed by its stops alone; the ring is consulted
// only for the few that pass.
type Tour struct {
	Problem
	stops []stop
	// ranks places each leg among its city's partners. It is kept apart, so that a stop's address takes a shift and no product.
	ranks  [][2]uint8
	ring   ring
	length float64
	// drifted says that length has taken sums that may have been rounded.
	drifted bool
	// sweeps counts those begun, so that the kinds of move take turns at each city.
	sweeps int
	// longEnds lists, in order, the cities that lately had a long leg.
	longEnds []int32
	// last is the move in hand.
	last   move
	wiring wiring
}

// stop holds a city's two legs, in no particular order.
type stop struct {
	to [2]int32
	// saving is what dropping each leg saves: its length, or unbreakable.
	saving [2]float64
	// menu lists the city's partners but for these two.
	menu uint64
}

// unbreakable keeps a fixed leg: no temperature can pay for dropping it.
const unbreakable = -1e300

func (p Problem) newTour(order []int32) *Tour {
	n, t := p.network, &Tour{Problem: p, stops: make([]stop, len(order)), ranks: make([][2]uint8, len(order)), ring: newRing(order, blockWidth(len(order)))}
	for i, a := range order {
		b := order[(i+1)%len(order)]
		saving := n.distance(a, b)
		t.length += saving
		if slices.Contains(n.tied[a], b) {
			saving = unbreakable
		}
		t.stops[a].to[0], t.stops[a].saving[0] = b, saving
		t.stops[b].to[1], t.stops[b].saving[1] = a, saving
	}
	for city := range n.near {
		s := &t.stops[city]
		t.ranks[city] = [2]uint8{n.near[city].rank(s.to[0]), n.near[city].rank(s.to[1])}
		s.menu = menus[t.ranks[city][0]][t.ranks[city][1]]
	}
	t.listLongEnds()
	return t
}

// Cost returns the tour's length.
func (t *Tour) Cost() float64 {
	if t.drifted {
		twice := 0.0
		for city := range t.stops {
			twice += t.stops[city].saving[0] + t.stops[city].saving[1]
		}
		if len(t.tied) > 0 { // a fixed leg's saving is not its length
			twice = 0
			for city, s := range t.stops {
				twice += t.distance(int32(city), s.to[0]) + t.distance(int32(city), s.to[1])
			}
		}
		t.length, t.drifted = twice/2, false
	}
	return t.length
}

// Order returns the cities as the instance numbers them, from city 0.
func (t *Tour) Order() []int32 {
	order := t.ring.appendOrder(nil)
	for i, city := range order {
		order[i] = t.given[city]
	}
	first := slices.Index(order, 0)
	return slices.Concat(order[first:], order[:first])
}

// Clone returns a copy.
func (t *Tour) Clone() anneal.State {
	clone := &Tour{Problem: t.Problem}
	clone.CopyFrom(t)
	return clone
}

// CopyFrom makes this tour equal to another.
func (t *Tour) CopyFrom(state anneal.State) {
	other := state.(*Tour)
	t.stops, t.length, t.sweeps = append(t.stops[:0], other.stops...), other.length, other.sweeps
	t.longEnds, t.drifted = append(t.longEnds[:0], other.longEnds...), other.drifted
	t.ranks = append(t.ranks[:0], other.ranks...)
	t.ring.copyFrom(&other.ring)
}

// joins returns 1 if one of the legs leads to the city, and otherwise 0.
func (s *stop) joins(city int32) int {
	return quick.Same(s.to[0], city) | quick.Same(s.to[1], city)
}

// pick returns the rank of a partner, by the four lowest bits of coins.
func (s *stop) pick(coins uint64) uint64 {
	return s.menu >> (coins & 15 * 4) & (partners - 1)
}
