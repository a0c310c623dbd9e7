package tour

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"anneal/core/anneal"
	"anneal/core/random"
	"anneal/core/testkit"
)

// anyCities draws coordinates from few values, so that ties and twins are common.
func anyCities(t *rapid.T) *Cities {
	c := &Cities{count: rapid.IntRange(1, 70).Draw(t, "count"), metric: &metrics[rapid.IntRange(0, len(metrics)-1).Draw(t, "metric")]}
	spread := rapid.SampledFrom([]float64{0, 1e4}).Draw(t, "spread") // between four clusters
	r, values := random.New(rapid.IntRange(0, 999).Draw(t, "seed"), random.Instance, 0), rapid.SampledFrom([]int{1, 4, 300}).Draw(t, "values")
	c.coordinates = generate(c.count, func(int) (p point) {
		for axis := range c.metric.dimensions {
			p[axis] = float64(r.Below(values))*1.15 + spread*float64(r.Below(2))
		}
		return p
	})
	return c
}

func asMatrix(c *Cities) *Cities {
	matrix := &Cities{count: c.count}
	for pair := range c.count * c.count {
		matrix.matrix = append(matrix.matrix, c.Distance(pair/c.count, pair%c.count))
	}
	return matrix
}

func TestMovesKeepATourAndItsLength(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		c := anyCities(t)
		if rapid.Bool().Draw(t, "matrix") {
			c = asMatrix(c)
		}
		for city := range min(c.count-1, rapid.IntRange(0, 3).Draw(t, "fixed")) {
			c.fixed = append(c.fixed, [2]int{city, city + 1})
		}
		p, r := Problem{network: newNetwork(c)}, random.New(1, random.Moves, 0)
		p.move, p.uniform = Move(rapid.IntRange(0, len(moveNames)-1).Draw(t, "move")), rapid.Bool().Draw(t, "uniform")
		tour := p.Start(r).(*Tour)
		tour.ring = newRing(tour.ring.appendOrder(nil), rapid.IntRange(1, c.count).Draw(t, "width"))
		bath := &anneal.Bath{Rule: anneal.Rule{T: rapid.SampledFrom([]float64{0, 30, 1e100}).Draw(t, "T")}}
		if rapid.Bool().Draw(t, "coupled") {
			bath.Before, bath.After, bath.JPerp = p.Start(r), p.Start(r), 5
		}
		// Single moves are weighed in full, and whole sweeps rule most of theirs out.
		slow, same := tour.Clone().(*Tour), *r
		for range 40 {
			tour.Try(0, c.count, bath, r)
			for city := range c.count {
				slow.Try(city, 1, bath, &same)
			}
		}
		order := tour.Order()
		require.Equal(t, slow.Order(), order)
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(order))), c.count)
		require.Equal(t, lengthOf(c, order), tour.Cost())
		require.True(t, keepsFixedLegs(c, order))
		inner := tour.ring.appendOrder(nil)
		for i, city := range inner {
			position, _, _, _ := tour.ring.positions(city, 0, 0, 0)
			require.Equal(t, i, position)
			require.Equal(t, 1, tour.stops[city].joins(inner[(i+1)%c.count]))
		}
	})
}

func TestNoLegIsShorterThanItsEmbeddingPromises(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		n := newNetwork(anyCities(t))
		for a := range n.space {
			for b := range a {
				require.GreaterOrEqual(t, n.distance(int32(a), int32(b))+0.5+1e-9, math.Sqrt(n.space[a].squaredDistance(&n.space[b])))
			}
		}
	})
}

func TestTreeFindsWhatAScanFinds(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		points := anyCities(t).coordinates
		tree, quadrant := newKDTree(points), rapid.IntRange(anyQuadrant, 3).Draw(t, "quadrant")
		for city := range points {
			var found shortlist
			var want []float64
			for other := range points {
				if other != city && tree.reaches(&points[other], &points[other], &points[city], quadrant) {
					want = append(want, points[city].squaredDistance(&points[other]))
				}
			}
			slices.Sort(want)
			found.reset(5)
			tree.search(int32(city), quadrant, &found)
			require.Equal(t, want[:min(5, len(want))], found.keys)
		}
	})
}

func TestPartnersReachAcrossClusters(t *testing.T) {
	r := random.New(1, random.Instance, 0)
	c := &Cities{count: 60, metric: &metrics[0], coordinates: generate(60, func(i int) point {
		return point{float64(i%2)*1e6 + 1000*r.Float(), 1000 * r.Float()}
	})}
	for _, cities := range []*Cities{c, asMatrix(c)} {
		assert.True(t, slices.ContainsFunc(newNetwork(cities).near, func(p partnerList) bool { return p.lengths[partners-1] > 9e5 }))
	}
}

func TestAnnealingFindsTheOptimumOfSmallMaps(t *testing.T) {
	for seed := range 20 {
		r := random.New(seed, random.Instance, 0)
		c := presets[0].cities(4+seed%4, r)
		p := Problem{network: newNetwork(c)}
		run := anneal.NewRun(p.Shape(), p.Start(r), anneal.NewAnneal(testkit.Thermal(150, 500)), r, anneal.Observer{})
		run.AdvanceTo(run.Total())
		assert.Equal(t, shortestByEnumeration(c), run.BestCost)
	}
}

func TestCouplingBetweenSlices(t *testing.T) {
	c := testkit.Reference.Quantum.TourCoupling
	n := Problem{network: newNetwork(asMatrix(presets[0].cities(6, random.New(1, random.Instance, 0))))}
	bath := &anneal.Bath{Before: n.newTour(c.Previous), After: n.newTour(c.Next), JPerp: anneal.JPerp(c.Gamma, c.PT)}
	tour := n.newTour(c.Before)
	tour.chain(0, 3, 4, 1)
	assert.InDelta(t, c.Change, tension(&tour.last, bath), 1e-7)
	require.True(t, tour.close() && tour.fits())
	tour.Accept()
	assert.Equal(t, c.After, tour.Order())
}

func TestScalingRecoversAFlatMap(t *testing.T) {
	for _, count := range []int{1, 2, 3, 30, 200} {
		c := presets[0].cities(count, random.New(2, random.Instance, 0))
		flat := asMatrix(c).plan()
		for a := range flat {
			for b := range a {
				// The matrix is rounded to whole numbers.
				require.InDelta(t, c.Distance(a, b), math.Sqrt(flat[a].squaredDistance(&flat[b])), 2)
			}
		}
	}
}

func TestTheCurveStepsFromNeighbourToNeighbour(t *testing.T) {
	grid := generate(256, func(i int) point { return point{float64(i % 16), float64(i / 16)} })
	n := newNetwork(&Cities{count: 256, metric: &metrics[3], coordinates: grid})
	for city := range int32(255) {
		require.Equal(t, 1.0, n.distance(city, city+1))
	}
}

func TestLengthsThatRoundDoNotDrift(t *testing.T) {
	c, r := asMatrix(presets[0].cities(12, random.New(1, random.Instance, 0))), random.New(1, random.Moves, 0)
	for pair := range c.matrix {
		if c.matrix[pair] *= 0.01; (pair/12+pair%12)%5 == 0 { // as a file marks a forbidden leg
			c.matrix[pair] = 1e15
		}
	}
	tour := Problem{network: newNetwork(c)}.Start(r).(*Tour)
	for range 500 {
		tour.Try(0, 12, &anneal.Bath{Rule: anneal.Rule{T: 1}}, r)
	}
	require.Less(t, tour.Cost(), 1e3)
	assert.InDelta(t, lengthOf(c, tour.Order()), tour.Cost(), 1e-12)
}
