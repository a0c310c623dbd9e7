package lattice

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Wolff's move, for the ferromagnet. A cluster grows from a random spin through aligned
// neighbours, each bond joining with probability 1 − exp(−2/T), and flips as one. That is always
// accepted in zero field; the field's share of Δ is put to Metropolis's rule.

// clusterSizes is a fading memory of how large clusters have been.
type clusterSizes struct {
	spins, clusters float64
}

// mostShown bounds the spins of a cluster that are kept for the picture.
const mostShown = 20_000

// sweepClusters flips clusters that hold, on average, as many spins as the lattice.
//
// Their number is settled beforehand, from past sizes. Stopping on the cluster that fills the
// count would favour large clusters, and so bias every average towards order.
func (s *Spins) sweepClusters(bath *anneal.Bath, r *random.Source) (flips int) {
	const memory, overrun = 64, 6
	size, visited, grown := s.lattice.side*s.lattice.side, 0, 0
	planned, limit := size, size
	if s.sizes.clusters > 0 {
		planned, limit = int(float64(size)*s.sizes.clusters/s.sizes.spins+r.Float()), overrun*size
	}
	joining := -math.Expm1(-2 / bath.T)
	for ; grown < max(planned, 1) && visited < limit; grown++ {
		spins := s.flipCluster(joining, bath, r)
		if visited += spins; bath.Last.Accepted {
			flips += spins
		}
	}
	if visited >= overrun*size { // the temperature has dropped, and the past says nothing
		s.sizes = clusterSizes{}
	}
	s.sizes.spins += float64(visited) - s.sizes.spins/memory
	s.sizes.clusters += float64(grown) - s.sizes.clusters/memory
	s.refreshGhosts()
	return flips * size / visited
}

func (s *Spins) flipCluster(joining float64, bath *anneal.Bath, r *random.Source) (spins int) {
	l := s.lattice
	x, y := r.Below(l.side), r.Below(l.side)
	spin, members := s.At(x, y), append(l.kernel.members[:0], [2]int16{int16(x), int16(y)})
	s.flip(x, y) // which also marks it as a member
	source, bar, side := *r, uint64(joining*0x1p32), l.side
	offer := func(x, y int) {
		parity, index, bit := l.locate(x, y)
		if word := &s.planes[parity][index]; int(*word>>bit&1) == spin && source.Uint64()>>32 < bar {
			*word ^= 1 << bit
			members = append(members, [2]int16{int16(x), int16(y)})
		}
	}
	for next := 0; next < len(members); next++ {
		x, y := int(members[next][0]), int(members[next][1])
		offer(wrap(x-1, side), y)
		offer(wrap(x+1, side), y)
		offer(x, wrap(y-1, side))
		offer(x, wrap(y+1, side))
	}
	*r = source
	delta := float64(len(members)) * bias(spin, 1, l.field, 0)
	if !bath.Gamble(anneal.Decision{
		Formula: anneal.ByCluster, Delta: delta, Draw: r.Uint32(), Probability: anneal.Rule{T: bath.T}.Probability(delta),
		Terms: [2]float64{joining, float64(len(members))},
	}) {
		for _, at := range members {
			s.flip(int(at[0]), int(at[1]))
		}
	}
	l.kernel.members, s.last, s.cluster = members, [2]int{x, y}, append(s.cluster[:0], members[:min(len(members), mostShown)]...)
	return len(members)
}
