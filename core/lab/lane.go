package lab

import (
	"maps"

	"anneal/core/anneal"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// Lane is one method on one instance, with its settings.
type Lane struct {
	kind     anneal.Kind
	setup    anneal.Setup
	course   anneal.Course
	instance scene.Instance
	problem  anneal.Problem
	shape    anneal.Shape
	settings *scenario.Settings
	seed     int
	edits    []edit
}

// Method returns the name of the lane's method.
func (l *Lane) Method() string {
	return l.kind.Name
}

// Work returns the number of moves in one run.
func (l *Lane) Work() int {
	return l.course.Sweeps * l.course.Replicas * l.shape.Size
}

// Settings returns every setting as the lane uses it, but for data, which the caller has.
func (l *Lane) Settings() scenario.Values {
	used := withoutData(l.settings.Used)
	used["method"] = l.Method()
	return used
}

func withoutData(values scenario.Values) scenario.Values {
	values = maps.Clone(values)
	delete(values, scenario.Data.Key)
	return values
}

func (l *Lane) bytes() int {
	return (l.course.Replicas + 1) * l.shape.StateBytes
}

// movesPerSweep converts the clock of the race, which counts sweeps, to this lane's work.
func (l *Lane) movesPerSweep() int {
	if l.setup.EqualWork {
		return l.shape.Size
	}
	return l.shape.Size * l.course.Replicas
}

// runner is a run that takes its lane's edits as their moments come.
type runner struct {
	*anneal.Run
	lane    *Lane
	pending []edit
}

// start begins the run with the given index. Its random numbers depend on that and the
// seed alone, so lanes start alike and none affects another.
func (l *Lane) start(index int, observe func(anneal.Point, []anneal.State)) *runner {
	first := l.problem.Start(random.New(l.seed, random.Start, index))
	run := anneal.NewRun(l.shape, first, l.kind.New(l.setup), random.New(l.seed, random.Moves, index), observe)
	return &runner{run, l, l.edits}
}

func (r *runner) advanceTo(goal int) {
	for ; len(r.pending) > 0 && r.pending[0].sweep <= r.lane.setup.Sweeps; r.pending = r.pending[1:] {
		moment := r.pending[0].sweep * r.lane.movesPerSweep()
		if moment > goal {
			break
		}
		r.AdvanceTo(moment)
		for _, replica := range r.Replicas {
			r.lane.instance.(scene.Paintable).Paint(replica, r.pending[0].stroke())
		}
		if r.Done() {
			r.KeepBest()
		}
	}
	r.AdvanceTo(goal)
}

// Outcome is the best value that any replica had, ever and at the end.
type Outcome struct {
	Best  float64 `json:"best"`
	Final float64 `json:"final"`
}

func (r *runner) outcome() Outcome {
	_, cost := r.Leader()
	return Outcome{r.lane.instance.Value(r.BestCost), r.lane.instance.Value(cost)}
}

// TracePoint is anneal.Point in the problem's own sense. It holds floats alone, so that a
// trace can travel as one array.
type TracePoint struct {
	Work     float64 `json:"work"`
	T        float64 `json:"T"`
	Gamma    float64 `json:"gamma"`
	Value    float64 `json:"value"`
	Best     float64 `json:"best"`
	Accepted float64 `json:"accepted"`
}

func (l *Lane) tracePoint(p anneal.Point) TracePoint {
	return TracePoint{float64(p.Work), p.T, p.Gamma, l.instance.Value(p.Cost), l.instance.Value(p.Best), p.Accepted}
}
