package anneal_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"anneal/core/anneal"
	"anneal/core/random"
	"anneal/core/testkit"
)

var laws = map[string]*anneal.Law{
	"metropolis": anneal.NewLaw("metropolis", 0), "barker": anneal.NewLaw("barker", 0), "threshold": anneal.NewLaw("threshold", 0),
	"tsallis_q0.5": anneal.NewLaw("tsallis", 0.5), "tsallis_q1.5": anneal.NewLaw("tsallis", 1.5),
}

func TestProbabilitiesOfEveryLaw(t *testing.T) {
	for _, row := range testkit.Reference.Acceptance.Values {
		for name, law := range laws {
			assert.InDelta(t, row[name], anneal.Rule{T: row["T"], Law: law}.Probability(row["delta"]), 1e-8, "%s %v", name, row)
		}
	}
	assert.InDelta(t, math.Exp(-2), anneal.Rule{T: 1, Law: anneal.NewLaw("tsallis", 1+1e-12)}.Probability(2), 1e-9)
}

func TestEveryLawsTableAgreesWithItsFormula(t *testing.T) {
	r := random.New(1, random.Probe, 0)
	for name, law := range laws {
		for i := range 100_000 {
			rule, delta, draw := anneal.Rule{T: float64(i % 3), Law: law}, math.Round(400*r.Normal())/100, r.Uint32()
			if accepted := rule.Accepts(delta, draw); accepted != (anneal.Uniform(draw) < rule.Probability(delta)) {
				require.Fail(t, "the table and the formula differ", "%s: Δ = %v, T = %v, draw %v", name, delta, rule.T, draw)
			}
		}
	}
}

func TestSwapProbabilities(t *testing.T) {
	for _, c := range testkit.Reference.Acceptance.Swaps {
		assert.InDelta(t, c["p"], anneal.SwapProbability(c["T_i"], c["T_j"], c["E_j"]-c["E_i"]), 1e-8)
	}
	assert.Zero(t, anneal.SwapProbability(0, 1, 1e-9))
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
		assert.GreaterOrEqual(t, rule.T*anneal.Metropolis.Ceiling(draw), allowance)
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
