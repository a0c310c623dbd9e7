package anneal

import (
	"slices"

	"anneal/core/quick"
	"anneal/core/random"
)

// Run carries out a method on a problem and keeps the best state. Its outcome does
// not depend on the portions in which it is advanced.
type Run struct {
	Shape    Shape
	Method   Method
	Replicas []State
	Best     State
	BestCost float64
	// Work counts the moves tried, over all replicas.
	Work       int
	Place      Place
	Stage      int
	Conditions Conditions
	Bath       Bath
	// Mover is the replica that made the last proposal.
	Mover int
	// Stopped says that the run met its Stop.
	Stopped  bool
	Observer Observer

	course Course
	random random.Source
	// level is the schedule's, or the one that Hold has set.
	level                          float64
	held                           bool
	nextStage, nextWatch, nextSeen int // sweeps
	// accepted counts the moves accepted, and atStage is the tally when the stage began.
	accepted int
	atStage  tally
	tracer   tracer

	// These are nil unless the problem, or the method, is one. Asking an interface anew is dear.
	sprinter   Sprinter
	escort     Escort
	thermostat Thermostat
	// Scratch memory.
	relay        Relay
	temperatures [longestRelay]float64
	// hasLooked says that the sweep now ending needs no further look at the best.
	hasLooked bool
}

// Place is the next move of a run.
type Place struct {
	Sweep, Replica, Site int
}

// tally is a reading of a run's counters.
type tally struct {
	work, accepted int
}

func (r *Run) acceptedSince(t tally) float64 {
	return float64(r.accepted-t.accepted) / float64(max(r.Work-t.work, 1))
}

// NewRun puts every replica in the state start, which it keeps.
func NewRun(shape Shape, start State, method Method, r *random.Source, observer Observer) *Run {
	run := &Run{Shape: shape, Method: method, Best: start, BestCost: start.Cost(), Observer: observer, course: method.Course(), random: *r}
	for range run.course.Replicas {
		run.Replicas = append(run.Replicas, start.Clone())
	}
	run.nextSeen = run.nextToSee()
	run.link()
	run.tracer = newTracer(&run.course, run.BestCost)
	run.level = run.course.Schedule.Level(0)
	run.Conditions = method.Enter(run, run.level)
	run.Record()
	return run
}

// Clone returns a run that goes on exactly as this one would.
func (r *Run) Clone() *Run {
	copied := new(*r)
	copied.Method, copied.Best, copied.Replicas = r.Method.Clone(), r.Best.Clone(), slices.Clone(r.Replicas)
	for i, replica := range r.Replicas {
		copied.Replicas[i] = replica.Clone()
	}
	copied.link()
	copied.Bath.Before, copied.Bath.After, copied.Bath.Last = nil, nil, Decision{}
	return copied
}

// link makes the parts that point into the run itself.
func (r *Run) link() {
	r.escort, _ = r.Method.(Escort)
	r.thermostat, _ = r.Method.(Thermostat)
	if r.sprinter, _ = r.Method.(Sprinter); r.sprinter == nil {
		r.sprinter, _ = r.Best.(Sprinter)
	}
	r.relay = Relay{Replicas: r.Replicas, Costs: make([]float64, len(r.Replicas)), run: r}
}

// Total returns the work of the whole course. A run that stops early does less.
func (r *Run) Total() int {
	return r.course.Work(r.Shape.Size)
}

// Done reports whether the run is over.
func (r *Run) Done() bool {
	return r.Place.Sweep == r.course.Sweeps || r.Stopped
}

// Counted returns the replicas that make up the run's present state.
func (r *Run) Counted() []State {
	return r.Replicas[:r.course.Counted]
}

// Hold sets the level of the schedule from now on.
func (r *Run) Hold(level float64) {
	r.level, r.held = level, true
	r.Conditions = r.Method.Enter(r, level)
}

// IsHeld reports whether Hold has taken over from the schedule.
func (r *Run) IsHeld() bool {
	return r.held
}

