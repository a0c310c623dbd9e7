package landscape

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// startKeys give the start's coordinates.
var startKeys = [2]string{"x0", "y0"}

// Scene is the landscape scene.
var Scene = scene.Scene{
	Name: "landscape",
	Table: scenario.NewTable("landscape", []scenario.Param{
		scenario.Preset(scenario.Names(presets, func(p preset) string { return p.name })),
		{
			Key: "size", Kind: scenario.Whole, Role: scenario.Problem, Min: 1, Max: 2,
			Control: scenario.Control{Group: "problem", Slider: &scenario.Slider{Scale: "linear", From: 1, To: 2}},
		},
		scenario.Goal("min", "max"),
		startParam(0),
		startParam(1),
		{
			Key: "stride", Kind: scenario.Number, Max: scenario.MostLevel, Open: true, Bound: true, Contrast: []string{"0.3", "4"},
			Control: scenario.Control{Group: "problem", Folded: true},
		},
	}, map[string]string{"chi0": "0.88", "hold": "250"}),
	Open: open,
}

func startParam(axis int) scenario.Param {
	return scenario.Param{
		Key: startKeys[axis], Kind: scenario.Number, Min: -scenario.MostLevel, Max: scenario.MostLevel, Bound: true,
		Control: scenario.Control{Group: "problem", Folded: true},
	}
}

type instance struct {
	preset     preset
	dimensions int
	low, high  float64
	// sense is 1 where the function is minimised, and −1 where it is maximised.
	sense  float64
	cost   func(x []float64) float64
	survey *survey
}

func open(s *scenario.Settings) (scene.Instance, error) {
	p := presets[s.Index("preset")]
	s.Choose("size", float64(p.dimensions))
	s.Choose("goal", p.goal)
	f := p.f
	if f == nil {
		f = p.grow(random.New(s.Whole("instance"), random.Instance, 0))
	}
	in := &instance{preset: p, dimensions: s.Whole("size"), low: -p.reach, high: p.reach, sense: 1, cost: f}
	if s.Text("goal") == "max" {
		in.sense, in.cost = -1, func(x []float64) float64 { return -f(x) }
	}
	return in, nil
}

func (in *instance) Prepare(s *scenario.Settings) (anneal.Problem, scene.Scales, error) {
	l := &Landscape{Cost: in.cost, Low: in.low, High: in.high, Step: s.NumberOr("stride", in.preset.stride)}
	for axis, key := range startKeys[:in.dimensions] {
		x := s.NumberOr(key, in.preset.start[axis])
		if x < in.low || x > in.high {
			return nil, scene.Scales{}, fault.New("value.number", fault.Args{"key": key, "value": scenario.Format(x), "min": in.low, "max": in.high})
		}
		l.Origin = append(l.Origin, x)
	}
	return l, l.scales(), nil
}

// scales samples steps from places spread evenly over the cube, as on a walk at infinite T.
func (l *Landscape) scales() scene.Scales {
	const samples = 1000
	r := random.New(0, random.Probe, 0)
	ball := l.Start(r).(*Ball)
	width := l.High - l.Low
	deltas, squares := make([]float64, 0, samples), 0.0
	for i := range samples {
		for axis := range ball.X {
			ball.X[axis] = l.Low + width*r.Float()
		}
		ball.cost = l.Cost(ball.X)
		if delta := ball.Propose(i%len(ball.X), &anneal.Bath{}, r); !math.IsInf(delta, 0) {
			deltas, squares = append(deltas, math.Abs(delta)), squares+delta*delta
		}
	}
	// The root-mean-square Δ plays the part that the local field has for spins. Γ0 is chosen
	// so that neighbouring beads, √(2Γ/PT) apart, start a fifth of the width from each other.
	pt := 1.0
	if squares > 0 {
		pt = 2 * math.Sqrt(squares/float64(len(deltas)))
	}
	return scene.Scales{Deltas: deltas, Cold: anneal.TemperatureFor(deltas, 0.06), PT: pt, Gamma0: pt * (width / 5) * (width / 5) / 2}
}

func (in *instance) Value(cost float64) float64 {
	return in.sense*cost + 0 // + 0 turns −0 into 0
}

func (in *instance) Solution(state anneal.State) any {
	return slices.Clone(state.(*Ball).X)
}

func (in *instance) Describe() scene.Description {
	optimum := in.Value(in.surveyed().leastCost)
	d := scene.Description{
		Task: fault.New("landscape.taskLowest", nil), Gesture: fault.New("landscape.gesture", nil),
		Final: true, Optimum: &optimum, Fellows: 40,
	}
	if in.sense < 0 {
		d.Task.Code = "landscape.taskHighest"
	}
	if in.dimensions == 2 {
		d.Aspect = 1
	}
	return d
}

// Edit moves the start to where the gesture ends.
func (in *instance) Edit(g scene.Gesture) (keys []scenario.Pair, err error) {
	for axis, share := range []float32{g.To.X, 1 - g.To.Y}[:in.dimensions] {
		x := max(in.low, min(in.high, scenario.Round(in.along(float64(share)))))
		keys = append(keys, scenario.Pair{Key: startKeys[axis], Value: scenario.Format(x)})
	}
	return keys, nil
}

// along returns the coordinate at a share of the way from low to high.
func (in *instance) along(share float64) float64 {
	return in.low + share*(in.high-in.low)
}
