package clusters

import (
	"math"

	"anneal/core/bits"
	"anneal/core/quick"
)

const pointBlock = 16

// distanceTable holds the squared distances from a block of points to every centre of k-means. Side by side,
// the points fill SIMD registers however few their axes are.
type distanceTable struct {
	// rows has one for each centre, and columns one for each axis and then one of zeros.
	rows, columns [][pointBlock]float64
	// The block is the one before end, or none if that is 0. restless has a bit for each point that some centre is nearer to than its own.
	end      int
	restless uint
}

// cover makes sure that the table holds a point, and returns restless.
func (t *distanceTable) cover(p *Partition, centres []float64, point int) uint {
	if point >= t.end {
		t.fill(p, centres, point&^(pointBlock-1))
	}
	return t.restless
}

func (t *distanceTable) fill(p *Partition, centres []float64, first int) {
	if t.rows == nil {
		t.rows, t.columns = make([][pointBlock]float64, p.K), make([][pointBlock]float64, p.dimensions+1)
	}
	// The last point stands in for any that are missing.
	pointAt := func(i int) int { return first + i - max(first+i+1-p.count, 0) }
	for i := 0; i < pointBlock; i += 4 {
		row := func(k int) *float64 { return quick.In(p.coordinates, pointAt(i+k)*p.dimensions) }
		for axis, a, b, c, d := 0, row(0), row(1), row(2), row(3); ; {
			four := quick.From[[4]float64](&quick.In(t.columns, axis)[0], i)
			four[0], four[1], four[2], four[3] = *quick.At(a, axis), *quick.At(b, axis), *quick.At(c, axis), *quick.At(d, axis)
			if axis++; axis == p.dimensions {
				break
			}
		}
	}
	var least [pointBlock]float64
	t.measure(centres, 0, &least)
	t.measure(centres, pointBlock/2, &least)
	t.end, t.restless = first+pointBlock, 0
	for i := 0; i < pointBlock; i += 4 {
		bit := func(k int) int {
			own := quick.In(t.rows, int(*quick.In(p.labels, pointAt(i+k))))
			return quick.OneIf(*quick.At(&least[0], i+k) < *quick.At(&own[0], i+k)) << k
		}
		t.restless |= uint(bit(0)|bit(1)|bit(2)|bit(3)) << (i & 63)
	}
}

// measure fills half of the table, two axes at a time, and notes the least distance of each point.
func (t *distanceTable) measure(centres []float64, offset int, least *[pointBlock]float64) {
	type half = [pointBlock / 4][2]float64
	d, inf := len(t.columns)-1, bits.Both(math.Inf(1))
	l0, l1, l2, l3 := inf, inf, inf, inf
	for centre := range t.rows {
		var s0, s1, s2, s3 bits.Duo
		for axis, place := 0, quick.In(centres, centre*d); ; {
			isPair := quick.OneIf(axis+1 < d)
			x, y := bits.Both(*quick.At(place, axis)), bits.Both(*quick.At(place, axis+isPair)*float64(isPair))
			xs, ys := quick.From[half](&quick.In(t.columns, axis)[0], offset), quick.From[half](&quick.In(t.columns, axis+1)[0], offset)
			gaps := func(i int) bits.Duo { return squares(bits.LoadDuo(&xs[i]).Sub(x), bits.LoadDuo(&ys[i]).Sub(y)) }
			s0, s1, s2, s3 = s0.Add(gaps(0)), s1.Add(gaps(1)), s2.Add(gaps(2)), s3.Add(gaps(3))
			if axis += 2; axis >= d {
				break
			}
		}
		storeHalf(quick.From[half](&quick.In(t.rows, centre)[0], offset), s0, s1, s2, s3)
		l0, l1, l2, l3 = l0.Min(s0), l1.Min(s1), l2.Min(s2), l3.Min(s3)
	}
	storeHalf(quick.From[half](&least[0], offset), l0, l1, l2, l3)
}

func storeHalf(into *[pointBlock / 4][2]float64, a, b, c, d bits.Duo) {
	a.StoreArray(&into[0])
	b.StoreArray(&into[1])
	c.StoreArray(&into[2])
	d.StoreArray(&into[3])
}
