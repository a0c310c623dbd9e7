package lattice

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Wolff's move, for the ferromagnet. A cluster grows from a random spin through aligned
// neighbours, each bond joining with probability 1 − exp(−2/T), and flips as one. That is always
// accepted in zero field; the field's share of Δ is put to Metropolis's rule.

// clusterSizes is how large clusters have been at one temperature.
type clusterSizes struct {
	t, spins, clusters float64
}

// sizesAt returns the record for a temperature. A new one starts from the nearest, with the
// weight of a few sweeps. Records only grow, so at a fixed T the present state soon has no say.
func (s *Spins) sizesAt(t float64) *clusterSizes {
	const mostKept, weight = 64, 4
	fresh := clusterSizes{t: t}
	if len(s.sizes) > 0 {
		nearest := &s.sizes[0]
		for i := range s.sizes {
			if math.Abs(s.sizes[i].t-t) < math.Abs(nearest.t-t) {
				nearest = &s.sizes[i]
			}
		}
		if nearest.t == t {
			return nearest
		}
		fresh.spins = float64(weight * s.lattice.side * s.lattice.side)
		fresh.clusters = nearest.clusters * fresh.spins / nearest.spins
	}
	s.sizes = append(slices.Delete(s.sizes, 0, len(s.sizes)/mostKept), fresh)
	return &s.sizes[len(s.sizes)-1]
}

// mostShown bounds the spins of a cluster that are kept for the picture.
const mostShown = 20_000

// sweepClusters flips clusters that hold, on average, as many spins as the lattice.
//
// Their number is settled beforehand, from past sizes. Stopping on the cluster that fills the
// count would favour large clusters, and so bias every average towards order.
func (s *Spins) sweepClusters(bath *anneal.Bath, r *random.Source) (flips int) {
	const overrun = 6
	size, visited, grown := s.lattice.side*s.lattice.side, 0, 0
	planned, limit, sizes := size, size, s.sizesAt(bath.T)
	if sizes.clusters > 0 {
		planned, limit = int(float64(size)*sizes.clusters/sizes.spins+r.Float()), overrun*size
	}
	joining := -math.Expm1(-2 / bath.T)
	for ; grown < max(planned, 1) && visited < limit; grown++ {
		spins := s.flipCluster(joining, bath, r)
		if visited += spins; bath.Last.Accepted {
			flips += spins
		}
	}
	if visited >= overrun*size { // the temperature has dropped, and the past says nothing
		*sizes = clusterSizes{t: bath.T}
	}
	sizes.spins += float64(visited)
	sizes.clusters += float64(grown)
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
