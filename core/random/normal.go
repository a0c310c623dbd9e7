package random

import "math"

// Marsaglia and Tsang's ziggurat: the bell curve is covered by layers of equal area, and nearly
// every draw falls where its layer lies wholly under the curve. math/rand has the same, but
// reaches its source through an interface, which in WebAssembly doubles the cost.
const (
	layers    = 128
	tailStart = 3.442619855899
	layerArea = 9.91256303526217e-3
)

func bell(x float64) float64 {
	return math.Exp(-x * x / 2)
}

// widths[i] is the half-width of layer i, from the bottom. The lowest includes the tail's area.
var widths = func() (w [layers + 1]float64) {
	w[0], w[1] = layerArea/bell(tailStart), tailStart
	for i := 2; i < layers; i++ {
		w[i] = math.Sqrt(-2 * math.Log(layerArea/w[i-1]+bell(w[i-1])))
	}
	return w
}()

// Normal returns a Gaussian number of mean 0 and variance 1.
func (s *Source) Normal() float64 {
	bits := s.Uint64()
	x, isAtEdge := Layered(bits)
	if isAtEdge {
		return s.normalAtEdge(bits%layers, x)
	}
	return x
}

// Cauchy returns the ratio of two Gaussian numbers.
func (s *Source) Cauchy() float64 {
	ahead := *s
	x, xIsAtEdge := Layered(ahead.Uint64())
	y, yIsAtEdge := Layered(ahead.Uint64())
	if xIsAtEdge || yIsAtEdge {
		return s.Normal() / s.Normal()
	}
	*s = ahead
	return x / y
}

// Layered is the part of Normal that fits into a kernel. At the edge, Normal has to start again.
func Layered(bits uint64) (x float64, isAtEdge bool) {
	x = float64(int64(bits)>>10) * 0x1p-53 * widths[bits%layers]
	return x, math.Abs(x) >= widths[bits%layers+1]
}

func (s *Source) normalAtEdge(layer uint64, x float64) float64 {
	for layer == 0 {
		beyond := -math.Log(1-s.Float()) / tailStart
		if -2*math.Log(1-s.Float()) > beyond*beyond {
			return math.Copysign(tailStart+beyond, x)
		}
	}
	if low, high := bell(widths[layer]), bell(widths[layer+1]); low+s.Float()*(high-low) < bell(x) {
		return x
	}
	return s.Normal()
}
