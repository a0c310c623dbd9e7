package landscape

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"anneal/core/anneal"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/testkit"
)

func meanPower(power float64) func([]anneal.State) []float64 {
	return func(beads []anneal.State) []float64 {
		return []float64{anneal.Mean(beads, func(s anneal.State) float64 { return math.Pow(s.(*Ball).X[0], power) })}
	}
}

func line(f func(float64) float64, reach float64) *Landscape {
	return &Landscape{
		Function: Function{Part: func(x []float64, _ int) float64 { return f(x[0]) }},
		Sense:    1, Ranges: []Range{{-reach, reach}}, Origin: []float64{0}, Stride: 1, Bits: 12,
	}
}

func oscillator() *Landscape {
	return line(func(x float64) float64 { return x * x / 2 }, 10)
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
	flat := line(func(float64) float64 { return 0 }, 1)
	method := func() anneal.Method { return anneal.NewAnneal(testkit.Thermal(1, 10_000)) }
	testkit.Agrees(t, 1.0/3, testkit.Averages(flat, method, meanPower(2))[0], 0.01, "⟨x²⟩")
}

func opened(t *testing.T, given scenario.Values) *instance {
	given["instance"] = 1.0
	in, err := open(scenario.NewSettings(Scene.Table, given))
	require.NoError(t, err)
	return in.(*instance)
}

func TestKnownValues(t *testing.T) {
	assert.Equal(t, 1005.0, opened(t, scenario.Values{"preset": "rosenbrock", "size": 3.0}).ballAt([]float64{-1, 2, 1}).cost)
	assert.InDelta(t, 21.25, opened(t, scenario.Values{"preset": "rastrigin"}).ballAt([]float64{1, 0.5}).cost, 1e-12)
	assert.InDelta(t, 20-20*math.Exp(-0.2), opened(t, scenario.Values{"preset": "ackley"}).ballAt([]float64{1, 1}).cost, 1e-12)
}

func TestTheMarkedOptimumIsTheOptimum(t *testing.T) {
	for _, name := range []string{"rugged", "rastrigin", "ackley", "rosenbrock"} {
		for _, size := range []float64{1, 2, 30} {
			assert.InDelta(t, 0, *opened(t, scenario.Values{"preset": name, "size": size}).Describe().Optimum, 1e-4, name)
		}
	}
	// The slope 4x³ − 4x − 0.4 vanishes at x = 1.04668053.
	assert.InDelta(t, -0.40954428, *opened(t, scenario.Values{"preset": "doublewell"}).Describe().Optimum, 1e-7)
	assert.Greater(t, *opened(t, scenario.Values{"preset": "mountains"}).Describe().Optimum, 3200.0)
}

// For the move that follows the slope, this tests Hastings's term.
func TestEveryMoveSamplesBoltzmann(t *testing.T) {
	testkit.NativeOnly(t)
	for move, name := range moveNames {
		l := line(func(x float64) float64 { return (x - 0.1) * (x - 0.1) / 2 }, 3)
		l.Move, l.Stride, l.Cells = Move(move), 0.5, 24
		l.Origin[0] = l.onGrid(0, 1)
		method := func() anneal.Method { return anneal.NewAnneal(testkit.Thermal(0.25, 40_000)) }
		testkit.Agrees(t, 0.125, testkit.Averages(l, method, func(s []anneal.State) []float64 { return []float64{s[0].Cost()} })[0], 0.01, name)
	}
}

// proposals draws steps from the place 0.5 on a slope that rises to the right.
func proposals(move Move, bath anneal.Bath, measure func(proposal) float64) []float64 {
	l, r := line(func(x float64) float64 { return x }, 1e4), random.New(1, random.Moves, 0)
	l.Move = move
	ball, sample := l.ballAt([]float64{l.onGrid(0, 0.5)}), make([]float64, 20_000)
	for i := range sample {
		ball.Propose(0, &bath, r)
		sample[i] = measure(ball.last)
	}
	slices.Sort(sample)
	return sample
}

