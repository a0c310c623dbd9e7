package graph

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
	"anneal/core/random"
)

// packedLadder is the method tempering on a pack. A replica keeps its place, and a swap changes its odds.
type packedLadder struct {
	*anneal.Tempering
	pack *pack
	// fortunes has one for each rung.
	fortunes []fortune
}

func (m *packedLadder) Clone() anneal.Method {
	return &packedLadder{Tempering: m.Tempering.Clone().(*anneal.Tempering)}
}

func (m *packedLadder) seat(replicas []anneal.State) {
	m.pack = newPack(replicas, m.Origins)
	rungs := make([]chances, len(m.Ladder))
	for rung, t := range m.Ladder {
		rungs[rung] = chancesAt(math.Exp(-1/(t*m.pack.pullsPerUnit())), [coinCount]float64{tieCoin: tieChance})
		if !m.pack.anyOdd { // only an odd d needs the first digit
			rungs[rung][0] = 0
		}
	}
	m.fortunes = m.pack.fortunesOf(rungs...)
}

// Try counts a node as one move in each replica, and explains the coldest one's.
func (m *packedLadder) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	if m.pack == nil {
		m.seat(run.Replicas)
	}
	p, coldest := m.pack, run.Replicas[0].(*spins)
	first, end := run.SitesOfAll(wanted)
	if first == 0 {
		coldest.noise = noise(r.Uint64())
	}
	for rung, place := range m.Origins {
		p.assign(place, &m.fortunes[rung])
	}
	accepted = p.sweep(first, end, p.longest, &coldest.noise, func(first, stop, offset int) {
		for i := range p.shelves {
			p.shelves[i].judgeRungs(offset, stop-first)
		}
	}, func(node int) (accepted int) {
		for rung, place := range slices.Backward(m.Origins) {
			run.Bath.T = m.Ladder[rung]
			accepted += p.offerHub(place, node, 0, coldest.noise, &run.Bath)
		}
		return accepted
	})
	if run.Mover, run.Bath.T = 0, m.Ladder[0]; end == p.nodes {
		m.Exchange(run, r)
	} else if !p.hasHubAt(end - 1) {
		p.explain(m.Origins[0], end-1, 0, &run.Bath)
	}
	return (end - first) * len(m.Ladder), accepted
}

// judgeRungs accepts a fall, a rise with d ≤ G, and a tie unless its coin is against it.
func (sh *shelf) judgeRungs(offset, count int) {
	for i, allDraws := 0, &sh.draws[offset]; ; {
		draws := quick.From[[nodeBlock][2]bits.Pair](allDraws, i)
		flips, rises := quick.From[[nodeBlock]bits.Pair](&sh.flips[0], i), quick.From[[nodeBlock]bits.Pair](&sh.rises[0], i)
		one := func(k int) {
			d := bits.Load(&rises[k])
			isRefusedTie := bits.Zeros(d).AndNot(bits.Zeros(bits.Load(&draws[k][1])))
			bits.Store(&flips[k], bits.Below(d, bits.Word{}).Or(bits.AtMost(d, bits.Load(&draws[k][0]))).AndNot(isRefusedTie))
		}
		one(0)
		one(1)
		one(2)
		one(3)
		if i += nodeBlock; i >= count {
			return
		}
	}
}
