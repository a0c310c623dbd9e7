package schedule_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"anneal/core/schedule"
	"anneal/core/testkit"
)

func TestGeometricStopsAtTheLastLevelNotBelowTheEnd(t *testing.T) {
	assert.Equal(t, 4.0, schedule.GeometricStages(8, 1, 0.5))
	assert.Equal(t, 3.0, schedule.GeometricStages(8, 1.001, 0.5))
	assert.Equal(t, 4.0, schedule.GeometricStages(1, 0.001, 0.1))
	assert.Equal(t, 1.0, schedule.GeometricStages(2, 2, 0.9))
	assert.Equal(t, 1.0, schedule.GeometricStages(2, 1, 1e-300))
}

func TestRatioSpansTheStages(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		first, fall := rapid.Float64Range(1e-9, 1e9).Draw(t, "first"), rapid.Float64Range(1.1, 1e6).Draw(t, "fall")
		stages := rapid.IntRange(2, 1_000_000).Draw(t, "stages")
		alpha := schedule.Ratio(first, first/fall, stages)
		assert.Equal(t, float64(stages), schedule.GeometricStages(first, first/fall, alpha))
		assert.InEpsilon(t, first/fall, schedule.Geometric(first, alpha, stages).Level(stages-1), 1e-9)
	})
}

func TestLogarithmicIsHajeksLaw(t *testing.T) {
	const c = 2.0
	for _, k := range []int{1, 2, 1000} {
		assert.InEpsilon(t, c/math.Log(float64(k+1)), law("logarithmic", schedule.Spec{First: c / math.Ln2, Stages: 1000}).Level(k-1), 1e-12)
	}
}

func TestLinearIncludesBothEnds(t *testing.T) {
	s := schedule.Linear(3, 0, 4)
	assert.InDeltaSlice(t, []float64{3, 2, 1}, []float64{s.Level(0), s.Level(1), s.Level(2)}, 1e-15)
	assert.Zero(t, s.Level(3))
	assert.Equal(t, 3.0, schedule.Linear(3, 0, 1).Level(0))
}

func TestSweepsAndStagesAgree(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		stages, sweeps := rapid.IntRange(1, 1e12).Draw(t, "stages"), rapid.IntRange(1, 1e12).Draw(t, "sweeps")
		sweep := rapid.IntRange(0, sweeps-1).Draw(t, "sweep")
		stage := schedule.StageOf(sweep, stages, sweeps)
		assert.LessOrEqual(t, schedule.FirstSweep(stage, stages, sweeps), sweep)
		assert.Greater(t, schedule.FirstSweep(stage+1, stages, sweeps), sweep)
	})
}

func law(name string, spec schedule.Spec) schedule.Schedule {
	return schedule.Laws[slices.IndexFunc(schedule.Laws, func(l schedule.Law) bool { return l.Name == name })].Make(spec)
}

func TestShapes(t *testing.T) {
	spec := schedule.Spec{First: 9, Last: 1, Stages: 6, Rounds: 2, Points: []schedule.Point{{At: 0.2, Level: 4}, {At: 0.6, Level: 8}, {At: 0.6, Level: 1}, {At: 0.8}}}
	for name, want := range map[string][]float64{
		"inverse":        {9, 4.5, 3, 2.25, 1.8, 1.5},
		"sqrt":           {9, 9 / math.Sqrt2, 9 / math.Sqrt(3), 4.5, 9 / math.Sqrt(5), 9 / math.Sqrt(6)},
		"quench":         {9, 9, 1, 1, 1, 1},
		"heating":        {1, 2.6, 4.2, 5.8, 7.4, 9},
		"heat-hold-cool": {1, 9, 9, 19.0 / 3, 11.0 / 3, 1},
		"reheat":         {9, 3, 1, 9, 3, 1},
		"drawn":          {4, 4, 6, 1, 0, 0},
	} {
		for k, level := range want {
			assert.InDelta(t, level, law(name, spec).Level(k), 1e-12, "%s, stage %d", name, k)
		}
	}
}
