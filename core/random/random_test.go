package random

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"gonum.org/v1/gonum/stat"
)

func TestSourceIsSplitMix64(t *testing.T) {
	s := Source{state: 1234567} // generated instances, and so links, depend on this very sequence
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		assert.Equal(t, want, s.Uint64())
	}
}

func TestStreamsDiffer(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range 30 {
		for purpose := Instance; purpose <= Probe; purpose++ {
			for index := range 30 {
				seen[New(seed, purpose, index).Uint64()] = true
			}
		}
	}
	assert.Len(t, seen, 30*4*30)
}

func TestMoments(t *testing.T) {
	s := New(1, Moves, 0)
	for name, c := range map[string]struct {
		draw           func() float64
		mean, variance float64
	}{
		"uniform": {s.Float, 0.5, 1.0 / 12},
		"normal":  {s.Normal, 0, 1},
		"die":     {func() float64 { return float64(s.Below(6)) }, 2.5, 35.0 / 12},
	} {
		sample := make([]float64, 200_000)
		for i := range sample {
			sample[i] = c.draw()
		}
		// Four standard errors are at most 0.016 for a mean, and 1.3% of a variance.
		mean, variance := stat.MeanVariance(sample, nil)
		assert.InDelta(t, c.mean, mean, 0.016, name)
		assert.InEpsilon(t, c.variance, variance, 0.013, name)
	}
}

func TestNormalFollowsTheBellCurveIntoItsTails(t *testing.T) {
	const draws = 4_000_000
	s, edges := New(2, Moves, 0), []float64{-4, -3.5, -2, -0.5, 0, 0.1, 1, 3, 3.6}
	below := make([]float64, len(edges))
	for range draws {
		x := s.Normal()
		for i, edge := range edges {
			if x < edge {
				below[i]++
			}
		}
	}
	for i, edge := range edges {
		p := math.Erfc(-edge/math.Sqrt2) / 2
		assert.InDelta(t, p*draws, below[i], 4*math.Sqrt(draws*p*(1-p)), "below %v", edge)
	}
}
