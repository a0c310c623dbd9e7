// Package schedule says how a temperature or a transverse field changes over a run.
// A schedule is a row of stages, each with one level.
package schedule

import (
	"math"
	"math/bits"
)

// Schedule gives the level of stages k = 0 … Stages−1.
type Schedule struct {
	Stages int
	Level  func(k int) float64
}

// Law makes a schedule that starts at first and, if it has a say in it, ends at last.
type Law struct {
	Name string
	// HasEnd is false where the first level alone fixes the rest.
	HasEnd bool
	Make   func(first, last float64, stages int) Schedule
}

// Laws lists the schedules that a scenario can name.
var Laws = []Law{
	{"geometric", true, func(first, last float64, stages int) Schedule {
		return Geometric(first, Ratio(first, last, stages), stages)
	}},
	{"linear", true, Linear},
	{"logarithmic", false, func(first, _ float64, stages int) Schedule { return Logarithmic(first, stages) }},
	{"constant", false, func(first, _ float64, stages int) Schedule { return Constant(first, stages) }},
}

// Geometric is first·αᵏ.
func Geometric(first, alpha float64, stages int) Schedule {
	return Schedule{stages, func(k int) float64 { return first * math.Pow(alpha, float64(k)) }}
}

// Ratio returns the α with which a geometric schedule goes from first to last.
func Ratio(first, last float64, stages int) float64 {
	if first == 0 {
		return 1
	}
	return math.Pow(last/first, 1/float64(max(stages-1, 1)))
}

// GeometricStages counts the k ≥ 0 with first·αᵏ ≥ last. The count is a float because
// it can be astronomical. A level that misses last by rounding alone still counts.
func GeometricStages(first, last, alpha float64) float64 {
	const rounding = 1e-9
	return math.Floor((math.Log(first)-math.Log(last)+rounding)/-math.Log(alpha)) + 1
}

// Linear runs from first to last, both included.
func Linear(first, last float64, stages int) Schedule {
	return Schedule{stages, func(k int) float64 {
		done := float64(k) / float64(max(stages-1, 1))
		return first*(1-done) + last*done
	}}
}

// Logarithmic is c/ln(k+2) with c = first·ln 2: the law of Hajek's convergence theorem.
func Logarithmic(first float64, stages int) Schedule {
	return Schedule{stages, func(k int) float64 { return first / math.Log2(float64(k+2)) }}
}

// Constant stays at one level.
func Constant(level float64, stages int) Schedule {
	return Schedule{stages, func(int) float64 { return level }}
}

// StageOf returns ⌊sweep·stages/sweeps⌋, the stage to which a sweep belongs.
func StageOf(sweep, stages, sweeps int) int {
	stage, _ := scale(sweep, stages, sweeps)
	return stage
}

// FirstSweep returns ⌈stage·sweeps/stages⌉, the first sweep at or after a stage.
func FirstSweep(stage, stages, sweeps int) int {
	sweep, rest := scale(stage, sweeps, stages)
	return sweep + min(rest, 1)
}

// scale divides a·b by c, without overflow in the product.
func scale(a, b, c int) (quotient, remainder int) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	q, r := bits.Div64(high, low, uint64(c))
	return int(q), int(r)
}
