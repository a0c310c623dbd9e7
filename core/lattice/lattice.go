// Package lattice is the Ising model on a periodic square lattice:
//
//	H = −Σ J_ij s_i s_j − h Σ s_i
//
// with every J = 1 (the ferromagnet) or J = ±1 at random (the spin glass).
package lattice

import (
	"math"
	mathbits "math/bits"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Lattice is one set of couplings and a field.
type Lattice struct {
	layout
	field float64
	// bonds marks, for each plane, the spins whose bond has J = −1 towards the neighbour in
	// each direction. The ferromagnet has none.
	bonds  [4][4]plane
	kernel *kernel
	// wolff makes a thermal walker flip clusters.
	wolff bool
}

// The directions from a spin to its neighbours: in the other plane of the same rows, at the
// same place and a column along, and likewise in the other plane of the same columns.
const (
	beside = iota
	besideNext
	above
	aboveNext
)

// NewFerromagnet returns the lattice with J = 1. The side must be even and at least 4.
func NewFerromagnet(side int, field float64) *Lattice {
	return &Lattice{layout: newLayout(side), field: field, kernel: new(kernel)}
}

// NewGlass returns a lattice whose bonds are +1 or −1 with equal chances.
func NewGlass(side int, field float64, r *random.Source) *Lattice {
	l := NewFerromagnet(side, field)
	// Every bond has one end on a black square; the white end holds a copy.
	for _, black := range sweepOrder[:2] {
		for direction := range l.bonds[black] {
			l.bonds[black][direction] = l.randomPlane(r)
		}
	}
	for _, white := range sweepOrder[2:] {
		across, upright := l.bonds[white^1], l.bonds[white^2]
		columns, rows := l.newPlane(), l.newPlane()
		l.eachBand(func(at span) {
			l.shiftColumns(runAt(columns, at), across[besideNext], white, at)
		})
		copy(l.rows(rows), upright[aboveNext][l.origin+l.rowStep(white):])
		l.bonds[white] = [4]plane{across[beside], columns, upright[above], rows}
	}
	return l
}

func (l *Lattice) randomPlane(r *random.Source) plane {
	p := l.newPlane()
	rows := l.rows(p)
	for row := 0; row < len(rows); row += l.stride {
		for i, live := range l.live[:l.stride] {
			rows[row+i] = r.Uint64() & live
		}
	}
	l.refreshGhosts(p)
	return p
}

func (l *Lattice) isGlass() bool {
	return l.bonds[0][0] != nil
}

// Shape describes a bit-parallel problem whose energy is counted on demand.
func (l *Lattice) Shape() anneal.Shape {
	size, watch := l.side*l.side, 1
	if l.side > 128 {
		watch = 16
	}
	return anneal.Shape{Size: size, Grain: size, Watch: watch, StateBytes: 4 * 8 * l.planeLength()}
}

// Start returns spins that are up or down at random: the state of infinite temperature.
func (l *Lattice) Start(r *random.Source) anneal.State {
	s := &Spins{lattice: l}
	s.Scatter(r)
	return s
}

// Scatter draws every spin afresh.
func (s *Spins) Scatter(r *random.Source) {
	for i := range s.planes {
		s.planes[i] = s.lattice.randomPlane(r)
	}
	s.counted = false
}

// Spins is a state of a lattice.
type Spins struct {
	lattice *Lattice
	planes  [4]plane
	// energy is valid while counted is set.
	energy  float64
	counted bool
	// last is the spin last proposed, and cluster the spins that went with it.
	last    [2]int
	cluster [][2]int16
	sizes   []clusterSizes
}

// At returns the spin in column x of row y, as 1 for up and 0 for down.
func (s *Spins) At(x, y int) int {
	parity, index, bit := s.lattice.locate(x, y)
	return int(s.planes[parity][index] >> bit & 1)
}

// Cost returns the total energy.
func (s *Spins) Cost() float64 {
	if !s.counted {
		l := s.lattice
		s.energy = float64(2*s.brokenBonds() - 2*l.side*l.side)
		if l.field != 0 {
			s.energy -= l.field * float64(s.sum())
		}
		s.counted = true
	}
	return s.energy
}

// Magnetisation returns the mean spin.
func (s *Spins) Magnetisation() float64 {
	return float64(s.sum()) / math.Pow(float64(s.lattice.side), 2)
}

func (s *Spins) sum() int {
	up := 0
	for _, p := range s.planes {
		for _, spins := range s.lattice.rows(p) {
			up += mathbits.OnesCount64(spins)
		}
	}
	return 2*up - s.lattice.side*s.lattice.side
}

// Clone returns a copy.
func (s *Spins) Clone() anneal.State {
	clone := &Spins{lattice: s.lattice}
	for i := range clone.planes {
		clone.planes[i] = s.lattice.newPlane()
	}
	clone.CopyFrom(s)
	return clone
}

// CopyFrom makes these spins equal to others.
func (s *Spins) CopyFrom(state anneal.State) {
	other := state.(*Spins)
	for i, p := range other.planes {
		copy(s.planes[i], p)
	}
	s.energy, s.counted, s.sizes = other.energy, other.counted, append(s.sizes[:0], other.sizes...)
}
