package landscape

import (
	"math"

	"anneal/core/random"
)

// preset is a family of landscapes. A link names a preset, a size and a seed, so these
// must go on giving the same functions.
type preset struct {
	name       string
	dimensions int
	goal       string
	// Every coordinate runs from −reach to reach.
	reach float64
	// stride is the usual step: a sixth or less of the way to the next valley, so that moves are local.
	stride float64
	// start is where the walkers set out, far from the optimum: x, then y.
	start [2]float64
	// Exactly one of these is set: a fixed function, or one that depends on a seed.
	f    func(x []float64) float64
	grow func(r *random.Source) func(x []float64) float64
}

var presets = []preset{
	{name: "rugged", stride: 0.2, dimensions: 1, goal: "min", reach: 5, start: [2]float64{-4.85, -3.4}, f: sumOver(func(x float64) float64 {
		return 0.14*(x-1.25)*(x-1.25) + 1.5 - math.Cos(3.5*(x-1.25)) - 0.5*math.Cos(1.5*(x-1.25))
	})},
	{name: "doublewell", stride: 0.2, dimensions: 1, goal: "min", reach: 1.7, start: [2]float64{-1.55, -1.2}, f: sumOver(func(x float64) float64 {
		return (x*x-1)*(x*x-1) - 0.4*x
	})},
	{name: "rastrigin", stride: 0.17, dimensions: 2, goal: "min", reach: 5.12, start: [2]float64{-4.4, 3.6}, f: sumOver(func(x float64) float64 {
		return x*x + 10*(1-math.Cos(2*math.Pi*x))
	})},
	{name: "ackley", stride: 0.15, dimensions: 2, goal: "min", reach: 5, start: [2]float64{-4.4, 3.6}, f: ackley},
	{name: "mountains", stride: 0.3, dimensions: 2, goal: "max", reach: 5, start: [2]float64{-4.5, -4.2}, grow: mountains},
}

func sumOver(term func(x float64) float64) func([]float64) float64 {
	return func(coordinates []float64) (sum float64) {
		for _, x := range coordinates {
			sum += term(x)
		}
		return sum
	}
}

func ackley(coordinates []float64) float64 {
	squares, cosines, n := 0.0, 0.0, float64(len(coordinates))
	for _, x := range coordinates {
		squares += x * x
		cosines += math.Cos(2 * math.Pi * x)
	}
	return 20*(1-math.Exp(-0.2*math.Sqrt(squares/n))) + math.E - math.Exp(cosines/n)
}

// mountains is a range of peaks, one in each cell of a 4 × 4 grid, in metres. The summit
// stands in the half that is further from the start.
func mountains(r *random.Source) func([]float64) float64 {
	const columns, cell = 4, 2.4
	type peak struct{ x, y, height, sharpness float64 }
	var peaks [columns * columns]peak
	for i := range peaks {
		centre := func(place int) float64 { return cell * (float64(place) - 1.5 + 0.5*(r.Float()-0.5)) }
		peaks[i] = peak{centre(i % columns), centre(i / columns), 1000 + 800*r.Float(), 0.6 + 0.4*r.Float()}
	}
	summit := columns*(2+r.Below(2)) + 2 + r.Below(2)
	peaks[summit].height, peaks[summit].sharpness = 3200, 0.5
	return func(at []float64) (height float64) {
		if len(at) == 1 { // along the summit's row
			at = []float64{at[0], peaks[summit].y}
		}
		for _, p := range &peaks {
			spread := 1 + p.sharpness*((at[0]-p.x)*(at[0]-p.x)+(at[1]-p.y)*(at[1]-p.y))
			height += p.height / (spread * spread)
		}
		return height
	}
}
