package anneal

// annealing is simulated annealing: the Metropolis loop at each temperature of a
// schedule in turn. At a fixed T the walker visits a state with probability
// ∝ exp(−cost/T), so cooling herds it into ever lower ground.
type annealing struct {
	walker
	law *Law
}

// NewAnneal returns simulated annealing.
func NewAnneal(s Setup) Method {
	course := s.course(1)
	course.Schedule, course.Steers, course.Dwell, course.Plain = s.Temperature, "T", s.Dwell, true
	course.Hottest = max(s.Hot, s.Cold)
	return &annealing{walker{course}, s.Law}
}

func (a *annealing) Clone() Method { return a }

func (*annealing) OnlySetsT() {}

func (a *annealing) Enter(run *Run, t float64) Conditions {
	run.Bath.Rule, run.Bath.Heat = Rule{T: t, Law: a.law}, heat(t, a.course.Hottest)
	return Conditions{T: t}
}
