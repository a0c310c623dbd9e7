package graph

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
	"anneal/core/random"
)

// packedSlices is the method quantum on a pack. Neighbouring slices must not move at once, so a
// node's even slices go first and then its odd ones, on the same rises.
//
// With k of its two neighbouring slices against it, a flip costs d + (1 − k)·L, where L is 4·J⊥ in the
// units of a pull. That is sure to be accepted below a whole number, least[k]. From there on its
// chance is q^(d − least[k]) times a constant, so it needs d − least[k] ≤ G and coin k.
type packedSlices struct {
	anneal.Method
	pack  *pack
	rings []ringPart
	// least belongs to the J⊥ that the pack's odds were made for.
	jPerp float64
	least bits.Pair
}

// ringPart says where the neighbours of a shelf's slices lie: on itself, or on the shelf before or after.
type ringPart struct {
	before, after, onEarlier, onLater bits.Pair
	earlier, later                    *shelf
	// beyond holds, for the stretch in hand, the sum of each slice's neighbours on those two.
	beyond [longestBand + nodeBlock]bits.Pair
}

// isCheckered reports whether no two neighbouring slices on one shelf are both even. Different shelves are judged in turn.
func isCheckered(slices int) bool {
	return slices%2 == 0 || slices > shelfWidth
}

func (m *packedSlices) Clone() anneal.Method {
	return &packedSlices{Method: m.Method.Clone()}
}

func (m *packedSlices) seat(replicas []anneal.State) {
	count, places := len(replicas), make([]int, len(replicas))
	for k := range places {
		places[k] = k
	}
	m.pack, m.jPerp = newPack(replicas, places), math.NaN()
	shelves := m.pack.shelves
	m.rings = make([]ringPart, len(shelves))
	for i := range m.rings {
		ring := &m.rings[i]
		ring.before, ring.after, ring.onEarlier, ring.onLater = allBits, allBits, allBits, allBits
		ring.earlier, ring.later = &shelves[(i+len(shelves)-1)%len(shelves)], &shelves[(i+1)%len(shelves)]
	}
	for k := range count {
		ring := &m.rings[k/shelfWidth]
		link := func(neighbour int, here, elsewhere *bits.Pair) {
			if neighbour/shelfWidth != k/shelfWidth {
				here = elsewhere
			}
			here.Bytes()[k%shelfWidth] = uint8(neighbour % shelfWidth)
		}
		before, after := anneal.Neighbours(k, count)
		link(before, &ring.before, &ring.onEarlier)
		link(after, &ring.after, &ring.onLater)
	}
}

func (m *packedSlices) setOdds(bath *anneal.Bath) {
	p := m.pack
	temperature, link := bath.T*p.pullsPerUnit(), 4*bath.JPerp*p.pullsPerUnit()
	whole, ceiling := min(math.Floor(link), math.MaxInt8), min(math.Ceil(link), math.MaxInt8)
	f := &p.fortunesOf(chancesAt(math.Exp(-1/temperature), [coinCount]float64{
		math.Exp((whole - link) / temperature), tieChance, math.Exp(min(0, link-ceiling) / temperature),
	}))[0]
	for place := range p.members {
		p.assign(place, f)
	}
	m.jPerp = bath.JPerp
	m.least.Bytes()[0], m.least.Bytes()[2] = -uint8(whole), uint8(ceiling)
}

