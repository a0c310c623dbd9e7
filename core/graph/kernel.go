package graph

import (
	mathbits "math/bits"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// The kernel keeps each node's pull up to date, so that only a flip visits the neighbours. Go's
// WebAssembly sends every jump through a table, so it does not ask "flip or not?" node by node.
// Without a branch, it judges a stretch of nodes that are not neighbours by the top byte of each one's
// draw, and then makes all the flips. The few that a byte cannot settle go to the textbook rule.

const (
	// A judge looks at whole blocks, and so may read a little past the last node.
	judgeBlock     = 16
	siftBlock      = 8
	longestStretch = 64
)

// Try also leaves groups and hubs to the rule and, unless hurried, the last move, so that the page can explain it.
// The rule and the kernel always agree.
func (s *spins) Try(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	n, last := s.network, first+moves-quick.OneIf(!bath.Hurried)
	s.enter(first, last, bath, r)
	judge, block := n.sieve.judgeFor(n, bath)
	for node := first; node < first+moves; node++ {
		for end := s.nextByRule(node, last); node < end; {
			stop := min(end, node+longestStretch, max(int(*quick.In(n.stretchEnds, node)), node+block))
			if sure, doubtful := judge(s, node, stop); sure|doubtful != 0 {
				// A flip can change the decisions beyond its own stretch.
				stop = min(stop, int(*quick.In(n.stretchEnds, node+mathbits.TrailingZeros64(sure|doubtful))))
				accepted += s.flipAll(node, sure&quick.LowBits(stop-node))
				for doubtful &= quick.LowBits(stop - node); doubtful != 0; doubtful &= doubtful - 1 {
					accepted += s.tryByRule(move{node: node + mathbits.TrailingZeros64(doubtful)}, bath)
				}
			}
			node = stop
		}
		if node == first+moves {
			return accepted
		}
		accepted += s.tryByRule(s.moveAt(node), bath)
	}
	return accepted
}

// enter makes ready for a part of a sweep. A coin decides whether a new sweep flips groups.
func (s *spins) enter(first, last int, bath *anneal.Bath, r *random.Source) {
	if first == 0 {
		s.noise = noise(r.Uint64())
		s.withGroups = quick.OneIf(s.network.groups != nil)&int(s.noise) == 1
	}
	s.network.sieve.prepare(s, bath, first, last)
}

// nextByRule returns the next node whose move the kernel leaves alone.
func (s *spins) nextByRule(node, last int) int {
	if !s.withGroups && s.network.nextHub == nil {
		return last
	}
	if s.withGroups {
		last = min(last, int(s.network.groups.next[node]))
	}
	if s.network.nextHub != nil {
		last = min(last, int(s.network.nextHub[node]))
	}
	return last
}

func (s *spins) tryByRule(m move, bath *anneal.Bath) (accepted int) {
	if !decide(bath, s.weigh(m, bath), s.noise.draw(m.node)) {
		return 0
	}
	s.Accept()
	return 1
}

// A judge returns a bit for each node from first up to stop: whether it is sure to flip, and whether that is in doubt.
type judge func(s *spins, first, stop int) (sure, doubtful uint64)

// judgeAny suits any weights and any law.
func judgeAny(s *spins, first, stop int) (sure, doubtful uint64) {
	return s.network.sieve.sort(first, s.sift(first, stop))
}

// sort judges those of the sieve's deltas that a first look has not ruled out.
func (k *sieve) sort(first int, likely uint64) (sure, doubtful uint64) {
	if likely == 0 {
		return 0, 0
	}
	deltas, floors, cells, lower, tieCells := &k.deltas[0], &k.allowances[1], k.cellsFrom(first), k.lower, k.tieCells
	for {
		place := mathbits.TrailingZeros64(likely)
		delta, cell := *quick.At(deltas, place), int(*quick.At(cells, place))
		isTie, isBelow := quick.OneIf(delta == 0), quick.OneIf(delta < lower**quick.At(floors, cell))
		sure |= uint64(isTie&quick.OneIf(cell < tieCells)|isBelow&^isTie) << (place & 63)
		doubtful |= uint64(1^(isTie|isBelow)) << (place & 63)
		if likely &= likely - 1; likely == 0 {
			return sure, doubtful
		}
	}
}

// sift notes each node's Δ, and returns a bit for those that their cells do not rule out.
func (s *spins) sift(first, stop int) (likely uint64) {
	const block = siftBlock
	k := s.network.sieve
	allValues, allPulls, allCells := quick.In(s.values, first), quick.In(s.pulls, first), k.cellsFrom(first)
	allowances, upper, link, count := &k.allowances[0], k.upper, k.link, stop-first
	if done := 0; link == 0 {
		for {
			values, pulls := quick.From[[block]int8](allValues, done), quick.From[[block]int64](allPulls, done)
			cells, deltas := quick.From[[block]uint8](allCells, done), quick.From[[block]float64](&k.deltas[0], done)
			bit := func(i int) int {
				delta := float64(int64(values[i]) * pulls[i])
				deltas[i] = delta
				return quick.OneIf(delta <= upper**quick.At(allowances, int(cells[i]))) << i
			}
			likely |= uint64(bit(0)|bit(1)|bit(2)|bit(3)|bit(4)|bit(5)|bit(6)|bit(7)) << (done & 63)
			if done += block; done >= count {
				return likely & quick.LowBits(count)
			}
		}
	}
	for done, allBefore, allAfter := 0, quick.At(k.before, first), quick.At(k.after, first); ; {
		values, pulls := quick.From[[block]int8](allValues, done), quick.From[[block]int64](allPulls, done)
		cells, deltas := quick.From[[block]uint8](allCells, done), quick.From[[block]float64](&k.deltas[0], done)
		before, after := quick.From[[block]int8](allBefore, done), quick.From[[block]int8](allAfter, done)
		bit := func(i int) int {
			delta := float64(int64(values[i])) * (float64(pulls[i]) + link*float64(int64(before[i])+int64(after[i])))
			deltas[i] = delta
			return quick.OneIf(delta <= upper**quick.At(allowances, int(cells[i]))) << i
		}
		likely |= uint64(bit(0)|bit(1)|bit(2)|bit(3)|bit(4)|bit(5)|bit(6)|bit(7)) << (done & 63)
		if done += block; done >= count {
			return likely & quick.LowBits(count)
		}
	}
}
