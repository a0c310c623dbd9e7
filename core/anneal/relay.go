package anneal

import (
	"anneal/core/quick"
	"anneal/core/random"
)

// Relay is a row of whole sweeps, one at each of Temperatures. A lone replica makes them all, and
// several make one each. It spares a short sweep the run's bookkeeping, which would cost more than its moves.
type Relay struct {
	Replicas     []State
	Temperatures []float64
	// InRing says that the replicas are the slices of a path integral.
	InRing bool
	// Costs takes each replica's after its sweep. One that is below Record has to be kept.
	Costs  []float64
	Record float64
	run    *Run
}

// Sprinter is a problem's, or a method's, own form of Relay.Walk, for sweeps so short that even a call for each is too dear.
type Sprinter interface {
	Sprint(relay *Relay, bath *Bath, r *random.Source) (accepted int)
}

// Walk makes the sweeps one by one.
func (y *Relay) Walk(bath *Bath, r *random.Source) (accepted int) {
	for turn := range y.Temperatures {
		state := y.Enter(turn, bath)
		taken := state.Try(0, y.run.Shape.Size, bath, r)
		if accepted += taken; taken > 0 || turn < len(y.Replicas) { // else its cost is known
			y.Leave(turn, state)
		}
	}
	return accepted
}

// Enter sets the bath for a turn, and returns the replica that takes it.
func (y *Relay) Enter(turn int, bath *Bath) State {
	state := y.Replicas[turn*quick.OneIf(len(y.Replicas) > 1)]
	if bath.T, bath.Heat = y.Temperatures[turn], y.Heat(turn); !y.InRing {
		return state
	}
	bath.placeIn(y.Replicas, turn)
	return state
}

// Heat returns a turn's.
func (y *Relay) Heat(turn int) float64 {
	return heat(y.Temperatures[turn], y.run.course.Hottest)
}

// Leave ends a turn.
func (y *Relay) Leave(turn int, state State) {
	cost := state.Cost()
	if y.Costs[turn*quick.OneIf(len(y.Costs) > 1)] = cost; cost < y.Record {
		y.run.keep(state, cost)
		y.Record = cost
	}
}

// relayed carries a relay out.
func (r *Run) relayed(temperatures []float64, inRing bool) (accepted int) {
	y := &r.relay
	y.Temperatures, y.InRing, y.Record = temperatures, inRing, r.BestCost
	if r.sprinter != nil {
		return r.sprinter.Sprint(y, &r.Bath, &r.random)
	}
	return y.Walk(&r.Bath, &r.random)
}

// mayRelay reports whether a method can make the whole sweep of all its replicas at once.
func (r *Run) mayRelay() bool {
	return r.Bath.Hurried && r.Place.Replica|r.Place.Site == 0 && len(r.Replicas) > 1 && r.Shape.Watch == 1
}

// relayAll does so, which also gives the sweep its look at the best.
func (r *Run) relayAll(temperatures []float64, inRing bool) (tried, accepted int) {
	r.hasLooked = true
	return len(temperatures) * r.Shape.Size, r.relayed(temperatures, inRing)
}
