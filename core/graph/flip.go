package graph

import (
	mathbits "math/bits"

	"anneal/core/quick"
)

// A push tells one block of a node's neighbours that it has flipped. It is the place of the
// block's first arc, plus 1 if the node has turned down. They are written two at a time.
const (
	bothPushes = 1<<32 | 1
	nextTwo    = 2 * arcBlock * bothPushes
	pushBatch  = 12
)

// listPushes writes a batch for a node that had the given value, whether or not it has so many blocks.
func listPushes(into *uint32, first int32, value int64) {
	two, batch := (uint64(first)+uint64(value+1)>>1)*bothPushes+arcBlock<<32, quick.From[[pushBatch / 2]uint64](into, 0)
	batch[0], batch[1], batch[2], batch[3], batch[4], batch[5] = two, two+nextTwo, two+2*nextTwo, two+3*nextTwo, two+4*nextTwo, two+5*nextTwo
}

// arcCount includes the filling.
func (n *network) arcCount(node int) int {
	span := quick.From[[2]int32](quick.In(n.first, 0), node)
	return int(span[1] - span[0])
}

func (s *spins) flip(node int) {
	n := s.network
	if n.rows != nil {
		s.flipByRows(node, 1)
		return
	}
	blocks := n.arcCount(node) / arcBlock
	for done := 0; done < blocks; done += pushBatch {
		listPushes(&n.sieve.pushes[done], n.first[node]+int32(done*arcBlock), int64(s.values[node]))
	}
	s.energy, s.values[node] = s.energy+s.rise(node), -s.values[node]
	s.spread(blocks)
}

// flipAll takes a bit for each node from first on. Those that it flips must be of one stretch, so that the last has the most arcs.
func (s *spins) flipAll(first int, chosen uint64) (flips int) {
	n := s.network
	if flips = mathbits.OnesCount64(chosen); flips == 0 {
		return 0
	}
	if n.rows != nil {
		s.flipByRows(first, chosen)
		return flips
	}
	if n.arcCount(first+mathbits.Len64(chosen)-1) > pushBatch*arcBlock {
		for ; chosen != 0; chosen &= chosen - 1 {
			s.flip(first + mathbits.TrailingZeros64(chosen))
		}
		return flips
	}
	values, pulls, arcs, pushes := quick.In(s.values, first), quick.In(s.pulls, first), quick.In(n.first, first), quick.In(n.sieve.pushes, 0)
	count, rise := 0, int64(0)
	for {
		place := mathbits.TrailingZeros64(chosen)
		value, span := int64(*quick.At(values, place)), quick.From[[2]int32](arcs, place)
		start, end := span[0], span[1]
		rise += value * *quick.At(pulls, place)
		*quick.At(values, place) = int8(-value)
		listPushes(quick.At(pushes, count), start, value)
		count += int(uint(int(end)-int(start)) / arcBlock)
		if chosen &= chosen - 1; chosen == 0 {
			break
		}
	}
	s.energy += 2 * rise
	s.spread(count)
	return flips
}

// spread carries out the sieve's first pushes, of which there is at least one. A single loop goes
// through those of many flips, because the end of a loop for each would be mispredicted.
// There is one for half-empty blocks, one for equal couplings, and one for any.
func (s *spins) spread(count int) {
	n := s.network
	pulls, to, couplings, pushes := quick.In(s.pulls, 0), quick.In(n.to, 0), quick.In(n.couplings, 0), quick.In(n.sieve.pushes, 0)
	if n.sieve.mostArcs <= arcBlock/2 {
		for {
			count--
			push := int(*quick.At(pushes, count))
			ends, weights, factor := quick.From[[arcBlock]uint32](to, push&^1), quick.From[[arcBlock]int64](couplings, push&^1), int64(push&1*4-2)
			*quick.At(pulls, int(ends[0])) += factor * weights[0]
			*quick.At(pulls, int(ends[1])) += factor * weights[1]
			*quick.At(pulls, int(ends[2])) += factor * weights[2]
			*quick.At(pulls, int(ends[3])) += factor * weights[3]
			if count == 0 {
				return
			}
		}
	}
	if shared := 2 * n.shared; shared != 0 {
		for {
			count--
			push := int(*quick.At(pushes, count))
			ends, amount := quick.From[[arcBlock]uint32](to, push&^1), int64(push&1*2-1)*shared
			*quick.At(pulls, int(ends[0])) += amount
			*quick.At(pulls, int(ends[1])) += amount
			*quick.At(pulls, int(ends[2])) += amount
			*quick.At(pulls, int(ends[3])) += amount
			*quick.At(pulls, int(ends[4])) += amount
			*quick.At(pulls, int(ends[5])) += amount
			*quick.At(pulls, int(ends[6])) += amount
			*quick.At(pulls, int(ends[7])) += amount
			if count == 0 {
				return
			}
		}
	}
	for {
		count--
		push := int(*quick.At(pushes, count))
		ends, weights, factor := quick.From[[arcBlock]uint32](to, push&^1), quick.From[[arcBlock]int64](couplings, push&^1), int64(push&1*4-2)
		*quick.At(pulls, int(ends[0])) += factor * weights[0]
		*quick.At(pulls, int(ends[1])) += factor * weights[1]
		*quick.At(pulls, int(ends[2])) += factor * weights[2]
		*quick.At(pulls, int(ends[3])) += factor * weights[3]
		*quick.At(pulls, int(ends[4])) += factor * weights[4]
		*quick.At(pulls, int(ends[5])) += factor * weights[5]
		*quick.At(pulls, int(ends[6])) += factor * weights[6]
		*quick.At(pulls, int(ends[7])) += factor * weights[7]
		if count == 0 {
			return
		}
	}
}
