package graph

import (
	"anneal/core/bits"
	"anneal/core/quick"
)

// nodeBlock is the number of nodes that a shelf's loops take at a time. They may run past the last.
const nodeBlock = 4

// shelf is sixteen replicas of a pack.
type shelf struct {
	words []bits.Pair
	// inUse fills the bytes that belong to a replica.
	inUse bits.Pair
	// rises holds d, and flips the verdicts, for the stretch in hand.
	rises, flips [longestBand + nodeBlock]bits.Pair
	// Since the last account: each replica's number of flips, and its sum of 128 + d, or of 128 where it did
	// not flip, over so many nodes. The sums of the even and the odd bytes lie apart, with 16 bits for each.
	counts bits.Pair
	sums   [2]bits.Pair
	summed int
	dice
}

// seat moves a replica's values into one byte of each word.
func (sh *shelf) seat(s *spins, slot int) {
	sh.inUse.Bytes()[slot], s.seat, s.isStale = 0xff, &sh.words[firstNode].Bytes()[slot], true
	complement := quick.At(s.seat, s.network.toComplement()*shelfWidth)
	for node, value := range s.values {
		down := uint8(value >> 1)
		*quick.At(s.seat, node*shelfWidth), *quick.At(complement, node*shelfWidth) = ^down, down
	}
}

func seated(seat *uint8, node int) int8 {
	return int8(^*quick.At(seat, node*shelfWidth) | 1)
}

// unseat copies a replica's values out, eight at a time.
func unseat(seat *uint8, values []int8) {
	for node, first := 0, &values[0]; node < len(values); node += 8 {
		get := func(i int) uint64 { return uint64(*quick.At(seat, (node+i)*shelfWidth)) << (8 * i) }
		*quick.From[uint64](first, node) = ^(get(0) | get(1) | get(2) | get(3) | get(4) | get(5) | get(6) | get(7)) | 0x0101010101010101
	}
}

// lessExcess[i] takes 128·i from each 16-bit sum.
var lessExcess = func() (words [nodeBlock]bits.Pair) {
	for i := range words {
		half := -uint64(i) * 0x0080008000800080
		words[i] = bits.Pair{half, half}
	}
	return words
}()

// flip carries out the verdicts.
func (sh *shelf) flip(first, stop, toComplement int) {
	count := stop - first
	*quick.From[[nodeBlock]bits.Pair](&sh.flips[0], count) = [nodeBlock]bits.Pair{}
	sh.summed += count
	counts, even, odd := bits.Load(&sh.counts), bits.Load(&sh.sums[0]), bits.Load(&sh.sums[1])
	inUse, signs, mask := bits.Load(&sh.inUse), bits.Load(&signBits), bits.Load(&evenBytes)
	for i, nodes := 0, &sh.words[firstNode+first]; ; {
		words, complements := quick.From[[nodeBlock]bits.Pair](nodes, i), quick.From[[nodeBlock]bits.Pair](nodes, i+toComplement)
		flips, rises := quick.From[[nodeBlock]bits.Pair](&sh.flips[0], i), quick.From[[nodeBlock]bits.Pair](&sh.rises[0], i)
		one := func(k int) {
			chosen := bits.Load(&flips[k]).And(inUse)
			up, rise := bits.Load(&words[k]).Xor(chosen), bits.Load(&rises[k]).And(chosen).Xor(signs)
			bits.Store(&words[k], up)
			bits.Store(&complements[k], up.Not())
			counts, even, odd = bits.SubBytes(counts, chosen), even.Add(rise.And(mask)), odd.Add(rise.ShiftAllRight(8).And(mask))
		}
		one(0)
		one(1)
		one(2)
		one(3)
		if i += nodeBlock; i >= count {
			break
		}
	}
	// Each node past the last added 128, which over many short stretches would overflow a sum.
	excess := bits.Load(&lessExcess[-count&(nodeBlock-1)])
	bits.Store(&sh.counts, counts)
	bits.Store(&sh.sums[0], even.Add(excess))
	bits.Store(&sh.sums[1], odd.Add(excess))
}

// account passes the sums on to the replicas, and returns the number of flips.
func (sh *shelf) account(members []*spins) (flips int) {
	sums, counts, offset := quick.From[[2][shelfWidth / 2]uint16](&sh.sums[0], 0), sh.counts.Bytes(), uint16(128*sh.summed)
	for slot, member := range members[:min(len(members), shelfWidth)] {
		member.energy += 2 * int64(int16(sums[slot&1][slot>>1&7]-offset))
		flips += int(counts[slot&15])
	}
	sh.counts, sh.sums, sh.summed = bits.Pair{}, [2]bits.Pair{}, 0
	return flips
}