// Try counts a node as one move in each slice. Every other sweep shifts the ring, as pathIntegral does.
func (m *packedSlices) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	if m.pack == nil {
		m.seat(run.Replicas)
	}
	p, lead, bath := m.pack, run.Replicas[0].(*spins), &run.Bath
	first, end := run.SitesOfAll(wanted)
	if tried, run.Mover = (end-first)*len(p.members), 0; run.Place.Sweep%2 == 1 {
		return tried, p.shift(first, end, bath, r)
	}
	if first == 0 {
		lead.noise = noise(r.Uint64())
	}
	if m.jPerp != bath.JPerp {
		m.setOdds(bath)
	}
	// bySlices is what the neighbouring slices add to the flip of a spin with a given value.
	bySlices := func(slice, node int, value int8) float64 {
		before, after := anneal.Neighbours(slice, len(p.members))
		return 2 * bath.JPerp * float64(value*(p.members[before].value(node)+p.members[after].value(node)))
	}
	accepted = p.sweep(first, end, p.longest, &lead.noise, func(first, stop, offset int) {
		for i := range p.shelves {
			if len(p.shelves) > 1 {
				m.rings[i].lookBeyond(first, stop-first, i > 0, i == len(p.shelves)-1)
			}
			m.judge(i, first, offset, stop-first)
		}
	}, func(node int) (accepted int) {
		for k, slice := range slices.Backward(p.members) {
			accepted += p.offerHub(k, node, bySlices(k, node, slice.value(node)), lead.noise, bath)
		}
		return accepted
	})
	if !bath.Hurried && !p.hasHubAt(end-1) { // slice 1 moved after both of its neighbours
		was := p.members[1].value(end-1) * (int8(p.shelves[0].flips[p.latest].Bytes()[1]) | 1)
		run.Mover = 1
		p.explain(1, end-1, bySlices(1, end-1, was), bath)
	}
	return tried, accepted
}

// shift offers each node a flip in all slices at once.
func (p *pack) shift(first, end int, bath *anneal.Bath, r *random.Source) (accepted int) {
	lead := p.members[0]
	lead.enter(first, end, bath, r)
	judge := func(first, stop, _ int) { p.judgeShifts(first, stop, bath) }
	accepted = p.sweep(first, end, min(p.longest, longestStretch), nil, judge, func(node int) (accepted int) {
		sum := int64(0)
		for _, rise := range p.hubRises {
			sum += rise
		}
		if !decide(bath, p.inUnits(2*float64(sum)), lead.noise.draw(node)) {
			return 0
		}
		for place := range p.members {
			p.flipHub(place, node)
		}
		return len(p.members)
	})
	if lead.last = (move{node: end - 1, everySlice: true}); !p.hasHubAt(end - 1) {
		decide(bath, p.inUnits(2*p.sieve.deltas[p.latest]), lead.noise.draw(end-1))
	}
	return accepted
}

var coinMasks = bits.Pair{1 | 2<<8 | 4<<16}

// lookBeyond takes the flips of a shelf that has been judged already as made.
func (ring *ringPart) lookBeyond(first, count int, earlierIsJudged, laterIsJudged bool) {
	earlier, later := &ring.earlier.words[firstNode+first], &ring.later.words[firstNode+first]
	earlierMask, laterMask := bits.Every(-uint8(quick.OneIf(earlierIsJudged))), bits.Every(-uint8(quick.OneIf(laterIsJudged)))
	earlierFlips, laterFlips, beyond := &ring.earlier.flips[0], &ring.later.flips[0], &ring.beyond[0]
	onEarlier, onLater := bits.Load(&ring.onEarlier), bits.Load(&ring.onLater)
	for i := range count {
		bits.Store(quick.At(beyond, i), bits.AddBytes(
			bits.Pick(bits.Load(quick.At(earlier, i)).Xor(bits.Load(quick.At(earlierFlips, i)).And(earlierMask)), onEarlier),
			bits.Pick(bits.Load(quick.At(later, i)).Xor(bits.Load(quick.At(laterFlips, i)).And(laterMask)), onLater)))
	}
}

