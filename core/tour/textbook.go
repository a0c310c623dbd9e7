package tour

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/quick"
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
	if t.last.count = 0; t.near == nil { // up to three cities have one tour only
		return math.Inf(1)
	}
	t.drawFrom(site, r)
	return t.weigh(bath)
}

// drawFrom draws one move as the kernel does.
func (t *Tour) drawFrom(city int, r *random.Source) {
	t.seeker()(t, city, city+1, r.Below(4), anneal.Rule{}, math.Inf(1), r)
}

// scoutTextbook is scout for the textbook's moves. It rules them out by straight lines.
func (t *Tour) scoutTextbook(first, end, _ int, rule anneal.Rule, slack float64, r *random.Source) int {
	m, stops, space, law := &t.last, t.stops, t.space, rule.InForce()
	for site := first; site < end; site++ {
		coins, draws, city := r.Uint64(), r.Uint64(), int32(site)
		own, kind, room := quick.In(stops, site), t.move, rule.T*law.Ceiling(uint32(draws))+slack
		if kind == Mix {
			kind = TwoOpt + Move(coins>>1&1)
		}
		partner := int32(coins >> 32 * uint64(len(stops)-1) >> 32)
		if partner += (city - partner - 1) >> 31 & 1; !t.uniform { // the first skips the city itself
			partner = quick.In(t.near, site).cities[own.pick(coins>>4)]
		}
		neighbour, other := own.to[coins&1], quick.In(stops, int(partner))
		switch kind {
		case TwoOpt:
			// Most are settled before it is known which of the partner's legs would go.
			from := quick.In(space, int(neighbour))
			spare := room + t.slack + own.saving[coins&1] - math.Sqrt(quick.In(space, site).squaredDistance(quick.In(space, int(partner))))
			fits := func(side int) int {
				left := spare + other.saving[side]
				return quick.OneIf(from.squaredDistance(quick.In(space, int(other.to[side]))) <= left*math.Abs(left))
			}
			if fits(0)|fits(1) == 0 {
				continue
			}
			m.set(neighbour, city, partner, t.follower(city, neighbour, partner))
		case Swap:
			t.swap(city, neighbour, partner)
		case OrOpt:
			t.carry(city, neighbour, partner, other.to[coins>>2&1], int(draws>>32*3>>32))
		}
		if t.leastDelta() <= room {
			m.draw = uint32(draws)
			t.measure()
			return site
		}
	}
	return end
}

// leastDelta bounds the chain in hand from below, but for the rounding of one leg. It has no loop: a pair of
// cities past the chain's end is that of an earlier one, and counts for nothing.
func (t *Tour) leastDelta() float64 {
	m, stops, space, slack := &t.last, quick.In(t.stops, 0), quick.In(t.space, 0), t.slack
	traded := func(from, to, next int32) float64 {
		dropped := quick.At(stops, int(to))
		return math.Sqrt(quick.At(space, int(from)).squaredDistance(quick.At(space, int(to)))) - slack - dropped.saving[quick.OneIf(dropped.to[1] == next)&1]
	}
	c := &m.cities
	return slack + traded(c[(m.count-1)&7], c[0], c[1]) + traded(c[1], c[2], c[3]) +
		traded(c[3], c[4], c[5])*float64(quick.OneIf(m.count > 4)) + traded(c[5], c[6], c[7])*float64(quick.OneIf(m.count > 6))
}

// carry offers to move a city and up to two more, away from its neighbour, in between a partner and another.
func (t *Tour) carry(city, neighbour, partner, other int32, more int) {
	second := t.beyond(neighbour, city)
	third := t.beyond(city, second)
	stretch := [4]int32{city, second, third, t.beyond(second, third)}
	isMoved := func(c int32) int {
		return quick.Same(c, city) | quick.Same(c, stretch[(more+1)/2&3]) | quick.Same(c, stretch[more&3])
	}
	if isMoved(partner)|isMoved(other) == 1 {
		t.last.set(city, neighbour, city, neighbour) // which is not sound
		return
	}
	t.last.set(neighbour, city, partner, other)
	t.last.extend(stretch[more&3], stretch[(more+1)&3])
}

// beyond returns the city that comes after stepping from one city to its neighbour.
func (t *Tour) beyond(from, to int32) int32 {
	legs := &quick.In(t.stops, int(to)).to
	return legs[quick.Same(legs[0], from)&1]
}

// follower returns the city after another, in the direction that leads from one city to its neighbour.
func (t *Tour) follower(from, to, city int32) int32 {
	r, legs := &t.ring, &quick.In(t.stops, int(city)).to
	atFrom, atTo, atCity, atLeg := r.positions(from, to, city, legs[0])
	return legs[quick.OneIf(r.ahead(atFrom, atTo) == 1)^quick.OneIf(r.ahead(atCity, atLeg) == 1)]
}

// swap offers to put b, the neighbour of a, where c is, and c next to a.
func (t *Tour) swap(a, b, c int32) {
	switch m, afterB := &t.last, t.beyond(a, b); {
	case c == b:
		m.set(a, b, a, b) // which is not sound
	case c == afterB: // neighbours change places by a reversal
		m.set(a, b, t.beyond(b, c), c)
	default:
		around := &quick.In(t.stops, int(c)).to // b gains both, so their order does not matter
		m.set(a, b, around[0], c)
		m.cities[4], m.cities[5], m.cities[6], m.cities[7], m.count = afterB, b, around[1], c, 8
	}
}

// chain makes the move in hand out of a list of cities.
func (t *Tour) chain(cities ...int32) {
	t.last.count = copy(t.last.cities[:], cities)
	t.measure()
}

// measure works out the chain in hand, but for its last leg.
func (t *Tour) measure() {
	m := &t.last
	m.partial = 0
	for i := 0; i < m.count; i += 2 {
		dropped := &t.stops[m.cities[i]]
		m.partial -= dropped.saving[quick.Same(dropped.to[1], m.cities[i+1])]
		if i > 0 {
			m.added[i/2-1] = t.distance(m.cities[i-1], m.cities[i])
			m.partial += m.added[i/2-1]
		}
	}
}
