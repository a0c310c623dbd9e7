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
		own, kind, room := &stops[site], t.move, rule.T*law.Ceiling(uint32(draws))+slack
		if kind == Mix {
			kind = TwoOpt + Move(coins>>1&1)
		}
		partner := int32(coins >> 32 * uint64(len(stops)-1) >> 32)
		if partner += (city - partner - 1) >> 31 & 1; !t.uniform { // the first skips the city itself
			partner = t.near[site].cities[own.pick(coins>>4)]
		}
		neighbour, other := own.to[coins&1], &stops[partner]
		switch kind {
		case TwoOpt:
			// Most are settled before it is known which of the partner's legs would go.
			fits := func(side int) bool {
				left := room + t.slack + own.saving[coins&1] + other.saving[side] - math.Sqrt(space[site].squaredDistance(&space[partner]))
				return space[neighbour].squaredDistance(&space[other.to[side]]) <= left*math.Abs(left)
			}
			if !fits(0) && !fits(1) {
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

// leastDelta bounds the chain in hand from below, but for the rounding of one leg.
func (t *Tour) leastDelta() float64 {
	m := &t.last
	least, from := t.slack, m.cities[(m.count-1)&7]
	for i, stops, space, slack := 0, quick.In(t.stops, 0), quick.In(t.space, 0), t.slack; ; {
		to, next := int(m.cities[i&7]), m.cities[(i+1)&7]
		dropped := quick.At(stops, to)
		least += math.Sqrt(quick.At(space, int(from)).squaredDistance(quick.At(space, to))) - slack - dropped.saving[same(dropped.to[1], next)&1]
		if from, i = next, i+2; i == m.count {
			return least
		}
	}
}

// carry offers to move a city and up to two more, away from its neighbour, in between a partner and another.
func (t *Tour) carry(city, neighbour, partner, other int32, more int) {
	second := t.beyond(neighbour, city)
	third := t.beyond(city, second)
	stretch := [4]int32{city, second, third, t.beyond(second, third)}
	isMoved := func(c int32) int { return same(c, city) | same(c, stretch[(more+1)/2&3]) | same(c, stretch[more&3]) }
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
	return legs[same(legs[0], from)&1]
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
		afterC := t.follower(a, b, c)
		m.set(a, b, t.beyond(afterC, c), c)
		m.extend(afterB, b)
		m.extend(afterC, c)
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
		m.partial -= dropped.saving[same(dropped.to[1], m.cities[i+1])]
		if i > 0 {
			m.added[i/2-1] = t.distance(m.cities[i-1], m.cities[i])
			m.partial += m.added[i/2-1]
		}
	}
}
