package anneal

import (
	"math"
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
	for i := run.Place.Sweep & 1; ; i += 2 {
		if run.Bath.Hurried {
			i = m.swapAllSure(run, i, r)
		}
		if i >= len(m.between) {
			return
		}
		cold, warm, delta := m.Ladder[i], m.Ladder[i+1], run.relay.Costs[i+1]-run.relay.Costs[i]
		m.swap(run.Replicas, i, run.Bath.Gamble(Decision{
			Formula: BySwap, Delta: delta, Draw: r.Uint32(), Probability: SwapProbability(cold, warm, delta), Terms: [2]float64{cold, warm},
		}))
	}
}

// swapAllSure goes on from rung i with no exponential, up to a swap that is in doubt.
func (m *Tempering) swapAllSure(run *Run, i int, r *random.Source) int {
	for law, costs, replicas := Metropolis, run.relay.Costs, run.Replicas; i < len(m.between); i += 2 {
		source := *r
		isMade, inDoubt := law.Bracket(*quick.In(costs, i+1)-*quick.In(costs, i), m.between[i], source.Uint32())
		if inDoubt {
			break
		}
		*r = source
		m.swap(replicas, i, isMade)
	}
	return i
}

// swap has no branch: if it is not made, rung i changes places with itself.
func (m *Tempering) swap(replicas []State, i int, isMade bool) {
	other := i + quick.OneIf(isMade)
	m.Origins[i], m.Origins[other], replicas[i], replicas[other] = m.Origins[other], m.Origins[i], replicas[other], replicas[i]
	m.Offered, m.Swapped = m.Offered+1, m.Swapped+other-i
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
