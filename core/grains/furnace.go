package grains

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/schedule"
)

// The temperatures of the usual treatment.
const (
	heatT = 1.5
	holdT = 0.5
	roomT = 0.1
)

// furnace holds a lane's settings for annealing.
type furnace struct {
	schedule string
	// hold is the temperature of heat-hold-cool's plateau.
	hold float64
	// activation is the barrier that an atom has to cross in order to join another grain.
	activation float64
}

// OwnMethod makes annealing a heat treatment.
func (m *Metal) OwnMethod(name string, setup anneal.Setup) anneal.Method {
	if name != "anneal" {
		return nil
	}
	if points := m.furnace.programme(setup.Hot, setup.Cold); points != nil {
		setup.Temperature = schedule.Through(points, setup.Temperature.Stages)
	}
	return treatment{anneal.NewAnneal(setup), m.furnace.activation, min(holdT, max(setup.Hot, setup.Cold))}
}

// programme returns the two treatments that are compared, or nil for any other schedule. They heat
// alike, so that they differ only in what follows.
func (f furnace) programme(hot, cold float64) []schedule.Point {
	const heated, taken, held = 0.04, 0.12, 0.75
	points := []schedule.Point{{At: 0, Level: cold}, {At: heated, Level: hot}, {At: taken, Level: hot}}
	switch f.schedule {
	case "quench":
		return append(points, schedule.Point{At: taken, Level: cold})
	case "heat-hold-cool":
		return append(points, schedule.Point{At: taken, Level: f.hold}, schedule.Point{At: held, Level: f.hold}, schedule.Point{At: 1, Level: cold})
	}
	return nil
}

// treatment is annealing in which cold atoms are slow. Under Metropolis's rule alone, boundaries move
// about as fast at T = 0 as at 0.5, and a quench would coarsen the grains as well as a hold does.
type treatment struct {
	anneal.Method
	activation float64
	// brisk is the temperature from which every site stirs. It is never above the run's hottest, so a run
	// at one temperature is the plain Potts model: there, mobility only sets the unit of time.
	brisk float64
}

func (t treatment) Clone() anneal.Method { return t }

// Enter sets the mobility by Arrhenius's law, exp(−activation·(1/T − 1/brisk)).
func (t treatment) Enter(run *anneal.Run, level float64) anneal.Conditions {
	sheet := run.Replicas[0].(*Sheet)
	sheet.mobility = 1
	if level < t.brisk && t.activation > 0 {
		sheet.mobility = math.Exp(-t.activation * (1/level - 1/t.brisk))
	}
	return t.Method.Enter(run, level)
}
