package landscape

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// ProposeJump draws an ordinary step, or any place on the axis. The action is ∫√(f − f₀) dx
// over the ground on the way that is higher than the start, by the midpoint rule.
func (b *Ball) ProposeJump(axis int, far bool, r *random.Source) (delta, action float64) {
	const resolution = 1000 // across the whole range
	span, here := b.Ranges[axis], b.X[axis]
	there := here + b.strideAlong(axis)*b.variate(anneal.Lukewarm, r)
	if far {
		there = span.along(r.Float())
	}
	if delta = b.consider(axis, there); !(delta <= 0) {
		return delta, 0
	}
	parts := math.Ceil(math.Abs(there-here) / span.width() * resolution)
	for part := 0.5; part < parts; part++ {
		rise := b.partWith(axis, here+(there-here)*part/parts) - b.parts[b.slot(axis)]
		action += math.Sqrt((rise+math.Abs(rise))/2) * math.Abs(there-here) / parts
	}
	if math.IsNaN(action) { // there is no way through undefined ground
		return action, 0
	}
	return delta, action
}

// PassClimbs draws as ProposeJump does, and skips the draw of the verdict.
func (b *Ball) PassClimbs(move, end int, r *random.Source) int {
	size := len(b.X)
	for axis, far := int(uint(move)%uint(size)), int(uint(move)/uint(size)&1); move < end; move++ {
		source, x, span := *r, quick.In(b.X, axis), quick.In(b.Ranges, axis)
		step, isAtEdge := random.Layered(source.Uint64())
		if quick.OneIf(isAtEdge)|quick.OneIf(b.Move == Cauchy) != 0 {
			drawing := *r
			step = b.variate(anneal.Lukewarm, &drawing)
			source = drawing
		}
		ahead, here := source, *x
		places := [2]float64{here + b.strideAlong(axis)*step, span.Low + ahead.Float()*span.width()}
		*x = places[far&1]
		part := b.Sense * b.Part(b.X, axis)
		if *x = here; quick.OneIf(!(part > *quick.In(b.parts, b.slot(axis))))|far&quick.OneIf(places[1] > span.High) != 0 {
			break
		}
		source.Skip(far + 1)
		isLast := quick.OneIf(axis == size-1)
		*r, axis, far = source, (axis+1)&(isLast-1), far^isLast
	}
	return move
}
