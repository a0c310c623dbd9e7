// Package schedule says how a temperature or a transverse field changes over a run.
// A schedule is a row of stages, each with one level.
package schedule

import (
	"math"
	"math/bits"

	"anneal/core/quick"
)

// Schedule gives the level of stages k = 0 … Stages−1.
type Schedule struct {
	Stages int
	Level  func(k int) float64
	// fill, if set, is a quicker way to Levels.
	fill func(levels []float64, first int)
	// Steer, if set, takes Level's place: it gives the level of a stage from the level that
	// an earlier one had, and the share of moves that was accepted there.
	Steer func(from, to int, level, accepted float64) float64
}

// Levels writes those of many stages, from the first on.
func (s *Schedule) Levels(levels []float64, first int) {
	if s.fill != nil {
		s.fill(levels, first)
		return
	}
	for i := range levels {
		levels[i] = s.Level(first + i)
	}
}

// Geometric is first·αᵏ.
func Geometric(first, alpha float64, stages int) Schedule {
	if stages <= 1000 { // Pow is exact for round numbers, but slow
		return Schedule{Stages: stages, Level: func(k int) float64 { return first * math.Pow(alpha, float64(k)) }}
	}
	// A block of stages shares one exponential.
	const block = 64
	rate, within := math.Log(alpha), new([block]float64)
	for k := range within {
		within[k] = quick.Exp(rate * float64(k))
	}
	ofBlock := func(k int) float64 { return first * quick.Exp(rate*float64(k&^(block-1))) }
	return Schedule{
		Stages: stages,
		Level:  func(k int) float64 { return ofBlock(k) * within[k%block] },
		fill: func(levels []float64, k int) {
			for len(levels) > 0 {
				start, count := ofBlock(k), copy(levels, within[k%block:])
				for i := range levels[:count] {
					levels[i] *= start
				}
				levels, k = levels[count:], k+count
			}
		},
	}
}

// Ratio returns α = (last/first)^(1/(stages − 1)), with which a geometric schedule goes from first to last.
func Ratio(first, last float64, stages int) float64 {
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
	return Schedule{Stages: stages, Level: func(k int) float64 {
		done := float64(k) / float64(max(stages-1, 1))
		return first*(1-done) + last*done
	}}
}

// Constant stays at one level.
func Constant(level float64, stages int) Schedule {
	return Schedule{Stages: stages, Level: func(int) float64 { return level }}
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
	if high == 0 {
		return int(low / uint64(c)), int(low % uint64(c))
	}
	q, r := bits.Div64(high, low, uint64(c))
	return int(q), int(r)
}

// Smooth joins the levels by straight lines, as a function of the share of the run that has passed.
func (s Schedule) Smooth(share float64) float64 {
	at := share * float64(s.Stages-1)
	k := min(int(at), s.Stages-1)
	level := s.Level(k)
	return level + (s.Level(min(k+1, s.Stages-1))-level)*(at-float64(k))
}
