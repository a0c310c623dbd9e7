package landscape

import (
	"math"
	"slices"
	"strconv"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/formula"
	"anneal/core/frame"
	"anneal/core/markov"
	"anneal/core/quick"
	"anneal/core/scenario"
	"anneal/core/scene"
	"anneal/core/wave"
)

// instance is a landscape with its usual start and stride. A lane may choose others.
type instance struct {
	Landscape
	// preset is empty for the user's own formula.
	preset string
	survey *survey
	// A preset may bring scales, a shading of its map, or a whole look of its own.
	fixedScales *scene.Scales
	shade       func(share float64) float64
	look        look
	// ceiling, if set, is the highest value that its picture has to show.
	ceiling *float64
	// startsBehindWall has exact lanes start where the walkers do. In equilibrium they would be in the deep well already.
	startsBehindWall bool
	// For the wave, it may also give its depth, join its ends, and say where its deepest basin lies.
	depth      float64
	isPeriodic bool
	basin      *Range

	// What exact lanes have worked out, and may need again.
	well      *wave.Well
	solved    *wave.Solver
	solvedFor solverKey
	chains    map[int]*markov.Chain
}

// look takes the place of a landscape's usual description and picture.
type look interface {
	scene.Annotated
	Describe() scene.Description
	Draw(scene.View) frame.Picture
	// Axis names a coordinate.
	Axis(axis int) string
}

func open(s *scenario.Settings) (scene.Instance, error) {
	opener := openPreset
	if s.Has("formula") {
		opener = openFormula
	}
	in, err := opener(s)
	if err != nil {
		return nil, err
	}
	if s.Text("goal") == "max" {
		in.Sense = -1
	}
	return in, nil
}

func openPreset(s *scenario.Settings) (*instance, error) {
	p, dimensions := presets[s.Index("preset")], 1
	s.Choose("size", float64(p.dimensions))
	s.Choose("goal", p.goal)
	if p.mostDimensions == 0 { // adapt sets them
		if dimensions = 0; s.Has("size") {
			return nil, fault.New("landscape.ownSize", fault.Args{"preset": p.name})
		}
	}
	if p.mostDimensions > 1 || s.Has("size") {
		dimensions = s.Whole("size")
	}
	if dimensions > p.mostDimensions {
		return nil, fault.New("landscape.size", fault.Args{"preset": p.name, "max": p.mostDimensions, "value": dimensions})
	}
	in := &instance{Landscape: Landscape{Function: p.function(s), Sense: 1, Stride: p.stride}, preset: p.name}
	for axis := range dimensions {
		// Further coordinates start ever nearer to the centre, in a pattern that repeats.
		in.Origin = append(in.Origin, p.start[axis%2]*(1-0.13*float64(axis/2%5)))
		in.Ranges = append(in.Ranges, Range{-p.reach, p.reach})
	}
	if p.adapt != nil {
		p.adapt(in, s)
	}
	return in, nil
}

func openFormula(s *scenario.Settings) (*instance, error) {
	f, variables, err := formula.Parse(s.Text("formula"))
	if err != nil {
		return nil, err
	}
	s.Choose("goal", "min")
	in := &instance{Landscape: Landscape{Sense: 1}}
	in.Part = func(x []float64, _ int) float64 {
		if value := f.At(*quick.In(x, 0), *quick.In(x, len(x)-1)); math.Abs(value) <= scenario.MostLevel {
			return value
		}
		return math.NaN()
	}
	for _, keys := range rangeKeys[:variables] {
		span := Range{s.Number(keys[0]), s.Number(keys[1])}
		if !(span.width() > max(1e-30, 1e-9*max(math.Abs(span.Low), math.Abs(span.High)))) {
			return nil, fault.New("landscape.range", fault.Args{"lowKey": keys[0], "highKey": keys[1], "low": span.Low, "high": span.High})
		}
		in.Ranges = append(in.Ranges, span)
	}
	in.Stride = in.Ranges[0].width() / 50
	// The start is near an end of the part of a grid on which the formula is defined: the worse end.
	columns, rows := 1000, 1
	if variables == 2 {
		columns, rows = 100, 100
	}
	var defined []*Ball
	for i := range columns * rows {
		x := []float64{tidy(in.Ranges[0], float64(i%columns)/float64(columns))}
		if variables == 2 {
			x = append(x, tidy(in.Ranges[1], float64(i/columns)/float64(rows)))
		}
		if ball := in.ballAt(x); !math.IsNaN(ball.cost) {
			defined = append(defined, ball)
		}
	}
	if len(defined) == 0 {
		return nil, fault.New("landscape.undefined", nil)
	}
	inset := len(defined) * 406 / 10_000 // four rows and six columns in, on a full square
	start, other := defined[inset], defined[len(defined)-1-inset]
	if (other.cost > start.cost) == (s.Text("goal") == "min") {
		start = other
	}
	in.Origin = start.X
	return in, nil
}

// tidy is Range.along, with no more digits than a pointer can mean.
func tidy(span Range, share float64) float64 {
	scale := math.Pow10(3 - int(math.Floor(math.Log10(span.width()))))
	return max(span.Low, min(span.High, math.Round(span.along(share)*scale)/scale))
}

