// Package landscape is the search for the lowest, or highest, point of a function of real numbers.
package landscape

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Landscape is a cost over a cube, with a walker's start and stride.
type Landscape struct {
	Cost      func(x []float64) float64
	Low, High float64
	Origin    []float64
	// Step is the standard deviation of a move along one coordinate.
	Step float64
}

// Shape describes a sweep of one move for each dimension.
func (l *Landscape) Shape() anneal.Shape {
	return anneal.Shape{Size: len(l.Origin), Grain: 1, Watch: 1, StateBytes: 64 + 8*len(l.Origin)}
}

// Start puts a ball at the origin.
func (l *Landscape) Start(*random.Source) anneal.State {
	return &Ball{landscape: l, X: slices.Clone(l.Origin), cost: l.Cost(l.Origin)}
}

// Ball is a walker on a landscape, or one bead of a ring.
type Ball struct {
	landscape *Landscape
	X         []float64
	cost      float64
	proposal  struct {
		axis    int
		x, cost float64
	}
}

// Cost returns the height of the ball.
func (b *Ball) Cost() float64 {
	return b.cost
}

// Try is the textbook loop.
func (b *Ball) Try(first, moves int, bath *anneal.Bath, r *random.Source) int {
	return anneal.Walk(b, first, moves, bath, r)
}

// Propose draws a Gaussian step along one axis.
//
// In a path integral for H = −Γ∇² + f the beads are joined by springs ½K(x_k − x_k+1)²,
// K = (PT)²/2Γ. These hold a bead within about √(Γ/PT) of its place, and the step follows.
func (b *Ball) Propose(axis int, bath *anneal.Bath, r *random.Source) float64 {
	if bath.Before == nil {
		return b.consider(axis, b.landscape.Step*r.Normal())
	}
	if bath.Gamma == 0 { // the springs are rigid
		return math.Inf(1)
	}
	step := 2 * math.Sqrt(bath.Gamma/bath.T)
	if step > b.landscape.Step {
		step = b.landscape.Step
	}
	step *= r.Normal()
	slack := 2*b.X[axis] - bath.Before.(*Ball).X[axis] - bath.After.(*Ball).X[axis]
	return b.consider(axis, step) + bath.T*bath.T/(2*bath.Gamma)*step*(step+slack)
}

// consider returns the change in cost of a step. One that leaves the cube costs infinitely
// much: folding it back would make the proposal lopsided.
func (b *Ball) consider(axis int, step float64) float64 {
	here := b.X[axis]
	there := here + step
	if there < b.landscape.Low || there > b.landscape.High {
		return math.Inf(1)
	}
	b.X[axis] = there
	b.proposal.axis, b.proposal.x, b.proposal.cost = axis, there, b.landscape.Cost(b.X)
	b.X[axis] = here
	return b.proposal.cost - b.cost
}

// Accept makes the step.
func (b *Ball) Accept() {
	b.X[b.proposal.axis], b.cost = b.proposal.x, b.proposal.cost
}

// ShiftRing moves all beads by one step, which leaves the springs as they are.
func (b *Ball) ShiftRing(beads []anneal.State, axis int, rule anneal.Rule, r *random.Source) bool {
	step, delta := b.landscape.Step*r.Normal(), 0.0
	for _, bead := range beads {
		delta += bead.(*Ball).consider(axis, step)
	}
	if !rule.Accepts(delta, r.Uint32()) {
		return false
	}
	for _, bead := range beads {
		bead.(*Ball).Accept()
	}
	return true
}

// Clone returns a copy.
func (b *Ball) Clone() anneal.State {
	return &Ball{landscape: b.landscape, X: slices.Clone(b.X), cost: b.cost}
}

// CopyFrom puts this ball where another is.
func (b *Ball) CopyFrom(state anneal.State) {
	other := state.(*Ball)
	copy(b.X, other.X)
	b.cost = other.cost
}
