package clusters

import (
	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// walk is anneal.Walk, with no call for a move that is sure to be refused. The plane has a loop of its own, which is a single block of code.
func (p *Partition) walk(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	// A lone state is its own neighbour, with no pull.
	labels, before, after, pull := &p.labels[0], &p.labels[0], &p.labels[0], 0.0
	if bath.Before != nil {
		before, after, pull = &bath.Before.(*Partition).labels[0], &bath.After.(*Partition).labels[0], p.couplingIn(bath)
	}
	law, t, source, end := bath.InForce(), bath.T, *r, first+moves
	for point := first; ; {
		var from, to int32
		var own, delta float64
		var draw uint32
		if k, coordinates, means := p.K, p.coordinates, p.tally.means; p.dimensions == 2 {
			for {
				from = *quick.At(labels, point)
				to, draw = otherThan(from, k, &source), source.Uint32()
				here, there := planarDistances(onPlane(coordinates, point), onPlane(means, int(from)), onPlane(means, int(to)))
				own = p.tally.change(from, to, here, there)
				delta = own + pull*bondsLost(int(*quick.At(before, point)), int(*quick.At(after, point)), int(from), int(to))
				if point++; quick.OneIf(delta > t*law.Ceiling(draw))&quick.OneIf(point < end) == 0 {
					break
				}
			}
		} else {
			for {
				from = *quick.At(labels, point)
				to, draw = otherThan(from, k, &source), source.Uint32()
				here, there := squaredDistances(p.row(point), p.tally.mean(from), p.tally.mean(to))
				own = p.tally.change(from, to, here, there)
				delta = own + pull*bondsLost(int(*quick.At(before, point)), int(*quick.At(after, point)), int(from), int(to))
				if point++; quick.OneIf(delta > t*law.Ceiling(draw))&quick.OneIf(point < end) == 0 {
					break
				}
			}
		}
		if delta < t*law.Floor(draw) && point < end || bath.Decide(delta, draw) {
			*quick.At(labels, point-1), accepted = to, accepted+1
			p.tally.move(p.row(point-1), from, to, own)
		}
		if point == end {
			*r, p.last, p.moved = source, proposal{onePoint, point - 1, from, to, own}, p.moved+accepted
			return accepted
		}
	}
}
