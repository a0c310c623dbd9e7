package lab

import (
	"slices"

	"anneal/core/anneal"
	"anneal/core/frame"
	"anneal/core/scene"
)

// track is a lane in a race, with all that is only there to be looked at.
type track struct {
	runner
	clock       float64
	fellows     []runner
	trail       []frame.Point
	observables []scene.Observable
	// points only grows, so the copies of a track can share it.
	points    []PlotPoint
	decisions decisionTally
	spread    spread
}

// PlotPoint is a point of a trace, with what else the page plots.
type PlotPoint struct {
	TracePoint
	Sweep float64 `json:"sweep"`
	// Observed holds the scene's observables and, for annealing, the specific heat, by name.
	Observed map[string]float64 `json:"observed"`
}

// fellowMoves bounds the work of a lane's fellows, so that they never hold a long run up.
const fellowMoves = 1_000_000

func newTrack(lane *Lane) *track {
	t := &track{runner: runner{lane: lane}, observables: observablesOf(lane)}
	t.runner = lane.start(0, false, t.observer())
	if lane.isExact { // its distribution says all that fellows could
		return t
	}
	for i := range min(lane.instance.Describe().Fellows, fellowMoves/max(lane.Work(), 1)) {
		t.fellows = append(t.fellows, lane.start(i+1, true, anneal.Observer{}))
	}
	return t
}

func observablesOf(lane *Lane) []scene.Observable {
	if thermal, ok := lane.instance.(scene.Thermal); ok {
		return thermal.Observables()
	}
	return nil
}

func (t *track) clone() *track {
	copied := *t
	copied.runner, copied.fellows, copied.trail = t.runner.clone(), slices.Clone(t.fellows), nil
	copied.Observer = copied.observer()
	for i, fellow := range t.fellows {
		copied.fellows[i] = fellow.clone()
	}
	return &copied
}

func (t *track) setClock(clock float64) {
	t.clock = clock
	goal := t.lane.workAt(clock)
	t.advanceTo(goal)
	for i := range t.fellows {
		t.fellows[i].advanceTo(goal)
	}
}

// end returns the reading of the clock at which a finished track ended.
func (t *track) end() float64 {
	if t.Work == t.Total() {
		return float64(t.lane.sweeps())
	}
	return t.lane.clockAt(t.Work)
}

func (t *track) observer() anneal.Observer {
	// A sample costs as much as some dozens of moves, so a long run of short sweeps skips most.
	const samples, movesApart = 100_000, 4096
	course := &t.lane.course
	skips := min(course.Sweeps/samples, movesApart/(course.Replicas*t.lane.shape.Size))
	return anneal.Observer{Swept: t.swept, Skips: skips, Traced: t.traced}
}

// swept samples one decision of the sweep, and the cost.
func (t *track) swept(run *anneal.Run) {
	t.decisions.add(&run.Bath)
	// Counting a large lattice's energy at every sweep would slow the run.
	if t.lane.course.Steers == "T" && !t.lane.isTimed() && (run.Shape.Size <= 1<<16 || run.Place.Sweep%run.Shape.Watch == 0) {
		t.spread.add(run.Replicas[0].Cost())
	}
}

func (t *track) traced(run *anneal.Run, p anneal.Point) {
	point := PlotPoint{t.lane.tracePoint(p), t.lane.clockAt(p.Work), t.lane.odds(run.Method)}
	for _, observable := range t.observables {
		if observable.Measure != nil {
			point.Observed[observable.Name] = anneal.Mean(run.Counted(), observable.Measure)
		}
	}
	if heat, known := t.spread.specificHeat(p.T, run.Shape.Size); known && p.Work > t.lane.Work()/25 { // the first fall is no fluctuation
		point.Observed["heat"] = heat
	}
	t.points, t.spread = append(t.points, point), spread{}
}

const trailLength = 30

func (t *track) draw(pixels int, explained bool) frame.Picture {
	if traveller, ok := t.lane.instance.(scene.Traveller); ok {
		if place := traveller.Place(t.Replicas[0]); len(t.trail) == 0 || place != t.trail[len(t.trail)-1] {
			t.trail = append(t.trail[max(0, len(t.trail)-trailLength):], place)
		}
	}
	return t.lane.instance.Draw(t.view(pixels, explained))
}

func (t *track) view(pixels int, explained bool) scene.View {
	view := scene.View{Run: t.Run, Trail: t.trail, Pixels: max(pixels, 1), Clock: t.clock}
	if explained && t.showsMove() {
		view.Mover = t.Replicas[t.Mover]
	}
	for _, fellow := range t.fellows {
		view.Fellows = append(view.Fellows, fellow.Run)
	}
	return view
}
