package graph

import (
	mathbits "math/bits"
	"slices"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/scene"
)

// A crowd is 128 independent runs on small whole weights. A node is one word, with a bit for each
// run, and a number is a few words, its planes, with one binary digit of each run's value.
//
// A node with an even number m of votes (see votes.go) gets a further one, its own complement.
// Then ⌊d/2⌋ is c − ⌊m/2⌋ − 1 for a node
// that is down, and the complement of that for one that is up.

const (
	crowdSize = 128
	// countPlanes hold ⌊d/2⌋ with its sign, and risePlanes hold d.
	countPlanes = 7
	risePlanes  = countPlanes + 1
	// band is the number of nodes in hand. A count of so many fits in countPlanes.
	band = 120
)

type crowd struct {
	*network
	*ballots
	words      []bits.Pair
	counts     [band][countPlanes]bits.Pair
	allowances allowances
	// level is (E − upEnergy)/2, and least the lowest that it has been between sweeps. Both have a sign.
	level, least []bits.Pair
	hubTotal     []bits.Pair
}

// CrowdSize is 0 where the weights are large, or groups are flipped.
func (n *network) CrowdSize() int {
	return crowdSize * quick.OneIf(n.isNarrow && n.groups == nil)
}

// NewCrowd starts with every node up, whose energy is known, and lets coins flip them.
func (n *network) NewCrowd(r *random.Source) scene.Crowd {
	if n.sieve.ballots == nil {
		n.sieve.ballots = newBallots(n)
	}
	c := &crowd{network: n, ballots: n.sieve.ballots, words: n.wordsAllUp(risePlanes * band)}
	c.level = make([]bits.Pair, mathbits.Len(uint(c.span))+2)
	c.hubTotal = slices.Clone(c.level)
	c.allowances.seed(r)
	c.sweep(true)
	c.least = slices.Clone(c.level)
	return c
}

// Sweep offers each node a flip, in the order that a single run does.
func (c *crowd) Sweep(rule anneal.Rule) {
	c.allowances.prepare(rule, c.pullsPerUnit(), c.planes, c.anyOdd)
	c.sweep(false)
	keepLesser(c.least, c.level)
}

func (c *crowd) sweep(byCoins bool) {
	for first := 0; first < c.nodes; first += band {
		stop := min(first+band, c.nodes)
		c.allowances.draw(stop - first)
		for node := first; node < stop; {
			end := min(stop, int(c.stretchEnds[node]))
			if c.hasHubAt(node) {
				c.flipHub(node, node-first, byCoins)
			} else {
				c.count(c.ofNodes[node:end])
				c.flip(node, end, node-first, byCoins)
			}
			node = end
		}
		clear(c.words[c.endOfWords():][(stop-first)*risePlanes : min(band, c.nodes)*risePlanes])
		c.count(c.ofRises)
		for plane := range c.planes {
			add(c.level[plane:], &c.counts[plane], plane == c.planes-1)
		}
	}
}

// Costs reads one run's numbers.
func (c *crowd) Costs(run int) (best, now float64) {
	return c.cost(c.upEnergy + 2*numberIn(c.least, run)), c.cost(c.upEnergy + 2*numberIn(c.level, run))
}
