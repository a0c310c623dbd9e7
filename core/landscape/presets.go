package landscape

import (
	"math"

	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// Function is an objective over real coordinates.
type Function struct {
	// Part gives all that a move along an axis can change: that axis's term if the function IsSum of one for each, and else the whole value.
	Part  func(x []float64, axis int) float64
	IsSum bool
}

// preset is a family of landscapes. A link names a preset, a size and a seed, so these
// must go on giving the same functions.
type preset struct {
	name                       string
	dimensions, mostDimensions int
	goal                       string
	// Every coordinate runs from −reach to reach.
	reach float64
	// stride is the usual step: a sixth or less of the way to the next valley, so that moves are local.
	stride float64
	// start is where the walkers set out, far from the optimum: x, then y.
	start    [2]float64
	function func(*scenario.Settings) Function
	// adapt, if set, gives the instance what is particular to this preset.
	adapt func(*instance, *scenario.Settings)
}

const (
	mostDimensions = 100
	turn           = 2 * math.Pi
)

var presets = []preset{
	{"rugged", 1, mostDimensions, "min", 5, 0.2, [2]float64{-4.85, -3.4}, sumOver(func(at []float64, axis int) float64 {
		x := *quick.In(at, axis) - 1.25 // 0.14x² + 1.5 − cos 3.5x − 0.5·cos 1.5x
		return 0.14*x*x + quick.Versine(3.5/turn*x) + 0.5*quick.Versine(1.5/turn*x)
	}), nil},
	{"doublewell", 1, mostDimensions, "min", 1.7, 0.2, [2]float64{-1.55, -1.2}, sumOver(func(at []float64, axis int) float64 {
		x := *quick.In(at, axis)
		return (x*x-1)*(x*x-1) - 0.4*x
	}), nil},
	{"barrier", 1, 1, "min", barrierReach, 0.08, [2]float64{}, barrier, adaptBarrier},
	twoWells("thin", -0.6, bump{-0.5, -0.6, 0.6}, bump{-1, 0.6, 0.6}, bump{8, 0, 0.125}),
	twoWells("wide", -1.8, bump{-0.5, -1.8, 1}, bump{-1, 1.8, 0.2}),
	twoWells("control", -1.8, bump{-0.5, -1.8, 1}, bump{-1, 1.8, 1}),
	{"rastrigin", 2, mostDimensions, "min", 5.12, 0.17, [2]float64{-4.4, 3.6}, sumOver(func(at []float64, axis int) float64 {
		x := *quick.In(at, axis)
		return x*x + 10*quick.Versine(x)
	}), nil},
	{"ackley", 2, mostDimensions, "min", 5, 0.15, [2]float64{-4.4, 3.6}, ackley, nil},
	{"rosenbrock", 2, mostDimensions, "min", 2.048, 0.06, [2]float64{-1.8, 1.8}, rosenbrock, adaptRosenbrock},
	{"mountains", 2, 2, "max", 5, 0.3, [2]float64{-4.5, -4.2}, mountains, nil},
	network,
}

func sumOver(term func(at []float64, axis int) float64) func(*scenario.Settings) Function {
	return func(*scenario.Settings) Function { return Function{term, true} }
}

func ackley(*scenario.Settings) Function {
	return Function{Part: func(at []float64, _ int) float64 {
		n := float64(len(at))
		squares, versines := quick.SquaresAndVersines(at)
		return 20*(1-quick.Exp(-0.2*math.Sqrt(squares/n))) + math.E*(1-quick.Exp(-versines/n))
	}}
}

// rosenbrock is Σ 100(x_i+1 − x_i²)² + (1 − x_i)². In one dimension only the second term is left.
func rosenbrock(*scenario.Settings) Function {
	return Function{Part: func(x []float64, _ int) (sum float64) {
		if len(x) == 1 {
			return (1 - x[0]) * (1 - x[0])
		}
		for i, next := range x[1:] {
			sum += 100*(next-x[i]*x[i])*(next-x[i]*x[i]) + (1-x[i])*(1-x[i])
		}
		return sum
	}}
}

// adaptRosenbrock shades the map by the logarithm, or its valley would be lost in the lowest band.
func adaptRosenbrock(in *instance, _ *scenario.Settings) {
	if len(in.Ranges) == 2 {
		in.shade = func(share float64) float64 { return math.Log1p(3000*share) / math.Log1p(3000) }
	}
}

const barrierReach = 3

// barrier is a slope down to the foot of a wall, and behind it a well that is deeper by 1.
// The wall is a rectangle with slightly rounded shoulders.
func barrier(s *scenario.Settings) Function {
	height, half := s.Number("height"), s.Number("width")/2
	return Function{Part: func(at []float64, _ int) float64 {
		switch x, beyond := at[0], (math.Abs(at[0])-half)/(barrierReach-half); {
		case beyond < 0:
			rise := quick.Lesser(1, (1-math.Abs(x)/half)*12)
			return height * rise * (2 - rise)
		case x < 0:
			return 1.5 * beyond * beyond
		default:
			return (2.6*beyond-1)*(2.6*beyond-1) - 1
		}
	}}
}

func adaptBarrier(in *instance, s *scenario.Settings) {
	half := s.Number("width") / 2
	// The start is low on the slope, or a walker could jump over a low wall for nothing, and no step is to stride over the wall.
	in.Origin[0], in.Stride = scenario.Round(-half-0.3*(barrierReach-half)), min(in.Stride, half/3)
	// These go with the wells. Were they to follow the wall, no wall could ever be too much.
	in.fixedScales = &scene.Scales{Hot: 1, Cold: 0.02, PT: 0.5, Gamma0: 0.36, Jump: 0.19}
	in.depth, in.startsBehindWall = 1, true
}

// bump is height·exp(−((x − centre)/width)²).
type bump struct{ height, centre, width float64 }

// twoWells is a flat bowl, (x/3)⁸, with a shallow well on the left and a deep one on the right.
func twoWells(name string, start float64, bumps ...bump) preset {
	const reach = 4
	return preset{name, 1, 1, "min", reach, 0.0625, [2]float64{start}, sumOver(func(at []float64, axis int) (sum float64) {
		x := *quick.In(at, axis)
		for _, b := range bumps {
			sum += b.height * quick.Exp(-(x-b.centre)*(x-b.centre)/(b.width*b.width))
		}
		square := x * x / 9
		return sum + square*square*square*square
	}), func(in *instance, _ *scenario.Settings) {
		in.fixedScales = &scene.Scales{Hot: 2, Cold: 0.02, PT: 0.5, Gamma0: 0.64, Jump: 0.19}
		in.depth, in.isPeriodic, in.basin, in.ceiling = 1, true, &Range{0, reach}, new(max(1.5, bumps[len(bumps)-1].height))
	}}
}

// mountains is a range of peaks, one in each cell of a 4 × 4 grid, in metres. The summit
// stands in the quarter that is furthest from the start.
func mountains(s *scenario.Settings) Function {
	const columns, cell = 4, 2.4
	type peak struct{ x, y, height, sharpness float64 }
	var peaks [columns * columns]peak
	r := random.New(s.Whole("instance"), random.Instance, 0)
	for i := range peaks {
		centre := func(place int) float64 { return cell * (float64(place) - 1.5 + 0.5*(r.Float()-0.5)) }
		peaks[i] = peak{centre(i % columns), centre(i / columns), 1000 + 800*r.Float(), 0.6 + 0.4*r.Float()}
	}
	summit := columns*(2+r.Below(2)) + 2 + r.Below(2)
	peaks[summit].height, peaks[summit].sharpness = 3200, 0.5
	return Function{Part: func(at []float64, _ int) (height float64) {
		x, y := at[0], peaks[summit].y // one dimension is the summit's row
		if len(at) > 1 {
			y = at[1]
		}
		for i := range peaks {
			p := &peaks[i]
			spread := 1 + p.sharpness*((x-p.x)*(x-p.x)+(y-p.y)*(y-p.y))
			height += p.height / (spread * spread)
		}
		return height
	}}
}
