package clusters

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/testkit"
)

// SumOfSquares is an independent recount. It uses no means: a cluster costs the squared distances of its pairs, over its size.
func SumOfSquares(rows [][]float64, labels []int32) (sum float64) {
	sizes := map[int32]float64{}
	for _, label := range labels {
		sizes[label]++
	}
	for i, a := range rows {
		for j, b := range rows[:i] {
			for axis := 0; axis < len(a) && labels[i] == labels[j]; axis++ {
				sum += (a[axis] - b[axis]) * (a[axis] - b[axis]) / sizes[labels[i]]
			}
		}
	}
	return sum
}

// EachLabelling visits all k^count of them.
func EachLabelling(count, k int, visit func(labels []int32)) {
	labels := make([]int32, count)
	for code := range int(math.Pow(float64(k), float64(count)) + 0.5) {
		for i := range labels {
			labels[i], code = int32(code%k), code/k
		}
		visit(labels)
	}
}

func problemOf(t *testing.T, rows [][]float64, k int, regroups bool) *Problem {
	points, err := NewPoints(slices.Concat(rows...), len(rows[0]))
	require.NoError(t, err)
	return &Problem{points, k, regroups}
}

var few = [][]float64{{0, 0}, {1, 0.3}, {2.5, 0.2}, {0.4, 2}, {2.9, 1.4}, {1.5, 1.6}}

// quantities are averaged over a ring of labellings: the cost, its root, the bonds, and whether two points are together.
func quantities(rows [][]float64, ring [][]int32) []float64 {
	values := make([]float64, 4)
	for s, labels := range ring {
		cost, bonds := SumOfSquares(rows, labels), 0
		for i, label := range labels {
			bonds += quick.Same(label, ring[(s+1)%len(ring)][i])
		}
		for i, value := range []float64{cost, math.Sqrt(cost), float64(bonds), float64(quick.Same(labels[0], labels[1]))} {
			values[i] += value / float64(len(ring))
		}
	}
	return values
}

// exactly averages the quantities with the weights exp(−(Σ cost − pull·bonds)/T).
func exactly(rows [][]float64, k, count int, t, pull float64) []float64 {
	sums, total := make([]float64, 4), 0.0
	EachLabelling(len(rows)*count, k, func(labels []int32) {
		values := quantities(rows, slices.Collect(slices.Chunk(labels, len(rows))))
		weight := math.Exp(-float64(count) * (values[0] - pull*values[2]) / t)
		for i, value := range values {
			sums[i] += weight * value
		}
		total += weight
	})
	for i := range sums {
		sums[i] /= total
	}
	return sums
}

// agree measures the first count replicas of a method.
func agree(t *testing.T, exact []float64, rows [][]float64, p *Problem, count int, method func() anneal.Method, what string) {
	t.Helper()
	known := map[string][]float64{}
	var key []byte
	averages := testkit.Averages(p, method, func(states []anneal.State) []float64 {
		var ring [][]int32
		key = key[:0]
		for _, state := range states[:count] {
			ring = append(ring, state.(*Partition).labels)
			for _, label := range state.(*Partition).labels {
				key = append(key, byte(label))
			}
		}
		if known[string(key)] == nil {
			known[string(key)] = quantities(rows, ring)
		}
		return known[string(key)]
	})
	for i, name := range []string{"cost", "root of the cost", "bonds", "together"} {
		if name != "bonds" || count > 1 {
			testkit.Agrees(t, exact[i], averages[i], 0.06*exact[i], what+": "+name)
		}
	}
}

// onlyRegrouping leaves out the single moves, which would hide most of a fault in Hastings's term.
type onlyRegrouping struct {
	anneal.Method
}

func (m onlyRegrouping) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	if run.Place.Replica+run.Place.Site == 0 {
		run.Replicas[0].(*Partition).sweeps = regroupEvery - 1
	}
	return m.Method.Try(run, wanted, r)
}

