package graph

import mathbits "math/bits"

// ballot names the words that a crowd is to add up.
type ballot struct {
	// The votes are those from first up to end, in whole blocks.
	first, end int32
	// start is the number that the sum starts from.
	start uint8
	isOdd bool
}

// ballots is a network as crowds see it. The planes of d of a band's flips follow the nodes' words.
type ballots struct {
	votes votes
	// ofNodes has a ballot for each node, and ofRises one for each plane of a band's flips.
	ofNodes, ofRises []ballot
	ofHubs           map[int]hubBallots
	// planes is the number that any d of this network needs, and anyOdd says that some are odd.
	planes int
	anyOdd bool
	// upEnergy is E with every node up, and span the most by which E/2 can differ from that.
	upEnergy int64
	span     int
}

// close ends the ballot whose votes began at first.
func (b *ballots) close(first, start int, isOdd bool) ballot {
	b.votes.fill(arcBlock)
	return ballot{int32(first), int32(len(b.votes)), uint8(start) % (1 << countPlanes), isOdd}
}

func newBallots(n *network) *ballots {
	b, up := &ballots{ofHubs: map[int]hubBallots{}}, n.newSpins()
	for node := range n.nodes {
		first := len(b.votes)
		m, ups := b.votes.addNode(n, node)
		b.votes.add(firstNode+n.toComplement()+node, int64(1-m%2))
		if n.hasHubAt(node) {
			b.ofHubs[node] = b.closeHub(first, ups-m/2-1)
		}
		b.ofNodes = append(b.ofNodes, b.close(first, -m/2-1, m%2 == 1))
		b.planes, b.anyOdd = max(b.planes, mathbits.Len(uint(min(m, mostVotes)))+1), b.anyOdd || m%2 == 1
		b.span, up.values[node] = b.span+m, 1
	}
	up.recount()
	b.upEnergy = up.energy
	for plane := range b.planes {
		first := len(b.votes)
		for place := range min(band, n.nodes) {
			b.votes.add(n.endOfWords()+place*risePlanes+plane, 1)
		}
		b.ofRises = append(b.ofRises, b.close(first, 0, false))
	}
	return b
}
