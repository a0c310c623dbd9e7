package clusters

import (
	"anneal/core/bits"
	"anneal/core/quick"
)

// A turn of a loop is dear in WebAssembly. So a row of up to three axes is taken at once, as its first, its middle and its
// last, and a longer one in blocks of four. The block at its end comes first, less what the others will cover.
const axisBlock = 4

var overlapWeights = [2 * axisBlock]float64{axisBlock: 1, 1, 1, 1}

// halves returns the block that starts at an axis.
func halves(row *float64, axis int) (low, high bits.Duo) {
	block := quick.From[[2][2]float64](row, axis)
	return bits.LoadDuo(&block[0]), bits.LoadDuo(&block[1])
}

func squaredDistance(a, b []float64) float64 {
	sum, _ := squaredDistances(a, b, b)
	return sum
}

// The plane has forms of its own, which are small enough to fit into a kernel.

func onPlane(rows []float64, row int) *[2]float64 {
	return quick.From[[2]float64](quick.In(rows, 0), 2*row)
}

func approachOnPlane(mean, x *[2]float64, share float64) {
	mean[0], mean[1] = mean[0]+share*(x[0]-mean[0]), mean[1]+share*(x[1]-mean[1])
}

func planarDistances(x, a, b *[2]float64) (toA, toB float64) {
	u, v, s, t := x[0]-a[0], x[1]-a[1], x[0]-b[0], x[1]-b[1]
	return u*u + v*v, s*s + t*t
}

// squaredDistances measures from a row to two places.
func squaredDistances(row, placeA, placeB []float64) (toA, toB float64) {
	d, x, a, b := len(row), quick.In(row, 0), quick.In(placeA, 0), quick.In(placeB, 0)
	if d < axisBlock {
		middle, last, ofMiddle, ofLast := d>>1, d-1, float64(d>>1&d), float64(d>>1)
		to := func(place *float64) float64 {
			u, v, w := *x-*place, *quick.At(x, middle)-*quick.At(place, middle), *quick.At(x, last)-*quick.At(place, last)
			return u*u + ofMiddle*v*v + ofLast*w*w
		}
		return to(a), to(b)
	}
	w0, w1 := halves(&overlapWeights[0], d%axisBlock)
	x0, x1 := halves(x, d-axisBlock)
	a0, a1 := halves(a, d-axisBlock)
	b0, b1 := halves(b, d-axisBlock)
	sumA, sumB := squares(a0.Sub(x0).Mul(w0), a1.Sub(x1).Mul(w1)), squares(b0.Sub(x0).Mul(w0), b1.Sub(x1).Mul(w1))
	for axis := 0; ; {
		x0, x1 := halves(x, axis)
		a0, a1 := halves(a, axis)
		b0, b1 := halves(b, axis)
		sumA, sumB = sumA.Add(squares(a0.Sub(x0), a1.Sub(x1))), sumB.Add(squares(b0.Sub(x0), b1.Sub(x1)))
		if axis += axisBlock; axis+axisBlock > d {
			return sumA.GetElem(0) + sumA.GetElem(1), sumB.GetElem(0) + sumB.GetElem(1)
		}
	}
}

func squares(a, b bits.Duo) bits.Duo {
	return a.Mul(a).Add(b.Mul(b))
}

// approach moves a mean by a share of the way to a row. An axis that comes twice is given the same value twice.
func approach(mean, row []float64, share float64) {
	d, m, x := len(row), quick.In(mean, 0), quick.In(row, 0)
	if d < axisBlock {
		moved := func(axis int) float64 { return *quick.At(m, axis) + share*(*quick.At(x, axis)-*quick.At(m, axis)) }
		*m, *quick.At(m, d>>1), *quick.At(m, d-1) = moved(0), moved(d>>1), moved(d-1)
		return
	}
	shares := bits.Both(share)
	moved := func(axis int) bits.Duo {
		was := bits.LoadDuo(quick.From[[2]float64](m, axis))
		return was.Add(shares.Mul(bits.LoadDuo(quick.From[[2]float64](x, axis)).Sub(was)))
	}
	low, high := moved(d-axisBlock), moved(d-2)
	for axis := 0; axis+axisBlock < d; axis += axisBlock {
		moved(axis).StoreArray(quick.From[[2]float64](m, axis))
		moved(axis + 2).StoreArray(quick.From[[2]float64](m, axis+2))
	}
	low.StoreArray(quick.From[[2]float64](m, d-axisBlock))
	high.StoreArray(quick.From[[2]float64](m, d-2))
}
