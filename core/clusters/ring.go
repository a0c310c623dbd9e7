package clusters

import (
	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// The path integral for q labels, whose driver −Γ Σ|α⟩⟨β| turns any label into any other. A point
// that has the same label in two neighbouring slices makes a bond, which lowers H_eff by J_q, which is anneal.PottsCoupling.

// ringFirst is the path integral, with only moves of the whole ring in its first sweeps. Random labels
// favour no names, so slices that moved alone would find the same clusters under different ones, and never agree.
type ringFirst struct {
	anneal.Method
	sweeps int
}

func newRingFirst(quantum anneal.Method, k int) ringFirst {
	// It takes some k sweeps to offer a point every label. The number is even, to keep the turns of the later sweeps.
	return ringFirst{quantum, min(6*k, quantum.Course().Sweeps/8) &^ 1}
}

func (m ringFirst) Clone() anneal.Method { return ringFirst{m.Method.Clone(), m.sweeps} }

func (m ringFirst) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	if run.Place.Sweep >= m.sweeps {
		return m.Method.Try(run, wanted, r)
	}
	return run.Shift(run.Replicas[0].(*Partition), wanted)
}

// coupling remembers J_q for one Γ.
type coupling struct {
	gamma, pt, strength float64
}

func (p *Partition) couplingIn(bath *anneal.Bath) float64 {
	if p.coupling.gamma != bath.Gamma || p.coupling.pt != bath.T {
		p.coupling = coupling{bath.Gamma, bath.T, anneal.PottsCoupling(p.K, bath.Gamma, bath.T)}
	}
	return p.coupling.strength
}

// bondsLost takes a point's labels in the two neighbouring slices.
func bondsLost(before, after, from, to int) float64 {
	return float64(quick.OneIf(before == from) + quick.OneIf(after == from) - quick.OneIf(before == to) - quick.OneIf(after == to))
}

// ShiftRing exchanges two labels of one point in every slice, which keeps all bonds. Or it goes on with a
// regrouping of all slices.
func (p *Partition) ShiftRing(states []anneal.State, first, points int, bath *anneal.Bath, r *random.Source) (accepted int, floor float64) {
	if p.K == 1 {
		return anneal.Walk(p, first, points, bath, r), 0
	}
	if first == 0 {
		p.sweeps++
	}
	if p.ring == nil {
		for _, state := range states {
			p.ring = append(p.ring, state.(*Partition))
		}
	}
	if p.isRegrouping() {
		accepted = min(1, p.regroup.advance(p.ring, first, points, bath, r))
	} else {
		for point := first; point < first+points; point++ {
			accepted += quick.OneIf(p.exchange(point, bath, r))
		}
	}
	if first+points == p.count {
		for _, slice := range p.ring {
			slice.audit()
		}
	}
	return accepted, 0
}

func (p *Partition) exchange(point int, bath *anneal.Bath, r *random.Source) bool {
	x, one := p.row(point), p.labels[point]
	other, delta := otherThan(one, p.K, r), 0.0
	for _, slice := range p.ring {
		// A slice that has neither label is weighed like the first, and counts for nothing.
		t, label := &slice.tally, *quick.In(slice.labels, point)
		from := one + (other-one)*int32(quick.Same(label, other))
		to := one + other - from
		var here, there float64
		if len(x) != 2 {
			here, there = squaredDistances(x, t.mean(from), t.mean(to))
		} else {
			here, there = planarDistances(onPlane(x, 0), onPlane(t.means, int(from)), onPlane(t.means, int(to)))
		}
		slice.last.delta = t.change(from, to, here, there)
		delta += slice.last.delta * float64(quick.Same(label, from))
	}
	p.last.kind, p.last.point, p.last.from, p.last.to = wholeRing, point, one, other
	if !bath.Decide(delta, r.Uint32()) {
		return false
	}
	for _, slice := range p.ring {
		if label, last := slice.labels[point], &slice.last; label == one || label == other {
			last.point, last.from, last.to = point, label, one+other-label
			slice.Accept()
		}
	}
	return true
}
