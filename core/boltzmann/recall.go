package boltzmann

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Recall is the search for the pixels that a picture has lost. Its units are the hidden ones, then
// the lost pixels. The other pixels are clamped, and so are only a part of the biases.
type Recall struct {
	hidden int
	// cue is the picture, with 0 for the lost pixels, which lost lists.
	cue  []float64
	lost []int
	// offset is the energy with every unit off.
	offset float64
	biases []float64
	// links holds each unit's weights to the units of the other layer, and then zeros, up to a whole block.
	links [][]float64
}

// NewRecall takes a picture, and a mask with 1 for each pixel that it has lost.
func NewRecall(m *Machine, picture, damage []float64) *Recall {
	p := &Recall{hidden: len(m.B), cue: slices.Clone(picture), links: make([][]float64, len(m.B))}
	for i, isLost := range damage {
		if isLost == 1 {
			p.cue[i] = 0
			p.lost = append(p.lost, i)
		}
	}
	p.offset = -dot(m.A, p.cue)
	for j := range m.B {
		p.biases = append(p.biases, m.hiddenInput(j, p.cue))
	}
	for _, i := range p.lost {
		column := make([]float64, p.hidden)
		for j, weights := range m.W {
			column[j] = weights[i]
			p.links[j] = append(p.links[j], weights[i])
		}
		p.biases = append(p.biases, m.A[i])
		p.links = append(p.links, column)
	}
	for unit, weights := range p.links {
		p.links[unit] = append(weights, make([]float64, (max(len(weights), 1)+unitBlock-1)/unitBlock*unitBlock-len(weights))...)
	}
	return p
}

// Shape gives a sweep one move for each unit.
func (p *Recall) Shape() anneal.Shape {
	return anneal.Shape{Size: len(p.biases), Grain: 1, Watch: 1, StateBytes: 20*(len(p.biases)+unitBlock) + 100}
}

// Start guesses every unit by a coin.
func (p *Recall) Start(r *random.Source) anneal.State {
	g := p.blank()
	g.Scatter(r)
	return g
}

func (p *Recall) blank() *Guess {
	return &Guess{
		Recall: p, signs: withRoom(slices.Repeat([]float64{-1}, len(p.biases))), inputs: withRoom(p.biases), energy: p.offset,
		draws: make([]uint32, len(p.biases), len(p.biases)+unitBlock),
	}
}

// lowest returns the least energy there is. For each hidden state, a pixel is on if its input is positive.
func (p *Recall) lowest() float64 {
	g, least := p.blank(), math.Inf(1)
	for step := range 1 << p.hidden {
		for j := range p.hidden {
			if g.isOn(j) != float64((step^step>>1)>>j&1) { // a Gray code, which changes one unit a step
				g.flip(j)
			}
		}
		energy := g.energy
		for _, input := range g.inputs[p.hidden:] {
			energy -= max(input, 0)
		}
		least = min(least, energy)
	}
	return least
}

// Guess is a state of the units.
type Guess struct {
	*Recall
	// signs is 1 for a unit that is on and −1 for one that is off, so that a flip costs sign × input.
	signs, inputs []float64
	energy        float64
	// draws has one for each unit, for the sweep in hand.
	draws []uint32
	// The last move was to switch this unit, on or off.
	last     int
	switchOn bool
}

func (g *Guess) isOn(unit int) float64 {
	return (g.signs[unit] + 1) / 2
}

// layers returns all the pixels, and the hidden units, as 0 and 1.
func (g *Guess) layers() (v, h []float64) {
	v = slices.Clone(g.cue)
	for k, i := range g.lost {
		v[i] = g.isOn(g.hidden + k)
	}
	for j := range g.hidden {
		h = append(h, g.isOn(j))
	}
	return v, h
}

// Cost is E(v, h).
func (g *Guess) Cost() float64 {
	return g.energy
}

// Propose offers to switch a unit. Under Barker's law it is then on with probability
// logistic(input/T), whatever it was: Gibbs sampling.
func (g *Guess) Propose(unit int, bath *anneal.Bath, _ *random.Source) float64 {
	g.last, g.switchOn = unit, g.signs[unit] < 0
	return g.signs[unit] * (g.inputs[unit] + pull(unit, bath))
}

// pull is the input from the neighbouring slices of a path integral.
func pull(unit int, bath *anneal.Bath) float64 {
	if bath.Before == nil {
		return 0
	}
	return 2 * bath.JPerp * (bath.Before.(*Guess).signs[unit] + bath.After.(*Guess).signs[unit])
}

// Accept makes the move last proposed.
func (g *Guess) Accept() {
	g.flip(g.last)
}

// Scatter guesses every unit by a coin.
func (g *Guess) Scatter(r *random.Source) {
	for unit := range g.signs {
		if float64(r.Below(2)) != g.isOn(unit) {
			g.flip(unit)
		}
	}
}

// Clone returns a copy.
func (g *Guess) Clone() anneal.State {
	copied := *g
	copied.signs, copied.inputs, copied.draws = withRoom(g.signs), withRoom(g.inputs), withRoom(g.draws)
	return &copied
}

// CopyFrom takes over another guess.
func (g *Guess) CopyFrom(state anneal.State) {
	other := state.(*Guess)
	copy(g.signs, other.signs)
	copy(g.inputs, other.inputs)
	g.energy = other.energy
}