// AdvanceTo tries moves until Work reaches the goal or the run ends, or the method asks for a break.
func (r *Run) AdvanceTo(goal int) {
	for r.Work < goal && !r.Done() {
		if r.Place.Sweep >= r.nextStage {
			r.enterStage()
		}
		if r.course.LeapsFrom > 0 && r.Place.Sweep >= r.course.LeapsFrom {
			r.leap()
			continue
		}
		if r.course.Plain && r.Place.Site == 0 {
			r.sprint(goal)
		}
		left := (len(r.Replicas)-r.Place.Replica)*r.Shape.Size - r.Place.Site
		r.Mover, r.Bath.Hurried = r.Place.Replica, r.Work+left < goal && r.Place.Sweep+1 < r.nextSeen
		tried, accepted := r.Method.Try(r, max(goal-r.Work, r.Shape.Grain), &r.random)
		if tried == 0 {
			return
		}
		r.Work += tried
		r.accepted += accepted
		if tried == left {
			r.endSweep()
		} else {
			site, size := uint(r.Place.Site+tried), uint(r.Shape.Size)
			r.Place.Replica, r.Place.Site = r.Place.Replica+int(site/size), int(site%size)
		}
	}
}

func (r *Run) enterStage() {
	previous, plan := r.Stage, &r.course.Schedule
	r.Stage = r.course.StageOf(r.Place.Sweep)
	switch {
	case r.held:
	case plan.Steer != nil && r.Work > 0:
		r.level = plan.Steer(previous, r.Stage, r.level, r.acceptedSince(r.atStage))
	default:
		r.level = plan.Level(r.Stage)
	}
	r.Conditions = r.Method.Enter(r, r.level)
	r.nextStage, r.atStage = r.course.FirstSweep(r.Stage+1), tally{r.Work, r.accepted}
}

func (r *Run) endSweep() {
	r.Place = Place{Sweep: r.Place.Sweep + 1}
	if quota := r.course.Dwell.Quota; quota > 0 && float64(r.accepted-r.atStage.accepted) >= quota*float64(r.Shape.Size) {
		r.Place.Sweep = r.nextStage // the rest of the stage is skipped, and is no work
	}
	if r.Place.Sweep >= r.nextSeen {
		r.nextSeen = r.nextToSee()
		r.Observer.Swept(r)
	}
	if r.hasLooked || r.Place.Sweep >= r.nextWatch {
		r.keepBest()
	}
	if r.Stopped || r.tracer.isDue(r) {
		r.Record()
	}
}

// Leader returns the replica with the lowest cost now.
func (r *Run) Leader() (leader State, cost float64) {
	costs, lowest := r.relay.Costs, 0
	for i, replica := range r.Replicas {
		cost := replica.Cost()
		*quick.In(costs, i) = cost
		lowest += (i - lowest) * quick.OneIf(cost < *quick.In(costs, lowest))
	}
	return r.Replicas[lowest], costs[lowest]
}

// look keeps the leading replica if it beats the best so far.
func (r *Run) look() {
	if leader, cost := r.Leader(); cost < r.BestCost {
		r.keep(leader, cost)
	}
}

func (r *Run) keep(state State, cost float64) {
	r.Best.CopyFrom(state)
	r.BestCost = cost
}

// keepBest looks, unless the sweep has done so, and sees whether the best is good enough.
func (r *Run) keepBest() {
	if !r.hasLooked {
		r.look()
	}
	r.hasLooked = false
	r.Stopped = r.Stopped || r.course.Stop.AtTarget && r.BestCost <= r.course.Stop.Target
	r.nextWatch = r.Place.Sweep + r.Shape.Watch
}

// Mean averages a quantity over replicas. Where they agree it is exactly their value.
func Mean(replicas []State, quantity func(State) float64) float64 {
	first, excess := quantity(replicas[0]), 0.0
	for _, replica := range replicas[1:] {
		excess += quantity(replica) - first
	}
	return first + excess/float64(len(replicas))
}
