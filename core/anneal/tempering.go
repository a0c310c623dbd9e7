package anneal

import (
	"math"
	"math/bits"
	"slices"

	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/schedule"
)

// Tempering is replica exchange. Replicas run side by side on a ladder of fixed temperatures,
// the coldest first. After each sweep, every other pair of neighbours offers to swap, with
// probability
//
//	min(1, exp((1/T_i − 1/T_j)(E_i − E_j)))
//
// which leaves each rung at its own Boltzmann distribution. A state can so climb to where
// barriers are low, and come down in another valley.
type Tempering struct {
	walker
	// Ladder holds the temperatures, and Origins the rung on which each rung's replica started.
	Ladder  []float64
	Origins []int
	// Offered and Swapped count the swaps so far.
	Offered, Swapped int
	// between[i] is the T at which Metropolis's law gives the chance of a swap above rung i.
	between []float64
}

// NewTempering returns replica exchange on a geometric ladder.
func NewTempering(s Setup) Method {
	m := &Tempering{walker: walker{s.course(s.Replicas)}}
	m.course.Counted = 1
	rungs := schedule.Falling(schedule.Spec{First: min(s.Cold, s.Hot), Last: max(s.Cold, s.Hot), Stages: s.Replicas})
	for rung := range s.Replicas {
		m.Ladder, m.Origins = append(m.Ladder, rungs.Level(rung)), append(m.Origins, rung)
	}
	for i, warm := range m.Ladder[1:] {
		m.between = append(m.between, swapTemperature(m.Ladder[i], warm))
	}
	m.course.Hottest = m.Ladder[s.Replicas-1]
	return m
}

// Tempered is replica exchange, or a problem's own form of it.
type Tempered interface {
	Rungs() *Tempering
}

// Rungs returns the method itself.
func (m *Tempering) Rungs() *Tempering {
	return m
}

// Clone returns a copy.
func (m *Tempering) Clone() Method {
	copied := new(*m)
	copied.Origins = slices.Clone(m.Origins)
	return copied
}

// Enter reports the coldest rung, whose cost the trace follows.
func (m *Tempering) Enter(*Run, float64) Conditions {
	return Conditions{T: m.Ladder[0]}
}

// Try moves the replica whose turn it is, and offers the swaps after the last.
func (m *Tempering) Try(run *Run, wanted int, r *random.Source) (tried, accepted int) {
	if run.mayRelay() {
		tried, accepted = run.relayAll(m.Ladder, false)
		m.Exchange(run, r)
		return tried, accepted
	}
	rung, top := run.Place.Replica, len(m.Ladder)-1
	run.Bath.T, run.Bath.Heat = m.Ladder[rung], heat(m.Ladder[rung], m.course.Hottest)
	tried, accepted = m.walker.Try(run, wanted, r)
	if rung == top && run.Place.Site+tried == run.Shape.Size {
		m.Exchange(run, r)
	}
	return tried, accepted
}

// Exchange offers the swaps that end a sweep.
func (m *Tempering) Exchange(run *Run, r *random.Source) {
	if !run.hasLooked { // before the swaps, as a relay does, so that a tie for the best goes the same way
		run.look()
		run.hasLooked = true
	}
	// The verdicts come first, so that the loop that makes them writes no pointer, and the one that swaps is short.
	for first := run.Place.Sweep & 1; first < len(m.between); first += 64 {
		for chosen := m.judge(run, first, min(first+64, len(m.between)), r); chosen != 0; chosen &= chosen - 1 {
			i := first + bits.TrailingZeros64(chosen)
			origins, pair := quick.From[[2]int](quick.In(m.Origins, 0), i), quick.From[[2]State](quick.In(run.Replicas, 0), i)
			origins[0], origins[1], m.Swapped, pair[0], pair[1] = origins[1], origins[0], m.Swapped+1, pair[1], pair[0]
		}
	}
}

// judge returns a bit for every other rung from first up to end, if it swaps with the one above.
func (m *Tempering) judge(run *Run, first, end int, r *random.Source) (chosen uint64) {
	law, costs, isWatched := Rule{}.InForce(), run.relay.Costs, quick.OneIf(!run.Bath.Hurried)
	m.Offered += (end - first + 1) >> 1
	for i := first; ; {
		delta, draw := *quick.In(costs, i+1)-*quick.In(costs, i), r.Uint32()
		isMade, inDoubt := law.Bracket(delta, *quick.In(m.between, i), draw)
		if quick.OneIf(inDoubt)|isWatched != 0 {
			cold, warm := m.Ladder[i], m.Ladder[i+1]
			isMade = run.Bath.Gamble(Decision{
				Formula: BySwap, Delta: delta, Draw: draw, Probability: SwapProbability(cold, warm, delta), Terms: [2]float64{cold, warm},
			})
		}
		chosen |= uint64(quick.OneIf(isMade)) << ((i - first) & 63)
		if i += 2; i >= end {
			return chosen
		}
	}
}

// SwapProbability takes Δ, by which the warmer replica's cost exceeds the colder one's.
func SwapProbability(cold, warm, delta float64) float64 {
	return Rule{T: swapTemperature(cold, warm)}.Probability(delta)
}

// swapTemperature is 1/(1/cold − 1/warm).
func swapTemperature(cold, warm float64) float64 {
	if cold == warm {
		return math.Inf(1)
	}
	return cold / (1 - cold/warm)
}
