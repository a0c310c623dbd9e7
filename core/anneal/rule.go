package anneal

import "math"

// Rule decides whether a move is accepted: a law at one temperature.
type Rule struct {
	T float64
	// Law is nil for Metropolis's.
	Law *Law
	// Strict rejects moves that change nothing, as hill climbing does.
	Strict bool
}

// InForce returns the rule's law.
func (r Rule) InForce() *Law {
	law := Metropolis
	if r.Law != nil {
		law = r.Law
	}
	_ = *law // checked for nil here, and not in every turn of a kernel's loop
	return law
}

// Probability returns the chance that a move is accepted. At T = 0 no move goes uphill.
func (r Rule) Probability(delta float64) float64 {
	switch {
	case delta == 0 && r.Strict, math.IsNaN(delta), math.IsInf(delta, 1):
		return 0
	case delta == 0:
		return r.InForce().probability(0)
	}
	return r.InForce().probability(delta / r.T)
}

// Uniform turns 32 random bits into a number between 0 and 1.
func Uniform(draw uint32) float64 {
	return (float64(draw) + 0.5) * 0x1p-32
}

// Accepts reports whether Uniform(draw) < Probability(Δ). The draw's top bits bracket its
// allowance, which settles all but about one move in a thousand.
func (r Rule) Accepts(delta float64, draw uint32) bool {
	accepted, inDoubt := r.InForce().Bracket(delta, r.T, draw)
	if inDoubt {
		return Uniform(draw) < r.Probability(delta)
	}
	return accepted
}

// Bracket is the part of Accepts that fits into a kernel, with no call and no branch. What is in doubt has to go to the rule.
func (l *Law) Bracket(delta, t float64, draw uint32) (accepted, inDoubt bool) {
	accepted = delta < t*l.Floor(draw)
	return accepted, accepted == (delta > t*l.Ceiling(draw))
}

// Ceiling returns an x above which this draw is sure to be refused, so that a kernel can
// drop a move before it knows Δ exactly.
func (l *Law) Ceiling(draw uint32) float64 {
	return l.allowances[draw>>(32-allowanceBits)]
}

// Floor returns an x below which this draw is sure to be accepted.
func (l *Law) Floor(draw uint32) float64 {
	return l.allowances[draw>>(32-allowanceBits)+1]
}
