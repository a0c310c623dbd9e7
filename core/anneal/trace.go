package anneal

import (
	"math"

	"anneal/core/schedule"
)

// Point is one entry of a run's trace.
type Point struct {
	Conditions
	Work int
	// Cost is the mean over the counted replicas.
	Cost, Best float64
	// Accepted is the share of moves accepted since the previous point.
	Accepted float64
}

// Observer follows a run, and must not change it. Either function may be nil.
type Observer struct {
	// Swept is called after a sweep, and then not for up to Skips more. Traced is called at every point of the trace.
	Swept  func(*Run)
	Skips  int
	Traced func(*Run, Point)
}

// nextToSee returns the number of sweeps at which Swept is next due. It skips none at first, as a run may be stepped or stop
// early, and always an even number, as kinds of sweep take turns.
func (r *Run) nextToSee() int {
	if r.Observer.Swept == nil {
		return math.MaxInt
	}
	made := uint(r.Work) / uint(len(r.Replicas)*r.Shape.Size)
	return r.Place.Sweep + 1 + min(r.Observer.Skips, int(made/1000))&^1
}

// A trace has a point at the start and at the end of every stage, within these bounds.
const (
	fewestPoints = 100
	mostPoints   = 1000
)

// A run is frozen when, for frozenSpan of its sweeps, its cost has stayed within frozenBand of
// all that it has gained.
const (
	frozenSpan = 0.05
	frozenBand = 1e-4
)

// tracer knows when the next point is due, and how long the cost has stood still.
type tracer struct {
	points, recorded, nextSweep int
	atStageEnds                 bool
	// A run that may end early gets further points, by the sweeps that it has really made.
	mayEndEarly bool
	nextWork    int
	atLastPoint tally

	firstCost, stillCost float64
	stillSince           int
}

func newTracer(c *Course, cost float64) tracer {
	t := tracer{points: mostPoints - 1, firstCost: cost, stillCost: cost, mayEndEarly: c.MayEndEarly()}
	if stages := c.Schedule.Stages; stages <= mostPoints {
		t.points, t.atStageEnds = fewestPoints, true
		if c.Dwell.Growth <= 1 { // a multiple, so that the stages end on these points
			t.points = stages * ((fewestPoints + stages - 1) / stages)
		}
	}
	return t
}

func (t *tracer) isDue(r *Run) bool {
	return r.Place.Sweep >= t.nextSweep || t.atStageEnds && r.Place.Sweep >= r.nextStage || t.mayEndEarly && r.Work >= t.nextWork
}

// Record adds a point to the trace. A run does so by itself, unless it is changed from outside after its end.
func (r *Run) Record() {
	t, sweep := &r.tracer, r.Place.Sweep
	r.keepBest()
	cost := Mean(r.Counted(), State.Cost)
	if r.Observer.Traced != nil {
		r.Observer.Traced(r, Point{r.Conditions, r.Work, cost, r.BestCost, r.acceptedSince(t.atLastPoint)})
	}
	if t.atLastPoint, t.nextWork = (tally{r.Work, r.accepted}), r.Work; r.Work >= fewestPoints*len(r.Replicas)*r.Shape.Size {
		t.nextWork += r.Work / 8
	}
	if math.Abs(cost-t.stillCost) > frozenBand*(t.firstCost-r.BestCost) {
		t.stillCost, t.stillSince = cost, sweep
	}
	if r.course.Stop.Frozen && float64(sweep-t.stillSince) >= max(frozenSpan*float64(r.course.Sweeps), 10) {
		r.Stopped = true
	}
	switch t.recorded++; {
	case r.Done():
	case r.course.Logarithmic:
		from := float64(max(sweep, 1))
		next := from * math.Pow(float64(r.course.Sweeps)/from, 1/float64(max(mostPoints-t.recorded, 1)))
		t.nextSweep = min(max(sweep+1, int(math.Round(next))), r.course.Sweeps)
	default:
		t.nextSweep = schedule.FirstSweep(schedule.StageOf(sweep, t.points, r.course.Sweeps)+1, t.points, r.course.Sweeps)
	}
}
