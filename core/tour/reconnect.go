package tour

import "anneal/core/quick"

// wiring is the way in which a move reorders the ring. Its cities are a, b, c, d, e and f.
type wiring int

const (
	splitsTour wiring = iota
	reversesOnce
	reversesTwice
	// tradesStretches makes b…e and f…c swap places.
	tradesStretches
	// reversesInPlace turns b…f and e…c each round where they are.
	reversesInPlace
	swapsCities
)

// fits works out the wiring of the last move, and reports whether it leaves a single tour.
func (t *Tour) fits() bool {
	t.wiring = t.ring.wiringOf(&t.last)
	return t.wiring != splitsTour
}

func (r *ring) wiringOf(m *move) wiring {
	if m.count == 8 {
		return swapsCities
	}
	// Places are counted from b, away from a, which so comes last.
	a, b, c, d := r.positions(m.cities[0], m.cities[1], m.cities[2], m.cities[3])
	direction := 2*quick.OneIf(r.ahead(a, b) == 1) - 1
	place := func(position int) int { return r.ahead(0, direction*(position-b)) }
	atC := place(c)
	reversible := place(d) < atC
	if m.count == 4 {
		if reversible {
			return reversesOnce
		}
		return splitsTour
	}
	e, f, _, _ := r.positions(m.cities[4], m.cities[5], 0, 0)
	switch inside, onwards := place(e) < atC, place(f) == place(e)+1; {
	case reversible && inside == onwards:
		return reversesTwice
	case reversible || !inside:
		return splitsTour
	case onwards:
		return tradesStretches
	}
	return reversesInPlace
}

// Accept makes the last move, which must fit.
func (t *Tour) Accept() {
	m, r := &t.last, &t.ring
	switch a, b, c, d, e, f := m.cities[0], m.cities[1], m.cities[2], m.cities[3], m.cities[4], m.cities[5]; t.wiring {
	case reversesOnce:
		r.exchange(a, b, d, c)
	case reversesTwice:
		r.exchange(a, b, d, c)
		r.exchange(a, d, f, e)
	case tradesStretches:
		r.exchange(a, b, c, d)
		r.exchange(a, c, f, e)
		r.exchange(c, e, b, d)
	case reversesInPlace:
		r.exchange(a, b, f, e)
		r.exchange(b, e, c, d)
	case swapsCities:
		r.swapCities(int(r.slot[b]), int(r.slot[d]), 1)
	}
	t.relink(m)
	t.length, t.drifted = t.length+m.delta, t.rounds
}

// relink carries the move out on the stops: each city of the chain trades the leg that
// it drops for the leg that it gains.
func (t *Tour) relink(m *move) {
	for i := 0; i < m.count; i += 2 {
		next := m.after(i + 1)
		from, to, length := m.cities[(i+1)&7], m.cities[next], m.added[i>>1&3]
		t.trade(from, m.cities[i&7], to, length)
		t.trade(to, m.cities[next|1], from, length)
	}
}

func (t *Tour) trade(city, dropped, gained int32, length float64) {
	s, ranks := quick.In(t.stops, int(city)), quick.In(t.ranks, int(city))
	side := quick.Same(s.to[1], dropped) & 1
	s.to[side], s.saving[side], ranks[side] = gained, length, quick.In(t.near, int(city)).rank(gained)
	s.menu = *quick.At(&quick.At(&menus[0], int(ranks[0]))[0], int(ranks[1]))
}
