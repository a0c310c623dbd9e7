package clusters

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// regrouping empties one cluster into another, and uses the freed label to split a third, or the
// merged one anew. Single moves cannot carry a centre across a gap, as the barrier grows with the number of points.
//
// It takes a sweep. The points come in a random order, and each one of the cluster to be split
// draws its side by how near it is to those that came before (Dahl's sequential allocation). The same rule
// gives the chance of drawing the way back, so that Hastings's term keeps detailed balance:
//
//	Δ = change in cost + T·ln(chance of this way / chance of the way back)
//
// The slices of a path integral regroup together. A lone state is a ring of one slice.
type regrouping struct {
	freed, host, parent int32
	// The points come stride apart.
	point, stride int
	forth, back   split
	// changed counts the labels that differ in the trial, and bonds is the number that it gains.
	changed, bonds int
	// pinned is set until a cluster that is merged and split anew has met its first point. That one
	// keeps its label, or the two clusters would often just trade names.
	pinned bool
	// No draw has odds beyond exp(surest), or the way back would often be impossible. doubt is the least chance.
	surest, doubt float64
	// t and pull are the bath's.
	t, pull float64
}

// split follows one cluster as it is divided. Side 1 is that of the freed label.
type split struct {
	sides tally
	// The chance of all choices so far is chance·exp(logChance).
	chance, logChance float64
}

const (
	regroupEvery = 4
	// neighbourly is the share of regroupings whose host is sure to be the nearest cluster.
	neighbourly = 0.8
)

func (p *Partition) isRegrouping() bool {
	return p.Regroups && p.sweeps%regroupEvery == 0
}

// chanceOfHost returns the chance that begin picks a host, given the cluster that it frees.
func chanceOfHost(t *tally, freed, host int32) float64 {
	return (1-neighbourly)/float64(len(t.sizes)-1) + neighbourly*float64(quick.Same(host, t.neighbour(freed)))
}

func (g *regrouping) begin(ring []*Partition, r *random.Source) {
	first := ring[0]
	g.freed = int32(r.Below(first.K))
	g.host, g.parent = otherThan(g.freed, first.K, r), otherThan(g.freed, first.K, r)
	if r.Float() < neighbourly {
		g.host = first.tally.neighbour(g.freed)
	}
	for g.point, g.stride = r.Below(first.count), 0; gcd(g.stride, first.count) != 1; {
		g.stride = 1 + r.Below(first.count)
	}
	g.forth.begin(first.dimensions)
	g.back.begin(first.dimensions)
	g.forth.chance = chanceOfHost(&first.tally, g.freed, g.host)
	g.changed, g.bonds, g.pinned = 0, 0, g.host == g.parent
	odds := float64(10 * first.count * len(ring))
	g.surest, g.doubt = math.Log(odds), 1/(1+odds)
	for _, slice := range ring {
		trial := &slice.trial
		trial.labels = append(trial.labels[:0], slice.labels...)
		trial.tally.copyFrom(&slice.tally)
		trial.tally.merge(g.freed, g.host)
		trial.moved, trial.peak = slice.moved+1, max(slice.peak, trial.tally.cost)
	}
}

func gcd(a, b int) int {
	for a > 0 {
		a, b = b%a, a
	}
	return b
}

// advance takes the next points in turn, and after the last one decides. It returns the number of labels that changed.
func (g *regrouping) advance(ring []*Partition, first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	if first == 0 {
		g.begin(ring, r)
	}
	p := ring[0]
	if g.t, g.pull = bath.T, 0; len(ring) > 1 {
		g.pull = p.couplingIn(bath)
	}
	for left := moves; left > 0; {
		var isConcerned bool
		if left, isConcerned = g.seek(ring, left); isConcerned {
			g.place(ring, r)
		}
	}
	if first+moves < p.count {
		p.last = proposal{kind: regroupPart, point: g.point, from: p.labels[g.point], to: p.trial.labels[g.point]}
		bath.Last = anneal.Decision{Formula: anneal.ByRanking}
		return 0
	}
	p.last.kind = regroupWhole
	g.back.chance *= chanceOfHost(&p.trial.tally, g.freed, g.parent)
	delta := bath.T*(g.forth.logOfChance()-g.back.logOfChance()) - g.pull*float64(g.bonds)
	for _, slice := range ring {
		delta += slice.trial.tally.cost - slice.tally.cost
	}
	if g.changed == 0 { // it has drawn the clusters as they are, and any Δ is rounding
		delta = 0
	}
	if bath.Decide(delta, r.Uint32()) && g.changed > 0 {
		for _, slice := range ring {
			slice.labelling, slice.trial = slice.trial, slice.labelling
		}
		return g.changed
	}
	return 0
}

