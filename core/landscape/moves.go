package landscape

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// Move is a way to propose a step along one axis.
type Move int

// The moves, in the order of moveNames. Up to Shrinking, a step does not depend on where the ball is.
const (
	Gaussian Move = iota
	// Cauchy's long tails now and then leap over several valleys.
	Cauchy
	// Shrinking is Gaussian, with a length that goes as √T, like the width of a thermal cloud.
	Shrinking
	Slope
	Binary
	Gray
	Cell
)

var moveNames = []string{"gaussian", "cauchy", "shrinking", "slope", "binary", "gray", "cell"}

func (l *Landscape) strideAlong(axis int) float64 {
	return l.Stride * (quick.In(l.Ranges, axis).width() / quick.In(l.Ranges, 0).width())
}

// variate draws a step of unit scale.
func (l *Landscape) variate(heat float64, r *random.Source) float64 {
	switch l.Move {
	case Cauchy:
		return r.Cauchy()
	case Shrinking:
		return r.Normal() * shrinkage(heat)
	}
	return r.Normal()
}

func shrinkage(heat float64) float64 {
	return math.Sqrt(heat / anneal.Lukewarm)
}

// Propose draws a step along one axis.
func (b *Ball) Propose(axis int, bath *anneal.Bath, r *random.Source) float64 {
	switch {
	case bath.Before != nil:
		return b.proposeAsBead(axis, bath, r)
	case b.Move == Slope:
		return b.proposeDownhill(axis, bath.T, r)
	case b.Move == Cell:
		return b.proposeNeighbour(axis, r)
	case b.isCoded():
		return b.proposeFlip(axis, bath.Heat, r)
	}
	return b.consider(axis, b.X[axis]+b.strideAlong(axis)*b.variate(bath.Heat, r))
}

// proposeDownhill centres a Gaussian step on Langevin's drift, −σ²f′/2T. That favours one
// direction, so Hastings's term T·ln(q(x→x′)/q(x′→x)) is added to Δ, to restore detailed balance.
func (b *Ball) proposeDownhill(axis int, t float64, r *random.Source) float64 {
	sigma, here, noise := b.strideAlong(axis), b.X[axis], r.Normal()
	there := here + b.drift(axis, here, t) + sigma*noise
	delta := b.consider(axis, there)
	b.last.kind = slopedStep
	back := (here - there - b.drift(axis, there, t)) / sigma
	return delta + t*(back*back-noise*noise)/2
}

// drift is at most σ long: on steep ground, or when cold, it would overshoot without end.
func (b *Ball) drift(axis int, x, t float64) float64 {
	const nudge = 1e-4
	sigma := b.strideAlong(axis)
	pull := (b.partWith(axis, x-nudge*sigma) - b.partWith(axis, x+nudge*sigma)) / (4 * nudge * t)
	if math.IsNaN(pull) {
		return 0
	}
	return sigma * math.Copysign(quick.Lesser(1, math.Abs(pull)), pull)
}

// springs join the beads of a path integral for H = −Γ∇² + f. Each adds ½K(x_k − x_k+1)², with K = (PT)²/2Γ.
type springs struct {
	stiffness float64
	// They hold a bead within about √(Γ/PT) of its place, and so no stride is longer than reach.
	reach float64
}

func springsIn(bath *anneal.Bath) springs {
	return springs{bath.T * bath.T / (2 * bath.Gamma), 2 * math.Sqrt(bath.Gamma/bath.T)}
}

// stretching is what a step from here adds to a bead's two springs. At Γ = 0 they are rigid, and it is NaN.
func (s springs) stretching(step, here, before, after float64) float64 {
	return s.stiffness * step * (step + (2*here - before - after))
}

func (b *Ball) proposeAsBead(axis int, bath *anneal.Bath, r *random.Source) float64 {
	s, here := springsIn(bath), b.X[axis]
	step := quick.Lesser(b.strideAlong(axis), s.reach) * b.variate(bath.Heat, r)
	return b.consider(axis, here+step) + s.stretching(step, here, bath.Before.(*Ball).X[axis], bath.After.(*Ball).X[axis])
}

// ShiftRing moves all beads by one step, which leaves the springs as they are.
func (b *Ball) ShiftRing(beads []anneal.State, first, axes int, bath *anneal.Bath, r *random.Source) (accepted int, floor float64) {
	floor = math.Inf(1)
	for axis := first; axis < first+axes; axis++ {
		step, slot, delta, inside := b.strideAlong(axis)*b.variate(bath.Heat, r), b.slot(axis), 0.0, 1
		span, sense, part := b.Ranges[axis], b.Sense, b.Part
		for _, bead := range beads {
			bead := bead.(*Ball)
			x, last := quick.In(bead.X, axis), &bead.last
			last.from, *x = *x, *x+step
			last.part = sense * part(bead.X, axis)
			last.to, *x = *x, last.from
			delta, inside = delta+(last.part-*quick.In(bead.parts, slot)), inside&quick.OneIf(span.holds(last.to))
		}
		if inside == 0 {
			delta = math.Inf(1)
		}
		if b.last.axis, b.last.rise, b.last.kind = axis, delta, ringShift; bath.Decide(delta, r.Uint32()) {
			floor = math.Inf(1)
			for _, bead := range beads {
				bead := bead.(*Ball)
				*quick.In(bead.X, axis), *quick.In(bead.parts, slot) = bead.last.to, bead.last.part
				bead.cost = sum(bead.parts)
				floor = [2]float64{floor, bead.cost}[quick.OneIf(bead.cost < floor)&1]
			}
			accepted++
		}
	}
	return accepted, floor
}
