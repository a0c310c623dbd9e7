package graph

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"anneal/core/anneal"
	"anneal/core/ising"
	"anneal/core/random"
	"anneal/core/testkit"
)

// AnyModel draws a small model with whole, decimal or arbitrary weights, at any of several scales.
func AnyModel(t *rapid.T, mostNodes int) *ising.Model {
	n := rapid.IntRange(1, mostNodes).Draw(t, "nodes")
	m := &ising.Model{Form: rapid.SampledFrom([]ising.Form{ising.MaxCut, ising.Ising, ising.QUBO}).Draw(t, "form"), Fields: make([]float64, n)}
	r, kind := random.New(rapid.IntRange(0, 999).Draw(t, "seed"), random.Instance, 0), rapid.IntRange(0, 3).Draw(t, "kind")
	scale := rapid.SampledFrom([]float64{1, 1, 1e-9, 1e9}).Draw(t, "scale")
	weight := func() float64 {
		return scale * float64(r.Below(2)) * []float64{1, float64(r.Below(7) - 3), float64(r.Below(41)-20) / 10, r.Normal()}[kind]
	}
	for i := range int32(n) {
		if m.Labels = append(m.Labels, strconv.Itoa(int(i))); m.Form != ising.MaxCut {
			m.Fields[i], m.Offset = weight(), weight()
		}
		for j := range i {
			m.Couplings = append(m.Couplings, ising.Coupling{I: j, J: i, Weight: weight()})
		}
	}
	m.Couplings, _ = ising.Merged(n, m.Couplings)
	return m
}

// Slack is the rounding that a recount of a model's value may have.
func Slack(m *ising.Model) float64 {
	total := math.Abs(m.Offset)
	for _, field := range m.Fields {
		total += math.Abs(field)
	}
	for _, c := range m.Couplings {
		total += math.Abs(c.Weight)
	}
	return 1e-14 * total
}

// BruteForce returns the best value for a sense of 1 or −1.
func BruteForce(m *ising.Model, sense float64) float64 {
	best, values := math.Inf(1), make([]int8, len(m.Labels))
	for state := range 1 << len(values) {
		for i := range values {
			values[i] = int8(state>>i&1*2 - 1)
		}
		best = min(best, sense*m.Value(values))
	}
	return sense * best
}

func TestTheCensusFindsWhatBruteForceDoes(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		m, sense := AnyModel(t, 12), rapid.SampledFrom([]int64{1, -1}).Draw(t, "sense")
		in := &instance{network: newNetwork(m, sense), Diagram: &Diagram{sense: sense}}
		in.census = newCensus(in.network)
		_, known := in.Bound()
		require.False(t, known)
		for in.Ponder() {
		}
		bound, _ := in.Bound()
		assert.InDelta(t, BruteForce(m, float64(sense)), bound, Slack(m))
	})
}

// Single moves go by the textbook rule alone, and whole sweeps by the kernel.
func TestTheKernelMakesTheTextbooksDecisions(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		m := AnyModel(t, 30)
		if rapid.IntRange(0, 3).Draw(t, "large") == 0 {
			m = smallWeights(t, 130)
		}
		n := newNetwork(m, 1)
		n.groups = n.findGroups()
		bath := anneal.Bath{Rule: anneal.Rule{
			T:   rapid.SampledFrom([]float64{0, 0.3, 1, 2, n.inUnits(n.epsilon), 1e100}).Draw(t, "T"),
			Law: anneal.NewLaw(rapid.SampledFrom(anneal.LawNames).Draw(t, "law"), 1.5),
		}}
		if rapid.IntRange(0, 4).Draw(t, "strict") == 0 {
			bath.Rule = anneal.Rule{Strict: true}
		}
		r := random.New(1, random.Start, 0)
		if rapid.Bool().Draw(t, "slices") {
			bath.Before, bath.After, bath.JPerp = n.Start(r), n.Start(r), 0.37*n.inUnits(n.epsilon)
		}
		fast := n.Start(r).(*spins)
		slow, same, flips := fast.Clone().(*spins), *r, 0
		for range 100 {
			bath.Hurried = !bath.Hurried
			flips += fast.Try(0, n.nodes, &bath, r)
			unhurried := bath
			unhurried.Hurried = false
			for node := range n.nodes {
				flips -= slow.Try(node, 1, &unhurried, &same)
			}
		}
		require.Equal(t, slow.values, fast.values)
		assert.Zero(t, flips)
		assert.InDelta(t, m.Value(valuesOf(fast)), fast.Cost(), Slack(m))
		slow.recount()
		assert.Equal(t, slow.energy, fast.energy)
	})
}

func valuesOf(s *spins) (values []int8) {
	for node := range s.values {
		values = append(values, s.of(node))
	}
	return values
}

