package graph

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/testkit"
)

// These make packs of any size, so that a few spins can be held to exact values.
func ladderOf(setup anneal.Setup) anneal.Method {
	return &packedLadder{Tempering: anneal.NewTempering(setup).(*anneal.Tempering)}
}

func slicesOf(setup anneal.Setup) anneal.Method {
	return &packedSlices{Method: anneal.NewQuantum(setup)}
}

var frustrated = testkit.Ising{Couplings: [][3]float64{{0, 1, -1}, {1, 2, -2}, {0, 2, -1}, {2, 3, 3}}, Fields: []float64{1, 0, 0, -1}}

func plainNetwork(model testkit.Ising) *network {
	n := networkOf(model)
	n.groups = nil
	return n
}

func statesOf(run *anneal.Run) (states [][]int8) {
	for _, replica := range run.Replicas {
		states = append(states, valuesOf(replica.(*spins)))
	}
	return states
}

func TestAPacksCostsAndExplanationsAreThoseOfItsStates(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		m, replicas := smallWeights(t, 13, 33, 130, 240, 250), rapid.SampledFrom([]int{8, 16, 17, 34}).Draw(t, "replicas")
		n, name := newNetwork(m, 1), rapid.SampledFrom([]string{"tempering", "quantum"}).Draw(t, "method")
		heat := rapid.SampledFrom([]float64{1e-9, 2, 500}).Draw(t, "T")
		setup := testkit.PathIntegral(heat/float64(replicas), rapid.SampledFrom([]float64{0, 1, 1e9}).Draw(t, "gamma"), replicas, 3)
		setup.Hot, setup.Cold = heat, 1e-9
		start := func() *anneal.Run {
			return anneal.NewRun(n.Shape(), n.Start(random.New(1, random.Start, 0)), n.OwnMethod(name, setup), random.New(1, random.Moves, 0), anneal.Observer{})
		}
		whole, cut, r := start(), start(), random.New(1, random.Probe, 0)
		for whole.AdvanceTo(math.MaxInt); !cut.Done(); cut = cut.Clone() {
			cut.AdvanceTo(cut.Work + r.Below(2*n.nodes*replicas))
			before, isShift := statesOf(cut), name == "quantum" && cut.Place.Sweep%2 == 1
			cut.AdvanceTo(cut.Work + 1)
			after, mover := statesOf(cut), cut.Replicas[cut.Mover].(*spins)
			require.NotNil(t, mover.seat)
			for i, replica := range cut.Replicas {
				require.Equal(t, m.Value(after[i]), replica.Cost())
			}
			if last, node := cut.Bath.Last, n.given[mover.last.node]; cut.Place.Site+cut.Place.Replica > 0 {
				was := before[cut.Mover]
				require.Equal(t, last.Accepted, was[node] != after[cut.Mover][node])
				delta := 0.0
				if name == "quantum" && !isShift {
					delta = 2 * cut.Bath.JPerp * float64(was[node]*(after[(cut.Mover+replicas-1)%replicas][node]+after[cut.Mover+1][node]))
				}
				for i, state := range before {
					if old := m.Value(state); isShift || i == cut.Mover {
						state[node] *= -1
						delta += m.Value(state) - old
					}
				}
				require.InDelta(t, delta, last.Delta, 1e-9)
			}
		}
		require.Equal(t, statesOf(whole), statesOf(cut))
		assert.Equal(t, m.Value(valuesOf(whole.Best.(*spins))), whole.BestCost)
		best := whole.Best.(*spins)
		values := valuesOf(best)
		values[n.given[0]] *= -1
		assert.Equal(t, m.Value(values)-whole.BestCost, n.inUnits(float64(best.shownRise(0))))
	})
}

func costsOf(replicas []anneal.State) (costs []float64) {
	for _, replica := range replicas {
		costs = append(costs, replica.Cost())
	}
	return costs
}

func TestEveryRungOfAPackReachesItsBoltzmannDistribution(t *testing.T) {
	for name, model := range map[string]testkit.Ising{"frustrated": frustrated, "ring": thermalModels["ring"]} {
		setup := anneal.Setup{Sweeps: 1000, Replicas: 18, Cold: 1.5, Hot: 200}
		energies := testkit.Averages(plainNetwork(model), func() anneal.Method { return ladderOf(setup) }, costsOf)
		for rung, temperature := range ladderOf(setup).(anneal.Tempered).Rungs().Ladder {
			testkit.Agrees(t, model.MeanEnergy(temperature), energies[rung], 0.3, fmt.Sprint(name, " at ", temperature))
		}
	}
}

