package clusters

import (
	"anneal/core/anneal"
	"anneal/core/quick"
	"anneal/core/random"
)

// walk is anneal.Walk, with no call for a move that is sure to be refused.
func (p *Partition) walk(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	n := neighbours{&p.labels[0], &p.labels[0], 0}
	if bath.Before != nil {
		n = neighbours{&bath.Before.(*Partition).labels[0], &bath.After.(*Partition).labels[0], p.couplingIn(bath)}
	}
	for point, last := first, first+moves-1; point <= last; point = p.last.point + 1 {
		if bath.Decide(p.scout(point, last, n, bath, r)) {
			p.Accept()
			accepted++
		}
	}
	return accepted
}

// neighbours are the labels of the slices on either side, and their pull. A lone state is its own, with none.
type neighbours struct {
	before, after *int32
	pull          float64
}

// scout proposes a move for each point in turn, and stops at the first that might be accepted, or at the last.
// The plane has a loop of its own, which is a single block of code.
func (p *Partition) scout(point, last int, n neighbours, bath *anneal.Bath, r *random.Source) (delta float64, draw uint32) {
	coordinates, means, labels := quick.In(p.coordinates, 0), quick.In(p.tally.means, 0), quick.In(p.labels, 0)
	law, t, source, k := bath.InForce(), bath.T, *r, p.K
	var from, to int32
	var own float64
	if p.dimensions == 2 {
		for {
			from = *quick.At(labels, point)
			to, draw = otherThan(from, k, &source), source.Uint32()
			here, there := planarDistances(onPlane(coordinates, point), onPlane(means, int(from)), onPlane(means, int(to)))
			own = p.tally.change(from, to, here, there)
			delta = own + n.pull*bondsLost(*quick.At(n.before, point), *quick.At(n.after, point), from, to)
			if point++; quick.OneIf(delta > t*law.Ceiling(draw))&quick.OneIf(point <= last) == 0 {
				break
			}
		}
	} else {
		for {
			from = *quick.At(labels, point)
			to, draw = otherThan(from, k, &source), source.Uint32()
			here, there := squaredDistances(p.row(point), p.tally.mean(from), p.tally.mean(to))
			own = p.tally.change(from, to, here, there)
			delta = own + n.pull*bondsLost(*quick.At(n.before, point), *quick.At(n.after, point), from, to)
			if point++; quick.OneIf(delta > t*law.Ceiling(draw))&quick.OneIf(point <= last) == 0 {
				break
			}
		}
	}
	made := &p.last
	*r, made.kind, made.point, made.from, made.to, made.delta = source, onePoint, point-1, from, to, own
	return delta, draw
}

func onPlane(rows *float64, row int) *[2]float64 {
	return quick.From[[2]float64](rows, 2*row)
}
