package graph

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/testkit"
)

// starred has two hubs, with an odd and an even number of votes. They are not few, so the network has to be told to set them apart.
var starred = testkit.Ising{Couplings: [][3]float64{{0, 1, -90}, {0, 2, 100}, {0, 3, -110}, {1, 2, 20}, {3, 4, 70}}, Fields: []float64{51, 0, 3, -8, -20}}

func starredNetwork(t *testing.T) *network {
	n := plainNetwork(starred)
	require.False(t, n.isNarrow)
	n.setApart(slices.Sorted(slices.Values([]int{int(n.numbers[0]), int(n.numbers[3])})))
	return n
}

func TestAFewHubsLeaveAGraphItsWords(t *testing.T) {
	for hubs, suits := range map[int]bool{0: true, 1: true, 3: true, 4: false} {
		model := testkit.Ising{Fields: make([]float64, 160)}
		for node := range model.Fields {
			model.Fields[node] = float64(127 + quick.OneIf(node < hubs))
		}
		model.Fields[159] = 1
		n := networkOf(model)
		assert.Equal(t, suits, n.CrowdSize() > 0, hubs)
	}
}

func TestAHubsFieldTakesNoVotes(t *testing.T) {
	model := testkit.Ising{Couplings: [][3]float64{{0, 1, 1}}, Fields: make([]float64, 100)}
	model.Fields[0], model.Fields[99] = 1e7, -1e7
	n := networkOf(model)
	c := n.NewCrowd(random.New(1, random.Moves, 0)).(*crowd)
	c.Sweep(anneal.Rule{Strict: true})
	c.Sweep(anneal.Rule{Strict: true})
	_, now := c.Costs(77)
	assert.Equal(t, -2e7-1, now)
	assert.Less(t, len(c.votes)+len(newRollCall(n).ofHubs[int(n.numbers[0])].votes), 3000)
}

func TestACrowdWithHubsReachesTheBoltzmannDistribution(t *testing.T) {
	const sweeps = 1500
	for _, temperature := range []float64{70, 200, 900} {
		c, means := starredNetwork(t).NewCrowd(random.New(1, random.Moves, 0)), make([]float64, crowdSize)
		for sweep := -300; sweep < sweeps; sweep++ {
			c.Sweep(anneal.Rule{T: temperature})
			for run := 0; run < crowdSize && sweep >= 0; run++ {
				_, now := c.Costs(run)
				means[run] += now / sweeps
			}
		}
		testkit.Agrees(t, starred.MeanEnergy(temperature), means, 4, fmt.Sprint("at ", temperature))
	}
}

func TestPacksWithHubsReachTheirDistributions(t *testing.T) {
	setup := anneal.Setup{Sweeps: 1000, Replicas: 18, Cold: 60, Hot: 500}
	energies := testkit.Averages(starredNetwork(t), func() anneal.Method { return ladderOf(setup) }, costsOf)
	for rung, temperature := range ladderOf(setup).(anneal.Tempered).Rungs().Ladder {
		testkit.Agrees(t, starred.MeanEnergy(temperature), energies[rung], 8, fmt.Sprint("at ", temperature))
	}
	const count, pt, gamma = 18, 400.0, 150.0
	averages := testkit.Averages(starredNetwork(t), func() anneal.Method { return slicesOf(testkit.PathIntegral(pt/count, gamma, count, 1500)) }, energyAndLink)
	energy, link := exactSlices(starred, pt, gamma, count)
	testkit.Agrees(t, energy, averages[0], 4, "energy")
	testkit.Agrees(t, link, averages[1], 0.03, "link")
}
