package anneal

// Escort is a plain method with something of its own that has to keep up with the walker.
type Escort interface {
	// KeepUp follows one sweep at each temperature.
	KeepUp(run *Run, temperatures []float64)
}

// Thermostat is a plain method whose Enter, once it is under way, does nothing but set T and Heat. A relay can then cross its stages.
type Thermostat interface {
	OnlySetsT()
}

// longestRelay is the most sweeps of a lone replica in one relay.
const longestRelay = 256

// sprint relays the sweeps of a plain method after which nothing is due but a look at the best.
// The first sweep of a run, and the last before the goal, are left to the method.
func (r *Run) sprint(goal int) {
	c := &r.course
	if r.Shape.Watch > 1 || r.tracer.mayEndEarly || r.Work == 0 {
		return
	}
	last := min(r.tracer.nextSweep, r.nextSeen) - 1
	crossesStages := r.thermostat != nil && !r.held && c.Schedule.Steer == nil && !r.tracer.atStageEnds
	if !crossesStages {
		last = min(last, r.nextStage-1)
	}
	if c.LeapsFrom > 0 {
		last = min(last, c.LeapsFrom-1)
	}
	if last <= r.Place.Sweep {
		return
	}
	for last = min(last, r.Place.Sweep+(goal-r.Work-1)/r.Shape.Size); r.Place.Sweep < last; {
		temperatures := r.temperatures[:min(last-r.Place.Sweep, longestRelay)]
		if r.Place.Sweep+len(temperatures) > r.nextStage {
			c.fillLevels(temperatures, r.Place.Sweep)
		} else {
			fill(temperatures, r.Bath.T)
		}
		r.Bath.Hurried = true
		r.accepted += r.relayed(temperatures, false)
		r.Place.Sweep, r.Work = r.Place.Sweep+len(temperatures), r.Work+len(temperatures)*r.Shape.Size
		if r.escort != nil {
			r.escort.KeepUp(r, temperatures)
		}
	}
	if r.Place.Sweep >= r.nextStage {
		r.enterStage()
	}
}

// fill doubles the filled part with each copy, which takes far fewer turns of a loop.
func fill(levels []float64, level float64) {
	levels[0] = level
	for done := 1; done < len(levels); {
		done += copy(levels[done:], levels[:done])
	}
}

// fillLevels writes the level of each sweep from one on.
func (c *Course) fillLevels(levels []float64, sweep int) {
	if c.Schedule.Stages == c.Sweeps && c.Dwell.Growth <= 1 {
		c.Schedule.Levels(levels, sweep)
		return
	}
	for len(levels) > 0 {
		stage := c.StageOf(sweep)
		count := min(c.FirstSweep(stage+1)-sweep, len(levels))
		fill(levels[:count], c.Schedule.Level(stage))
		levels, sweep = levels[count:], sweep+count
	}
}
