package formula_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"anneal/core/formula"
	"anneal/core/testkit"
)

func TestAsPeopleWriteIt(t *testing.T) {
	const x, y = 0.7, -1.3
	for text, want := range map[string]float64{
		"x^2 + 2sin(3x)": x*x + 2*math.Sin(3*x), "2πx": 2 * math.Pi * x, "PI*X": math.Pi * x, "|x - 1|": 0.3,
		"||y| - 2| + 3|y||x|": 0.7 + 3*1.3*x, "|2(x+|y|)|": 4, "-x^2": -x * x, "2^-x": math.Pow(2, -x), "2^3^2": 512, "x**3": x * x * x,
		"1/2x": x / 2, "1 - 2 - 3": -4, "8/4/2": 1, "(x+1)(x-1)": x*x - 1, "xy": x * y, "x² − y¹⁰ × 2 ÷ 4": x*x - math.Pow(y, 10)/2,
		"2e-1": 0.2, "2e-x": 2*math.E - x, "2e^x": 2 * math.Exp(x), "exp(x)": math.Exp(x), ".5x": 0.35, "√x": math.Sqrt(x),
		"sin 2x cos y": math.Sin(2*x) * math.Cos(y), "sin²(x) + cos^2 x": 1, "sin(x)^2": math.Pow(math.Sin(x), 2), "sinh x": math.Sinh(x),
		"xsinx": x * math.Sin(x), "max(x, y) + min(x; 0)": x, "log(e)": 1, "log10(100) + log2(8)": 5, "sign(y) + sign(0)": -1,
		"y^3 - 2y^8 + y^9 + x^2.5": math.Pow(y, 3) - 2*math.Pow(y, 8) + math.Pow(y, 9) + math.Pow(x, 2.5), "sin(1) + cos(cos(x))": math.Sin(1) + math.Cos(math.Cos(x)),
		"f(x) = 3x": 2.1, "y = x": x, "Z(x, y) = e^{x}[y]": math.Exp(x) * y,
	} {
		f, _, err := formula.Parse(text)
		require.NoError(t, err, text)
		assert.InDelta(t, want, f.At(x, y), 1e-12, text)
	}
}

func TestAFunctionKeepsNothingFromItsLastCall(t *testing.T) {
	f, _, err := formula.Parse("2^x + x^y + (1+1)^2 - sqrt(x)")
	require.NoError(t, err)
	assert.True(t, math.IsNaN(f.At(-1, 2)))
	assert.Equal(t, []float64{16 + 16 + 4 - 2, 2 + 1 + 4 - 1, 16 + 64 + 4 - 2}, []float64{f.At(4, 2), f.At(1, 5), f.At(4, 3)})
}

func TestVariablesAreCounted(t *testing.T) {
	for text, want := range map[string]int{"3": 1, "y = x": 1, "y": 2, "x+y": 2} {
		_, variables, _ := formula.Parse(text)
		assert.Equal(t, want, variables, text)
	}
}

func TestUndefinedStaysUndefined(t *testing.T) {
	for _, text := range []string{"sqrt(x)", "ln(x)^0", "1^ln(x)", "0*ln(x)", "max(ln(x), 1)", "sign(ln(x))"} {
		f, _, _ := formula.Parse(text)
		assert.True(t, math.IsNaN(f.At(-1, 0)), text)
	}
}

func TestAnErrorPointsAtThePlace(t *testing.T) {
	for _, c := range []struct {
		text, code string
		place      int
	}{
		{"", "formula.short", 1}, {"x +", "formula.short", 4}, {"π + * 2", "formula.unexpected", 5}, {"sin(x", "formula.missing", 6},
		{"|x", "formula.missing", 3}, {"x)", "formula.unexpected", 2}, {"2 + expo(x)", "formula.name", 5}, {"x + z", "formula.name", 5},
		{"x2", "formula.unexpected", 2}, {"1.2.3", "formula.unexpected", 1}, {"0,5x", "formula.comma", 2}, {"max(x)", "formula.missing", 6},
		{"sin^-1(x)", "formula.unexpected", 5}, {"x = 3", "formula.unexpected", 3}, {"x $ 2", "formula.unexpected", 3},
	} {
		_, _, err := formula.Parse(c.text)
		assert.Equal(t, c.place, testkit.Fault(t, err, c.code)["place"], c.text)
	}
}

func TestNoTextBreaksTheParser(t *testing.T) {
	pieces := strings.Fields("x y 2 . e ( ) | ^ ² - * / , = sin max π İ é K ! 1e999")
	testkit.Check(t, func(t *rapid.T) {
		for range 50 {
			f, _, err := formula.Parse(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 9).Draw(t, "pieces"), ""))
			if err == nil {
				require.NotPanics(t, func() { f.At(1, 2) })
			}
		}
	})
}
