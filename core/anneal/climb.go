package anneal

import "anneal/core/random"

// climb is hill climbing: it takes a move only if Δ < 0, and so ends in the first
// local optimum that it meets. It keeps trying for its whole budget, so that it
// loses for want of a way out and not for want of work.
//
// Plain climbing takes each improvement as it comes. The steepest kind weighs a round of
// moves, a sweep or at least sixteen, and makes only the best.
type climb struct {
	walker
	// The round in hand. Its best move is kept as the site and the random numbers that proposed it.
	weighed   int
	bestDelta float64
	bestSite  int
	bestDraws random.Source
}

const shortestRound = 16

// NewClimb returns hill climbing.
func NewClimb(s Setup) Method {
	course := s.course(1)
	course.Plain = !s.Steepest
	return &climb{walker: walker{course}}
}

func (c *climb) Clone() Method { return new(*c) }

func (c *climb) Enter(run *Run, _ float64) Conditions {
	run.Bath.Strict, run.Bath.Heat = true, Lukewarm
	c.weighed, c.bestDelta = 0, 0
	return Conditions{}
}

func (c *climb) Try(run *Run, wanted int, r *random.Source) (tried, accepted int) {
	if c.course.Plain {
		return c.walker.Try(run, wanted, r)
	}
	state, bath, first := run.Replicas[0], &run.Bath, run.Place.Site
	tried = min(wanted, run.Shape.Size-first)
	for site, last := first, &bath.Last; site < first+tried; site++ {
		draws := *r
		delta := state.Propose(site, bath, r)
		if last.Formula, last.Delta, last.Accepted, last.Terms[0] = ByRanking, delta, delta < c.bestDelta, c.bestDelta; last.Accepted {
			c.bestDelta, c.bestSite, c.bestDraws = delta, site, draws
		}
	}
	if c.weighed += tried; c.weighed < shortestRound || first+tried < run.Shape.Size {
		return tried, 0
	}
	bath.Last = Decision{Formula: ByPicking, Delta: c.bestDelta, Terms: [2]float64{float64(c.weighed)}}
	if c.bestDelta < 0 && state.Propose(c.bestSite, bath, &c.bestDraws) < 0 {
		state.Accept()
		bath.Last.Accepted, accepted = true, 1
	}
	c.weighed, c.bestDelta = 0, 0
	return tried, accepted
}
