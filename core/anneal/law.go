package anneal

import "math"

// Law gives the probability of accepting a move as a function of x = Δ/T.
//
// Comparing a uniform number U with that probability is the same as comparing x with a
// random allowance, the probability's inverse at U. A table of allowances spares most
// moves the exponential.
type Law struct {
	Name        string
	probability func(x float64) float64
	// allowances[i] belongs to the lower edge of the i-th cell of U.
	allowances [1<<allowanceBits + 1]float64
}

const allowanceBits = 10

// LawNames lists the laws that NewLaw knows.
var LawNames = []string{"metropolis", "barker", "threshold", "tsallis"}

// Metropolis is min(1, exp(−x)), with the allowance −ln U.
var Metropolis = tabulate("metropolis",
	func(x float64) float64 { return math.Exp(-max(x, 0)) },
	func(u float64) float64 { return -math.Log(u) })

// NewLaw returns a law by name. Only Tsallis's has a use for q.
func NewLaw(name string, q float64) *Law {
	switch {
	case name == "barker": // 1/(1 + exp x), which like Metropolis's obeys detailed balance
		return tabulate(name,
			func(x float64) float64 { return 1 / (1 + math.Exp(x)) },
			func(u float64) float64 { return math.Log((1 - u) / u) })
	case name == "threshold": // 1 below x = 1, and 0 from there on
		return tabulate(name,
			func(x float64) float64 { return max(0, min(1, math.Ceil(1-x))) },
			func(float64) float64 { return 1 })
	case name == "tsallis" && q != 1: // (1 − (1−q)x)^(1/(1−q)), which is Metropolis's as q → 1
		return tabulate(name,
			func(x float64) float64 { return math.Exp(math.Log1p(max(-1, (q-1)*max(x, 0))) / (1 - q)) },
			func(u float64) float64 { return math.Expm1((1-q)*math.Log(u)) / (q - 1) })
	}
	return Metropolis
}

func tabulate(name string, probability, allowance func(float64) float64) *Law {
	law := &Law{Name: name, probability: probability}
	for cell := range law.allowances {
		law.allowances[cell] = allowance(max(float64(cell)/(1<<allowanceBits), 0x1p-34))
	}
	return law
}