// exactSlices returns the mean energy and link of a ring of slices, by its transfer matrix.
func exactSlices(model testkit.Ising, pt, gamma float64, slices int) (energy, link float64) {
	energies, spins := model.Energies(), len(model.Fields)
	overlap := func(a, b int) (sum float64) {
		for i := range spins {
			sum += float64(1 - 2*((a^b)>>i&1))
		}
		return sum
	}
	transfer := mat.NewDense(len(energies), len(energies), nil)
	transfer.Apply(func(a, b int, _ float64) float64 {
		return math.Exp(-energies[a]/pt) * math.Pow(math.Tanh(gamma/pt), (float64(spins)-overlap(a, b))/2)
	}, transfer)
	var rest mat.Dense
	rest.Pow(transfer, slices-1)
	z := 0.0
	for a := range energies {
		for b := range energies {
			weight := transfer.At(a, b) * rest.At(b, a)
			z, energy, link = z+weight, energy+weight*energies[a], link+weight*overlap(a, b)/float64(spins)
		}
	}
	return energy / z, link / z
}

func TestAPacksSlicesSampleThePathIntegral(t *testing.T) {
	for _, c := range []struct {
		slices    int
		pt, gamma float64
	}{{4, 6, 3}, {16, 5, 2.5}, {17, 12, 2}, {34, 20, 4}, {6, 600, 150}} {
		method := func() anneal.Method {
			return slicesOf(testkit.PathIntegral(c.pt/float64(c.slices), c.gamma, c.slices, 1500))
		}
		averages := testkit.Averages(plainNetwork(frustrated), method, energyAndLink)
		energy, link := exactSlices(frustrated, c.pt, c.gamma, c.slices)
		testkit.Agrees(t, energy, averages[0], 0.15, fmt.Sprint("energy of ", c))
		testkit.Agrees(t, link, averages[1], 0.03, fmt.Sprint("link of ", c))
	}
}

func TestEachReplicasAllowanceIsGeometricAndItsOwn(t *testing.T) {
	const rounds = 400
	n, qs, ofCoins := plainNetwork(testkit.Ising{Fields: make([]float64, longestBand)}), []float64{0.99, 0.83, 0.83, 0.2, 0.003}, [coinCount]float64{0.002, tieChance, 0.37}
	replicas, all := make([]anneal.State, len(qs)), make([]chances, len(qs))
	for i, q := range qs {
		replicas[i], all[i] = n.newSpins(), chancesAt(q, ofCoins)
	}
	p, allowances, heads := newPack(replicas, []int{0, 1, 2, 3, 4}), make([][]float64, len(qs)), [coinCount]int{}
	fortunes := p.fortunesOf(all...)
	for i := range fortunes {
		p.assign(i, &fortunes[i])
	}
	for round := range rounds {
		p.draw(deal{noise(1 + round/2), round % 2})
		for _, draws := range p.shelves[0].draws[:p.band] {
			for i := range qs {
				allowances[i] = append(allowances[i], float64(draws[0].Bytes()[i]))
			}
			for coin := range heads {
				heads[coin] += int((draws[1].Bytes()[3] ^ fortunes[3].inverted) >> coin & 1)
			}
		}
	}
	count := float64(rounds * p.band)
	isBinomial := func(chance float64, got int, what string) {
		assert.InDelta(t, count*chance, got, 4*math.Sqrt(count*chance*(1-chance))+0.5, what)
	}
	for i, q := range qs {
		for _, rise := range []float64{1, 2, 3, 7, 20, 45, 200, 254} {
			reached := 0
			for _, g := range allowances[i] {
				reached += quick.OneIf(g >= rise)
			}
			isBinomial(math.Pow(q, rise), reached, fmt.Sprint("q ", q, ", d ", rise))
		}
	}
	for coin, chance := range ofCoins {
		isBinomial(chance, heads[coin], fmt.Sprint("coin ", coin))
	}
	assert.InDelta(t, 0, stat.Correlation(allowances[1], allowances[2], nil), 4/math.Sqrt(count))
}
