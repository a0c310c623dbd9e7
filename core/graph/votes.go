package graph

import (
	"math"

	"anneal/core/bits"
	"anneal/core/quick"
)

// Where the weights are small, a word holds one node for many states at once. Each unit of the node's
// couplings and field is then a vote: a neighbour's word, or its complement where J is negative.
// With c of its m votes up, flipping the node changes E by 2d, where d = s·(m − 2c).
//
// The words lie in one array: two constants, the nodes, and their complements.
const (
	allDown, allUp = 0, 1
	firstNode      = 2
)

var allBits = bits.Pair{math.MaxUint64, math.MaxUint64}

// toComplement is the distance from a node's word to its complement.
func (n *network) toComplement() int {
	return n.nodes + spareNodes
}

// endOfWords is the place after the last complement.
func (n *network) endOfWords() int {
	return firstNode + 2*n.toComplement()
}

// wordsAllUp returns the array with every node up, and with further words at its end.
func (n *network) wordsAllUp(further int) []bits.Pair {
	words := make([]bits.Pair, n.endOfWords()+further)
	for i := allUp; i < firstNode+n.nodes; i++ {
		words[i] = allBits
	}
	return words
}

// votes holds the addresses of words, in bytes.
type votes []uint32

func (v *votes) add(word int, times int64) {
	for range times {
		*v = append(*v, uint32(16*word))
	}
}

// addNode returns the number of its votes. A hub's field may be of any size, so its votes are not listed: ups is the number of those that are up.
func (v *votes) addNode(n *network, node int) (count, ups int) {
	if field := n.fields[node]; n.hasHubAt(node) {
		ups = int(max(field, 0))
	} else {
		v.add(allDown+quick.OneIf(field > 0), size(field))
	}
	to, couplings := n.arcs(node)
	for arc, j := range couplings {
		v.add(firstNode+int(to[arc])+n.toComplement()*quick.OneIf(j < 0), size(j))
	}
	return int(n.reach(node)), ups
}

// fill completes a block, whose length is a power of two.
func (v *votes) fill(block int) {
	v.add(allDown, int64(-len(*v)&(block-1)))
}