// networkOf turns the reference's H = −ΣJss − Σhs into a file's sign.
func networkOf(reference testkit.Ising) *network {
	m := &ising.Model{Form: ising.Ising, Labels: make([]string, len(reference.Fields))}
	for _, field := range reference.Fields {
		m.Fields = append(m.Fields, -field)
	}
	for _, c := range reference.Couplings {
		m.Couplings = append(m.Couplings, ising.Coupling{I: int32(min(c[0], c[1])), J: int32(max(c[0], c[1])), Weight: -c[2]})
	}
	m.Couplings, _ = ising.Merged(len(m.Fields), m.Couplings)
	n := newNetwork(m, 1)
	n.groups = n.findGroups()
	return n
}

var thermalModels = map[string]testkit.Ising{
	"uneven": testkit.Ising(testkit.Reference.Quantum.Input),
	"stiff":  {Couplings: [][3]float64{{0, 1, 5}, {1, 2, -4}, {0, 2, 1}, {2, 3, 1}, {3, 4, -1}, {1, 4, 0.5}, {0, 3, 1}}, Fields: []float64{0.5, 0, 1, 0, -1}},
	// With ties always accepted, a fixed order never leaves some cycles of states here.
	"ring":     {Couplings: [][3]float64{{0, 1, 1}, {1, 2, 1}, {2, 3, 1}, {0, 3, 1}}, Fields: make([]float64, 4)},
	"triangle": {Couplings: [][3]float64{{0, 1, -1}, {1, 2, -1}, {0, 2, -1}}, Fields: make([]float64, 3)},
}

func TestWalkersReachTheBoltzmannDistribution(t *testing.T) {
	const temperature = 1.5
	for name, model := range thermalModels {
		barker, ladder := testkit.Thermal(temperature, 3000), anneal.Setup{Sweeps: 3000, Replicas: 3, Cold: temperature, Hot: 4}
		barker.Law = anneal.NewLaw("barker", 0)
		for how, method := range map[string]func() anneal.Method{
			"metropolis": func() anneal.Method { return anneal.NewAnneal(testkit.Thermal(temperature, 3000)) },
			"barker":     func() anneal.Method { return anneal.NewAnneal(barker) },
			"tempering":  func() anneal.Method { return anneal.NewTempering(ladder) },
		} {
			energies := testkit.Averages(networkOf(model), method, func(replicas []anneal.State) []float64 { return []float64{replicas[0].Cost()} })
			testkit.Agrees(t, model.MeanEnergy(temperature), energies[0], 0.06, name+" by "+how)
		}
	}
}

// energyAndLink returns the slices' mean cost, and the mean product of a spin with its copy in the next slice.
func energyAndLink(slices []anneal.State) []float64 {
	link, nodes := 0, slices[0].(*spins).network.nodes
	for k, slice := range slices {
		for node := range nodes {
			link += int(slice.(*spins).of(node) * slices[(k+1)%len(slices)].(*spins).of(node))
		}
	}
	return []float64{anneal.Mean(slices, anneal.State.Cost), float64(link) / float64(len(slices)*nodes)}
}

func TestSlicesSampleThePathIntegral(t *testing.T) {
	n := networkOf(thermalModels["uneven"])
	for _, c := range testkit.Reference.Quantum.Cases {
		for _, row := range c.Trotter {
			if row.P > 8 {
				continue
			}
			method := func() anneal.Method { return n.OwnMethod("quantum", testkit.PathIntegral(c.T, c.Gamma, row.P, 2000)) }
			averages := testkit.Averages(n, method, energyAndLink)
			what := fmt.Sprint("T ", c.T, ", Γ ", c.Gamma, ", P ", row.P)
			testkit.Agrees(t, row.Energy, averages[0], 0.1, "energy at "+what)
			testkit.Agrees(t, row.Link, averages[1], 0.02, "link at "+what)
		}
	}
}

func TestTiesLeadDownhillInTheEndAtZeroTemperature(t *testing.T) {
	n, r := networkOf(thermalModels["ring"]), random.New(1, random.Moves, 0)
	for range 50 {
		s := n.Start(r)
		for range 100 {
			s.Try(0, n.nodes, &anneal.Bath{}, r)
		}
		assert.Equal(t, -4.0, s.Cost())
	}
}

func TestAGroupsRiseIsTheChangeInCost(t *testing.T) {
	n, r := networkOf(thermalModels["stiff"]), random.New(1, random.Moves, 0)
	s, sizes := n.Start(r).(*spins), map[int]bool{}
	bath := &anneal.Bath{Before: n.Start(r), After: n.Start(r), JPerp: 0.3}
	cost := func() float64 {
		values, link := make([]float64, n.nodes), 0.0
		for i, value := range s.values {
			values[n.given[i]] = float64(value)
			link += float64(value * (bath.Before.(*spins).values[i] + bath.After.(*spins).values[i]))
		}
		return thermalModels["stiff"].Energy(values) - bath.JPerp*link
	}
	for range 200 {
		before, delta := cost(), s.Propose(r.Below(n.nodes), bath, r)
		if s.Accept(); s.last.group != nil {
			sizes[len(s.last.group.members)] = true
		}
		require.InDelta(t, cost()-before, delta, 1e-12)
	}
	assert.Equal(t, map[int]bool{2: true, 3: true}, sizes)
}
