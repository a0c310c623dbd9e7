package landscape

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// script holds what a sprint works out ahead of its moves, as none of it depends on where the balls are.
type script struct {
	steps [256]random.Step
	// axes are those of springs with this reach.
	axes  []axis
	reach float64
	// The next move is this turn's, along this axis. passed sums the parts before it.
	turn, axis int
	passed     float64
	// isRuled is 1 if that move was in doubt, and has had its ruling.
	isRuled, ruling int
}

type axis struct {
	Range
	stride float64
	slot   int
	// kept is 0 where a sum of parts begins, and isLast is 1 where a sweep ends.
	kept   float64
	isLast int
}

func (b *Ball) scriptFor(reach float64) *script {
	if b.script == nil {
		b.script = &script{axes: make([]axis, len(b.Ranges)), reach: math.NaN()}
	}
	s := b.script
	for i := 0; s.reach != reach && i < len(s.axes); i++ {
		s.axes[i] = axis{b.Ranges[i], quick.Lesser(b.strideAlong(i), reach), b.slot(i), float64(min(b.slot(i), 1)), quick.OneIf(i == len(s.axes)-1)}
	}
	s.reach, s.turn, s.axis = reach, 0, 0
	return s
}

// Sprint is Relay.Walk, for the moves whose steps can be drawn ahead. It works the function out even for a step that
// leaves the box, which does not pay where most do.
func (b *Ball) Sprint(relay *anneal.Relay, bath *anneal.Bath, r *random.Source) (accepted int) {
	if b.Move > Shrinking || 4*b.Stride > b.Ranges[0].width() {
		return relay.Walk(bath, r)
	}
	springs := springs{reach: math.Inf(1)}
	if relay.InRing {
		springs = springsIn(bath)
	}
	if relay.Replicas[0].(*Ball).before == nil {
		join(relay.Replicas)
	}
	s, size := b.scriptFor(springs.reach), len(b.X)
	for left := len(relay.Temperatures) * size; left > 0; {
		steps := s.steps[:min(left, len(s.steps))]
		r.Steps(steps, b.Move == Cauchy)
		for i := 0; b.Move == Shrinking && i < len(steps); i++ {
			steps[i].Length *= shrinkage(relay.Heat(s.turn + int(uint(s.axis+i)/uint(size))))
		}
		for left -= len(steps); len(steps) > 0; {
			made, taken := s.dash(b.Landscape, steps, relay, springs, bath)
			steps, accepted = steps[made:], accepted+taken
			if s.passed < relay.Record && s.axis == 0 && made > 0 {
				relay.Leave(s.turn-1, relay.Enter(s.turn-1, bath))
			}
		}
	}
	return accepted
}

// dash makes moves with no call but to the function, and no branch that is hard to predict. It stops after a sweep that sets a record,
// and before a move in doubt, which it leaves with a ruling for the next call.
func (s *script) dash(l *Landscape, steps []random.Step, relay *anneal.Relay, springs springs, bath *anneal.Bath) (made, accepted int) {
	law, many, sense := bath.InForce(), quick.OneIf(len(relay.Replicas) > 1), l.Sense
	// No Δ from this on is in doubt.
	hopeless := math.MaxFloat64 * float64(quick.OneIf(!bath.Strict))
	for {
		ball, a := (*quick.In(relay.Replicas, s.turn*many)).(*Ball), quick.In(s.axes, s.axis)
		x, held, step := quick.In(ball.X, s.axis), quick.In(ball.parts, a.slot), a.stride*quick.In(steps, made).Length
		pull := springs.stretching(step, *x, *quick.At(ball.before, s.axis), *quick.At(ball.after, s.axis))
		places, parts := [2]float64{*x, *x + step}, [2]float64{*held}
		*x = places[1]
		parts[1] = sense * l.Part(ball.X, s.axis)
		delta, t, draw := parts[1]-parts[0]+pull, *quick.In(relay.Temperatures, s.turn), quick.In(steps, made).Draw
		isTaken, inDoubt := law.Bracket(delta, t, draw)
		isInside := quick.OneIf(a.holds(places[1]))
		if quick.OneIf(inDoubt)&quick.OneIf(delta < hopeless)&isInside&^s.isRuled != 0 {
			*x, bath.T = places[0], t
			s.isRuled, s.ruling = 1, quick.OneIf(bath.Accepts(delta, draw))
			return made, accepted
		}
		taken := (quick.OneIf(isTaken) | s.isRuled&s.ruling) & isInside
		s.isRuled = 0
		cost := s.passed*a.kept + parts[taken&1]
		*x, *held, s.passed, ball.cost, *quick.In(relay.Costs, s.turn*many) = places[taken&1], parts[taken&1], cost, cost, cost
		made, accepted, s.turn, s.axis = made+1, accepted+taken, s.turn+a.isLast, (s.axis+1)&(a.isLast-1)
		if quick.OneIf(made == len(steps))|a.isLast&quick.OneIf(cost < relay.Record) != 0 {
			return made, accepted
		}
	}
}

// join shows each ball where its neighbours in the list are. Outside a ring, its springs have no stiffness.
func join(balls []anneal.State) {
	for k, ball := range balls {
		before, after := anneal.Neighbours(k, len(balls))
		ball.(*Ball).before, ball.(*Ball).after = &balls[before].(*Ball).X[0], &balls[after].(*Ball).X[0]
	}
}
