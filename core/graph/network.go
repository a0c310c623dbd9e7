// Package graph is the scene of Max-Cut, Ising and QUBO problems. Whatever the form and the
// goal, a run minimises
//
//	E = Σ h_i s_i + Σ J_ij s_i s_j,  s = ±1
//
// with whole numbers h and J. Sums of those are exact, so a tie is a tie, and a running cost never drifts.
package graph

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/ising"
	"anneal/core/random"
)

// network is a model in that form, arranged for the kernels.
type network struct {
	nodes int
	// The nodes are numbered afresh. given holds the model's number for each, and numbers is its inverse.
	given, numbers []int32
	// The nodes from i up to stretchEnds[i] are a stretch: no two of them are neighbours.
	stretchEnds []int32
	sieve       *sieve
	// A cost is (constant + step·E)/units + offset.
	units, offset  float64
	constant, step int64
	fields         []int64
	// The arcs of node i are those from first[i] to first[i+1]: one at each end of a coupling.
	// Each list is filled up to one or more arcBlocks with arcs to spare nodes, past the last.
	first     []int32
	to        []int32
	couplings []int64
	// rows holds the couplings of a dense graph again, and is nil for any other.
	rows      []int64
	rowLength int
	// shared is the J of all couplings, or 0 if they differ.
	shared int64
	// epsilon is the typical size of a pull.
	epsilon float64
	// isNarrow says that every pull fits in a byte, but for those of a few hubs.
	isNarrow bool
	// nextHub[i] is the first of them from i on, or the number of nodes. It is nil if there is none.
	nextHub []int32
	// groups is nil where nodes only flip alone.
	groups *grouping
}

const (
	arcBlock = 8
	// spareNodes are many, so that a push to one need not wait for the last. They also give the judges room.
	spareNodes = 61
)

// newNetwork takes a sense of 1 to minimise the model's value, and −1 to maximise it.
func newNetwork(m *ising.Model, sense int64) *network {
	count, scale := len(m.Labels), wholeScale(m)
	whole := func(weight float64) int64 { return sense * int64(math.Round(weight*scale)) }
	n := &network{nodes: count, units: scale, offset: float64(sense) * m.Offset, fields: make([]int64, count), first: make([]int32, count+1)}
	next := n.layArcs(n.arrange(m.Couplings))
	n.sieve = newSieve(n)
	for i, field := range m.Fields {
		n.fields[n.numbers[i]] = whole(field)
	}
	switch m.Form {
	case ising.MaxCut: // 2·cut = Σ w(1 − s_i s_j)
		n.units *= 2
	case ising.QUBO: // 4·x_i x_j = 1 + s_i + s_j + s_i s_j
		n.units *= 4
		for i := range n.fields {
			n.fields[i] *= 2
			n.constant += n.fields[i]
		}
	}
	for _, c := range m.Couplings {
		j := whole(c.Weight)
		c.I, c.J = n.numbers[c.I], n.numbers[c.J]
		switch m.Form {
		case ising.MaxCut:
			n.constant, j = n.constant+j, -j
		case ising.QUBO:
			n.constant, n.fields[c.I], n.fields[c.J] = n.constant+j, n.fields[c.I]+j, n.fields[c.J]+j
		}
		n.to[next[c.I]], n.couplings[next[c.I]] = c.J, j
		n.to[next[c.J]], n.couplings[next[c.J]] = c.I, j
		next[c.I]++
		next[c.J]++
	}
	n.reduce()
	n.findHubs()
	n.layRows()
	n.epsilon = n.typicalField()
	return n
}

// reduce takes the greatest common divisor out of h and J, and notes what they have in common.
func (n *network) reduce() {
	for _, weights := range [][]int64{n.fields, n.couplings} {
		for i := 0; i < len(weights) && n.step != 1; i++ {
			for weight := size(weights[i]); weight != 0; {
				n.step, weight = weight, n.step%weight
			}
		}
	}
	n.step = max(n.step, 1)
	least, most := int64(math.MaxInt64), int64(math.MinInt64)
	for node := range n.nodes {
		n.fields[node] /= n.step
		_, couplings := n.arcs(node)
		for arc, j := range couplings {
			j /= n.step
			couplings[arc], least, most = j, min(least, j), max(most, j)
		}
	}
	if least == most {
		n.shared = least
	}
}

func size(weight int64) int64 {
	return max(weight, -weight)
}

// layArcs makes room for the arcs, and returns the place of each node's first.
func (n *network) layArcs(degrees []int32) []int32 {
	for i, degree := range degrees {
		n.first[i+1] = n.first[i] + max(degree+arcBlock-1, arcBlock)/arcBlock*arcBlock
	}
	n.to, n.couplings = make([]int32, n.first[n.nodes]), make([]int64, n.first[n.nodes])
	for i, degree := range degrees {
		for arc := n.first[i] + degree; arc < n.first[i+1]; arc++ {
			n.to[arc] = int32(n.nodes) + arc%spareNodes
		}
	}
	return append(degrees[:0], n.first[:n.nodes]...)
}

// wholeScale returns the least power of ten that makes every weight whole. Where there is none
// within reach, it returns the power of two that makes the most of 64 bits.
func wholeScale(m *ising.Model) float64 {
	const mostExact, mostTotalBits, mostDecimals = 1 << 50, 59, 22
	total, decimals, scale := 0.0, 0, 1.0
	admit := func(weight float64) {
		total += math.Abs(weight)
		for decimals <= mostDecimals && math.Round(weight*scale)/scale != weight {
			decimals, scale = decimals+1, scale*10
		}
	}
	for _, field := range m.Fields {
		admit(field)
	}
	for _, c := range m.Couplings {
		admit(c.Weight)
	}
	if decimals <= mostDecimals && total*scale < mostExact {
		return scale
	}
	_, exponent := math.Frexp(total)
	return math.Ldexp(1, min(mostTotalBits-exponent, 600))
}

// arcs returns a node's neighbours and its couplings to them, without the filling.
func (n *network) arcs(node int) (to []int32, couplings []int64) {
	from, end := n.first[node], n.first[node+1]
	for end > from && int(n.to[end-1]) >= n.nodes {
		end--
	}
	return n.to[from:end], n.couplings[from:end]
}

func (n *network) cost(energy int64) float64 {
	return float64(n.constant+n.step*energy)/n.units + n.offset
}

// inUnits turns a change in E into one in cost.
func (n *network) inUnits(rise float64) float64 {
	return rise * float64(n.step) / n.units
}

// pullsPerUnit turns a change in cost into the units of s·pull.
func (n *network) pullsPerUnit() float64 {
	return n.units / float64(2*n.step)
}

// Shape describes a sweep that offers each node a flip, in order.
func (n *network) Shape() anneal.Shape {
	return anneal.Shape{Size: n.nodes, Grain: 1, Watch: 1, StateBytes: 9*(n.nodes+spareNodes) + 200}
}

// Start returns random spins.
func (n *network) Start(r *random.Source) anneal.State {
	s := n.newSpins()
	s.Scatter(r)
	return s
}
