package clusters

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// Problem asks for K clusters of some points.
type Problem struct {
	*Points
	K int
	// Regroups gives every fourth sweep to a regrouping.
	Regroups bool
}

// Shape describes a sweep of one move for each point. A state has room for a second labelling, on trial.
func (p *Problem) Shape() anneal.Shape {
	return anneal.Shape{Size: p.count, Grain: 1, Watch: 1, StateBytes: 400 + 2*(4*p.count+8*p.K*(p.dimensions+3))}
}

// Start gives every point a random label.
func (p *Problem) Start(r *random.Source) anneal.State {
	state := &Partition{Problem: p, labelling: labelling{tally: newTally(p.K, p.dimensions), labels: make([]int32, p.count)}}
	state.Scatter(r)
	return state
}

// OwnMethod puts k-means in the place of hill climbing, and lets the slices of a path integral agree on names first.
func (p *Problem) OwnMethod(name string, setup anneal.Setup) anneal.Method {
	switch name {
	case "climb":
		return newKMeans(anneal.NewClimb(setup))
	case "restarts":
		return newKMeans(anneal.NewRestarts(setup))
	case "quantum":
		return newRingFirst(anneal.NewQuantum(setup), p.K)
	}
	return nil
}

// labelling is a cluster for each point. A cluster may be empty.
type labelling struct {
	tally  tally
	labels []int32
	// Since the last count, the tally has followed this many moves, at costs of up to peak.
	moved int
	peak  float64
}

func (l labelling) clone() labelling {
	l.tally, l.labels = l.tally.clone(), slices.Clone(l.labels)
	return l
}

// Partition is a state of the search.
type Partition struct {
	*Problem
	labelling
	last proposal
	// sweeps counts those that have begun.
	sweeps   int
	regroup  regrouping
	trial    labelling
	coupling coupling
	// ring holds all slices of a path integral, in the first of them.
	ring []*Partition
}

// proposal is a point's change of cluster, or its part in a regrouping.
type proposal struct {
	kind     proposalKind
	point    int
	from, to int32
	// delta is the change in the sum of squares alone.
	delta float64
}

type proposalKind int

const (
	onePoint proposalKind = iota
	wholeRing
	regroupPart
	regroupWhole
)

// Cost returns the sum of squares.
func (p *Partition) Cost() float64 {
	return max(p.tally.cost, 0)
}

// otherThan draws any cluster but one.
func otherThan(cluster int32, k int, r *random.Source) int32 {
	other := r.Below(k - 1)
	return int32(other + quick.OneIf(other >= int(cluster)))
}

// Propose offers a point to another cluster.
func (p *Partition) Propose(point int, bath *anneal.Bath, r *random.Source) float64 {
	if p.last = (proposal{point: point}); p.K == 1 {
		return math.Inf(1)
	}
	from := p.labels[point]
	to := otherThan(from, p.K, r)
	delta := p.consider(point, to)
	if bath.Before != nil {
		delta += p.couplingIn(bath) * bondsLost(int(bath.Before.(*Partition).labels[point]), int(bath.After.(*Partition).labels[point]), int(from), int(to))
	}
	return delta
}

func (p *Partition) consider(point int, to int32) float64 {
	from := p.labels[point]
	p.last = proposal{onePoint, point, from, to, p.tally.costOfMoving(p.row(point), from, to)}
	return p.last.delta
}

// Accept moves the point.
func (p *Partition) Accept() {
	p.tally.move(p.row(p.last.point), p.last.from, p.last.to, p.last.delta)
	p.labels[p.last.point] = p.last.to
	p.moved++
}

// Try goes on with a sweep of single moves, or of a regrouping. Slices regroup together, in ShiftRing.
func (p *Partition) Try(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	if first == 0 {
		p.sweeps++
	}
	switch {
	case p.K == 1:
		return anneal.Walk(p, first+moves-1, 1, bath, r)
	case p.isRegrouping() && bath.Before == nil:
		accepted = p.regroup.advance([]*Partition{p}, first, moves, bath, r)
	default:
		accepted = p.walk(first, moves, bath, r)
	}
	if first+moves == p.count {
		p.audit()
	}
	return accepted
}

// audit ends a sweep. It counts afresh once the rounding of the moves since the last count, which adds up like
// a random walk, may show in the cost's twelfth digit: after millions of moves, or after a steep fall.
func (p *Partition) audit() {
	const tolerance = 1 << 12 // in units of the last place
	cost := math.Abs(p.tally.cost)
	p.peak = max(p.peak, cost)
	if math.Sqrt(float64(p.moved))*(p.peak+p.reach*math.Sqrt(p.peak)) > tolerance*cost {
		p.recount()
	}
}

func (p *Partition) recount() {
	p.tally.count(p.Points, p.labels)
	p.moved, p.peak = 0, p.tally.cost
}

// Scatter gives every point a random label.
func (p *Partition) Scatter(r *random.Source) {
	for point := range p.labels {
		p.labels[point] = int32(r.Below(p.K))
	}
	p.recount()
}

// Clone returns a copy, which goes on with any regrouping in hand.
func (p *Partition) Clone() anneal.State {
	copied := *p
	copied.labelling, copied.trial, copied.regroup = p.labelling.clone(), p.trial.clone(), p.regroup.clone()
	copied.ring = nil
	return &copied
}

// CopyFrom takes another state's labels.
func (p *Partition) CopyFrom(state anneal.State) {
	other := state.(*Partition)
	p.tally.copyFrom(&other.tally)
	copy(p.labels, other.labels)
	p.moved, p.peak = other.moved, other.peak
}
