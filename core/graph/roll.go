package graph

import (
	"anneal/core/bits"
	"anneal/core/quick"
)

// A branch at the end of each node's votes would cost more than the votes do. So a pack keeps a
// running total over those of a whole stretch, and a node's count is the difference of two readings.

const (
	// The total is read after every readingBlock votes, in a loop that takes rollBlock at a time.
	readingBlock = 4
	rollBlock    = 8 * readingBlock
	mostReadings = 1024
)

// rollCall is a network as packs see it.
type rollCall struct {
	votes votes
	// first[i] is the number of readings before node i, and voters[i] the number of its votes.
	first  []int32
	voters []uint8
	anyOdd bool
	// A hub has no votes there, but its own here.
	ofHubs map[int]hubVotes
	// longest is the most nodes whose readings are sure to fit.
	longest  int
	readings [mostReadings + nodeBlock*128/readingBlock + rollBlock]bits.Pair
}

func newRollCall(n *network) *rollCall {
	r, most := &rollCall{first: make([]int32, n.nodes+nodeBlock+1), voters: make([]uint8, n.nodes+nodeBlock), ofHubs: map[int]hubVotes{}}, readingBlock
	for node := range r.voters {
		if node < n.nodes && n.hasHubAt(node) {
			r.ofHubs[node] = newHubVotes(n, node)
		} else if node < n.nodes {
			m, _ := r.votes.addNode(n, node)
			r.votes.fill(readingBlock)
			r.voters[node], r.anyOdd, most = uint8(m), r.anyOdd || m%2 == 1, max(most, m)
		}
		r.first[node+1] = int32(len(r.votes) / readingBlock)
	}
	r.votes.add(allDown, rollBlock)
	r.longest = mostReadings / ((most + readingBlock - 1) / readingBlock)
	return r
}

// weigh works out a shelf's rises for nodes that are not neighbours.
func (r *rollCall) weigh(sh *shelf, first, stop int) {
	origin := int(r.first[first])
	r.tally(&sh.words[0], &r.votes[origin*readingBlock], int(r.first[stop])-origin)
	allEnds, allVoters, nodes, readings := &r.first[first+1], &r.voters[first], &sh.words[firstNode+first], &r.readings[0]
	var before bits.Word
	for i := 0; ; {
		ends, voters := quick.From[[nodeBlock]int32](allEnds, i), quick.From[[nodeBlock]uint8](allVoters, i)
		words, rises := quick.From[[nodeBlock]bits.Pair](nodes, i), quick.From[[nodeBlock]bits.Pair](&sh.rises[0], i)
		one := func(k int) {
			after, up := bits.Load(quick.At(readings, int(ends[k])-origin)), bits.Load(&words[k])
			c := bits.SubBytes(before, after) // a vote that is up counts −1
			ifDown := bits.SubBytes(bits.AddBytes(c, c), bits.Every(voters[k]))
			bits.Store(&rises[k], bits.SubBytes(ifDown.Xor(up), up))
			before = after
		}
		one(0)
		one(1)
		one(2)
		one(3)
		if i += nodeBlock; i >= stop-first {
			return
		}
	}
}

// tally makes so many readings, after the one that is always 0.
func (r *rollCall) tally(first *bits.Pair, allVotes *uint32, count int) {
	var total bits.Word
	for i, words, allReadings := 0, quick.From[byte](first, 0), &r.readings[1]; ; {
		votes, readings := quick.From[[rollBlock]uint32](allVotes, i*readingBlock), quick.From[[rollBlock / readingBlock]bits.Pair](allReadings, i)
		two := func(k int) bits.Word {
			return bits.AddBytes(bits.Load(quick.From[bits.Pair](words, int(votes[k]))), bits.Load(quick.From[bits.Pair](words, int(votes[k+1]))))
		}
		read := func(k int) {
			total = bits.AddBytes(total, bits.AddBytes(two(readingBlock*k), two(readingBlock*k+2)))
			bits.Store(&readings[k], total)
		}
		read(0)
		read(1)
		read(2)
		read(3)
		read(4)
		read(5)
		read(6)
		read(7)
		if i += rollBlock / readingBlock; i >= count {
			return
		}
	}
}
