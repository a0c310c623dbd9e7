package schedule

import (
	"math"
	"slices"
)

// Spec holds the settings from which each law takes what it needs.
type Spec struct {
	First, Last float64
	Stages      int
	Rounds      int
	// Rates are the shares of accepted moves that an adaptive schedule aims at, first and last.
	Rates  [2]float64
	Points []Point
}

// Law is a kind of schedule.
type Law struct {
	Name string
	// HasEnd is false where the first level alone fixes the rest.
	HasEnd bool
	Make   func(Spec) Schedule
}

// Laws lists the schedules that a scenario can name.
var Laws = []Law{
	{"geometric", true, Falling},
	{"linear", true, func(s Spec) Schedule { return Linear(s.First, s.Last, s.Stages) }},
	// c/ln(k+2) with c = first·ln 2: the law of Hajek's convergence theorem.
	{"logarithmic", false, over(func(t float64) float64 { return math.Log2(t + 1) })},
	{"inverse", false, over(func(t float64) float64 { return t })},
	{"sqrt", false, over(math.Sqrt)},
	{"constant", false, func(s Spec) Schedule { return Constant(s.First, s.Stages) }},
	{"quench", true, quench},
	{"heating", true, func(s Spec) Schedule { return Linear(min(s.First, s.Last), max(s.First, s.Last), s.Stages) }},
	{"heat-hold-cool", true, func(s Spec) Schedule {
		return Through([]Point{{0, s.Last}, {0.15, s.First}, {0.4, s.First}, {1, s.Last}}, s.Stages)
	}},
	{"reheat", true, reheat},
	{"adaptive", true, adaptive},
	{"drawn", true, func(s Spec) Schedule { return Through(s.Points, s.Stages) }},
}

// Special laws are offered by the scene of qubits alone. Under the first the problem grows as the
// field falls; under the second the temperature follows the field, whatever its own levels.
var special = []Law{
	{"adiabatic", false, func(s Spec) Schedule { return Linear(s.First, 0, s.Stages) }},
	{"field", false, func(s Spec) Schedule { return Constant(s.First, s.Stages) }},
}

// Named returns the law with a name.
func Named(name string) Law {
	all := slices.Concat(Laws, special)
	return all[slices.IndexFunc(all, func(l Law) bool { return l.Name == name })]
}

// Falling is geometric, unless it has to touch 0.
func Falling(s Spec) Schedule {
	if s.First == 0 || s.Last == 0 {
		return Linear(s.First, s.Last, s.Stages)
	}
	return Geometric(s.First, Ratio(s.First, s.Last, s.Stages), s.Stages)
}

// over divides the first level by a function of the time t = 1, 2, …
func over(divisor func(t float64) float64) func(Spec) Schedule {
	return func(s Spec) Schedule {
		return Schedule{Stages: s.Stages, Level: func(k int) float64 { return s.First / divisor(float64(k+1)) }}
	}
}

// quench stays hot for a fifth of the stages, and then drops at once.
func quench(s Spec) Schedule {
	return Schedule{Stages: s.Stages, Level: func(k int) float64 {
		if 5*k < s.Stages {
			return s.First
		}
		return s.Last
	}}
}

// reheat falls from first to last once in each round.
func reheat(s Spec) Schedule {
	shortest := s.Stages / s.Rounds
	falls := [2]Schedule{Falling(Spec{First: s.First, Last: s.Last, Stages: shortest}), Falling(Spec{First: s.First, Last: s.Last, Stages: shortest + 1})}
	return Schedule{Stages: s.Stages, Level: func(k int) float64 {
		round := StageOf(k, s.Rounds, s.Stages)
		begins, ends := FirstSweep(round, s.Rounds, s.Stages), FirstSweep(round+1, s.Rounds, s.Stages)
		return falls[ends-begins-shortest].Level(k - begins)
	}}
}

// adaptive falls like a geometric schedule, but bends it so that the share of accepted
// moves follows a geometric path of its own.
func adaptive(s Spec) Schedule {
	// The bounds hold the level where a rate cannot be reached at all.
	const mostBend, margin = 1.3, 100
	plan, rates := Falling(s), Falling(Spec{First: s.Rates[0], Last: s.Rates[1], Stages: s.Stages})
	plan.Steer = func(from, to int, level, accepted float64) float64 {
		if plan.Level(from) == 0 {
			return plan.Level(to)
		}
		// If acceptance is exp(−c/T), its logarithm moves −ln(acceptance) times as fast as that of T.
		gain := 1 / max(1, -math.Log(rates.Level(from)))
		bend := max(1/mostBend, min(mostBend, math.Pow(rates.Level(from)/accepted, gain)))
		return max(plan.Level(to)/margin, min(level*plan.Level(to)/plan.Level(from)*bend, margin*plan.Level(to)))
	}
	return plan
}
