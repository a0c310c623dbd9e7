package anneal

// climb is hill climbing: it takes a move only if Δ < 0, and so ends in the first
// local optimum that it meets. It keeps trying for its whole budget, so that it
// loses for want of a way out and not for want of work.
type climb struct {
	walker
	sweeps int
}

// NewClimb returns hill climbing.
func NewClimb(s Setup) Method {
	return &climb{sweeps: s.Sweeps}
}

func (c *climb) Course() Course {
	return Course{Replicas: 1, Sweeps: c.sweeps, Stages: 1}
}

func (c *climb) Enter(int) Conditions {
	c.bath.Strict = true
	return Conditions{}
}
