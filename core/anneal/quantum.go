package anneal

import (
	"math"

	"anneal/core/random"
)

// quantum is simulated quantum annealing by path-integral Monte Carlo. It is a
// classical algorithm: it samples the equilibrium of H_problem − ΓΣσx at temperature
// T, and its sweeps are not physical time.
//
// P copies of the state, the slices, form a ring. Each feels the whole problem at
// temperature PT, and is pulled towards its two neighbours:
//
//	H_eff = Σ_k H_problem(s^k) − J⊥ Σ_k Σ_i s_i^k s_i^(k+1),  weight exp(−H_eff/PT)
//
// As Γ falls the pull grows, until the slices agree on one classical state.
type quantum struct {
	walker
	pt float64
}

// RingShifter is a state whose slices can also move together. A stiff ring needs
// this: no single slice can leave its neighbours.
type RingShifter interface {
	// ShiftRing tries the same move at one site of every slice.
	ShiftRing(slices []State, site int, bath *Bath, r *random.Source) (accepted bool)
}

// NewQuantum returns path-integral annealing.
func NewQuantum(s Setup) Method {
	return &quantum{walker{s.fieldCourse(s.Replicas)}, s.PT}
}

// JPerp returns −(PT/2)·ln tanh(Γ/PT). It would be infinite at Γ = 0; the floor
// leaves it finite, and still beyond the reach of any random draw.
func JPerp(gamma, pt float64) float64 {
	return -pt / 2 * math.Log(max(math.Tanh(gamma/pt), 1e-300))
}

func (q *quantum) Clone() Method { return q }

func (q *quantum) Enter(run *Run, gamma float64) Conditions {
	run.Bath.T, run.Bath.Gamma, run.Bath.JPerp, run.Bath.Heat = q.pt, gamma, JPerp(gamma, q.pt), Lukewarm
	return Conditions{T: q.pt / float64(q.course.Replicas), Gamma: gamma}
}

func (q *quantum) Try(run *Run, wanted int, r *random.Source) (tried, accepted int) {
	slices, k, count := run.Replicas, run.Place.Replica, len(run.Replicas)
	if run.Place.Sweep%2 == 1 {
		if ring, ok := slices[0].(RingShifter); ok {
			// A shift evaluates every slice, so it counts as that many moves.
			if run.Mover = 0; ring.ShiftRing(slices, (k*run.Shape.Size+run.Place.Site)/count, &run.Bath, r) {
				accepted = count
			}
			return count, accepted
		}
	}
	if count > 1 { // a lone slice is its own neighbour, which no move can change
		run.Bath.Before, run.Bath.After = slices[(k+count-1)%count], slices[(k+1)%count]
	}
	return q.walker.Try(run, wanted, r)
}
