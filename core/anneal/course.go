package anneal

import (
	"math"
	"sort"

	"anneal/core/schedule"
)

// Course is the outline of a run: its sweeps, spread over the stages of a schedule.
type Course struct {
	Replicas int
	// Counted is the number of replicas, from the first, whose mean is the run's present cost.
	Counted  int
	Sweeps   int
	Schedule schedule.Schedule
	// Steers names what the schedule's level is: "T", "gamma", or nothing.
	Steers string
	// Plain says that a sweep is nothing but one call of the lone replica's Try, but for an Escort's part.
	Plain bool
	// Hottest is the T at which Heat is 1.
	Hottest float64
	Dwell   Dwell
	Stop    Stop
	// Time is the span of a course whose sweeps are steps through physical time. Such a course
	// has as many as its accuracy needs, and they are spread over the length of the race.
	Time float64
	// Noiseless says that every run is the same.
	Noiseless bool
	// LeapsFrom, if above 0, is the sweep from which the method, a Leaper, takes many at once.
	LeapsFrom int
	// Logarithmic spaces the trace, and the page's clock, evenly in the logarithm of the sweeps.
	Logarithmic bool
}

// Dwell says how long a run stays at each stage. The zero value gives all stages the same.
type Dwell struct {
	// Growth, if above 1, makes each stage longer than the one before, by this factor over the run.
	Growth float64
	// Quota, if above 0, ends a stage early once this many moves per site have been accepted.
	Quota float64
}

// Stop says when a run ends before its last sweep.
type Stop struct {
	// Frozen ends it once its cost has stood still for a while.
	Frozen bool
	// AtTarget ends it once its best cost is at most Target.
	AtTarget bool
	Target   float64
}

// course gives each of several replicas its share of the budget, at a single stage.
func (s Setup) course(replicas int) Course {
	sweeps := s.Sweeps
	if s.EqualWork && sweeps > 0 {
		sweeps = max(sweeps/replicas, 1)
	}
	return Course{Replicas: replicas, Counted: replicas, Sweeps: sweeps, Schedule: schedule.Constant(0, 1), Stop: s.Stop}
}

// fieldCourse is a course that follows the schedule of Γ.
func (s Setup) fieldCourse(replicas int) Course {
	const mostStages = 200
	c := s.course(replicas)
	c.Schedule, c.Steers = s.Field(min(max(c.Sweeps, 1), mostStages)), "gamma"
	return c
}

// Work returns the number of moves in the whole course, for sweeps of the given size.
func (c *Course) Work(size int) int {
	return c.Sweeps * c.Replicas * size
}

// MayEndEarly reports whether a run can do less than the whole work.
func (c *Course) MayEndEarly() bool {
	return c.Dwell.Quota > 0 || c.Stop.Frozen || c.Stop.AtTarget
}

// FirstSweep returns the first sweep at or after a stage.
func (c *Course) FirstSweep(stage int) int {
	if c.Dwell.Growth <= 1 || stage == c.Schedule.Stages || c.Sweeps == 0 {
		return schedule.FirstSweep(stage, c.Schedule.Stages, c.Sweeps)
	}
	grown := math.Expm1(math.Log(c.Dwell.Growth) * float64(stage) / float64(c.Schedule.Stages))
	return min(int(math.Ceil(float64(c.Sweeps)*grown/(c.Dwell.Growth-1))), c.Sweeps-1)
}

// StageOf returns the stage to which a sweep belongs.
func (c *Course) StageOf(sweep int) int {
	if c.Dwell.Growth <= 1 {
		return schedule.StageOf(sweep, c.Schedule.Stages, c.Sweeps)
	}
	return sort.Search(c.Schedule.Stages-1, func(stage int) bool { return c.FirstSweep(stage+1) > sweep })
}