func TestAnnealingAndTemperingSampleTheBoltzmannDistribution(t *testing.T) {
	const temperature, sweeps = 1.2, 3000
	for _, k := range []int{2, 3, 4} {
		exact, setup := exactly(few, k, 1, temperature, 0), testkit.Thermal(temperature, sweeps)
		barker, ladder := setup, anneal.Setup{Sweeps: sweeps, Replicas: 2, Cold: temperature, Hot: 4}
		barker.Law = anneal.NewLaw("barker", 1)
		for name, method := range map[string]func() anneal.Method{
			"single moves": func() anneal.Method { return anneal.NewAnneal(setup) },
			"barker":       func() anneal.Method { return anneal.NewAnneal(barker) },
			"tempering":    func() anneal.Method { return anneal.NewTempering(ladder) },
			"regrouping":   func() anneal.Method { return onlyRegrouping{anneal.NewAnneal(testkit.Thermal(temperature, 2*sweeps))} },
		} {
			agree(t, exact, few, problemOf(t, few, k, name != "single moves"), 1, method, fmt.Sprint(name, ", k = ", k))
		}
	}
}

func TestPottsCouplingHasItsReferenceValues(t *testing.T) {
	for q, exact := range map[int]float64{2: 2.813658227, 3: 2.608956424, 5: 2.202388301} {
		assert.InDelta(t, exact, anneal.PottsCoupling(q, 0.5, 2), 1e-9)
	}
	assert.InEpsilon(t, 2*anneal.JPerp(0.3, 7), anneal.PottsCoupling(2, 0.3, 7), 1e-12)
	assert.False(t, math.IsInf(anneal.PottsCoupling(100_000, 0, 1e100), 0))
	assert.Zero(t, anneal.PottsCoupling(3, 1e100, 1e-100))
}

func TestSlicesSampleThePathIntegral(t *testing.T) {
	const temperature, gamma, sweeps = 0.5, 0.4, 3000
	for _, c := range []struct{ points, k, slices int }{{3, 3, 3}, {4, 3, 2}, {4, 2, 3}} {
		rows, pt := few[:c.points], float64(c.slices)*temperature
		// The ratio of the elements of exp(aΣ|α⟩⟨β|) on and off its diagonal.
		all, rest := math.Exp(float64(c.k-1)*gamma/pt), math.Exp(-gamma/pt)
		exact := exactly(rows, c.k, c.slices, pt, pt*math.Log((all+float64(c.k-1)*rest)/(all-rest)))
		p, setup := problemOf(t, rows, c.k, true), testkit.PathIntegral(temperature, gamma, c.slices, sweeps)
		agree(t, exact, rows, p, c.slices, func() anneal.Method { return p.OwnMethod("quantum", setup) }, fmt.Sprint(c))
		setup.Sweeps *= 3
		agree(t, exact, rows, p, c.slices, func() anneal.Method {
			return onlyRegrouping{ringFirst{anneal.NewQuantum(setup), setup.Sweeps}}
		}, fmt.Sprint("regrouping ", c))
	}
}

func TestTheKernelIsTheTextbookLoop(t *testing.T) {
	for _, dimensions := range []int{1, 2, 7} {
		r := random.New(dimensions, random.Instance, 0)
		rows := make([][]float64, 40)
		for i := range 40 * dimensions {
			rows[i%40] = append(rows[i%40], r.Normal())
		}
		p := problemOf(t, rows, 4, false)
		baths := []anneal.Bath{{Rule: anneal.Rule{T: 0.7}, Gamma: 0.3, Before: p.Start(r), After: p.Start(r)}, {}}
		for _, name := range anneal.LawNames {
			baths = append(baths, anneal.Bath{Rule: anneal.Rule{T: 0.7, Law: anneal.NewLaw(name, 1.5)}})
		}
		for _, bath := range baths {
			fast, draws, same := p.Start(r).(*Partition), *r, *r
			plain, plainBath := fast.Clone().(*Partition), bath
			for range 20 {
				require.Equal(t, anneal.Walk(plain, 0, 40, &plainBath, &same), fast.Try(0, 40, &bath, &draws))
			}
			assert.Equal(t, plain.labels, fast.labels)
			assert.InDelta(t, plainBath.Last.Delta, bath.Last.Delta, 1e-9)
			assert.InEpsilon(t, SumOfSquares(rows, fast.labels), fast.Cost(), 1e-12)
		}
	}
}

