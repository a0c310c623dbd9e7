package lattice

import (
	"anneal/core/anneal"
	"anneal/core/random"
)

// One spin at a time: for steepest descent, for clusters, and for the decision that the page explains.

// wrap brings a coordinate that is one step off the lattice back in from the other side.
func wrap(i, side int) int {
	return i + i>>63&side - (side-1-i)>>63&side
}

func (s *Spins) flip(x, y int) {
	parity, index, bit := s.lattice.locate(x, y)
	s.planes[parity][index] ^= 1 << bit
	s.counted = false
}

func (s *Spins) refreshGhosts() {
	for _, p := range s.planes {
		s.lattice.refreshGhosts(p)
	}
}

// Propose offers to flip the spin at a site, counted row by row.
func (s *Spins) Propose(site int, bath *anneal.Bath, _ *random.Source) float64 {
	return s.proposeAt(site%s.lattice.side, site/s.lattice.side, bath)
}

func (s *Spins) proposeAt(x, y int, bath *anneal.Bath) float64 {
	l, spin, broken := s.lattice, s.At(x, y), 0
	parity, index, bit := l.locate(x, y)
	count := func(direction, wanted int) {
		if l.isGlass() {
			wanted ^= int(l.bonds[parity][direction][index] >> bit & 1)
		}
		broken += spin ^ wanted
	}
	dx, dy := 1-x&1*2, 1-y&1*2
	count(beside, s.At(x+dx, y))
	count(besideNext, s.At(wrap(x-dx, l.side), y))
	count(above, s.At(x, y+dy))
	count(aboveNext, s.At(x, wrap(y-dy, l.side)))
	disagreeing := 1 // which is the same as no slices at all
	if bath.Before != nil {
		disagreeing = (spin ^ bath.Before.(*Spins).At(x, y)) + (spin ^ bath.After.(*Spins).At(x, y))
	}
	s.last, s.cluster = [2]int{x, y}, s.cluster[:0]
	return flipCost(broken, bias(spin, disagreeing, l.field, bath.JPerp))
}

// Accept flips it.
func (s *Spins) Accept() {
	s.flip(s.last[0], s.last[1])
	s.refreshGhosts()
}

// decideOne settles one spin of the first plane by the textbook rule, and returns the value
// that it is to have. The kernel has no single number to show for any of its decisions; this
// one takes the place of the kernel's, with the same probability.
func (s *Spins) decideOne(bath *anneal.Bath, r *random.Source) (wanted int) {
	x, y := 2*r.Below(s.lattice.half), 2*r.Below(s.lattice.half)
	if delta := s.proposeAt(x, y, bath); delta == 0 && !bath.Strict {
		bath.Gamble(anneal.Decision{Formula: anneal.ByTie, Draw: r.Uint32(), Probability: flipChance(bath.Rule, 0)})
	} else {
		bath.Decide(delta, r.Uint32())
	}
	if bath.Last.Accepted {
		return 1 - s.At(x, y)
	}
	return s.At(x, y)
}
