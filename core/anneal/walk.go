package anneal

import "anneal/core/random"

// Mover considers one move at a time.
type Mover interface {
	// Propose draws a move for one site (a city, a spin, a dimension) and returns
	// Δ, the change in cost that it would make, with the pull of any slices in the bath.
	// Δ is +∞ or NaN for a move that is not allowed.
	Propose(site int, bath *Bath, r *random.Source) (delta float64)
	// Accept makes the move last proposed.
	Accept()
}

// Walk is the Metropolis loop: propose a small change, take it if it helps, and
// sometimes take it if it hurts, with probability exp(−Δ/T).
func Walk(state Mover, first, moves int, bath *Bath, r *random.Source) (accepted int) {
	for site := first; site < first+moves; site++ {
		delta := state.Propose(site, bath, r)
		if bath.Decide(delta, r.Uint32()) {
			state.Accept()
			accepted++
		}
	}
	return accepted
}