// judge fills in one shelf's flips, for two nodes at a time.
func (m *packedSlices) judge(index, first, offset, count int) {
	sh, ring := &m.pack.shelves[index], &m.rings[index]
	before, after, leasts, masks := bits.Load(&ring.before), bits.Load(&ring.after), bits.Load(&m.least), bits.Load(&coinMasks)
	inverted, twos, evens := bits.Every(sh.fortunes[0].inverted), bits.Every(2), bits.Load(&evenBytes)
	for i, nodes, allDraws := 0, &sh.words[firstNode+first], &sh.draws[offset]; ; {
		words, draws, beyond := quick.From[[2]bits.Pair](nodes, i), quick.From[[2][2]bits.Pair](allDraws, i), quick.From[[2]bits.Pair](&ring.beyond[0], i)
		flips, rises := quick.From[[2]bits.Pair](&sh.flips[0], i), quick.From[[2]bits.Pair](&sh.rises[0], i)
		against := func(k int, values bits.Word) bits.Word {
			// A spin that is up counts −1, so the sum is minus the number of neighbours that are up.
			up, sum := bits.Load(&words[k]), bits.AddBytes(bits.Load(&beyond[k]), bits.AddBytes(bits.Pick(values, before), bits.Pick(values, after)))
			return bits.SubBytes(bits.AddBytes(up.And(twos), up), sum.Xor(up))
		}
		verdicts := func(k int, against, coins bits.Word) bits.Word {
			d, least := bits.Load(&rises[k]), bits.Pick(leasts, against)
			isAllowed := bits.AtMost(bits.SubBytes(d, least), bits.Load(&draws[k][0]))
			return bits.Below(d, least).Or(isAllowed.AndNot(bits.Zeros(coins.And(bits.Pick(masks, against)))))
		}
		coinsOf := func(k int) bits.Word { // the middle coin is for ties alone
			return bits.Load(&draws[k][1]).Xor(inverted).Or(twos.AndNot(bits.Zeros(bits.Load(&rises[k]))))
		}
		x, y, xCoins, yCoins := bits.Load(&words[0]), bits.Load(&words[1]), coinsOf(0), coinsOf(1)
		xEven, yEven := verdicts(0, against(0, x), xCoins).And(evens), verdicts(1, against(1, y), yCoins).And(evens)
		bits.Store(&flips[0], xEven.Or(verdicts(0, against(0, x.Xor(xEven)), xCoins).AndNot(evens)))
		bits.Store(&flips[1], yEven.Or(verdicts(1, against(1, y.Xor(yEven)), yCoins).AndNot(evens)))
		if i += 2; i >= count {
			return
		}
	}
}

// judgeShifts gives every slice the same verdicts, by the sum of their rises.
func (p *pack) judgeShifts(first, stop int, bath *anneal.Bath) {
	k, count := p.sieve, stop-first
	clear(k.deltas[:])
	for i := range p.shelves {
		p.shelves[i].addRises(count, &k.deltas[0])
	}
	chosen := p.members[0].chooseShifts(first, stop, bath)
	for i := range p.shelves {
		for flips, place := &p.shelves[i].flips[0], 0; place < count; place += 2 {
			two, left := quick.From[[2]bits.Pair](flips, place), chosen>>(place&63)
			bits.Store(&two[0], bits.Every(-uint8(left&1)))
			bits.Store(&two[1], bits.Every(-uint8(left>>1&1)))
		}
	}
}

// addRises adds a shelf's rises to a sum for each node.
func (sh *shelf) addRises(count int, allSums *float64) {
	inUse, signs, mask := bits.Load(&sh.inUse), bits.Load(&signBits), bits.Load(&evenBytes)
	for i := 0; ; {
		rises, sums := quick.From[[2]bits.Pair](&sh.rises[0], i), quick.From[[2]float64](allSums, i)
		add := func(k int) {
			raised := bits.Load(&rises[k]).And(inUse).Xor(signs)
			halves := raised.And(mask).Add(raised.ShiftAllRight(8).And(mask))
			sums[k] += float64(int64((halves.GetElem(0)+halves.GetElem(1))*0x0001000100010001>>48) - 128*shelfWidth)
		}
		add(0)
		add(1)
		if i += 2; i >= count {
			return
		}
	}
}
