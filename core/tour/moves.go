package tour

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// move is a chain of cities: it drops the legs 0–1, 2–3 and 4–5, and adds 1–2, 3–4 and 5–0.
// That is any pure 3-opt move, Or-opt among them. With four cities it is 2-opt, and closes
// with 3–0; with eight, of which two come twice, it is a swap. Cities 2 and 4 are partners
// of those before them, so that new legs are short.
type move struct {
	cities [8]int32
	count  int
	// added holds the lengths of the new legs, and partial is Δ without the last of them.
	added   [4]float64
	partial float64
	draw    uint32
	// delta is the change in length, once the chain is closed.
	delta float64
}

func (m *move) set(a, b, c, d int32) {
	m.cities[0], m.cities[1], m.cities[2], m.cities[3], m.count = a, b, c, d, 4
}

func (m *move) extend(a, b int32) {
	m.cities[m.count&7], m.cities[(m.count+1)&7], m.count = a, b, m.count+2
}

// after leads round the chain.
func (m *move) after(i int) int {
	return (i + 1) * quick.OneIf(i+1 < m.count) & 7
}

// Try is anneal.Walk, but with the hopeless moves weeded out first. A chain
// that would split the tour in two counts as a move that was tried and refused.
func (t *Tour) Try(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	if t.near == nil {
		return anneal.Walk(t, first, moves, bath, r)
	}
	if first == 0 && t.isUsual() {
		if t.sweeps++; t.sweeps%listEvery == 0 {
			t.listLongEnds()
		}
	}
	slack, legs := t.slack, 3.0
	if t.move == Swap {
		legs = 4
	}
	if bath.Before != nil {
		slack += 4 * bath.JPerp * 2 * legs // each new leg may be shared with both slices
	}
	m, law, scout, last := &t.last, bath.InForce(), t.seeker(), first+moves-quick.OneIf(!bath.Hurried)
	for city := first; city < last; city++ {
		if city = scout(t, city, last, t.sweeps, bath.Rule, slack, r); city == last || !t.close() {
			continue
		}
		delta := m.delta
		if bath.Before != nil {
			delta += tension(m, bath)
		}
		if isSure, inDoubt := law.Bracket(delta, bath.T, m.draw); (isSure || inDoubt && bath.Accepts(delta, m.draw)) && t.fits() {
			t.Accept()
			accepted++
		}
	}
	if bath.Hurried {
		return accepted
	}
	// The last move is weighed in full, so that it can be explained.
	scout(t, last, last+1, t.sweeps, bath.Rule, math.Inf(1), r)
	if bath.Decide(t.weigh(bath), m.draw) {
		t.Accept()
		accepted++
	}
	return accepted
}

// isUsual reports whether the moves are scout's, which alone needs the turns and the list of long legs.
func (t *Tour) isUsual() bool {
	return t.move == Mix && !t.uniform
}

// seeker returns the scout for the tour's kind of move.
func (t *Tour) seeker() func(t *Tour, city, end, turn int, rule anneal.Rule, slack float64, r *random.Source) int {
	if t.isUsual() {
		return (*Tour).scout
	}
	return (*Tour).scoutTextbook
}

// weigh returns the Δ of the chain in hand.
func (t *Tour) weigh(bath *anneal.Bath) float64 {
	if !t.close() || !t.fits() {
		return math.Inf(1)
	}
	return t.last.delta + tension(&t.last, bath)
}

