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
	state Tunneller
}

// Tunneller is a state that can weigh a jump through a barrier.
type Tunneller interface {
	// ProposeJump is Propose for a step near or far. If it leads no higher, action is the integral above.
	ProposeJump(site int, far bool, r *random.Source) (delta, action float64)
	// PassClimbs takes the draws of the moves from first on, as long as they lead higher, and returns the next move, or end.
	// It counts from the start of the run, and the odd sweeps are the far ones.
	PassClimbs(first, end int, r *random.Source) int
}

// NewTunnel returns the tunnelling walker. Its states must be Tunnellers.
func NewTunnel(s Setup) Method {
	course := s.fieldCourse(1)
	course.Plain = true
	return &tunnel{walker: walker{course}}
}

func (t *tunnel) Clone() Method { return &tunnel{walker: t.walker} }

func (t *tunnel) Enter(run *Run, gamma float64) Conditions {
	run.Bath.Gamma = gamma
	return Conditions{Gamma: gamma}
}

func (t *tunnel) Try(run *Run, _ int, r *random.Source) (tried, accepted int) {
	return 1, t.jump(run, run.Work, r)
}

// Sprint weighs only the jumps that lead no higher, and looks at the best only after a sweep that made one.
func (t *tunnel) Sprint(relay *Relay, _ *Bath, r *random.Source) (accepted int) {
	run, size := relay.run, relay.run.Shape.Size
	for move, end := run.Work, run.Work+len(relay.Temperatures)*size; move < end; {
		for stop := end; move < stop; {
			if move = t.tunneller(run).PassClimbs(move, stop, r); move == stop {
				break
			}
			if t.jump(run, move, r) == 1 {
				accepted, stop = accepted+1, move-move%size+size
			}
			move++
		}
		relay.Leave(0, run.Replicas[0])
	}
	return accepted
}

func (t *tunnel) tunneller(run *Run) Tunneller {
	if t.state == nil {
		t.state = run.Replicas[0].(Tunneller)
	}
	return t.state
}

func (t *tunnel) jump(run *Run, move int, r *random.Source) (accepted int) {
	size, gamma := uint(run.Shape.Size), run.Bath.Gamma
	delta, action := t.tunneller(run).ProposeJump(int(uint(move)%size), uint(move)/size%2 == 1, r)
	jump := Decision{Formula: ByTunnelling, Delta: delta, Draw: r.Uint32(), Terms: [2]float64{action, gamma}}
	if delta <= 0 {
		if jump.Probability = 1; action > 0 {
			jump.Probability = math.Exp(-action / gamma)
		}
	}
	if run.Bath.Gamble(jump) {
		run.Replicas[0].Accept()
		accepted = 1
	}
	return accepted
}
