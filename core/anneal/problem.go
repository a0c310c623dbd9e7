// Package anneal holds the search methods, written once for every problem.
//
// Start with walk.go, the Metropolis loop. A method (anneal.go, climb.go and so on)
// decides under which conditions that loop runs, and run.go keeps the score.
// Costs are minimised; a problem that seeks a maximum negates its objective.
package anneal

import (
	"anneal/core/quick"
	"anneal/core/random"
)

// Problem is one instance: a map of cities, a set of couplings, a curve.
type Problem interface {
	Shape() Shape
	// Start returns a first state.
	Start(r *random.Source) State
}

// Shape tells a run how to portion out a problem's work.
type Shape struct {
	// Size is the number of moves in a sweep: one per city, spin or dimension.
	Size int
	// Grain is the fewest moves that can be tried at once: 1, or Size if bit-parallel.
	Grain int
	// Watch is the number of sweeps between looks for a new best state: 1, unless
	// the cost has to be counted afresh.
	Watch int
	// StateBytes estimates the memory of one state.
	StateBytes int
}

// State is one configuration of a problem.
type State interface {
	Mover
	Cost() float64
	// Try attempts the given number of moves, from move first of a sweep on, and
	// returns how many it accepted. The outcome must not depend on how a sweep is
	// cut into calls. It is Walk, or a faster kernel that does the same,
	// and unless hurried it leaves the last move, or one of a bit-parallel sweep, in bath.Last.
	Try(first, moves int, bath *Bath, r *random.Source) (accepted int)
	// Scatter makes the state a random one.
	Scatter(r *random.Source)
	Clone() State
	// CopyFrom makes this state equal to another of the same problem.
	CopyFrom(State)
}

// Bath is everything outside a state that bears on its moves.
type Bath struct {
	Rule
	// Before and After are the neighbouring slices of a path integral, or nil.
	Before, After State
	// Gamma is the strength of the quantum fluctuations between those slices.
	Gamma float64
	// JPerp is the coupling that Gamma causes between copies of a spin.
	JPerp float64
	// Heat is the level of the schedule as a share of its hottest, for moves that shrink as it falls.
	Heat float64
	// Last is the latest decision. Hurried says that more will follow before anyone looks, so that it need not be recorded.
	Last    Decision
	Hurried bool
}

// Lukewarm is the Heat of a method that has no schedule.
const Lukewarm = 0.25

func heat(level, hottest float64) float64 {
	if hottest == 0 {
		return Lukewarm
	}
	return quick.Lesser(level/hottest, 1)
}