func TestALongHotRunDoesNotDrift(t *testing.T) {
	p, r := problemOf(t, few, 4, true), random.New(1, random.Moves, 0)
	run := anneal.NewRun(p.Shape(), p.Start(r), anneal.NewAnneal(testkit.Thermal(3, 200_000)), r, anneal.Observer{})
	for goal := 0; !run.Done(); goal += 6006 {
		run.AdvanceTo(goal)
		require.InEpsilon(t, SumOfSquares(few, run.Replicas[0].(*Partition).labels), run.Replicas[0].Cost(), 1e-11)
	}
}

func TestKMeansIsLloydsAlgorithm(t *testing.T) {
	const count, k, rounds = 60, 4, 8
	for _, dimensions := range []int{2, 3} {
		r := random.New(dimensions, random.Instance, 0)
		rows := make([][]float64, count)
		for i := range count * dimensions {
			rows[i%count] = append(rows[i%count], r.Normal())
		}
		p := problemOf(t, rows, k, false)
		run := anneal.NewRun(p.Shape(), p.Start(r), p.OwnMethod("climb", anneal.Setup{Sweeps: rounds * (k - 1)}), r, anneal.Observer{})
		run.AdvanceTo(1)
		centres := slices.Collect(slices.Chunk(slices.Clone(run.Method.(*kMeans).centres), dimensions))
		for _, centre := range centres {
			assert.Contains(t, rows, centre)
		}
		for round := range rounds {
			labels, sums, sizes := make([]int32, count), make([]float64, k*dimensions), make([]float64, k)
			for i, row := range rows {
				for c, centre := range centres {
					if SumOfSquares([][]float64{row, centre}, []int32{0, 0}) < SumOfSquares([][]float64{row, centres[labels[i]]}, []int32{0, 0}) {
						labels[i] = int32(c)
					}
				}
				sizes[labels[i]]++
				for axis, x := range row {
					sums[int(labels[i])*dimensions+axis] += x
				}
			}
			for i, sum := range sums {
				centres[i/dimensions][i%dimensions] = sum / sizes[i/dimensions]
			}
			run.AdvanceTo((round + 1) * (k - 1) * count)
			require.Equal(t, labels, run.Replicas[0].(*Partition).labels, "round %d", round)
		}
	}
}

func TestThePictureKeepsThePlaneOfGreatestVariance(t *testing.T) {
	// A cross in a tilted plane, with a little thickness: variances in the ratio 9 : 4 : 1.
	var rows [][]float64
	for _, arm := range [][]float64{{2, 2, 1}, {2.0 / 3, -4.0 / 3, 4.0 / 3}, {2.0 / 3, -1.0 / 3, -2.0 / 3}} {
		rows = append(rows, []float64{1e9 + arm[0], arm[1], arm[2]}, []float64{1e9 - arm[0], -arm[1], -arm[2]})
	}
	c := newChart(problemOf(t, rows, 1, false).Points)
	assert.InDelta(t, 13.0/14, c.shown, 1e-6)
	for arm, length := range [][2]float64{{6, 0}, {0, 4}, {0, 0}} {
		a, b := c.places[2*arm], c.places[2*arm+1]
		assert.InDelta(t, length[0], math.Abs(float64(a.X-b.X))*c.span[0], 1e-4)
		assert.InDelta(t, length[1], math.Abs(float64(a.Y-b.Y))*c.span[1], 1e-4)
	}
}
