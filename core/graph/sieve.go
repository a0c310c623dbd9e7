package graph

import (
	"anneal/core/anneal"
	"anneal/core/quick"
)

// noise is the key to a sweep's draws. A node's draw follows from it alone, however the sweep is cut up.
type noise uint64

// word returns number i of the SplitMix64 sequence that starts at the key.
func (x noise) word(i int) uint64 {
	z := uint64(x) + uint64(i)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// draw returns 32 bits. The top byte, its cell, nearly always settles the move, so eight nodes share a word for theirs.
func (x noise) draw(node int) uint32 {
	return uint32(x.word(node>>3)>>(node&7*8))<<24 | uint32(x.word(^node)>>40)
}

// sieve is the scratch memory that all states of a network share.
type sieve struct {
	law *anneal.Law
	// A Δ/T above allowances[c] is refused by every draw in cell c, and one below allowances[c+1] accepted.
	allowances [257]float64
	// upper and lower enclose T, and link is 2·J⊥, in the units of a pull.
	upper, lower, link float64
	// before and after are the values of the neighbouring slices. Without any, link is 0.
	before, after *int8
	// tieCells is the number of cells that accept a tie, and lawsTieCells that unless the rule is strict.
	tieCells, lawsTieCells int
	// cells holds a byte for each node, in little-endian order.
	cells []uint64
	// deltas holds those of the stretch in hand.
	deltas [longestStretch]float64
	pushes []uint32
	// mostArcs is the highest degree.
	mostArcs int
	narrowTables
	// These are made when the first crowd is, and the first pack.
	ballots  *ballots
	rollCall *rollCall
}

func newSieve(n *network) *sieve {
	k := &sieve{cells: make([]uint64, n.nodes/8+5)}
	for node := range n.nodes {
		to, _ := n.arcs(node)
		k.mostArcs = max(k.mostArcs, len(to))
	}
	k.pushes = make([]uint32, max(k.mostArcs/arcBlock+1, longestStretch*pushBatch)+pushBatch)
	return k
}

func (k *sieve) cellsFrom(node int) *uint8 {
	return quick.At(quick.From[uint8](quick.In(k.cells, 0), 0), node)
}

// prepare makes ready for the nodes from first up to end.
func (k *sieve) prepare(s *spins, bath *anneal.Bath, first, end int) {
	const margin = 1e-12 // beyond any rounding in the change of units
	if law := bath.InForce(); law != k.law {
		k.law, k.allowances[256] = law, law.Floor(1<<32-1)
		k.lawsTieCells = int(256 * min(anneal.Rule{Law: law}.Probability(0), tieChance))
		for cell := range uint32(256) {
			k.allowances[cell] = law.Ceiling(cell << 24)
		}
	}
	k.tieCells = k.lawsTieCells * quick.OneIf(!bath.Strict)
	units := s.network.pullsPerUnit()
	k.upper, k.lower = bath.T*units*(1+margin), bath.T*units*(1-margin)
	if k.link = 0; bath.Before != nil {
		k.before, k.after, k.link = &bath.Before.(*spins).values[0], &bath.After.(*spins).values[0], 2*bath.JPerp*units
	}
	for i, x, cells := first>>3, s.noise, quick.In(k.cells, 0); ; {
		four := quick.From[[4]uint64](cells, i)
		four[0], four[1], four[2], four[3] = x.word(i), x.word(i+1), x.word(i+2), x.word(i+3)
		if i += 4; 8*i >= end {
			return
		}
	}
}
