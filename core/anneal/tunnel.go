package anneal

import (
	"math"

	"anneal/core/random"
)

// tunnel is a heuristic modelled on the WKB formula, and simulates no quantum dynamics.
// The walker never gains height. It rolls downhill, and on every other sweep tries a jump to
// any place that is no higher, through whatever lies between, with probability
//
//	exp(−∫√max(f(x) − f(x₀), 0) dx / Γ)
//
// For a wall of height Δf and width w that is exp(−w·√Δf/Γ), where heat would give
// exp(−Δf/T): tunnelling minds width more, and heat minds height.
type tunnel struct {
	walker
}

// Tunneller is a state that can weigh a jump through a barrier.
type Tunneller interface {
	// ProposeJump is Propose for a step near or far. If it leads no higher, action is the integral above.
	ProposeJump(site int, far bool, r *random.Source) (delta, action float64)
}

// NewTunnel returns the tunnelling walker. Its states must be Tunnellers.
func NewTunnel(s Setup) Method {
	return &tunnel{walker{s.fieldCourse(1)}}
}

func (t *tunnel) Clone() Method { return t }

func (t *tunnel) Enter(run *Run, gamma float64) Conditions {
	run.Bath.Gamma = gamma
	return Conditions{Gamma: gamma}
}

func (t *tunnel) Try(run *Run, _ int, r *random.Source) (tried, accepted int) {
	state, gamma := run.Replicas[0], run.Bath.Gamma
	delta, action := state.(Tunneller).ProposeJump(run.Place.Site, run.Place.Sweep%2 == 1, r)
	jump := Decision{Formula: ByTunnelling, Delta: delta, Draw: r.Uint32(), Terms: [2]float64{action, gamma}}
	if delta <= 0 {
		if jump.Probability = 1; action > 0 {
			jump.Probability = math.Exp(-action / gamma)
		}
	}
	if run.Bath.Gamble(jump) {
		state.Accept()
		accepted = 1
	}
	return 1, accepted
}
