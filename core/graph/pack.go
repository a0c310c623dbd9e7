package graph

import (
	"anneal/core/anneal"
	"anneal/core/bits"
)

// A pack moves all replicas of a run together, where the weights are small. A node's word has a byte
// for each of sixteen replicas, its slot, which is 0xff (or −1) where the spin is up. More replicas take more shelves.
//
// The replicas keep their energies, and point into the pack for their values. They can be read and
// copied, but a change to one would not reach the pack. The copy of a run makes a pack of its own.

const (
	shelfWidth = 16
	// Up to this size a student can follow each move of each replica, which a pack does not explain.
	mostUnpacked = 12
	// A shelf costs the same however few replicas it holds.
	fewestPacked = 8
	// longestBand is the most nodes in hand. Their flips can be counted in a byte, and their rises summed in two.
	longestBand = 240
)

type pack struct {
	*network
	*rollCall
	shelves []shelf
	// members are the replicas, by their place on the shelves: 16·shelf + slot.
	members []*spins
	// A sweep is cut into equal bands of this length. drawn names the one whose luck the shelves hold.
	band  int
	drawn deal
	// latest is the offset of the latest node within its stretch.
	latest   int
	hubRises []int64
}

// suitsPack takes the highest temperature. Above 256 pulls, G would overflow its byte too often for that to be a rare event.
func (n *network) suitsPack(replicas int, hottest float64) bool {
	return n.isNarrow && n.groups == nil && n.nodes > mostUnpacked && replicas >= fewestPacked && hottest*n.pullsPerUnit() <= 1<<digitCount
}

// newPack gives replica i the place places[i].
func newPack(replicas []anneal.State, places []int) *pack {
	n := replicas[0].(*spins).network
	if n.sieve.rollCall == nil {
		n.sieve.rollCall = newRollCall(n)
	}
	bands := (n.nodes + longestBand - 1) / longestBand
	p := &pack{
		network: n, rollCall: n.sieve.rollCall, band: (n.nodes + tossBlock*bands - 1) / (tossBlock * bands) * tossBlock,
		shelves: make([]shelf, (len(replicas)+shelfWidth-1)/shelfWidth), members: make([]*spins, len(replicas)), hubRises: make([]int64, len(replicas)),
	}
	for i := range p.shelves {
		p.shelves[i].words = n.wordsAllUp(0)
	}
	for i, replica := range replicas {
		p.members[places[i]] = replica.(*spins)
		sh, slot := p.shelfOf(places[i])
		sh.seat(replica.(*spins), slot)
	}
	return p
}

func (p *pack) shelfOf(place int) (sh *shelf, slot int) {
	return &p.shelves[place/shelfWidth], place % shelfWidth
}

// A packJudge fills in the shelves' flips, given their rises, for a stretch that begins at an offset into the band.
type packJudge func(first, stop, offset int)

// A hubJudge makes a hub's moves, given its rises. The first replica goes last, so that the bath holds its decision.
type hubJudge func(node int) (accepted int)

// sweep takes every shelf through the nodes from first up to end, in stretches of up to the given length.
// The key is that of the sweep's luck, or nil if the judge needs none.
func (p *pack) sweep(first, end, longest int, key *noise, judge packJudge, ofHub hubJudge) (accepted int) {
	for node, start := first, first-first%p.band; node < end; start += p.band {
		if key != nil {
			p.draw(deal{*key, start})
		}
		for bandEnd := min(end, start+p.band); node < bandEnd; {
			if p.hasHubAt(node) {
				p.weighHub(node)
				accepted, node = accepted+ofHub(node), node+1
				continue
			}
			stop := min(bandEnd, node+longest, int(p.stretchEnds[node]))
			for i := range p.shelves {
				p.weigh(&p.shelves[i], node, stop)
			}
			judge(node, stop, node-start)
			for i := range p.shelves {
				p.shelves[i].flip(node, stop, p.toComplement())
			}
			p.latest, node = stop-1-node, stop
		}
		for i := range p.shelves {
			accepted += p.shelves[i].account(p.members[i*shelfWidth:])
		}
	}
	return accepted
}

// explain puts the latest verdict on one replica into the bath. Given a verdict, the draw is
// uniform on the part of the unit interval that leads to it, so a fresh one is scaled to that part.
func (p *pack) explain(place, node int, bySlices float64, bath *anneal.Bath) {
	sh, slot := p.shelfOf(place)
	delta := p.inUnits(2*float64(int8(sh.rises[p.latest].Bytes()[slot]))) + bySlices
	low, high := chanceOf(bath, delta), 1.0
	if sh.flips[p.latest].Bytes()[slot] != 0 {
		low, high = 0, low
	}
	p.members[place].last = move{node: node}
	decide(bath, delta, uint32((low+(high-low)*anneal.Uniform(p.drawn.key.draw(node)))*(1<<32)))
}

var (
	evenBytes = bits.Pair{0x00ff00ff00ff00ff, 0x00ff00ff00ff00ff}
	signBits  = bits.Pair{0x8080808080808080, 0x8080808080808080}
)
