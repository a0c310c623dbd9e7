package anneal

import (
	"math"

	"anneal/core/random"
	"anneal/core/schedule"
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
	bath   Bath
	course Course
	field  schedule.Schedule
}

// RingShifter is a state whose slices can also move together. A stiff ring needs
// this: no single slice can leave its neighbours.
type RingShifter interface {
	// ShiftRing tries the same move at one site of every slice.
	ShiftRing(slices []State, site int, rule Rule, r *random.Source) (accepted bool)
}

// fieldStages is the number of values that Γ takes, where there are that many sweeps.
const fieldStages = 200

// NewQuantum returns path-integral annealing.
func NewQuantum(s Setup) Method {
	sweeps := s.SweepsEach(s.Replicas)
	stages := min(max(sweeps, 1), fieldStages)
	return &quantum{
		bath:   Bath{Rule: Rule{T: s.PT}},
		course: Course{Replicas: s.Replicas, Sweeps: sweeps, Stages: stages},
		field:  s.Field(stages),
	}
}

// JPerp returns −(PT/2)·ln tanh(Γ/PT). It would be infinite at Γ = 0; the floor
// leaves it finite, and still beyond the reach of any random draw.
func JPerp(gamma, pt float64) float64 {
	return -pt / 2 * math.Log(max(math.Tanh(gamma/pt), 1e-300))
}

func (q *quantum) Course() Course {
	return q.course
}

func (q *quantum) Enter(stage int) Conditions {
	q.bath.Gamma = q.field.Level(stage)
	q.bath.JPerp = JPerp(q.bath.Gamma, q.bath.T)
	return Conditions{T: q.bath.T / float64(q.course.Replicas), Gamma: q.bath.Gamma}
}

func (q *quantum) Try(slices []State, at Place, wanted int, r *random.Source) (tried, accepted int) {
	count := len(slices)
	if ring, ok := slices[0].(RingShifter); ok && at.Sweep%2 == 1 {
		// A shift evaluates every slice, so it counts as that many moves.
		if ring.ShiftRing(slices, at.Done/count, q.bath.Rule, r) {
			accepted = count
		}
		return count, accepted
	}
	k, first := at.Done/at.Size, at.Done%at.Size
	if count > 1 { // a lone slice is its own neighbour, which no move can change
		q.bath.Before, q.bath.After = slices[(k+count-1)%count], slices[(k+1)%count]
	}
	tried = min(wanted, at.Size-first)
	return tried, slices[k].Try(first, tried, &q.bath, r)
}
