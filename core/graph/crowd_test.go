package graph

import (
	"fmt"
	"math"
	mathbits "math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"anneal/core/anneal"
	"anneal/core/ising"
	"anneal/core/random"
	"anneal/core/testkit"
)

// member returns one run's spins, as the model numbers them.
func (c *crowd) member(run int) []int8 {
	values := make([]int8, c.nodes)
	for node, given := range c.given {
		values[given] = int8(c.words[firstNode+node][run/64]>>(run%64)&1)*2 - 1
	}
	return values
}

// smallWeights draws a tree, a star, a clique or two hubs with one of the given numbers of nodes.
func smallWeights(t *rapid.T, sizes ...int) *ising.Model {
	nodes, r := rapid.SampledFrom(sizes).Draw(t, "nodes"), random.New(rapid.IntRange(0, 99).Draw(t, "seed"), random.Instance, 0)
	m := &ising.Model{Form: ising.Ising, Labels: make([]string, nodes), Fields: make([]float64, nodes)}
	m.Fields[0] = float64(rapid.IntRange(-1, 1).Draw(t, "field"))
	shape := rapid.SampledFrom([]string{"tree", "tree", "star", "clique", "hubs", "hubs"}).Draw(t, "shape")
	for j := int32(1); j < int32(nodes); j++ {
		switch {
		case shape == "tree":
			m.Couplings = append(m.Couplings, ising.Coupling{I: int32(r.Below(int(j))), J: j, Weight: float64(r.Below(7) - 3)})
		case shape == "hubs" && nodes > 100:
			m.Couplings = append(m.Couplings, ising.Coupling{J: j, Weight: -3}, ising.Coupling{I: 1, J: max(j, 2), Weight: float64(r.Below(4) - 1)})
		case j >= 127: // the first node has the most votes there can be
		case shape == "star":
			m.Couplings = append(m.Couplings, ising.Coupling{J: j, Weight: 1})
		default: // every stretch is one node long
			for i := range j {
				m.Couplings = append(m.Couplings, ising.Coupling{I: i, J: j, Weight: -1})
			}
		}
	}
	m.Couplings, _ = ising.Merged(nodes, m.Couplings)
	return m
}

func TestACrowdsCostsAreThoseOfItsStates(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		m, r := smallWeights(t, 1, 2, 9, 127, 130), random.New(1, random.Moves, 0)
		n, run := newNetwork(m, 1), rapid.IntRange(0, crowdSize-1).Draw(t, "run")
		require.Equal(t, crowdSize, n.CrowdSize())
		c, rule := n.NewCrowd(r).(*crowd), anneal.Rule{T: rapid.SampledFrom([]float64{0, 2, 1e100}).Draw(t, "T")}
		least := math.Inf(1)
		for range 6 {
			value := m.Value(c.member(run))
			least = min(least, value)
			best, now := c.Costs(run)
			require.Equal(t, [2]float64{least, value}, [2]float64{best, now})
			c.Sweep(rule)
		}
	})
}

func TestEachDigitOfAnAllowanceHasItsOwnChance(t *testing.T) {
	const rounds, q = 60, 0.83
	var a allowances
	a.seed(random.New(1, random.Moves, 0))
	a.prepare(anneal.Rule{T: -1 / math.Log(q)}, 1, 7, true)
	var ones [7]int
	for range rounds {
		a.draw(band)
		for _, planes := range a.planes {
			for k := range ones {
				ones[k] += mathbits.OnesCount64(planes[k][0]) + mathbits.OnesCount64(planes[k][1])
			}
		}
	}
	for k, count := range ones {
		power := math.Pow(q, float64(int(1)<<k))
		expected := rounds * band * crowdSize * power / (1 + power)
		assert.InDelta(t, expected, count, 4*math.Sqrt(expected), "digit %d", k)
	}
}

func TestACrowdsRunsReachTheBoltzmannDistributionIndependently(t *testing.T) {
	const sweeps = 1500
	for name, model := range thermalModels {
		n := networkOf(model)
		if n.groups = nil; name == "uneven" {
			continue
		}
		for _, temperature := range []float64{1.5, 6, 30} {
			c, means, totals := n.NewCrowd(random.New(1, random.Moves, 0)), make([]float64, crowdSize), make([]float64, sweeps)
			var alone []float64
			for sweep := -50; sweep < sweeps; sweep++ {
				c.Sweep(anneal.Rule{T: temperature})
				for run := 0; run < crowdSize && sweep >= 0; run++ {
					_, now := c.Costs(run)
					if means[run], totals[sweep] = means[run]+now/sweeps, totals[sweep]+now; run < 8 {
						alone = append(alone, now)
					}
				}
			}
			what := fmt.Sprint(name, " at ", temperature)
			testkit.Agrees(t, model.MeanEnergy(temperature), means, 0.05+0.004*temperature, what)
			// The variances of independent runs add up. Shared numbers would make that of the sum many times larger.
			assert.InDelta(t, 1, stat.Variance(totals, nil)/stat.Variance(alone, nil)/crowdSize, 0.25, what)
		}
	}
}
