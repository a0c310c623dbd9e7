package lattice

import (
	"math"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"anneal/core/quick"
)

// Exact equilibrium values of the ferromagnet in zero field, per spin.

// CriticalT is 2/ln(1 + √2).
const CriticalT = 2.269185314213022

// limitingEnergy covers the temperatures at which the formulas would lose their digits:
// there the energy is −2, or −2/T, to better than 10⁻¹⁰.
func limitingEnergy(t float64) (energy float64, applies bool) {
	return -2 / max(t, 1), t < 0.3 || t > 1e4
}

// KaufmanEnergy is the energy of a periodic lattice with the given side: −∂ ln Z/∂K, K = 1/T.
func KaufmanEnergy(side int, t float64) float64 {
	if energy, applies := limitingEnergy(t); applies {
		return energy
	}
	logZ := func(k float64) float64 { return kaufmanLogZ(side, k) }
	return -fd.Derivative(logZ, 1/t, &fd.Settings{Formula: fd.Central, Step: 4e-6 / t}) / float64(side*side)
}

// kaufmanLogZ is the logarithm of
//
//	Z = ½(2 sinh 2K)^(N/2) · Σ [Π 2cosh(Lγ_l/2) + Π 2sinh(Lγ_l/2)],
//
// summed over the odd and the even l below 2L, with cosh γ_l = cosh 2K·coth 2K − cos(πl/L).
func kaufmanLogZ(side int, k float64) float64 {
	length := float64(side)
	// The four products, as exp(logs)·rests: cosh and sinh for even l, then for odd l. A slider waits for a thousand of these sums.
	logs, rests, base := make([]float64, 4), []float64{1, 1, 1, 1}, math.Cosh(2*k)/math.Tanh(2*k)
	for l := range side + 1 {
		gamma := math.Acosh(max(1, base-quick.Cos(math.Pi*float64(l)/length)))
		if l == 0 { // the only one that changes sign, at the critical point
			gamma = 2*k + math.Log(math.Tanh(k))
			rests[1] = math.Copysign(1, gamma)
		}
		x := length * math.Abs(gamma) / 2
		ofSinh := -math.Expm1(-2 * x)
		ofCosh := 2 - ofSinh
		if l > 0 && l < side { // it also stands for 2L − l
			x, ofCosh, ofSinh = 2*x, ofCosh*ofCosh, ofSinh*ofSinh
		}
		i := l % 2 * 2
		logs[i], logs[i+1], rests[i], rests[i+1] = logs[i]+x, logs[i+1]+x, rests[i]*ofCosh, rests[i+1]*ofSinh
	}
	largest, sum := floats.Max(logs), 0.0
	for i, log := range logs {
		sum += rests[i] * math.Exp(log-largest)
	}
	return length*length/2*math.Log(2*math.Sinh(2*k)) + largest + math.Log(sum/2)
}

// OnsagerEnergy is the energy of the infinite lattice.
func OnsagerEnergy(t float64) float64 {
	if energy, applies := limitingEnergy(t); applies {
		return energy
	}
	tanh := math.Tanh(2 / t)
	modulus := 2 * tanh / math.Cosh(2/t)
	// At the critical point the integral diverges, and its factor vanishes faster.
	integral := mathext.CompleteK(min(modulus*modulus, 1-1e-16))
	return -(1 + 2/math.Pi*(2*tanh*tanh-1)*integral) / tanh
}

// YangMagnetisation is the spontaneous magnetisation of the infinite lattice.
func YangMagnetisation(t float64) float64 {
	if t >= CriticalT {
		return 0
	}
	return math.Pow(max(0, 1-math.Pow(math.Sinh(2/t), -4)), 1.0/8)
}

// specificHeat is the slope of an energy curve.
func specificHeat(energy func(float64) float64, t float64) float64 {
	return fd.Derivative(energy, t, &fd.Settings{Formula: fd.Central, Step: 1e-3})
}
