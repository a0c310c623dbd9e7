package graph

import (
	"slices"

	"anneal/core/anneal"
	"anneal/core/quick"
)

// A pack adds a hub's votes up in parts that fit a byte, and then leaves each replica's move to the textbook rule.

const votesInByte = 128

type hubVotes struct {
	votes
	// ifNoneUp is the hub's pull where all its listed votes are down.
	ifNoneUp int64
}

func newHubVotes(n *network, node int) (hub hubVotes) {
	m, ups := hub.addNode(n, node)
	hub.fill(votesInByte)
	hub.ifNoneUp = int64(m - 2*ups)
	return hub
}

// weighHub notes the hub's d in every replica.
func (p *pack) weighHub(node int) {
	hub := p.ofHubs[node]
	for i := range p.shelves {
		var ups [shelfWidth]int64
		for part := range slices.Chunk(hub.votes, votesInByte) {
			p.tally(&p.shelves[i].words[0], &part[0], votesInByte/readingBlock)
			for slot, total := range p.readings[votesInByte/readingBlock].Bytes() {
				ups[slot] += int64(-total) // a vote that is up counts −1
			}
		}
		for place := i * shelfWidth; place < min((i+1)*shelfWidth, len(p.members)); place++ {
			p.hubRises[place] = int64(p.members[place].value(node)) * (hub.ifNoneUp - 2*ups[place%shelfWidth])
		}
	}
}

// offerHub decides on one replica's flip, by a draw of its own.
func (p *pack) offerHub(place, node int, bySlices float64, key noise, bath *anneal.Bath) (accepted int) {
	p.members[place].last = move{node: node}
	own := noise(key.word(-p.nodes - 1 - place)) // the words before these are the nodes'
	if !decide(bath, p.inUnits(2*float64(p.hubRises[place]))+bySlices, own.draw(node)) {
		return 0
	}
	p.flipHub(place, node)
	return 1
}

func (p *pack) flipHub(place, node int) {
	s := p.members[place]
	*quick.At(s.seat, node*shelfWidth) ^= 0xff
	*quick.At(s.seat, (node+p.toComplement())*shelfWidth) ^= 0xff
	s.energy += 2 * p.hubRises[place]
}
