package lab

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/scenario"
	"anneal/core/scene"
	"anneal/core/schedule"
)

// settle reads all that a lane needs but its method.
func settle(instance scene.Instance, s *scenario.Settings) (Lane, error) {
	problem, scales, err := instance.Prepare(s)
	if err != nil {
		return Lane{}, err
	}
	s.Text("scene")
	lane := Lane{instance: instance, problem: problem, shape: problem.Shape(), settings: s, seed: s.Whole("seed")}
	lane.setup = anneal.Setup{
		EqualWork: s.Text("race") == "work", Replicas: s.Whole("replicas"), PT: s.NumberOr("PT", scales.PT),
	}
	if lane.setup.Temperature, err = readTemperature(s, scales); err != nil {
		return Lane{}, err
	}
	if lane.setup.Sweeps, err = readSweeps(s, lane.setup.Temperature.Stages); err != nil {
		return Lane{}, err
	}
	if lane.setup.Field, err = readField(s, scales.Gamma0); err != nil {
		return Lane{}, err
	}
	if s.Has("edits") {
		lane.edits, err = readEdits(s.Text("edits"))
	}
	return lane, err
}

// leastCooling is the least ratio T0/Tend where only one of the two is given.
const leastCooling = 4

func readTemperature(s *scenario.Settings, scales scene.Scales) (schedule.Schedule, error) {
	law := schedule.Laws[s.Index("schedule")]
	first, last := anneal.TemperatureFor(scales.Deltas, s.Number("chi0")), 0.0
	if law.HasEnd && s.Has("Tend") && first < s.Number("Tend") {
		first = min(leastCooling*s.Number("Tend"), scenario.MostLevel)
	}
	first = s.NumberOr("T0", first)
	if law.HasEnd {
		last = s.NumberOr("Tend", min(scales.Cold, first/leastCooling))
	}
	if s.Has("sweeps") {
		s.Choose("steps", max(1, s.Number("sweeps")))
	}
	if law.Name != "geometric" {
		return law.Make(first, last, s.Whole("steps")), nil
	}
	if err := checkGeometric("T0", "Tend", first, last); err != nil {
		return schedule.Schedule{}, err
	}
	if first == 0 { // no α can bring this below Tend
		return schedule.Constant(0, s.Whole("steps")), nil
	}
	if !s.Has("alpha") && (s.Has("steps") || s.Has("sweeps")) && last < first {
		stages := int(s.Peek("steps").(float64))
		s.Choose("alpha", max(1e-300, min(schedule.Ratio(first, last, stages), math.Nextafter(1, 0))))
	}
	alpha := s.Number("alpha")
	return schedule.Geometric(first, alpha, int(min(schedule.GeometricStages(first, last, alpha), mostWork))), nil
}

func checkGeometric(firstKey, lastKey string, first, last float64) error {
	args := fault.Args{"firstKey": firstKey, "lastKey": lastKey, "first": first, "last": last}
	if last > first {
		return fault.New("schedule.rises", args)
	}
	if last == 0 && first > 0 {
		return fault.New("schedule.zero", args)
	}
	return nil
}

func readSweeps(s *scenario.Settings, stages int) (int, error) {
	if s.Has("sweeps") {
		return s.Whole("sweeps"), nil
	}
	if s.Number("hold")*float64(stages) > scenario.MostSweeps {
		return 0, fault.New("limit.sweeps", fault.Args{"stages": stages, "hold": s.Number("hold"), "max": scenario.MostSweeps})
	}
	return s.Whole("hold") * stages, nil
}

func readField(s *scenario.Settings, automatic float64) (func(stages int) schedule.Schedule, error) {
	const fall = 150 // from 1.5ε to 0.01ε
	law := schedule.Laws[s.Index("gammaSchedule")]
	first, last := s.NumberOr("gamma0", automatic), 0.0
	if law.HasEnd {
		last = s.NumberOr("gammaEnd", first/fall)
	}
	if law.Name == "geometric" {
		if err := checkGeometric("gamma0", "gammaEnd", first, last); err != nil {
			return nil, err
		}
	}
	return func(stages int) schedule.Schedule { return law.Make(first, last, stages) }, nil
}
