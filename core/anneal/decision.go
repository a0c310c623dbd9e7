package anneal

// Formula says what a decision rested on.
type Formula uint8

// ByRule is the usual case; for the others, Decision.Probability is given.
const (
	NoDecision Formula = iota
	ByRule
	// ByTie is a flip of a spin that changes nothing.
	ByTie
	ByCluster
	BySwap
	ByTunnelling
	// ByRanking compares a candidate with the best so far, and ByPicking ends such a round.
	ByRanking
	ByPicking
	// ByLeaping stands for many moves at once.
	ByLeaping
)

// Decision records how a move was judged, so that the page can explain it.
type Decision struct {
	Formula Formula
	// Delta is not finite for a move that is not allowed at all.
	Delta    float64
	Draw     uint32
	Accepted bool
	// Terms are the further numbers of a special formula.
	Probability float64
	Terms       [2]float64
}

// Decide is Accepts, with a record.
func (b *Bath) Decide(delta float64, draw uint32) bool {
	accepted, inDoubt := b.InForce().Bracket(delta, b.T, draw)
	if b.Last.Formula, b.Last.Delta, b.Last.Draw, b.Last.Accepted = ByRule, delta, draw, accepted; inDoubt {
		b.Last.Accepted = b.Accepts(delta, draw)
	}
	return b.Last.Accepted
}

// Gamble settles and records a decision that has a probability of its own.
func (b *Bath) Gamble(d Decision) bool {
	d.Accepted = Uniform(d.Draw) < d.Probability
	b.Last = d
	return d.Accepted
}