func (in *instance) Prepare(s *scenario.Settings) (anneal.Problem, scene.Scales, error) {
	if s.Method == "wave" {
		return in.prepareWave(s)
	}
	l := in.Landscape
	// Local steps would have to cross the barriers of every dimension in turn.
	if s.Choose("move", moveNames[Gaussian]); len(l.Ranges) > 2 {
		s.Choose("move", moveNames[Cauchy])
	}
	if l.Move = Move(s.Index("move")); l.isCoded() {
		l.Bits = s.Whole("bits")
	}
	if l.Move != Cell {
		l.Stride = s.NumberOr("stride", l.Stride)
	} else if err := l.readCells(s); err != nil {
		return nil, scene.Scales{}, err
	}
	if err := l.readOrigin(s); err != nil {
		return nil, scene.Scales{}, err
	}
	if l.Move == Cell && len(l.Ranges) == 1 && s.Method == "anneal" {
		return in.walkInCells(&l, s), in.scalesOf(&l), nil
	}
	return &l, in.scalesOf(&l), nil
}

func (l *Landscape) readOrigin(s *scenario.Settings) error {
	l.Origin = slices.Clone(l.Origin)
	for axis, span := range l.Ranges {
		if axis < len(startKeys) {
			key := startKeys[axis]
			s.Choose(key, l.Origin[axis])
			if l.Origin[axis] = s.Number(key); l.Origin[axis] < span.Low || l.Origin[axis] > span.High {
				return fault.New("value.number", fault.Args{
					"key": key, "value": scenario.Format(l.Origin[axis]), "min": span.Low, "max": span.High,
				})
			}
		}
		l.Origin[axis] = l.onGrid(axis, l.Origin[axis])
	}
	if math.IsNaN(l.ballAt(l.Origin).cost) {
		return fault.New("landscape.start", nil)
	}
	return nil
}

func (in *instance) scalesOf(l *Landscape) scene.Scales {
	if in.fixedScales != nil {
		return *in.fixedScales
	}
	return l.scales()
}

func (in *instance) Value(cost float64) float64 {
	return in.Sense*cost + 0 // + 0 turns −0 into 0
}

func (in *instance) Solution(state anneal.State) any {
	return slices.Clone(state.(*Ball).X)
}

func (in *instance) Describe() scene.Description {
	if in.look != nil {
		return in.look.Describe()
	}
	d := scene.Description{
		Task: fault.New("landscape.taskLowest", nil), Gesture: fault.New("landscape.gesture", nil),
		Objective: "landscape.objective", Final: true, Fellows: 30, ExactTask: fault.New("landscape.taskExact", nil),
	}
	if optimum := in.surveyed().optimum; optimum != nil && in.preset != "" {
		d.Optimum = new(in.Value(optimum.cost))
	}
	switch dimensions := len(in.Ranges); {
	case dimensions > 2:
		d.Task, d.Gesture, d.Fellows = fault.New("landscape.taskMany", fault.Args{"count": dimensions}), nil, 0
		if in.Sense < 0 {
			d.Task.Code = "landscape.taskManyHighest"
		}
		return d
	case dimensions == 2:
		d.Aspect = 1
	}
	if in.Sense < 0 {
		d.Task.Code, d.ExactTask.Code = "landscape.taskHighest", "landscape.taskExactHighest"
	}
	return d
}

func (in *instance) Annotate(v scene.View) scene.Notes {
	if in.look != nil {
		return in.look.Annotate(v)
	}
	if e, isWave := v.Run.Method.(*evolution); isWave && e.firstSuccess > 0.9 {
		return scene.Notes{Standing: fault.New("wave.there", nil)}
	}
	return scene.Notes{}
}

func (in *instance) Proposal(state anneal.State) *fault.Message {
	last := state.(*Ball).last
	args := fault.Args{"from": last.from, "to": last.to, "step": last.to - last.from, "bit": last.bit}
	if math.IsInf(last.to, 0) || math.IsNaN(last.to) {
		return fault.New("move.leap", nil)
	}
	if args["axis"] = "x" + strconv.Itoa(last.axis+1); len(in.Ranges) <= 2 {
		args["axis"] = [2]string{"x", "y"}[last.axis]
	}
	if in.look != nil {
		args["axis"] = in.look.Axis(last.axis)
	}
	switch last.kind {
	case ringShift:
		return fault.New("move.ring", args)
	case bitFlip:
		return fault.New("move.bit", args)
	case slopedStep:
		return fault.New("move.slope", args)
	}
	return fault.New("move.step", args)
}

// Bits shows the code of a ball that moves by flipping bits.
func (in *instance) Bits(state anneal.State) []string {
	if ball := state.(*Ball); ball.isCoded() {
		return ball.codes()
	}
	return nil
}

// Edit moves the start to where the gesture ends.
func (in *instance) Edit(g scene.Gesture) (keys []scenario.Pair, err error) {
	for axis, share := range []float32{g.To.X, 1 - g.To.Y}[:min(2, len(in.Ranges))] {
		keys = append(keys, scenario.Pair{Key: startKeys[axis], Value: scenario.Format(tidy(in.Ranges[axis], float64(share)))})
	}
	return keys, nil
}
