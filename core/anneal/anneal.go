package anneal

// annealing is simulated annealing: the Metropolis loop at each temperature of a
// schedule in turn. At a fixed T the walker visits a state with probability
// ∝ exp(−cost/T), so cooling herds it into ever lower ground.
type annealing struct {
	walker
	setup Setup
}

// NewAnneal returns simulated annealing.
func NewAnneal(s Setup) Method {
	return &annealing{setup: s}
}

func (a *annealing) Course() Course {
	return Course{Replicas: 1, Sweeps: a.setup.Sweeps, Stages: a.setup.Temperature.Stages}
}

func (a *annealing) Enter(stage int) Conditions {
	a.bath.T = a.setup.Temperature.Level(stage)
	return Conditions{T: a.bath.T}
}
