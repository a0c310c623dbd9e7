package markov

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"anneal/core/anneal"
	"anneal/core/random"
)

// Seated is the state of a walker on a chain.
type Seated interface {
	Seat() int
	Sit(state int)
}

// MostLeaping is the most states whose matrix is raised to powers.
const MostLeaping = 64

// Outset says how a walk begins, and how it is traced.
type Outset struct {
	// Known is the distribution that the first state was drawn from. Where it is nil, the
	// walker is drawn afresh from the equilibrium at the first temperature.
	Known []float64
	// Logarithmic traces a long run on a logarithmic scale of time.
	Logarithmic bool
}

// walk is a method whose lone walker moves on a chain, and so can leap.
type walk struct {
	anneal.Method
	Outset
	chain *Chain
}

// Follower is such a method, with the exact distribution beside the walker.
type Follower struct {
	walk
	p []float64
	// blocks holds M across each link, under rule. nudges counts the updates since it was worked out afresh.
	blocks   []block
	rule     anneal.Rule
	nudges   int
	steepest float64
}

// Follow wraps a method whose state is Seated and moves as the chain says.
func (c *Chain) Follow(method anneal.Method, setup anneal.Setup, outset Outset) anneal.Method {
	outset.Logarithmic = outset.Logarithmic && min(setup.Temperature.Stages, setup.Sweeps) > 1000
	w := walk{method, outset, c}
	if setup.Bare {
		return &w
	}
	f := &Follower{walk: w}
	for _, link := range c.Links {
		f.steepest = max(f.steepest, link.Rise)
	}
	return f
}

func (w *walk) Course() anneal.Course {
	const mostSteps, mostLinkSteps = 1_000_000, 70_000_000
	course := w.Method.Course()
	course.Logarithmic = w.Logarithmic
	if len(w.chain.Costs) <= MostLeaping {
		course.LeapsFrom = min(mostSteps, mostLinkSteps/max(len(w.chain.Links), 1))
	}
	return course
}

// OnlySetsT holds for annealing, and climbing has one stage.
func (*walk) OnlySetsT() {}

func (w *walk) Clone() anneal.Method {
	copied := *w
	copied.Method = w.Method.Clone()
	return &copied
}

func (w *walk) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	if run.Work == 0 && w.Known == nil {
		run.Replicas[0].(Seated).Sit(Draw(Boltzmann(w.chain.Costs, run.Bath.T), r.Float()))
	}
	return w.Method.Try(run, wanted, r)
}

func (w *walk) Leap(run *anneal.Run, sweeps int, r *random.Source) (accepted int) {
	return w.leap(run, sweeps, r, nil)
}

// leap draws the walker's place from its row of the power of M, and takes p along.
func (w *walk) leap(run *anneal.Run, sweeps int, r *random.Source, p []float64) (accepted int) {
	walker, count := run.Replicas[0].(Seated), len(w.chain.Costs)
	m := w.chain.Transition(run.Bath.Rule)
	rows := append(Certain(walker.Seat(), count), p...)
	rows = advance(mat.NewDense(len(rows)/count, count, rows), m, sweeps).RawMatrix().Data
	copy(p, rows[count:])
	walker.Sit(Draw(rows[:count], r.Float()))
	moving := 0.0
	for i, share := range rows[:count] {
		moving += share * (1 - m.At(i, i))
	}
	run.Bath.Last = anneal.Decision{Formula: anneal.ByLeaping, Terms: [2]float64{float64(sweeps)}}
	return int(moving * float64(sweeps))
}

// Clone returns a copy.
func (f *Follower) Clone() anneal.Method {
	copied := *f
	copied.Method = f.Method.Clone()
	copied.p, copied.blocks = slices.Clone(f.p), slices.Clone(f.blocks)
	return &copied
}

// Enter begins a stage. Until the first step, it also sets the distribution that the run starts from.
func (f *Follower) Enter(run *anneal.Run, level float64) anneal.Conditions {
	conditions := f.Method.Enter(run, level)
	if run.Work == 0 {
		f.blocks = make([]block, max(len(f.chain.Links)+blockLinks-1, blockLinks)/blockLinks)
		f.weigh(run.Bath.Rule)
		if f.p = slices.Clone(f.Known); f.Known == nil {
			f.p = Boltzmann(f.chain.Costs, run.Bath.T)
		}
	}
	return conditions
}

// Try takes one step of the distribution, and one of the walker.
func (f *Follower) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	f.KeepUp(run, []float64{run.Bath.T})
	return f.walk.Try(run, wanted, r)
}

// Leap takes many steps at one temperature.
func (f *Follower) Leap(run *anneal.Run, sweeps int, r *random.Source) (accepted int) {
	return f.leap(run, sweeps, r, f.p)
}

// Distribution returns the probability of each state.
func (f *Follower) Distribution() []float64 {
	p := slices.Clone(f.p)
	for i := range p {
		p[i] = max(0, p[i]) // a state that has just been emptied may be below 0 by rounding
	}
	return p
}

// Odds returns the probability of an optimal state, and the mean cost.
func (f *Follower) Odds() (success, mean float64) {
	for i, share := range f.p {
		if share > 0 {
			mean += share * f.chain.Costs[i]
			if f.chain.Optimal[i] {
				success += share
			}
		}
	}
	return min(success, 1), mean
}

// Report gives the stationary distribution at the last temperature, for a chain that is small enough to leap.
func (f *Follower) Report(run *anneal.Run) (fields map[string]any, progress float64) {
	if len(f.p) > MostLeaping {
		return nil, 1
	}
	return map[string]any{"stationary": f.chain.Stationary(run.Bath.Rule, f.Distribution())}, 1
}