// seek passes the points that are in none of the three clusters, in any slice. It returns the moves that are then left.
func (g *regrouping) seek(ring []*Partition, moves int) (left int, isConcerned bool) {
	for point, count, k := g.point, ring[0].count, 0; ; {
		isNext := quick.OneIf(k == 0)
		point, moves = point+g.stride*isNext, moves-isNext
		point -= count * quick.OneIf(point >= count)
		label := *quick.In((*quick.In(ring, k)).labels, point)
		found := quick.Same(label, g.freed) | quick.Same(label, g.host) | quick.Same(label, g.parent)
		if k = (k + 1) * quick.OneIf(k+1 < len(ring)); found|quick.OneIf(moves|k == 0) != 0 {
			g.point = point
			return moves, found == 1
		}
	}
}

// place gives the point in hand its label in the trial of each slice.
func (g *regrouping) place(ring []*Partition, r *random.Source) {
	point, x := g.point, ring[0].row(g.point)
	forth, back := thread{split: &g.forth}, thread{split: &g.back}
	for k, slice := range ring {
		label := *quick.In(slice.labels, point)
		side := int32(quick.Same(label, g.freed))
		merged := label + (g.host-label)*side
		next := merged
		if merged == g.host {
			g.follow(&back, x, len(ring)-k, side, nil)
		}
		if merged == g.parent {
			side = g.follow(&forth, x, len(ring)-k, side, r)
			if g.pinned = false; side == 1 {
				next = g.freed
				slice.trial.tally.move(x, merged, next, slice.trial.tally.costOfMoving(x, merged, next))
				slice.trial.moved++
			}
		}
		*quick.In(slice.trial.labels, point) = next
		g.changed += 1 - quick.Same(label, next)
	}
	if len(ring) == 1 {
		return
	}
	labelBefore, trialBefore := ring[len(ring)-1].labels[point], ring[len(ring)-1].trial.labels[point]
	for _, slice := range ring {
		label, trial := *quick.In(slice.labels, point), *quick.In(slice.trial.labels, point)
		g.bonds, labelBefore, trialBefore = g.bonds+quick.Same(trialBefore, trial)-quick.Same(labelBefore, label), label, trial
	}
}

// thread is one point's way through the slices, in one split.
type thread struct {
	*split
	// saving is what side 1 saves in one slice.
	saving float64
	// first and latest are the sides taken, as ±1, or 0 before there is one.
	first, latest float64
}

// follow takes a thread through its next slice, on a side that the heat bath draws. Without a source, or
// while pinned, it takes the given side.
func (g *regrouping) follow(h *thread, x []float64, remaining int, side int32, r *random.Source) int32 {
	sides := &h.sides
	if h.first == 0 {
		var stay, leave float64
		if len(x) != 2 {
			stay, leave = squaredDistances(x, sides.mean(0), sides.mean(1))
		} else {
			stay, leave = planarDistances(onPlane(x, 0), onPlane(sides.means, 0), onPlane(sides.means, 1))
		}
		h.saving = quick.In(sides.sizes, 0).join*stay - quick.In(sides.sizes, 1).join*leave
	}
	// This is what side 1 saves, if the slices that remain all follow.
	leaning := float64(remaining)*h.saving + g.pull*(h.first+h.latest)
	ofFreed := 0.5 + (0.5-g.doubt)*float64(quick.OneIf(leaning > 0)-quick.OneIf(leaning < 0))
	if math.Abs(leaning) < g.surest*g.t {
		ofFreed = 1 / (1 + quick.Exp(-leaning/g.t))
	}
	if !g.pinned && r != nil {
		side = int32(quick.OneIf(r.Float() < ofFreed))
	}
	h.chance *= [4]float64{1 - ofFreed, ofFreed, 1, 1}[(int(side)+2*quick.OneIf(g.pinned))&3]
	if h.latest = float64(2*side - 1); h.first == 0 {
		h.first = h.latest
		sides.absorb(side, x, 1)
	}
	if h.chance >= 1e-200 {
		return side
	}
	h.chance, h.logChance = 1, h.logOfChance()
	return side
}

func (s *split) begin(dimensions int) {
	if s.sides.sizes == nil {
		s.sides = newTally(2, dimensions)
	}
	clear(s.sides.sizes)
	s.chance, s.logChance = 1, 0
}

func (s *split) logOfChance() float64 {
	return s.logChance + math.Log(s.chance)
}

func (g regrouping) clone() regrouping {
	g.forth.sides, g.back.sides = g.forth.sides.clone(), g.back.sides.clone()
	return g
}
