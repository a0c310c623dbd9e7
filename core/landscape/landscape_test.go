package landscape

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"anneal/core/anneal"
	"anneal/core/scenario"
	"anneal/core/testkit"
)

func meanPower(power float64) func([]anneal.State) []float64 {
	return func(beads []anneal.State) []float64 {
		return []float64{anneal.Mean(beads, func(s anneal.State) float64 { return math.Pow(s.(*Ball).X[0], power) })}
	}
}

func oscillator() *Landscape {
	return &Landscape{Cost: func(x []float64) float64 { return x[0] * x[0] / 2 }, Low: -10, High: 10, Origin: []float64{0}, Step: 1}
}

func TestEquipartition(t *testing.T) {
	method := func() anneal.Method { return anneal.NewAnneal(testkit.Thermal(0.25, 10_000)) }
	testkit.Agrees(t, 0.25, testkit.Averages(oscillator(), method, meanPower(2))[0], 0.01, "⟨x²⟩")
}

func TestRingPolymer(t *testing.T) {
	c := testkit.Reference.Quantum.RingPolymer
	for _, row := range c.Trotter {
		method := func() anneal.Method { return anneal.NewQuantum(testkit.PathIntegral(c.T, c.Gamma, row.P, 10_000)) }
		testkit.Agrees(t, row.X2, testkit.Averages(oscillator(), method, meanPower(2))[0], 0.02, "⟨x²⟩")
	}
}

func TestWithoutFluctuationsTheRingIsOneClassicalBall(t *testing.T) {
	method := func() anneal.Method { return anneal.NewQuantum(testkit.PathIntegral(0.25, 0, 8, 10_000)) }
	testkit.Agrees(t, 0.25, testkit.Averages(oscillator(), method, meanPower(2))[0], 0.015, "⟨x²⟩")
}

func TestWallsDoNotAttract(t *testing.T) {
	flat := &Landscape{Cost: func([]float64) float64 { return 0 }, Low: -1, High: 1, Origin: []float64{1}, Step: 0.8}
	method := func() anneal.Method { return anneal.NewAnneal(testkit.Thermal(1, 10_000)) }
	testkit.Agrees(t, 1.0/3, testkit.Averages(flat, method, meanPower(2))[0], 0.01, "⟨x²⟩")
}

func openPreset(t *testing.T, given scenario.Values) *instance {
	given["instance"] = 1.0
	in, err := open(scenario.NewSettings(Scene.Table, given))
	require.NoError(t, err)
	return in.(*instance)
}

func TestKnownValues(t *testing.T) {
	assert.InDelta(t, 21.25, openPreset(t, scenario.Values{"preset": "rastrigin"}).cost([]float64{1, 0.5}), 1e-12)
	assert.InDelta(t, 20-20*math.Exp(-0.2), openPreset(t, scenario.Values{"preset": "ackley"}).cost([]float64{1, 1}), 1e-12)
}

func TestTheMarkedOptimumIsTheOptimum(t *testing.T) {
	for _, name := range []string{"rugged", "rastrigin", "ackley"} {
		assert.InDelta(t, 0, *openPreset(t, scenario.Values{"preset": name}).Describe().Optimum, 1e-8, name)
	}
	// The slope 4x³ − 4x − 0.4 vanishes at x = 1.04668053.
	assert.InDelta(t, -0.40954428, *openPreset(t, scenario.Values{"preset": "doublewell"}).Describe().Optimum, 1e-7)
	assert.Greater(t, *openPreset(t, scenario.Values{"preset": "mountains"}).Describe().Optimum, 3200.0)
}
