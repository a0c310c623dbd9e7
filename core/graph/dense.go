package graph

import (
	mathbits "math/bits"

	"anneal/core/bits"
	"anneal/core/quick"
)

// In a dense or tiny graph, a flip adds a whole row to the pulls, two at a time. That beats looking its neighbours up.

const (
	rowBlock = 12
	// The rows of more nodes would not stay in the cache.
	mostDense = 512
)

// layRows fills in 2·J for every pair, if a row is at most some three times as long as a list of arcs.
func (n *network) layRows() {
	if n.nodes > mostDense || n.nodes*(n.nodes-arcBlock) > 3*len(n.to) {
		return
	}
	n.rowLength = (n.nodes + rowBlock - 1) / rowBlock * rowBlock
	n.rows = make([]int64, n.nodes*n.rowLength)
	for node := range n.nodes {
		to, couplings := n.arcs(node)
		for arc, j := range couplings {
			n.rows[node*n.rowLength+int(to[arc])] = 2 * j
		}
	}
}

// flipByRows takes a bit for each node from first on, and at least one.
func (s *spins) flipByRows(first int, chosen uint64) {
	rows, length, allPulls := quick.In(s.network.rows, 0), s.network.rowLength, quick.In(s.pulls, 0)
	for {
		node := first + mathbits.TrailingZeros64(chosen)
		value := *quick.In(s.values, node)
		s.energy, *quick.In(s.values, node) = s.energy+2*int64(value)**quick.At(allPulls, node), -value
		// For a node that was down the row is taken away, as the complement of a sum with the complement.
		for done, wasDown := 0, bits.Every(uint8(value>>1)); ; {
			pulls, row := quick.From[[rowBlock / 2]bits.Pair](allPulls, done), quick.From[[rowBlock / 2]bits.Pair](rows, node*length+done)
			add := func(i int) {
				bits.Store(&pulls[i], bits.Load(&pulls[i]).Xor(wasDown).Add(bits.Load(&row[i])).Xor(wasDown))
			}
			add(0)
			add(1)
			add(2)
			add(3)
			add(4)
			add(5)
			if done += rowBlock; done == length {
				break
			}
		}
		if chosen &= chosen - 1; chosen == 0 {
			return
		}
	}
}