func TestLawsOfTheSteps(t *testing.T) {
	step := func(p proposal) float64 { return p.to - p.from }
	// Each tolerance is four standard errors of the quantile.
	assert.InDelta(t, 1.645, proposals(Gaussian, anneal.Bath{}, step)[19_000], 0.06)
	assert.InDelta(t, math.Tan(0.45*math.Pi), proposals(Cauchy, anneal.Bath{}, step)[19_000], 0.8)
	assert.InDelta(t, 1.645*2, proposals(Shrinking, anneal.Bath{Heat: 1}, step)[19_000], 0.12)
	assert.InDelta(t, 1.645*0.2, proposals(Shrinking, anneal.Bath{Heat: 0.01}, step)[19_000], 0.012)
	assert.InDelta(t, -0.25, proposals(Slope, anneal.Bath{Rule: anneal.Rule{T: 2}}, step)[10_000], 0.036)
}

func TestHighBitsAreFavouredWhileHot(t *testing.T) {
	place := func(p proposal) float64 { return float64(p.bit) }
	assert.Equal(t, 4.0, proposals(Binary, anneal.Bath{Heat: 1}, place)[10_000])
	assert.Equal(t, 9.0, proposals(Binary, anneal.Bath{Heat: 0}, place)[10_000])
}

func TestCodes(t *testing.T) {
	l := &Landscape{Ranges: []Range{{0, 15}}, Bits: 4}
	for move, want := range map[Move][2]uint64{Binary: {0b0111, 0b1000}, Gray: {0b0100, 0b1100}} {
		l.Move = move
		assert.Equal(t, want, [2]uint64{l.encode(0, 7), l.encode(0, 8)})
		for x := range 16 {
			assert.InDelta(t, x, l.decode(0, l.encode(0, float64(x))), 1e-12)
		}
	}
}

func TestActionOfABarrier(t *testing.T) {
	const height, width = 9.0, 0.8
	for share, shape := range map[float64]func(u float64) float64{
		1:           func(float64) float64 { return 1 },
		math.Pi / 4: func(u float64) float64 { return 1 - u*u },
		2.0 / 3:     func(u float64) float64 { return 1 - math.Abs(u) },
	} {
		ball, r := line(func(x float64) float64 {
			if math.Abs(x) >= width/2 {
				return 0
			}
			return height * shape(2*x/width)
		}, 2).ballAt([]float64{-1}), random.New(1, random.Moves, 0)
		for range 50 {
			if _, action := ball.ProposeJump(0, true, r); ball.last.to > width/2 {
				assert.InEpsilon(t, share*width*math.Sqrt(height), action, 0.01)
			} else {
				assert.Zero(t, action)
			}
		}
	}
}

func TestCrossingRateOfTheTunnellingWalker(t *testing.T) {
	const height, width, gamma = 4.0, 0.5, 0.6
	l := line(func(x float64) float64 { return height * max(0, math.Copysign(1, width/2-math.Abs(x))) }, 2)
	l.Origin[0], l.Stride = -1, 1e-9
	var sides [2]float64
	method := func() anneal.Method { return anneal.NewTunnel(testkit.PathIntegral(1, gamma, 1, 4000)) }
	crossings := testkit.Averages(l, method, func(s []anneal.State) []float64 {
		sides = [2]float64{sides[1], math.Copysign(1, s[0].(*Ball).X[0])}
		return []float64{max(0, -sides[0]*sides[1])}
	})[0]
	// Every other move is a jump, and 1.75 of the range of 4 lies on the far side.
	testkit.Agrees(t, 0.5*1.75/4*math.Exp(-width*math.Sqrt(height)/gamma), crossings, 0.004, "crossings per move")
}

func TestTheBasinReachesToTheRidge(t *testing.T) {
	// The slope 4x³ − 4x − 0.4 also vanishes at x = −0.101.
	in := opened(t, scenario.Values{"preset": "doublewell"})
	for x, want := range map[float64]bool{-1: false, -0.11: false, -0.09: true, 1.7: true} {
		assert.Equal(t, want, in.IsInBasin(in.ballAt([]float64{x})), "x = %v", x)
	}
}
