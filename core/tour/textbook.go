package tour

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Move is a kind of change to a tour. With partners drawn uniformly, each is as likely as its
// reverse, so that the walk samples Boltzmann's distribution exactly.
type Move int

// The moves, in the order of moveNames.
const (
	// Mix is 2-opt and 3-opt among near partners, and otherwise 2-opt and Or-opt in equal parts.
	Mix Move = iota
	// Swap makes two cities change places.
	Swap
	// TwoOpt reverses a stretch.
	TwoOpt
	// OrOpt moves one, two or three cities elsewhere, either way round.
	OrOpt
)

var moveNames = []string{"mix", "swap", "2opt", "oropt"}

// Propose draws a move that gives a city a new neighbour.
func (t *Tour) Propose(site int, bath *anneal.Bath, r *random.Source) float64 {
	city, kind := int32(site), t.move
	if t.last.count = 0; t.near == nil { // up to three cities have one tour only
		return math.Inf(1)
	}
	if kind == Mix && !t.uniform {
		t.proposeUsual(site, r)
		return t.weigh(bath)
	}
	if kind == Mix {
		kind = TwoOpt + Move(r.Below(2))
	}
	neighbour, partner := t.stops[city].to[r.Below(2)], t.drawPartner(city, r)
	switch kind {
	case Swap:
		t.swap(city, neighbour, partner)
	case TwoOpt:
		t.chain(neighbour, city, partner, t.follower(city, neighbour, partner))
	case OrOpt:
		stretch := append(make([]int32, 0, 5), neighbour, city)
		for range 1 + r.Below(3) {
			stretch = append(stretch, t.beyond(stretch[len(stretch)-2], stretch[len(stretch)-1]))
		}
		last, next, other := stretch[len(stretch)-2], stretch[len(stretch)-1], t.stops[partner].to[r.Below(2)]
		if moved := stretch[1 : len(stretch)-1]; slices.Contains(moved, partner) || slices.Contains(moved, other) {
			return math.Inf(1)
		}
		t.chain(neighbour, city, partner, other, last, next)
	}
	return t.weigh(bath)
}

// proposeUsual draws one move as the fast kernel does.
func (t *Tour) proposeUsual(city int, r *random.Source) {
	t.scout(city, city+1, r.Below(4), anneal.Rule{}, math.Inf(1), r)
}

func (t *Tour) drawPartner(city int32, r *random.Source) int32 {
	if !t.uniform {
		return t.near[city].cities[t.stops[city].pick(r.Uint64())]
	}
	other := int32(r.Below(len(t.stops) - 1))
	if other >= city {
		other++
	}
	return other
}

// beyond returns the city that comes after stepping from one city to its neighbour.
func (t *Tour) beyond(from, to int32) int32 {
	return t.stops[to].to[same(t.stops[to].to[0], from)]
}

// follower returns the city after another, in the direction that leads from one city to its neighbour.
func (t *Tour) follower(from, to, city int32) int32 {
	r, candidate := &t.ring, t.stops[city].to[0]
	if (r.ahead(r.position(from), r.position(to)) == 1) == (r.ahead(r.position(city), r.position(candidate)) == 1) {
		return candidate
	}
	return t.stops[city].to[1]
}

// swap offers to put b, the neighbour of a, where c is, and c next to a.
func (t *Tour) swap(a, b, c int32) {
	switch afterB := t.beyond(a, b); {
	case c == b:
		t.chain(a, b, a, b) // which is not sound
	case c == afterB: // neighbours change places by a reversal
		t.chain(a, b, t.beyond(b, c), c)
	default:
		afterC := t.follower(a, b, c)
		t.chain(a, b, t.beyond(afterC, c), c, afterB, b, afterC, c)
	}
}

// chain makes the move in hand out of a list of cities.
func (t *Tour) chain(cities ...int32) {
	m := &t.last
	m.count, m.partial = copy(m.cities[:], cities), 0
	for i := 0; i < m.count; i += 2 {
		dropped := &t.stops[cities[i]]
		m.partial -= dropped.saving[same(dropped.to[1], cities[i+1])]
		if i > 0 {
			m.added[i/2-1] = t.distance(cities[i-1], cities[i])
			m.partial += m.added[i/2-1]
		}
	}
}
