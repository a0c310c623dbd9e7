package tour

// reconnect carries the move out on the ring, unless it would split the tour in two.
func (t *Tour) reconnect(m *move) bool {
	r := &t.ring
	a, b, c, d, e, f := m.cities[0], m.cities[1], m.cities[2], m.cities[3], m.cities[4], m.cities[5]
	// Places are counted from b, away from a, which so comes last.
	origin := r.position(b)
	forwards := r.ahead(r.position(a), origin) == 1
	place := func(city int32) int {
		if forwards {
			return r.ahead(origin, r.position(city))
		}
		return r.ahead(r.position(city), origin)
	}
	atC := place(c)
	reversible := place(d) < atC
	if m.count == 4 {
		if reversible {
			r.exchange(a, b, d, c)
		}
		return reversible
	}
	atE := place(e)
	inside, onwards := atE < atC, place(f) == atE+1
	switch {
	case reversible && inside == onwards:
		r.exchange(a, b, d, c)
		r.exchange(a, d, f, e)
	case reversible || !inside:
		return false
	case onwards: // b…e and f…c swap places
		r.exchange(a, b, c, d)
		r.exchange(a, c, f, e)
		r.exchange(c, e, b, d)
	default: // b…f and e…c are each reversed where they are
		r.exchange(a, b, f, e)
		r.exchange(b, e, c, d)
	}
	return true
}

// relink carries the move out on the stops: each city of the chain trades the leg that
// it drops for the leg that it gains.
func (t *Tour) relink(m *move) {
	for i := 0; i < m.count; i += 2 {
		next := m.after(i + 1)
		from, to := m.cities[i+1], m.cities[next]
		t.trade(from, m.cities[i], to, m.added[i/2])
		t.trade(to, m.cities[next+1], from, m.added[i/2])
	}
}

func (t *Tour) trade(city, dropped, gained int32, length float64) {
	s := &t.stops[city]
	side := same(s.to[1], dropped) & 1
	s.to[side], s.saving[side], s.rank[side] = gained, length, t.near[city].rank(gained)
	s.menu = menus[s.rank[0]][s.rank[1]]
}
