package lattice

import (
	"encoding/binary"
	"math"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/frame"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// Scene is the lattice scene.
var Scene = scene.Scene{
	Name: "lattice",
	Table: scenario.NewTable("lattice", []scenario.Param{
		scenario.Preset([]string{"ferromagnet", "glass"}),
		{
			Key: "size", Kind: scenario.Whole, Role: scenario.Problem, Min: 4, Max: 4096, Even: true, Default: "96",
			Control: scenario.Control{Group: "problem", Slider: &scenario.Slider{Scale: "log", From: 4, To: 4096}},
		},
		{
			Key: "field", Kind: scenario.Number, Role: scenario.Problem, Min: -1e9, Max: 1e9, Default: "0",
			Contrast: []string{"0", "0.1"},
			Control:  scenario.Control{Group: "problem", Slider: &scenario.Slider{Scale: "linear", From: -1, To: 1}},
		},
		scenario.Goal("min"),
		moveParam(),
		scenario.Edits,
	}, map[string]string{"chi0": "0.3", "hold": "400", "rate0": "0.45", "rateEnd": "0.001"}),
	Open: func(s *scenario.Settings) (scene.Instance, error) {
		side, field := s.Whole("size"), s.Number("field")
		if s.Text("preset") == "glass" {
			return NewGlass(side, field, random.New(s.Whole("instance"), random.Instance, 0)), nil
		}
		return NewFerromagnet(side, field), nil
	},
}

func moveParam() scenario.Param {
	p := scenario.Move("flip", "wolff")
	p.Default, p.Methods = "flip", []string{"anneal", "tempering"}
	return p
}

// Prepare derives the scales from the flips of a spin among random neighbours.
func (l *Lattice) Prepare(s *scenario.Settings) (anneal.Problem, scene.Scales, error) {
	lane := *l
	if !l.isGlass() || s.Has("move") {
		lane.wolff = s.Text("move") == "wolff"
	}
	if lane.wolff && l.isGlass() {
		return nil, scene.Scales{}, fault.New("lattice.wolff", nil)
	}
	if lane.wolff && (s.Peek("acceptance") != "metropolis" || s.Peek("schedule") == "adaptive") {
		return nil, scene.Scales{}, fault.New("lattice.wolffLaw", nil)
	}
	epsilon := math.Hypot(2, l.field) // the root-mean-square local field
	// Above the critical T and Γ (2.27 and 3.04), it is the falling field that orders the slices.
	scales := scene.Scales{Cold: 0.8, PT: 1.5 * epsilon, Gamma0: 2 * epsilon}
	if l.isGlass() { // it has no such transition, and finds lower states down to a lower T
		scales = scene.Scales{Cold: 0.35, PT: 0.75 * epsilon, Gamma0: 1.5 * epsilon}
	}
	for broken, ways := range [5]int{1, 4, 6, 4, 1} {
		// Flips that only a weak field opposes would ask for a T far below that of any barrier.
		for _, delta := range [2]float64{flipCost(broken, 2*l.field), flipCost(broken, -2*l.field)} {
			for range ways {
				if delta >= 2 {
					scales.Deltas = append(scales.Deltas, delta)
				}
			}
		}
	}
	return &lane, scales, nil
}

// Value is the energy itself.
func (l *Lattice) Value(cost float64) float64 {
	return cost
}

// eightSpins spells out four bits of an even plane, and four of an odd one, as ±1 in turn.
var eightSpins = func() (table [256]uint64) {
	for nibbles := range table {
		for x := range 8 {
			up := nibbles >> (x/2 + x%2*4) & 1
			table[nibbles] |= uint64(uint8(2*up-1)) << (8 * x)
		}
	}
	return table
}()

// Solution returns the spins as ±1, row by row.
func (l *Lattice) Solution(state anneal.State) any {
	spins := make([]int8, l.side*l.side+8) // a row's last eight may run over
	out, planes := frame.Bytes(spins), state.(*Spins).planes
	for y := range l.side {
		parity, row, _ := l.locate(0, y)
		even, odd := planes[parity][row:], planes[parity+1][row:]
		for x := 0; x < l.side; x += 8 {
			at := uint(x>>1) & 63
			binary.LittleEndian.PutUint64(out[y*l.side+x:], eightSpins[even[x>>7]>>at&15|odd[x>>7]>>at&15<<4])
		}
	}
	return spins[:l.side*l.side]
}

// Describe names the model.
func (l *Lattice) Describe() scene.Description {
	d := scene.Description{
		Task: fault.New("lattice.taskGlass", fault.Args{"side": l.side}), Gesture: fault.New("lattice.gesture", nil),
		Objective: "lattice.objective", Aspect: 1,
	}
	if !l.isGlass() {
		aligned := -(2 + math.Abs(l.field)) * float64(l.side*l.side)
		d.Task.Code, d.Optimum = "lattice.task", &aligned
	}
	return d
}

// Proposal names the spin.
func (l *Lattice) Proposal(state anneal.State) *fault.Message {
	last := state.(*Spins).last
	return fault.New("move.spin", fault.Args{"column": last[0] + 1, "row": last[1] + 1})
}

// Observables returns the energy, the magnetisation and the specific heat, per spin.
func (l *Lattice) Observables() []scene.Observable {
	energy := scene.Observable{Name: "energy", Measure: func(s anneal.State) float64 { return s.Cost() / float64(l.side*l.side) }}
	magnetisation := scene.Observable{Name: "magnetisation", Measure: func(s anneal.State) float64 {
		return math.Abs(s.(*Spins).Magnetisation())
	}}
	if l.isGlass() || l.field != 0 {
		return []scene.Observable{energy, magnetisation}
	}
	const telling = 1.5 * CriticalT
	magnetisation.Exact, magnetisation.Infinite, magnetisation.Telling = YangMagnetisation, true, telling
	energy.Exact, energy.Telling = func(t float64) float64 { return KaufmanEnergy(l.side, t) }, telling
	if l.side > 128 { // the two then differ by less than 0.005, and Kaufman's sum grows long
		energy.Exact, energy.Infinite = OnsagerEnergy, true
	}
	heat := energy
	heat.Name, heat.Measure, heat.Exact = "heat", nil, func(t float64) float64 { return specificHeat(energy.Exact, t) }
	return []scene.Observable{energy, magnetisation, heat}
}
