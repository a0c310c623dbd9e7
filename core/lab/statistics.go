package lab

import (
	"math"

	"anneal/core/anneal"
)

// spread accumulates a variance, about the first value so that an offset costs no digits.
type spread struct {
	count               int
	first, sum, squares float64
}

func (s *spread) add(value float64) {
	if s.count == 0 {
		s.first = value
	}
	s.count++
	s.sum += value - s.first
	s.squares += (value - s.first) * (value - s.first)
}

// specificHeat is C = Var(cost)/(T²·sites).
func (s *spread) specificHeat(t float64, sites int) (heat float64, known bool) {
	n := float64(s.count)
	heat = max(0, s.squares-s.sum*s.sum/n) / (n - 1) / t / t / float64(sites)
	return heat, s.count >= 3 && !math.IsInf(heat, 0) && !math.IsNaN(heat)
}

// Decisions are tallied in units of T, so that those of all temperatures fall on one curve.
const (
	binWidth  = 0.25
	leastRise = -2.0
	mostRise  = 6.0
)

// decisionTally counts one real decision from each sweep that is sampled.
type decisionTally struct {
	// byRise is binned by Δ/T.
	byRise [(mostRise - leastRise) / binWidth]struct {
		tried, accepted int
		sum             float64
	}
	// allowances is binned by −ln U, which a 32-bit draw keeps below 23.
	allowances [23 / binWidth]int
	count      int
}

func (d *decisionTally) add(bath *anneal.Bath) {
	if bath.Last.Formula != anneal.ByRule || bath.T == 0 {
		return
	}
	d.allowances[int(-math.Log(anneal.Uniform(bath.Last.Draw))/binWidth)]++
	d.count++
	if rise := bath.Last.Delta / bath.T; rise >= leastRise && rise < mostRise {
		bin := &d.byRise[min(int((rise-leastRise)/binWidth), len(d.byRise)-1)]
		bin.tried++
		bin.sum += rise
		if bath.Last.Accepted {
			bin.accepted++
		}
	}
}

// Histogram is a measured curve beside the one that theory gives, both as rows of x and y.
type Histogram struct {
	Measured [][2]float64 `json:"measured"`
	Expected [][2]float64 `json:"expected"`
	// Entropy is that of the allowance at the present T: as measured, and ln T + 1.
	Entropy []float64 `json:"entropy,omitempty"`
}

func curve(from, to float64, f func(float64) float64) (rows [][2]float64) {
	for x := from; x <= to; x += binWidth / 4 {
		rows = append(rows, [2]float64{x, f(x)})
	}
	return rows
}

// againstRise gives the share of moves accepted at each Δ/T.
func (d *decisionTally) againstRise(law *anneal.Law) *Histogram {
	const fewest = 5
	h := &Histogram{Measured: [][2]float64{}, Expected: curve(leastRise, mostRise, anneal.Rule{T: 1, Law: law}.Probability)}
	for _, bin := range d.byRise {
		if tried := float64(bin.tried); tried >= fewest {
			h.Measured = append(h.Measured, [2]float64{bin.sum / tried, float64(bin.accepted) / tried})
		}
	}
	return h
}

// allowance gives the density p of −T·ln U, in units of T, and its entropy −∫p·ln p.
func (d *decisionTally) allowance(t float64) *Histogram {
	h := &Histogram{Measured: [][2]float64{}, Expected: curve(0, mostRise, func(x float64) float64 { return math.Exp(-x) })}
	entropy := 0.0
	for bin, count := range d.allowances {
		density := float64(count) / float64(max(d.count, 1)) / binWidth
		if x := (float64(bin) + 0.5) * binWidth; x < mostRise {
			h.Measured = append(h.Measured, [2]float64{x, density})
		}
		if count > 0 {
			entropy -= density * binWidth * math.Log(density)
		}
	}
	if t > 0 && d.count > 0 { // stretching a density by T adds ln T to its entropy
		h.Entropy = []float64{math.Log(t) + entropy, math.Log(t) + 1}
	}
	return h
}
