package anneal

import "math"

// Rule decides whether a move is accepted: Metropolis's law at one temperature.
type Rule struct {
	T float64
	// Strict rejects moves that change nothing, as hill climbing does.
	Strict bool
}

// Probability returns min(1, exp(−Δ/T)). At T = 0 only moves with Δ ≤ 0 pass.
func (r Rule) Probability(delta float64) float64 {
	switch {
	case delta < 0, delta == 0 && !r.Strict:
		return 1
	case r.T > 0 && delta > 0:
		return math.Exp(-delta / r.T)
	}
	return 0
}

// Accepts reports whether U < Probability(Δ) for the uniform number U = (draw + ½)/2³².
//
// That is the same as Δ < −T·ln U. The draw's top bits bracket this allowance by a
// table, so the exponential is needed for about one move in a thousand.
func (r Rule) Accepts(delta float64, draw uint32) bool {
	cell := draw >> (32 - allowanceBits)
	if delta > r.T*allowances[cell] {
		return false
	}
	return delta < r.T*allowances[cell+1] || (float64(draw)+0.5)*0x1p-32 < r.Probability(delta)
}

// Ceiling returns a Δ above which Accepts is sure to refuse this draw, so that a
// kernel can drop a move before it knows Δ exactly.
func (r Rule) Ceiling(draw uint32) float64 {
	return r.T * allowances[draw>>(32-allowanceBits)]
}

const allowanceBits = 10

// allowances[i] is −ln U at the lower edge of cell i.
var allowances = func() (table [1<<allowanceBits + 1]float64) {
	for cell := range table {
		table[cell] = -math.Log(max(float64(cell)/(1<<allowanceBits), 0x1p-34))
	}
	return table
}()
