package formula

import (
	"math"

	"anneal/core/quick"
)

var functions = map[string]func(float64) float64{
	"sin": quick.Sin, "cos": quick.Cos, "tan": math.Tan, "sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
	"asin": math.Asin, "acos": math.Acos, "atan": math.Atan, "arcsin": math.Asin, "arccos": math.Acos, "arctan": math.Atan,
	"exp": quick.Exp, "ln": math.Log, "log": math.Log, "log10": math.Log10, "log2": math.Log2,
	"sqrt": math.Sqrt, "cbrt": math.Cbrt, "abs": math.Abs, "floor": math.Floor, "ceil": math.Ceil, "round": math.Round,
	"sign": func(x float64) float64 { return x / max(math.Abs(x), math.SmallestNonzeroFloat64) },
}

var pairFunctions = map[string]func(a, b float64) float64{"min": math.Min, "max": math.Max, "pow": power}

// power differs from math.Pow in that an undefined operand always leaves it undefined.
func power(base, exponent float64) float64 {
	if math.IsNaN(base) || math.IsNaN(exponent) {
		return math.NaN()
	}
	return math.Pow(base, exponent)
}
