package quick_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"anneal/core/quick"
	"anneal/core/random"
)

// Either side may be two units in the last place from the truth.
const fourUnits = 4 * 0x1p-52

func TestSeriesAgreeWithTheStandardLibrary(t *testing.T) {
	r := random.New(1, random.Probe, 0)
	for range 50_000 {
		x := (2*r.Float() - 1) * math.Pow(10, 9*r.Float()-6)
		// Near their zeros, math's own functions keep no more than this.
		floor := 1e-22 * math.Abs(x)
		for _, pair := range [][2]float64{{math.Sin(x), quick.Sin(x)}, {math.Cos(x), quick.Cos(x)}, {math.Exp(x * 0.7), quick.Exp(x * 0.7)}} {
			if math.Abs(pair[0]-pair[1]) > fourUnits*math.Abs(pair[0])+floor*float64(quick.OneIf(math.Abs(pair[0]) <= 1)) {
				require.Equal(t, pair[0], pair[1], "at %v", x)
			}
		}
		require.InDelta(t, 1-math.Cos(2*math.Pi*math.Remainder(x, 1)), quick.Versine(x), 3e-15, "at %v", x)
	}
}

func TestSumsOfSquaresAndVersines(t *testing.T) {
	var turns []float64
	for r, squares, versines := random.New(1, random.Probe, 0), 0.0, 0.0; len(turns) < 14; {
		x := 3 * r.Normal()
		turns, squares, versines = append(turns, x), squares+x*x, versines+1-math.Cos(2*math.Pi*x)
		ofSquares, ofVersines := quick.SquaresAndVersines(turns)
		assert.InDeltaSlice(t, []float64{squares, versines}, []float64{ofSquares, ofVersines}, 1e-13)
	}
}

func TestExactValues(t *testing.T) {
	assert.Equal(t, []float64{0, 1, 1, -1, 1, 0, 0}, []float64{
		quick.Sin(0), quick.Sin(math.Pi / 2), quick.Cos(0), quick.Cos(math.Pi), quick.Exp(0), quick.Versine(0), quick.Versine(-3),
	})
	// The float nearest to π is this far below it.
	assert.InEpsilon(t, 1.2246467991473532e-16, quick.Sin(math.Pi), 1e-15)
}

func TestExtremeArguments(t *testing.T) {
	for _, x := range []float64{999_999.5, 1e6, -1e15, 1e300} {
		assert.InDelta(t, math.Sin(x), quick.Sin(x), 1e-15)
		assert.InDelta(t, math.Cos(x), quick.Cos(x), 1e-15)
	}
	assert.Equal(t, []float64{0, 0, math.Inf(1)}, []float64{quick.Exp(math.Inf(-1)), quick.Exp(-800), quick.Exp(710)})
	for _, value := range []float64{quick.Sin(math.Inf(1)), quick.Cos(math.NaN()), quick.Exp(math.NaN()), quick.Versine(math.Inf(1))} {
		assert.True(t, math.IsNaN(value))
	}
}

func TestLesser(t *testing.T) {
	assert.Equal(t, []float64{0, 1.5, 1e-310, 2}, []float64{quick.Lesser(0, 3), quick.Lesser(2, 1.5), quick.Lesser(1e-310, 1), quick.Lesser(math.Inf(1), 2)})
}
