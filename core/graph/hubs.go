package graph

import (
	"math"
	"slices"
)

// A hub is a node with too many votes for a byte, such as the centre of a star. It is a stretch of its own, so
// that the kernels can give it slower care while the other nodes keep their speed.

const (
	mostVotes = math.MaxInt8
	// With more than one hub in so many nodes, little would be gained.
	nodesPerHub = 50
	// A crowd counts energies in up to 32 planes.
	mostReachOfHubs = 1 << 28
)

// reach is the number of a node's votes, and so the most that its pull can be.
func (n *network) reach(node int) int64 {
	sum := size(n.fields[node])
	for _, j := range n.couplings[n.first[node]:n.first[node+1]] {
		sum += size(j)
	}
	return sum
}

// findHubs gives up where their couplings would take more votes than the graph has arcs.
func (n *network) findHubs() {
	var hubs []int
	for node, reaches, votes := 0, int64(0), int64(0); node < n.nodes; node++ {
		if reach := n.reach(node); reach > mostVotes {
			hubs, reaches, votes = append(hubs, node), reaches+reach, votes+reach-size(n.fields[node])
			if len(hubs)*nodesPerHub > n.nodes || reaches > mostReachOfHubs || votes > int64(len(n.to)) {
				return
			}
		}
	}
	n.isNarrow = true
	n.setApart(hubs)
}

// setApart takes hubs in ascending order.
func (n *network) setApart(hubs []int) {
	if hubs != nil {
		n.nextHub = slices.Repeat([]int32{int32(n.nodes)}, n.nodes+1)
	}
	for _, hub := range hubs {
		for node := hub; node >= 0 && int(n.nextHub[node]) > hub; node-- {
			n.nextHub[node], n.stretchEnds[node] = int32(hub), min(n.stretchEnds[node], int32(hub))
		}
		n.stretchEnds[hub]++
	}
}

func (n *network) hasHubAt(node int) bool {
	return n.nextHub != nil && int(n.nextHub[node]) == node
}
