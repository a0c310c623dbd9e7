package anneal

import (
	"anneal/core/random"
	"anneal/core/schedule"
)

// A trace has a point at the start and at the end of every stage, within these bounds.
const (
	fewestPoints = 100
	mostPoints   = 1000
)

// Point is one entry of a run's trace.
type Point struct {
	Conditions
	Work int
	// Cost is the mean over the replicas.
	Cost, Best float64
	// Accepted is the share of moves accepted since the previous point.
	Accepted float64
}

// Run carries out a method on a problem and keeps the best state. Its outcome does
// not depend on the portions in which it is advanced.
type Run struct {
	Replicas []State
	Best     State
	BestCost float64
	// Work counts the moves tried, over all replicas.
	Work       int
	Conditions Conditions

	method Method
	course Course
	shape  Shape
	random *random.Source
	place  Place
	// observe receives the points of the trace, while the replicas are as described.
	observe func(Point, []State)

	points                          int
	nextStage, nextPoint, nextWatch int // sweeps
	pointWork, accepted             int // at and since the last point
}

// NewRun puts every replica in the state start, which it keeps. observe may be nil.
func NewRun(shape Shape, start State, method Method, r *random.Source, observe func(Point, []State)) *Run {
	run := &Run{
		Best: start, BestCost: start.Cost(),
		method: method, course: method.Course(), shape: shape, random: r, observe: observe,
		place: Place{Size: shape.Size},
	}
	for range run.course.Replicas {
		run.Replicas = append(run.Replicas, start.Clone())
	}
	run.points = tracePoints(run.course.Stages)
	run.Conditions = method.Enter(0)
	run.record()
	return run
}

// tracePoints divides a run evenly, so that each stage ends on a point.
func tracePoints(stages int) int {
	if stages > mostPoints {
		return mostPoints - 1
	}
	return stages * ((fewestPoints + stages - 1) / stages)
}

// Total returns the work of the whole run.
func (r *Run) Total() int {
	return r.course.Sweeps * r.course.Replicas * r.shape.Size
}

// Done reports whether the last sweep is over.
func (r *Run) Done() bool {
	return r.place.Sweep == r.course.Sweeps
}

// AdvanceTo tries moves until Work reaches the goal or the run ends.
func (r *Run) AdvanceTo(goal int) {
	movesPerSweep := r.course.Replicas * r.shape.Size
	for r.Work < goal && !r.Done() {
		if r.place.Sweep >= r.nextStage {
			r.enterStage()
		}
		tried, accepted := r.method.Try(r.Replicas, r.place, max(goal-r.Work, r.shape.Grain), r.random)
		r.Work += tried
		r.accepted += accepted
		if r.place.Done += tried; r.place.Done == movesPerSweep {
			r.endSweep()
		}
	}
}

func (r *Run) enterStage() {
	stage := schedule.StageOf(r.place.Sweep, r.course.Stages, r.course.Sweeps)
	r.Conditions = r.method.Enter(stage)
	r.nextStage = schedule.FirstSweep(stage+1, r.course.Stages, r.course.Sweeps)
}

func (r *Run) endSweep() {
	r.place.Sweep++
	r.place.Done = 0
	switch {
	case r.place.Sweep >= r.nextPoint:
		r.record()
	case r.place.Sweep >= r.nextWatch:
		r.KeepBest()
	}
}

// Leader returns the replica with the lowest cost now.
func (r *Run) Leader() (leader State, cost float64) {
	for i, replica := range r.Replicas {
		if own := replica.Cost(); i == 0 || own < cost {
			leader, cost = replica, own
		}
	}
	return leader, cost
}

// KeepBest copies the leading replica if it beats the best so far.
func (r *Run) KeepBest() {
	if leader, cost := r.Leader(); cost < r.BestCost {
		r.Best.CopyFrom(leader)
		r.BestCost = cost
	}
	r.nextWatch = r.place.Sweep + r.shape.Watch
}

func (r *Run) record() {
	r.KeepBest()
	if r.observe != nil {
		r.observe(Point{
			Conditions: r.Conditions, Work: r.Work, Cost: Mean(r.Replicas, State.Cost), Best: r.BestCost,
			Accepted: float64(r.accepted) / float64(max(r.Work-r.pointWork, 1)),
		}, r.Replicas)
	}
	r.pointWork, r.accepted = r.Work, 0
	if !r.Done() {
		point := schedule.StageOf(r.place.Sweep, r.points, r.course.Sweeps)
		r.nextPoint = schedule.FirstSweep(point+1, r.points, r.course.Sweeps)
	}
}

// Mean averages a quantity over replicas. Where they agree it is exactly their value.
func Mean(replicas []State, quantity func(State) float64) float64 {
	first, excess := quantity(replicas[0]), 0.0
	for _, replica := range replicas[1:] {
		excess += quantity(replica) - first
	}
	return first + excess/float64(len(replicas))
}
