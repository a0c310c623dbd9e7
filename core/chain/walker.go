package chain

import (
	"anneal/core/anneal"
	"anneal/core/markov"
	"anneal/core/quick"
	"anneal/core/random"
)

// problem is a chain with the distribution that its walker is drawn from.
type problem struct {
	*instance
	first       []float64
	logarithmic bool
}

// Shape describes a sweep of one move.
func (p *problem) Shape() anneal.Shape {
	return anneal.Shape{Size: 1, Grain: 1, Watch: 1, StateBytes: 200 + 8*(len(p.Costs)+len(p.Links))}
}

func (p *problem) Start(r *random.Source) anneal.State {
	return &walker{problem: p, seat: markov.Draw(p.first, r.Float())}
}

func (p *problem) OwnMethod(name string, setup anneal.Setup) anneal.Method {
	method := anneal.NewAnneal(setup)
	if name == "climb" {
		method = anneal.NewClimb(setup)
	}
	return p.Follow(method, setup, markov.Outset{Known: p.first, Logarithmic: p.logarithmic})
}

type walker struct {
	*problem
	// seat is the present state, and from and to are the ends of the last proposal.
	seat, from, to int
}

// Propose gives each neighbour the chain's probability of selection. With the rest, the walker
// tries to leave by an end that leads nowhere.
func (w *walker) Propose(_ int, _ *anneal.Bath, r *random.Source) float64 {
	exit := &w.exits[w.seat*w.choices+r.Below(w.choices)]
	w.from, w.to = w.seat, exit.to
	return exit.rise
}

func (w *walker) Try(first, moves int, bath *anneal.Bath, r *random.Source) int {
	return anneal.Walk(w, first, moves, bath, r)
}

// Sprint is Relay.Walk for the lone walker. It leaves only the rare moves to the textbook loop.
func (*walker) Sprint(relay *anneal.Relay, bath *anneal.Bath, r *random.Source) (accepted int) {
	w, law := relay.Replicas[0].(*walker), bath.InForce()
	for turn := 0; turn < len(relay.Temperatures); turn++ {
		for exits, choices, temperatures, costs := w.exits, w.choices, relay.Temperatures, w.Costs; turn < len(temperatures)-1; turn++ {
			source := *r
			exit := quick.In(exits, w.seat*choices+source.Below(choices))
			isTaken, inDoubt := law.Bracket(exit.rise, temperatures[turn], source.Uint32())
			if quick.OneIf(inDoubt)|quick.OneIf(*quick.In(costs, exit.to) < relay.Record) != 0 {
				break
			}
			*r, w.seat, accepted = source, w.seat+(exit.to-w.seat)*quick.OneIf(isTaken), accepted+quick.OneIf(isTaken)
		}
		accepted += anneal.Walk(relay.Enter(turn, bath), 0, 1, bath, r)
		relay.Leave(turn, w)
	}
	return accepted
}

func (w *walker) Accept()                     { w.seat = w.to }
func (w *walker) Cost() float64               { return w.Costs[w.seat] }
func (w *walker) Seat() int                   { return w.seat }
func (w *walker) Sit(state int)               { w.seat = state }
func (w *walker) Scatter(r *random.Source)    { w.seat = r.Below(len(w.Costs)) }
func (w *walker) Clone() anneal.State         { return &walker{problem: w.problem, seat: w.seat} }
func (w *walker) CopyFrom(other anneal.State) { w.seat = other.(*walker).seat }
