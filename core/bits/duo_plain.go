//go:build !(goexperiment.simd && wasm)

package bits

import "math"

// Duo is two numbers with the methods, and the results, of archsimd.Float64x2.
type Duo struct {
	first, second float64
}

// LoadDuo reads the two numbers at p.
func LoadDuo(p *[2]float64) Duo { return Duo{p[0], p[1]} }

// Both returns a number twice.
func Both(x float64) Duo { return Duo{x, x} }

// StoreArray writes them to p.
func (x Duo) StoreArray(p *[2]float64) { p[0], p[1] = x.first, x.second }

// Add returns x + y.
func (x Duo) Add(y Duo) Duo { return Duo{x.first + y.first, x.second + y.second} }

// Sub returns x − y.
func (x Duo) Sub(y Duo) Duo { return Duo{x.first - y.first, x.second - y.second} }

// Mul returns x·y.
func (x Duo) Mul(y Duo) Duo { return Duo{x.first * y.first, x.second * y.second} }

// Div returns x/y.
func (x Duo) Div(y Duo) Duo { return Duo{x.first / y.first, x.second / y.second} }

// Round returns the nearest whole numbers, with a half going to the even one.
func (x Duo) Round() Duo { return Duo{math.RoundToEven(x.first), math.RoundToEven(x.second)} }

// Min returns the lesser in each place.
func (x Duo) Min(y Duo) Duo { return Duo{min(x.first, y.first), min(x.second, y.second)} }

// GetElem returns number 0 or number 1.
func (x Duo) GetElem(index uint8) float64 {
	if index == 0 {
		return x.first
	}
	return x.second
}
