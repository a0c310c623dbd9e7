package lab

import (
	"math"
	"slices"
	"time"

	"anneal/core/anneal"
	"anneal/core/frame"
	"anneal/core/scene"
)

// Race is a plan's lanes running side by side, against one clock that counts sweeps.
type Race struct {
	tracks []*track
	clock  float64
	sweeps int
	// grain is the smallest advance of the clock: one move, or one sweep.
	grain float64
	pace  pace
}

// track is a lane in a race, with all that is only there to be looked at.
type track struct {
	*runner
	fellows []*runner
	trail   []frame.Point
	// unseen holds the points of the trace that no Status has carried yet.
	unseen []PlotPoint
}

// PlotPoint is a point of a trace, with the values of a scene's observables.
type PlotPoint struct {
	TracePoint
	Sweep    float64   `json:"sweep"`
	Observed []float64 `json:"observed,omitempty"`
}

// fellowMoves bounds the work of a lane's fellows, so that they never hold a long run up.
const fellowMoves = 1_500_000

// NewRace puts every lane at its start.
func NewRace(plan *Plan) *Race {
	race := &Race{grain: 1}
	for _, lane := range plan.Lanes {
		t, observables := &track{}, observablesOf(lane)
		t.runner = lane.start(0, func(p anneal.Point, replicas []anneal.State) {
			point := PlotPoint{TracePoint: lane.tracePoint(p), Sweep: float64(p.Work) / float64(lane.movesPerSweep())}
			for _, observable := range observables {
				point.Observed = append(point.Observed, anneal.Mean(replicas, observable.Measure))
			}
			t.unseen = append(t.unseen, point)
		})
		for i := range min(lane.instance.Describe().Fellows, fellowMoves/max(lane.Work(), 1)) {
			t.fellows = append(t.fellows, lane.start(i+1, nil))
		}
		race.tracks = append(race.tracks, t)
		race.sweeps = max(race.sweeps, lane.Work()/lane.movesPerSweep(), lane.setup.Sweeps)
		race.grain = min(race.grain, float64(lane.shape.Grain)/float64(lane.shape.Size))
	}
	race.setClock(0)
	return race
}

func observablesOf(lane *Lane) []scene.Observable {
	if thermal, ok := lane.instance.(scene.Thermal); ok {
		return thermal.Observables()
	}
	return nil
}

// Done reports whether every lane has finished.
func (r *Race) Done() bool {
	return r.clock >= float64(r.sweeps)
}

// Advance works towards a reading of the clock for about the given time, and reports whether it is there.
func (r *Race) Advance(goal float64, budget time.Duration) bool {
	if goal < float64(r.sweeps) {
		goal = math.Floor(goal/r.grain) * r.grain
	}
	goal = min(goal, float64(r.sweeps))
	return r.clock >= goal || r.pace.spend(budget, func(moves int) bool {
		grains := math.Ceil(float64(moves) / float64(r.tracks[0].lane.shape.Size) / r.grain)
		r.setClock(min(goal, r.clock+grains*r.grain))
		return r.clock >= goal
	})
}

// Step advances by one move, or one sweep where the kernel is bit-parallel.
func (r *Race) Step() {
	r.setClock(min(math.Round(r.clock/r.grain+1)*r.grain, float64(r.sweeps)))
}

func (r *Race) setClock(clock float64) {
	r.clock = clock
	for _, t := range r.tracks {
		goal := int(math.Round(clock * float64(t.lane.movesPerSweep())))
		t.advanceTo(goal)
		for _, fellow := range t.fellows {
			fellow.advanceTo(goal)
		}
	}
}

// paint lands an edit, stamped with the present moment, in every lane.
func (r *Race) paint(e edit) {
	for _, t := range r.tracks {
		t.pending = slices.Insert(slices.Clone(t.pending), 0, e)
	}
	r.setClock(r.clock)
}

// Status is the numbers of a race at one moment.
type Status struct {
	Clock float64      `json:"clock"`
	Done  bool         `json:"done"`
	Lanes []LaneStatus `json:"lanes"`
}

// LaneStatus is those of one lane; Final is its best replica's value now.
type LaneStatus struct {
	Outcome
	T      float64     `json:"T"`
	Gamma  float64     `json:"gamma"`
	Work   int         `json:"work"`
	Points []PlotPoint `json:"points"`
}

// Status returns the present numbers, with the points that each trace has gained since the last call.
func (r *Race) Status() Status {
	status := Status{Clock: r.clock, Done: r.Done()}
	for _, t := range r.tracks {
		status.Lanes = append(status.Lanes, LaneStatus{t.outcome(), t.Conditions.T, t.Conditions.Gamma, t.Work, t.unseen})
		t.unseen = []PlotPoint{}
	}
	return status
}

const trailLength = 40

// Frame draws every lane for a picture with the given longer side.
func (r *Race) Frame(pixels int) (f frame.Frame) {
	for _, t := range r.tracks {
		if traveller, ok := t.lane.instance.(scene.Traveller); ok {
			if place := traveller.Place(t.Replicas[0]); len(t.trail) == 0 || place != t.trail[len(t.trail)-1] {
				t.trail = append(t.trail[max(0, len(t.trail)-trailLength):], place)
			}
		}
		view := scene.View{Run: t.Run, Trail: t.trail, Pixels: max(pixels, 1)}
		for _, fellow := range t.fellows {
			view.Fellows = append(view.Fellows, fellow.Run)
		}
		f = append(f, t.lane.instance.Draw(view))
	}
	return f
}
