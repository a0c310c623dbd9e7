// Package chain is annealing as a Markov chain on a few states: one walker, and the exact
// distribution of all the walkers that there could be.
package chain

import (
	"math"
	"slices"
	"strings"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/markov"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
	"anneal/core/table"
)

const mostStates = markov.MostLeaping

// Scene is the chain scene.
var Scene = scene.Scene{
	Name: "chain",
	Table: scenario.NewTable("chain", []scenario.Param{
		presetParam(),
		{
			Key: "size", Kind: scenario.Whole, Role: scenario.Problem, Min: 1, Max: mostStates, Default: "16",
			Control: scenario.Control{Group: "problem", Slider: &scenario.Slider{Scale: "linear", From: 2, To: mostStates}},
		},
		dataParam(),
		{
			Key: "neighbours", Kind: scenario.Choice, Role: scenario.Problem, Choices: []string{"line", "ring", "all", "split"}, Default: "line",
			Contrast: []string{"line", "ring", "all"}, Control: scenario.Control{Group: "problem"},
		},
		scenario.Goal("max", "min"),
		{Key: "start", Kind: scenario.Choice, Choices: []string{"first", "uniform"}, Default: "first", Control: scenario.Control{Group: "problem", Folded: true}},
	}, map[string]string{"method": "climb,anneal", "goal": "max", "hold": "3", "chi0": "0.6", "rate0": "0.7", "rateEnd": "0.02"},
	).Offering("climb", "anneal").Altered("pick", func(p *scenario.Param) { p.Choices, p.Contrast, p.Control = p.Choices[:1], nil, scenario.Control{} }),
	Open: open,
	Recognises: func(data string) bool {
		_, err := table.Values(table.Start(data), mostStates)
		return err == nil
	},
}

func presetParam() scenario.Param {
	p := scenario.Preset([]string{"five", "rising", "theorem", "random"}, "data", "size")
	p.Implies = map[string]scenario.Values{
		// T0 = c/ln 2, with c = 0.5 and 2 on either side of d* = 1.
		"theorem": {"method": "anneal", "schedule": "logarithmic", "compare": "T0:0.7213,2.885", "sweeps": 1e9},
		"random":  {"hold": 30.0},
	}
	return p
}

func dataParam() scenario.Param {
	p := scenario.Data
	p.Control = scenario.Control{Group: "problem", Always: true}
	return p
}

type instance struct {
	markov.Chain
	values []float64
	// sense is 1 where the lowest value is sought, and −1 where the highest is.
	sense float64
	// exits lists the equally likely choices of each state in turn.
	exits   []exit
	choices int
	depth   float64
	isOwn   bool
	sheet   tabulation
}

func readValues(s *scenario.Settings) ([]float64, error) {
	if s.Has("data") {
		values, err := table.Values(s.Text("data"), mostStates)
		if slices.ContainsFunc(values, func(value float64) bool { return math.Abs(value) > scenario.MostLevel }) {
			return nil, fault.New("chain.huge", fault.Args{"max": scenario.MostLevel})
		}
		return values, err
	}
	if s.Has("size") {
		s.Choose("preset", "random")
	}
	switch preset := s.Text("preset"); {
	case preset != "random" && s.Has("size") && s.Number("size") != 5:
		return nil, fault.New("value.size", fault.Args{"preset": preset, "count": 5})
	case preset == "random":
		// A walk that goes up or down by 1 or 2, so that it has several hills.
		values, r := make([]float64, s.Whole("size")), random.New(s.Whole("instance"), random.Instance, 0)
		for i, value := 0, 5; i < len(values); i++ {
			values[i], value = float64(value), value+[]int{-2, -1, 1, 2, 1}[r.Below(5)]
		}
		return values, nil
	case preset == "rising":
		return []float64{6, 7, 8, 9, 10}, nil
	}
	return []float64{5, 6, 7, 6, 8}, nil
}

func open(s *scenario.Settings) (scene.Instance, error) {
	values, err := readValues(s)
	if err != nil {
		return nil, err
	}
	s.Choose("data", write(values))
	in := &instance{values: values, sense: 1, isOwn: s.Has("data")}
	if s.Text("goal") == "max" {
		in.sense = -1
	}
	for _, value := range values {
		in.Costs = append(in.Costs, in.sense*value)
	}
	for _, cost := range in.Costs {
		in.Optimal = append(in.Optimal, cost == slices.Min(in.Costs))
	}
	in.link(s.Text("neighbours"))
	in.depth = in.Depth()
	return in, nil
}

// exit is a move from a state. One that leads nowhere rises without end.
type exit struct {
	to   int
	rise float64
}

func (in *instance) link(layout string) {
	count := len(in.Costs)
	if in.choices = 2; layout == "all" || layout == "ring" && count == 2 {
		in.choices = max(count-1, 1)
	}
	in.Selection = 1 / float64(in.choices)
	for i := range count * in.choices {
		in.exits = append(in.exits, exit{i / in.choices, math.Inf(1)})
	}
	opened := make([]int, count)
	open := func(from, to int) {
		in.exits[from*in.choices+opened[from]] = exit{to, in.Costs[to] - in.Costs[from]}
		opened[from]++
	}
	for j := range count {
		for i := range j {
			isNext := j == i+1 && (layout != "split" || j != (count+1)/2)
			if isNext || layout == "all" || layout == "ring" && j-i == count-1 {
				in.Join(i, j)
				open(i, j)
				open(j, i)
			}
		}
	}
}

func (in *instance) Prepare(s *scenario.Settings) (anneal.Problem, scene.Scales, error) {
	p := &problem{instance: in, first: markov.Certain(0, len(in.Costs)), logarithmic: s.Peek("schedule") == "logarithmic"}
	if s.Text("start") == "uniform" {
		p.first = slices.Repeat([]float64{1 / float64(len(in.Costs))}, len(in.Costs))
	}
	var rises []float64
	for _, link := range in.Links {
		rises = append(rises, link.Rise)
	}
	cold := anneal.TemperatureFor(rises, 0.002)
	return p, scene.Scales{Deltas: rises, Cold: cold, PT: cold, Gamma0: cold}, nil
}

func (in *instance) Value(cost float64) float64 {
	return in.sense*cost + 0 // + 0 turns −0 into 0
}

// Solution is the number of the state, from 0.
func (in *instance) Solution(state anneal.State) any {
	return []int32{int32(state.(*walker).seat)}
}

func (in *instance) Describe() scene.Description {
	d := scene.Description{
		Task: fault.New("chain.taskHighest", nil), Gesture: fault.New("chain.gesture", nil), Objective: "chain.objective", Final: true,
		Optimum: new(in.Value(slices.Min(in.Costs))), Plots: []string{"success", "schedule", "sheet"},
	}
	if in.sense > 0 {
		d.Task.Code = "chain.taskLowest"
	}
	if in.isOwn {
		d.Reading = &scene.Reading{Summary: fault.New("chain.read", fault.Args{"count": len(in.values)})}
	}
	return d
}

func write(values []float64) string {
	return strings.Join(scenario.Names(values, func(value float64) string { return scenario.Format(value) }), ", ")
}

func (in *instance) Proposal(state anneal.State) *fault.Message {
	w := state.(*walker)
	if w.from == w.to {
		return fault.New("chain.stay", fault.Args{"from": w.from + 1})
	}
	return fault.New("chain.hop", fault.Args{"from": w.from + 1, "to": w.to + 1, "a": in.values[w.from], "b": in.values[w.to]})
}
