package landscape

import (
	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// Sprint is Relay.Walk. It leaves only the rare moves to the textbook loop.
func (b *Ball) Sprint(relay *anneal.Relay, bath *anneal.Bath, r *random.Source) (accepted int) {
	if b.Move > Shrinking {
		return relay.Walk(bath, r)
	}
	for turn, axis, taken := 0, 0, 0; turn < len(relay.Temperatures); {
		turn, axis, taken = b.dash(relay, turn, axis, bath, r)
		if accepted += taken; turn == len(relay.Temperatures) {
			break
		}
		ball := relay.Enter(turn, bath).(*Ball)
		accepted += anneal.Walk(ball, axis, 1, bath, r)
		if axis++; axis == len(ball.X) {
			ball.cost = sum(ball.parts)
			relay.Leave(turn, ball)
			turn, axis = turn+1, 0
		}
	}
	return accepted
}

// dash makes moves with no call but to the function, and no branch that is hard to predict. It stops short of a
// move whose verdict is in doubt, or that ends a sweep with a record.
func (l *Landscape) dash(relay *anneal.Relay, turn, axis int, bath *anneal.Bath, r *random.Source) (_, _, accepted int) {
	law, springs, many := bath.InForce(), springsIn(bath), quick.OneIf(len(relay.Replicas) > 1)
	isUnusual, inRing := quick.OneIf(l.Move != Gaussian), quick.OneIf(relay.InRing)
	cost := 0.0 // of the parts that this sweep has passed
	for _, part := range relay.Replicas[turn*many].(*Ball).parts[:l.slot(axis)] {
		cost += part
	}
	for {
		ball, source, slot := (*quick.In(relay.Replicas, turn*many)).(*Ball), *r, l.slot(axis)
		x, held, stride, pull := quick.In(ball.X, axis), quick.In(ball.parts, slot), l.strideAlong(axis), 0.0
		step, isAtEdge := random.Layered(source.Uint64())
		if quick.OneIf(isAtEdge)|isUnusual|inRing != 0 {
			if quick.OneIf(isAtEdge)|isUnusual != 0 {
				drawing := *r
				step = l.variate(relay.Heat(turn), &drawing)
				source = drawing
			}
			if inRing != 0 {
				before, after := anneal.Neighbours(relay.Replicas, turn)
				stride = quick.Lesser(stride, springs.reach)
				pull = springs.stretching(stride*step, *x, *quick.In(before.(*Ball).X, axis), *quick.In(after.(*Ball).X, axis))
			}
		}
		places, parts := [2]float64{*x, *x + stride*step}, [2]float64{*held}
		*x = places[1]
		parts[1] = l.Sense * l.Part(ball.X, axis)
		isTaken, inDoubt := law.Bracket(parts[1]-parts[0]+pull, *quick.In(relay.Temperatures, turn), source.Uint32())
		isInside, isLast := quick.OneIf(quick.In(l.Ranges, axis).holds(places[1])), quick.OneIf(axis == len(ball.X)-1)
		taken := quick.OneIf(isTaken) & isInside
		cost = cost*float64(quick.OneIf(slot > 0)) + parts[taken&1]
		if quick.OneIf(inDoubt)&isInside|isLast&quick.OneIf(cost < relay.Record) != 0 {
			*x = places[0]
			return turn, axis, accepted
		}
		*x, *held, ball.cost, *quick.In(relay.Costs, turn*many), *r = places[taken&1], parts[taken&1], cost, cost, source
		if accepted, turn, axis = accepted+taken, turn+isLast, (axis+1)&(isLast-1); turn == len(relay.Temperatures) {
			return turn, axis, accepted
		}
	}
}

// Survey is Run.Leader, with no call.
func (*Ball) Survey(balls []anneal.State, costs []float64) (leader anneal.State, cost float64) {
	lowest := 0
	for i, ball := range balls {
		cost := ball.(*Ball).cost
		*quick.In(costs, i) = cost
		lowest += (i - lowest) * quick.OneIf(cost < *quick.In(costs, lowest))
	}
	return balls[lowest], costs[lowest]
}
