package clusters

import (
	"slices"

	"anneal/core/quick"
)

// tally is all that a move has to know of the clusters: their sizes and their means.
type tally struct {
	dimensions int
	sizes      []size
	means      []float64
	// cost is the sum of squares.
	cost float64
}

// size holds a cluster's count n, and what follows from it. A point at distance r from the mean adds
// r²·n/(n+1) to the cost if it joins, and saves r²·n/(n−1) if it leaves, because the mean moves too.
type size struct {
	count, join, leave float64
}

func sizeOf(count float64) size {
	isShared := float64(quick.OneIf(count > 1)) // a lone point saves nothing
	return size{count, count / (count + 1), count * isShared / (count + 1 - 2*isShared)}
}

// atLeastOne is max(count, 1), which for floats is a call in WebAssembly.
func atLeastOne(count float64) float64 {
	return float64(max(int64(count), 1))
}

func newTally(k, dimensions int) tally {
	return tally{dimensions: dimensions, sizes: make([]size, k), means: make([]float64, k*dimensions)}
}

func (t *tally) mean(cluster int32) []float64 {
	return t.means[int(cluster)*t.dimensions:][:t.dimensions]
}

// costOfMoving returns Δ for a point that changes clusters.
func (t *tally) costOfMoving(x []float64, from, to int32) float64 {
	here, there := squaredDistances(x, t.mean(from), t.mean(to))
	return t.change(from, to, here, there)
}

// change takes the point's squared distances from the two means.
func (t *tally) change(from, to int32, here, there float64) float64 {
	return quick.In(t.sizes, int(to)).join*there - quick.In(t.sizes, int(from)).leave*here
}

// move makes that change, whose Δ the caller knows.
func (t *tally) move(x []float64, from, to int32, delta float64) {
	source, target := quick.In(t.sizes, int(from)), quick.In(t.sizes, int(to))
	left, joined := source.count-1, target.count+1
	*source, *target, t.cost = sizeOf(left), sizeOf(joined), t.cost+delta
	// What an empty cluster's mean holds does not matter.
	push, pull := 1/atLeastOne(left), 1/joined
	if len(x) == 2 {
		at := onPlane(x, 0)
		approachOnPlane(onPlane(t.means, int(from)), at, -push)
		approachOnPlane(onPlane(t.means, int(to)), at, pull)
		return
	}
	approach(t.mean(from), x, -push)
	approach(t.mean(to), x, pull)
}

// absorb adds a number of points with the given mean to a cluster. It leaves the cost alone.
func (t *tally) absorb(cluster int32, mean []float64, count float64) {
	own := quick.In(t.sizes, int(cluster))
	*own = sizeOf(own.count + count)
	if share := count / atLeastOne(own.count); len(mean) == 2 {
		approachOnPlane(onPlane(t.means, int(cluster)), onPlane(mean, 0), share)
	} else {
		approach(t.mean(cluster), mean, share)
	}
}

// costOfMerging is Ward's formula.
func (t *tally) costOfMerging(a, b int32) float64 {
	m, n := t.sizes[a].count, t.sizes[b].count
	return m * n / atLeastOne(m+n) * squaredDistance(t.mean(a), t.mean(b))
}

// merge empties one cluster into another.
func (t *tally) merge(from, into int32) {
	t.cost += t.costOfMerging(from, into)
	t.absorb(into, t.mean(from), t.sizes[from].count)
	t.sizes[from] = size{}
}

// neighbour returns the cluster with which one would merge most cheaply.
func (t *tally) neighbour(of int32) int32 {
	found, least := int32(-1), 0.0
	for other := range int32(len(t.sizes)) {
		if cost := t.costOfMerging(of, other); other != of && (found < 0 || cost < least) {
			found, least = other, cost
		}
	}
	return found
}

// count works everything out afresh, in one pass. Each cluster is measured from its first point, so
// that neither its distance from the others nor from 0 costs any digits.
func (t *tally) count(points *Points, labels []int32) {
	sums, squares := newTally(len(t.sizes), t.dimensions), make([]float64, len(t.sizes))
	for i, label := range labels {
		x, first, sum, square := points.row(i), t.mean(label), sums.mean(label), 0.0
		if sums.sizes[label].count++; sums.sizes[label].count == 1 {
			copy(first, x)
		}
		for axis, at := range x {
			gap := at - first[axis]
			sum[axis] += gap
			square += gap * gap
		}
		squares[label] += square
	}
	t.cost = 0
	for cluster, square := range squares {
		count, mean := sums.sizes[cluster].count, t.mean(int32(cluster))
		for axis, sum := range sums.mean(int32(cluster)) {
			mean[axis] += sum / max(count, 1)
			square -= sum * sum / max(count, 1)
		}
		t.sizes[cluster] = sizeOf(count)
		t.cost += square
	}
}

func (t *tally) copyFrom(other *tally) {
	*t = tally{other.dimensions, append(t.sizes[:0], other.sizes...), append(t.means[:0], other.means...), other.cost}
}

func (t tally) clone() tally {
	t.sizes, t.means = slices.Clone(t.sizes), slices.Clone(t.means)
	return t
}
