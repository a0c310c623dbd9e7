// Package landscape is the search for the lowest, or highest, point of a function of real numbers.
package landscape

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// Range is the span of one coordinate.
type Range struct {
	Low, High float64
}

func (r Range) width() float64 {
	return r.High - r.Low
}

func (r Range) holds(x float64) bool {
	return quick.OneIf(x >= r.Low)&quick.OneIf(x <= r.High) == 1
}

// along returns the coordinate at a share of the way from Low to High.
func (r Range) along(share float64) float64 {
	if x := r.Low + share*r.width(); x < r.High { // min would be a call
		return x
	}
	return r.High
}

func (r Range) share(x float64) float64 {
	return (x - r.Low) / r.width()
}

// Landscape is a function over a box, with a walker's start and its way of moving.
type Landscape struct {
	Function
	// Sense is 1 where the function is minimised, and −1 where it is maximised.
	Sense  float64
	Ranges []Range
	Origin []float64
	Move   Move
	// Stride is the scale of a step along the first axis; along others it goes with their widths.
	Stride float64
	// Bits is the length of a coordinate's code, for the moves that flip bits, and Cells the number of cells along an axis for the move Cell.
	Bits, Cells int
}

// Shape describes a sweep of one move for each dimension.
func (l *Landscape) Shape() anneal.Shape {
	return anneal.Shape{Size: len(l.Ranges), Grain: 1, Watch: 1, StateBytes: 160 + 16*len(l.Ranges)}
}

// Start puts a ball at the origin.
func (l *Landscape) Start(*random.Source) anneal.State {
	return l.ballAt(l.Origin)
}

// slot returns the number of the part that an axis has a say in.
func (l *Landscape) slot(axis int) int {
	return axis * quick.OneIf(l.IsSum)
}

func (l *Landscape) ballAt(x []float64) *Ball {
	b := &Ball{Landscape: l, X: slices.Clone(x), parts: l.newParts()}
	b.settle()
	return b
}

// Ball is a walker on a landscape, or one bead of a ring.
type Ball struct {
	*Landscape
	X []float64
	// cost is the sum of parts, which are the function's times its Sense. It is NaN where the function is undefined.
	parts []float64
	cost  float64
	last  proposal
	// These serve a sprint: the first coordinates of the neighbouring beads, and scratch memory.
	before, after *float64
	script        *script
}

// proposal is a step along one axis.
type proposal struct {
	axis                 int
	from, to, part, rise float64
	kind                 proposalKind
	// bit counts from 1 at the highest.
	bit int
}

type proposalKind int

const (
	plainStep proposalKind = iota
	slopedStep
	bitFlip
	ringShift
)

// settle works the cost out afresh.
func (b *Ball) settle() {
	for slot := range b.parts {
		b.parts[slot] = b.Sense * b.Part(b.X, slot)
	}
	b.cost = sum(b.parts)
}

// sum adds in order. A cost is summed anew after each move, so that no error builds up.
// It takes whole blocks, as a turn of a loop costs more than its sums, and so needs zeros after the last part.
func sum(parts []float64) (total float64) {
	for i := 0; ; {
		block := quick.From[[partBlock]float64](quick.In(parts, 0), i)
		total = total + block[0] + block[1] + block[2] + block[3]
		if i += partBlock; i >= len(parts) {
			return total
		}
	}
}

const partBlock = 4

func (l *Landscape) newParts() []float64 {
	count := l.slot(len(l.Ranges)-1) + 1
	return make([]float64, count, count+partBlock)
}

// partWith returns an axis's part with that coordinate changed.
func (b *Ball) partWith(axis int, x float64) float64 {
	here := b.X[axis]
	b.X[axis] = x
	part := b.Sense * b.Part(b.X, axis)
	b.X[axis] = here
	return part
}

// Cost returns the height of the ball.
func (b *Ball) Cost() float64 {
	return b.cost
}

// Try is the textbook loop.
func (b *Ball) Try(first, moves int, bath *anneal.Bath, r *random.Source) int {
	return anneal.Walk(b, first, moves, bath, r)
}

// consider proposes a place on one axis, and returns the change in cost. A place outside the
// box costs infinitely much: folding the step back would make the proposal lopsided.
func (b *Ball) consider(axis int, there float64) float64 {
	last := &b.last
	last.axis, last.from, last.to, last.rise, last.kind = axis, b.X[axis], there, math.Inf(1), plainStep
	if b.Ranges[axis].holds(there) {
		last.part = b.partWith(axis, there)
		last.rise = last.part - b.parts[b.slot(axis)]
	}
	return last.rise
}

// Accept makes the step.
func (b *Ball) Accept() {
	b.X[b.last.axis], b.parts[b.slot(b.last.axis)] = b.last.to, b.last.part
	b.cost = sum(b.parts)
}

// Scatter drops the ball anywhere that the function is defined. Where that is nearly
// nowhere, it goes back to the origin.
func (b *Ball) Scatter(r *random.Source) {
	for range 200 {
		for axis, span := range b.Ranges {
			b.X[axis] = b.onGrid(axis, span.along(r.Float()))
		}
		if b.settle(); !math.IsNaN(b.cost) {
			return
		}
	}
	copy(b.X, b.Origin)
	b.settle()
}

// Clone returns a copy.
func (b *Ball) Clone() anneal.State {
	copied := &Ball{Landscape: b.Landscape, X: slices.Clone(b.X), parts: b.newParts(), cost: b.cost}
	copy(copied.parts, b.parts)
	return copied
}

// CopyFrom puts this ball where another is.
func (b *Ball) CopyFrom(state anneal.State) {
	other := state.(*Ball)
	copy(b.X, other.X)
	copy(b.parts, other.parts)
	b.cost = other.cost
}
