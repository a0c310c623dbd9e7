package testkit

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Ising is H = −Σ J s_i s_j − Σ h s_i, written as plainly as possible and run by the textbook
// loop. Fast kernels are held against it.
type Ising struct {
	// Couplings holds rows of i, j and J.
	Couplings [][3]float64
	Fields    []float64
}

// Energy counts the energy of spins that are ±1.
func (m Ising) Energy(spins []float64) (energy float64) {
	for _, c := range m.Couplings {
		energy -= c[2] * spins[int(c[0])] * spins[int(c[1])]
	}
	for i, h := range m.Fields {
		energy -= h * spins[i]
	}
	return energy
}

// Energies lists the energy of every state; bit i of the index is set where spin i is +1.
func (m Ising) Energies() []float64 {
	energies, spins := make([]float64, 1<<len(m.Fields)), make([]float64, len(m.Fields))
	for state := range energies {
		for i := range spins {
			spins[i] = float64(state>>i&1*2 - 1)
		}
		energies[state] = m.Energy(spins)
	}
	return energies
}

// MeanEnergy is the thermal average, by enumeration.
func (m Ising) MeanEnergy(temperature float64) float64 {
	z, sum := 0.0, 0.0
	for _, energy := range m.Energies() {
		z += math.Exp(-energy / temperature)
		sum += energy * math.Exp(-energy/temperature)
	}
	return sum / z
}

// Shape describes a sweep of one flip for each spin.
func (m Ising) Shape() anneal.Shape {
	return anneal.Shape{Size: len(m.Fields), Grain: 1, Watch: 1}
}

// Start returns random spins.
func (m Ising) Start(r *random.Source) anneal.State {
	s := &IsingSpins{model: m, bonds: make([][]bond, len(m.Fields))}
	for range m.Fields {
		s.Spins = append(s.Spins, float64(2*r.Below(2)-1))
	}
	for _, c := range m.Couplings {
		i, j := int(c[0]), int(c[1])
		s.bonds[i], s.bonds[j] = append(s.bonds[i], bond{j, c[2]}), append(s.bonds[j], bond{i, c[2]})
	}
	return s
}

type bond struct {
	to       int
	coupling float64
}

// IsingSpins is a state of Ising.
type IsingSpins struct {
	Spins    []float64
	model    Ising
	bonds    [][]bond
	proposed int
}

// Cost recounts the energy.
func (s *IsingSpins) Cost() float64 { return s.model.Energy(s.Spins) }

// Try is the textbook loop.
func (s *IsingSpins) Try(first, moves int, bath *anneal.Bath, r *random.Source) int {
	return anneal.Walk(s, first, moves, bath, r)
}

// Propose picks a spin at random: in a fixed order, ties could cycle for ever.
func (s *IsingSpins) Propose(_ int, bath *anneal.Bath, r *random.Source) float64 {
	i := r.Below(len(s.Spins))
	field := s.model.Fields[i]
	for _, b := range s.bonds[i] {
		field += b.coupling * s.Spins[b.to]
	}
	if bath.Before != nil {
		field += bath.JPerp * (bath.Before.(*IsingSpins).Spins[i] + bath.After.(*IsingSpins).Spins[i])
	}
	s.proposed = i
	return 2 * s.Spins[i] * field
}

// Accept flips it.
func (s *IsingSpins) Accept() { s.Spins[s.proposed] *= -1 }

// Clone returns a copy.
func (s *IsingSpins) Clone() anneal.State {
	return &IsingSpins{Spins: slices.Clone(s.Spins), model: s.model, bonds: s.bonds}
}

// CopyFrom makes these spins equal to others.
func (s *IsingSpins) CopyFrom(other anneal.State) { copy(s.Spins, other.(*IsingSpins).Spins) }

// Scatter draws every spin afresh.
func (s *IsingSpins) Scatter(r *random.Source) { s.CopyFrom(s.model.Start(r)) }
