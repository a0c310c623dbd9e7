package graph

import (
	mathbits "math/bits"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// pathIntegral is the method quantum, in which every other sweep offers each move to all slices at
// once. That leaves the pull between them as it is, and so still works when the ring has grown
// stiff. It is what an anneal.RingShifter does, but for a stretch of nodes at a time.
type pathIntegral struct {
	anneal.Method
}

func (m *pathIntegral) Clone() anneal.Method {
	return &pathIntegral{m.Method.Clone()}
}

// Try counts a move of the ring as one in each slice.
func (m *pathIntegral) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	if run.Place.Sweep%2 == 0 {
		return m.Method.Try(run, wanted, r)
	}
	slices, lead, bath := run.Replicas, run.Replicas[0].(*spins), &run.Bath
	first, end := run.SitesOfAll(wanted)
	n, last := lead.network, end-1
	lead.enter(first, last, bath, r)
	for node := first; node <= last; node++ {
		for end := lead.nextByRule(node, last); node < end; {
			stop := min(end, node+longestStretch, int(n.stretchEnds[node]))
			accepted += shiftStretch(slices, node, stop, bath)
			node = stop
		}
		lead.last = lead.moveAt(node)
		lead.last.everySlice = true
		rise := 0.0
		for _, slice := range slices {
			rise += float64(slice.(*spins).riseBy(lead.last))
		}
		if decide(bath, n.inUnits(rise), lead.noise.draw(node)) {
			accepted++
			for _, slice := range slices {
				slice.(*spins).make(lead.last)
			}
		}
	}
	run.Mover = 0
	return (end - first) * len(slices), accepted * len(slices)
}

// shiftStretch offers a flip in every slice to nodes that are not neighbours.
func shiftStretch(slices []anneal.State, first, stop int, bath *anneal.Bath) (flips int) {
	lead := slices[0].(*spins)
	k := lead.network.sieve
	clear(k.deltas[:])
	for _, slice := range slices {
		slice.(*spins).addRises(first, stop, &k.deltas[0])
	}
	chosen := lead.chooseShifts(first, stop, bath)
	for i := 0; i < len(slices) && chosen != 0; i++ {
		flips = slices[i].(*spins).flipAll(first, chosen)
	}
	return flips
}

// chooseShifts returns a bit for each node whose shift is accepted, given the sums in the sieve's deltas.
func (s *spins) chooseShifts(first, stop int, bath *anneal.Bath) uint64 {
	const block = 8
	k, likely := s.network.sieve, uint64(0)
	for done, allCells, allowances, upper := 0, k.cellsFrom(first), &k.allowances[0], k.upper; done < stop-first; done += block {
		cells, deltas := quick.From[[block]uint8](allCells, done), quick.From[[block]float64](&k.deltas[0], done)
		bit := func(i int) int { return quick.OneIf(deltas[i] <= upper**quick.At(allowances, int(cells[i]))) << i }
		likely |= uint64(bit(0)|bit(1)|bit(2)|bit(3)|bit(4)|bit(5)|bit(6)|bit(7)) << (done & 63)
	}
	chosen, doubtful := k.sort(first, likely&quick.LowBits(stop-first))
	for ; doubtful != 0; doubtful &= doubtful - 1 {
		place := mathbits.TrailingZeros64(doubtful)
		chosen |= uint64(quick.OneIf(decide(bath, s.network.inUnits(2*k.deltas[place]), s.noise.draw(first+place)))) << place
	}
	return chosen
}

// addRises adds s·pull to a sum for each node.
func (s *spins) addRises(first, stop int, allSums *float64) {
	allValues, allPulls := quick.In(s.values, first), quick.In(s.pulls, first)
	for done := 0; ; {
		values, pulls, sums := quick.From[[judgeBlock]int8](allValues, done), quick.From[[judgeBlock]int64](allPulls, done), quick.From[[judgeBlock]float64](allSums, done)
		add := func(i int) {
			sums[i] += float64(int64(values[i]) * pulls[i])
			sums[i+1] += float64(int64(values[i+1]) * pulls[i+1])
			sums[i+2] += float64(int64(values[i+2]) * pulls[i+2])
			sums[i+3] += float64(int64(values[i+3]) * pulls[i+3])
		}
		add(0)
		add(4)
		add(8)
		add(12)
		if done += judgeBlock; done >= stop-first {
			return
		}
	}
}
