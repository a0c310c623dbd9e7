package anneal

import (
	"anneal/core/random"
	"anneal/core/schedule"
)

// Kind is a method as a scenario names it.
type Kind struct {
	Name string
	New  func(Setup) Method
}

// Kinds lists the methods in the order of their lanes.
var Kinds = []Kind{
	{"climb", NewClimb},
	{"anneal", NewAnneal},
	{"quantum", NewQuantum},
}

// Setup holds the settings from which each method takes what it needs.
type Setup struct {
	// Sweeps is the budget of a lane with one replica.
	Sweeps int
	// EqualWork shares that budget among a method's replicas.
	EqualWork   bool
	Temperature schedule.Schedule
	// Field makes the schedule of Γ for a number of stages.
	Field    func(stages int) schedule.Schedule
	Replicas int
	// PT is the temperature at which a path integral's slices are sampled.
	PT float64
}

// SweepsEach returns how many sweeps each of several replicas gets.
func (s Setup) SweepsEach(replicas int) int {
	if !s.EqualWork || s.Sweeps == 0 {
		return s.Sweeps
	}
	return max(s.Sweeps/replicas, 1)
}

// Course is the outline of a run: its sweeps are spread evenly over its stages.
type Course struct {
	Replicas, Sweeps, Stages int
}

// Conditions are the temperature and the transverse field of a stage.
type Conditions struct {
	T, Gamma float64
}

// Method is one way to search. Each run has its own.
type Method interface {
	Course() Course
	// Enter begins a stage.
	Enter(stage int) Conditions
	// Try continues a sweep of all replicas, of which done moves are behind it. It tries
	// at least one move and about as many as wanted, but never runs into the next sweep.
	Try(replicas []State, at Place, wanted int, r *random.Source) (tried, accepted int)
}

// Place says how far a run has come.
type Place struct {
	Sweep int
	// Done counts the moves of this sweep, over all replicas.
	Done int
	// Size is the number of moves in a sweep of one replica.
	Size int
}

// walker is the part that methods with one replica share.
type walker struct {
	bath Bath
}

func (w *walker) Try(replicas []State, at Place, wanted int, r *random.Source) (tried, accepted int) {
	tried = min(wanted, at.Size-at.Done)
	return tried, replicas[0].Try(at.Done, tried, &w.bath, r)
}
