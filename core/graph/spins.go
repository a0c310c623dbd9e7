package graph

import (
	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// spins is a state of a network.
type spins struct {
	network *network
	values  []int8
	// pulls[i] is −(h_i + Σ J_ij s_j), so that flipping node i changes E by 2·s_i·pulls[i].
	pulls  []int64
	energy int64
	// noise gives the draws of the sweep in hand, and withGroups says that it flips groups.
	noise      noise
	withGroups bool
	// last is the move last proposed.
	last move
	// seat is where a pack keeps the values, if one does. isStale says that the pulls are then, or after a copy, out of date.
	seat    *uint8
	isStale bool
}

func (n *network) newSpins() *spins {
	return &spins{network: n, values: make([]int8, n.nodes, n.nodes+spareNodes), pulls: make([]int64, n.nodes, n.nodes+spareNodes)}
}

// of returns the spin of a node, as the model numbers it.
func (s *spins) of(node int) int8 {
	return s.value(int(s.network.numbers[node]))
}

func (s *spins) value(node int) int8 {
	if s.seat != nil {
		return seated(s.seat, node)
	}
	return s.values[node]
}

// shownRise is rise, for spins whose pulls may be out of date.
func (s *spins) shownRise(node int) int64 {
	if !s.isStale {
		return s.rise(node)
	}
	field := s.network.fields[node]
	to, couplings := s.network.arcs(node)
	for arc, j := range couplings {
		field += j * int64(s.value(int(to[arc])))
	}
	return -2 * int64(s.value(node)) * field
}

// Scatter draws every spin afresh.
func (s *spins) Scatter(r *random.Source) {
	for i := range s.values {
		s.values[i] = int8(r.Uint64()>>63)*2 - 1
	}
	s.recount()
}

// recount works the pulls and the energy out from the values.
func (s *spins) recount() {
	n := s.network
	for i, field := range n.fields {
		for arc := n.first[i]; arc < n.first[i+1]; arc++ {
			field += n.couplings[arc] * int64(*quick.At(&s.values[0], int(n.to[arc])))
		}
		s.pulls[i] = -field
	}
	twice := int64(0) // each coupling is met from both ends
	for i, value := range s.values {
		twice += int64(value) * (n.fields[i] - s.pulls[i])
	}
	s.energy, s.isStale = twice/2, false
}

// Cost returns the objective, negated if it is to be maximised.
func (s *spins) Cost() float64 {
	return s.network.cost(s.energy)
}

// rise returns the change in E that flipping a node would make.
func (s *spins) rise(node int) int64 {
	return 2 * int64(s.values[node]) * s.pulls[node]
}

// move is the flip of a node or, if there is one, of its group.
type move struct {
	node  int
	group *group
	// everySlice says that it is made in all slices of a path integral.
	everySlice bool
}

// riseBy returns the change in E that a move would make.
func (s *spins) riseBy(m move) (rise int64) {
	if m.group == nil {
		return s.rise(m.node)
	}
	for _, node := range m.group.members {
		rise += s.rise(int(node))
	}
	for _, b := range m.group.inside {
		rise += 4 * b.coupling * int64(s.values[b.i]*s.values[b.j])
	}
	return rise
}

// Propose offers to flip a node or, half the time, its group.
func (s *spins) Propose(node int, bath *anneal.Bath, r *random.Source) float64 {
	s.withGroups = s.network.groups != nil && r.Uint64()&1 == 1
	return s.weigh(s.moveAt(node), bath)
}

func (s *spins) moveAt(node int) move {
	if s.withGroups {
		return move{node: node, group: s.network.groups.of[node]}
	}
	return move{node: node}
}

func (s *spins) weigh(m move, bath *anneal.Bath) float64 {
	s.last = m
	delta := s.network.inUnits(float64(s.riseBy(m)))
	if bath.Before == nil {
		return delta
	}
	before, after := bath.Before.(*spins).values, bath.After.(*spins).values
	agreement := s.values[m.node] * (before[m.node] + after[m.node])
	if m.group != nil {
		agreement = 0
		for _, node := range m.group.members {
			agreement += s.values[node] * (before[node] + after[node])
		}
	}
	return delta + 2*bath.JPerp*float64(agreement)
}

// Accept makes the move.
func (s *spins) Accept() {
	s.make(s.last)
}

func (s *spins) make(m move) {
	if m.group == nil {
		s.flip(m.node)
		return
	}
	for _, node := range m.group.members {
		s.flip(int(node))
	}
}

// tieChance is the most that a tie gets. In a fixed order, ties that always flipped would chase each
// other round a triangle for ever. Yet they are what moves the walls between domains, so it is close to 1.
const tieChance = 15.0 / 16

func chanceOf(bath *anneal.Bath, delta float64) float64 {
	if delta == 0 {
		return min(bath.Probability(0), tieChance)
	}
	return bath.Probability(delta)
}

// decide is the bath's rule, but for that.
func decide(bath *anneal.Bath, delta float64, draw uint32) bool {
	if delta == 0 && !bath.Strict {
		return bath.Gamble(anneal.Decision{Formula: anneal.ByTie, Draw: draw, Probability: chanceOf(bath, 0)})
	}
	return bath.Decide(delta, draw)
}

// Clone returns a copy.
func (s *spins) Clone() anneal.State {
	clone := s.network.newSpins()
	clone.CopyFrom(s)
	return clone
}

// CopyFrom makes these spins equal to others.
func (s *spins) CopyFrom(state anneal.State) {
	other := state.(*spins)
	s.energy, s.noise, s.withGroups, s.isStale = other.energy, other.noise, other.withGroups, other.isStale
	if other.seat != nil {
		unseat(other.seat, s.values)
		return
	}
	copy(s.values, other.values)
	copy(s.pulls, other.pulls)
}
