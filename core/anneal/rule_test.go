package anneal_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"anneal/core/anneal"
	"anneal/core/testkit"
)

func TestMetropolisProbabilities(t *testing.T) {
	for _, row := range testkit.Reference.Acceptance.Values {
		assert.InDelta(t, row["metropolis"], anneal.Rule{T: row["T"]}.Probability(row["delta"]), 1e-8, "%v", row)
	}
}

func TestHillClimbingRefusesTies(t *testing.T) {
	assert.False(t, anneal.Rule{Strict: true}.Accepts(0, 0))
	assert.True(t, anneal.Rule{Strict: true}.Accepts(-1e-300, math.MaxUint32))
	assert.True(t, anneal.Rule{}.Accepts(0, math.MaxUint32))
}

func TestUndefinedAndForbiddenMovesAreRefused(t *testing.T) {
	for _, temperature := range []float64{0, 1, 1e100} {
		assert.False(t, anneal.Rule{T: temperature}.Accepts(math.NaN(), 0))
		assert.False(t, anneal.Rule{T: temperature}.Accepts(math.Inf(1), 0))
	}
}

func TestTheTableNeverChangesAVerdict(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rule, draw := anneal.Rule{T: rapid.Float64Range(1e-9, 1e9).Draw(t, "T")}, rapid.Uint32().Draw(t, "draw")
		allowance := -rule.T * math.Log((float64(draw)+0.5)/(1<<32))
		assert.True(t, rule.Accepts(allowance*0.999, draw))
		assert.False(t, rule.Accepts(allowance*1.001, draw))
		assert.GreaterOrEqual(t, rule.Ceiling(draw), allowance)
	})
}

func TestAutomaticTemperature(t *testing.T) {
	reference := testkit.Reference.Acceptance.AutomaticT0
	for _, c := range reference.Cases {
		for _, unit := range []float64{1e-9, 1, 1e9} {
			deltas := floats.ScaleTo(make([]float64, len(reference.Deltas)), unit, reference.Deltas)
			assert.InEpsilon(t, c.T0*unit, anneal.TemperatureFor(deltas, c.Target), 1e-7)
		}
	}
	assert.Equal(t, 1.0, anneal.TemperatureFor([]float64{0, -1, math.Inf(1), math.NaN()}, 0.8))
}