// scout draws a move from each city in turn, and stops at the first that might be accepted
// with slack to spare. It needs no square root, and no branch that is hard to predict.
func (t *Tour) scout(city, end, turn int, rule anneal.Rule, slack float64, r *random.Source) int {
	stops, near, space := quick.In(t.stops, 0), quick.In(t.near, 0), quick.In(t.space, 0)
	m, source, law, long := &t.last, *r, rule.InForce(), longLeg*t.spacing
	if len(t.longEnds) == 0 {
		long = math.Inf(1)
	}
	for isChoosy := quick.OneIf(slack < math.MaxFloat64); ; {
		coins := source.Uint64()
		draw, a := uint32(coins>>32), quick.At(stops, city)
		b := a.to[coins&1]
		isThreeOpt := quick.OneIf((city+turn)&3 != 0) // one move in four is 2-opt
		fromB, pick := quick.At(near, int(b)), quick.At(stops, int(b)).pick(coins>>4)
		c, toC := fromB.cities[pick], fromB.lengths[pick]
		atC := quick.At(stops, int(c))
		d := atC.to[coins>>1&1]
		partial := toC - a.saving[coins&1] - atC.saving[coins>>1&1]
		e, last, toE := c, d, 0.0
		if isThreeOpt == 1 {
			fromD, pick := quick.At(near, int(d)), quick.At(stops, int(d)).pick(coins>>8)
			e, toE = fromD.cities[pick], fromD.lengths[pick]
			atE := quick.At(stops, int(e))
			partial, last = partial+(toE-atE.saving[coins>>2&1]), atE.to[coins>>2&1]
		}
		room := rule.T*law.Ceiling(draw) + slack - partial
		isLong := quick.OneIf(a.saving[coins&1] > long) &^ int(coins>>12)
		isNear := quick.OneIf(quick.At(space, int(last)).squaredDistance(quick.At(space, city)) <= room*math.Abs(room))
		// Half of those that are near enough would close with a leg that is no new one.
		if isLong|isNear&^((quick.Same(last, int32(city))|a.joins(last))&isChoosy) != 0 {
			m.cities[0], m.cities[1], m.cities[2], m.cities[3], m.cities[4], m.cities[5] = int32(city), b, c, d, e, last
			*r, m.count, m.partial, m.draw, m.added[0], m.added[1] = source, 4+2*isThreeOpt, partial, draw, toC, toE
			if isLong != 0 {
				t.chainLongLegs(int32(city), b, m.count, r)
			}
			return city
		}
		if city++; city == end {
			*r = source
			return city
		}
	}
}

// close measures the chain's last leg and the change in length. It reports whether the chain
// is sound: every leg that it adds is new, and none that it drops is fixed.
func (t *Tour) close() (sound bool) {
	m, stops := &t.last, quick.In(t.stops, 0)
	a, last, isSix := m.cities[0], m.cities[(m.count-1)&7], quick.OneIf(m.count == 6)
	// A swap's ends need not be apart. Cities past the chain's end are those of an earlier one.
	flaws := (quick.Same(last, a) | quick.At(stops, int(a)).joins(last) | quick.At(stops, int(m.cities[1])).joins(m.cities[2])) & quick.OneIf(m.count < 8)
	flaws |= (quick.Same(m.cities[4], a) | quick.At(stops, int(m.cities[3])).joins(m.cities[4])) & isSix
	if flaws|quick.OneIf(m.partial > -unbreakable/2) != 0 {
		return false
	}
	var added float64
	if n := t.network; n.places == nil || last == a {
		added = n.distance(last, a)
	} else { // two calls fewer
		added = n.cities.metric.distance(quick.In(n.places, int(last)), quick.In(n.places, int(a)))
	}
	m.added[(m.count>>1-1)&3], m.delta = added, m.partial+added
	return true
}

// tension is the change in the coupling to the neighbouring slices. Every pair of cities
// is a spin, +1 if the tour joins them, so each shared leg that is gained is worth 4·J⊥
// (Martoňák, Santoro and Tosatti).
func tension(m *move, bath *anneal.Bath) float64 {
	if bath.Before == nil {
		return 0
	}
	before, after := bath.Before.(*Tour).stops, bath.After.(*Tour).stops
	for i, gained := 1, 0; ; {
		city, dropped, added := int(m.cities[i&7]), m.cities[(i-1)&7], m.cities[m.after(i)]
		before, after := quick.In(before, city), quick.In(after, city)
		gained += before.joins(added) + after.joins(added) - before.joins(dropped) - after.joins(dropped)
		if i += 2; i > m.count {
			return -4 * bath.JPerp * float64(gained)
		}
	}
}
