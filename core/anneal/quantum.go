package anneal

import (
	"math"
	"slices"

	"anneal/core/quick"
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
	// pt holds PT for each slice.
	pt []float64
	// ring is the first slice, if it can shift them all.
	ring RingShifter
}

// RingShifter is a state whose slices can also move together. A stiff ring needs
// this: no single slice can leave its neighbours.
type RingShifter interface {
	// ShiftRing tries the same move in every slice, at so many sites from the first on. No slice that
	// it has moved is left with a cost below floor.
	ShiftRing(slices []State, first, sites int, bath *Bath, r *random.Source) (accepted int, floor float64)
}

// NewQuantum returns path-integral annealing.
func NewQuantum(s Setup) Method {
	return &quantum{walker: walker{s.fieldCourse(s.Replicas)}, pt: slices.Repeat([]float64{s.PT}, s.Replicas)}
}

// JPerp returns −(PT/2)·ln tanh(Γ/PT). It would be infinite at Γ = 0; the floor
// leaves it finite, and still beyond the reach of any random draw.
func JPerp(gamma, pt float64) float64 {
	return -pt / 2 * math.Log(max(math.Tanh(gamma/pt), 1e-300))
}

func (q *quantum) Clone() Method { return &quantum{walker: q.walker, pt: q.pt} }

func (q *quantum) Enter(run *Run, gamma float64) Conditions {
	pt := q.pt[0]
	run.Bath.T, run.Bath.Gamma, run.Bath.JPerp, run.Bath.Heat = pt, gamma, JPerp(gamma, pt), Lukewarm
	return Conditions{T: pt / float64(q.course.Replicas), Gamma: gamma}
}

func (q *quantum) Try(run *Run, wanted int, r *random.Source) (tried, accepted int) {
	if run.Place.Sweep&1 == 1 {
		if q.ring == nil {
			q.ring, _ = run.Replicas[0].(RingShifter)
		}
		if q.ring != nil {
			return run.Shift(q.ring, wanted)
		}
	}
	if run.mayRelay() {
		return run.relayAll(q.pt, true)
	}
	if len(q.pt) > 1 { // a lone slice is its own neighbour, which no move can change
		run.Bath.placeIn(run.Replicas, run.Place.Replica)
	}
	return q.walker.Try(run, wanted, r)
}

// Neighbours returns the slices before and after slice k of a ring.
func Neighbours(k, slices int) (before, after int) {
	return k - 1 + slices*quick.OneIf(k == 0), (k + 1) * quick.OneIf(k+1 < slices)
}

func (b *Bath) placeIn(ring []State, k int) {
	before, after := Neighbours(k, len(ring))
	b.Before, b.After = ring[before], ring[after]
}

// Shift goes on with a sweep of the whole ring. A shift evaluates every slice, so it counts as that many moves.
func (r *Run) Shift(ring RingShifter, wanted int) (tried, accepted int) {
	first, end := r.SitesOfAll(wanted)
	accepted, floor := ring.ShiftRing(r.Replicas, first, end-first, &r.Bath, &r.random)
	r.Mover, r.hasLooked = 0, floor >= r.BestCost && end-first == r.Shape.Size && r.Shape.Watch == 1
	return (end - first) * len(r.Replicas), accepted * len(r.Replicas)
}

// SitesOfAll returns the next sites of a sweep in which each is a move in every replica.
func (r *Run) SitesOfAll(wanted int) (first, end int) {
	count := uint(len(r.Replicas))
	first = int(uint(r.Place.Replica*r.Shape.Size+r.Place.Site) / count)
	return first, first + min(1+int(uint(wanted-1)/count), r.Shape.Size-first)
}
