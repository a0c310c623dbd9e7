//go:build goexperiment.simd && wasm

package graph

import (
	"simd/archsimd"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
)

// Where every pull fits in a byte, a flip's chance under Metropolis's law is a short table of
// d = s·pull. Sixteen nodes look theirs up at once, and compare it with their cells.

const tableLength = 32

type narrowTables struct {
	// chances[i] is ⌊256·P⌋, but at most 255, for d = i − 1. Below that, P is 1.
	chances     [tableLength + 2]int8
	temperature float64
}

// judgeFor also returns the number of nodes that the judge takes at no further cost.
func (t *narrowTables) judgeFor(n *network, bath *anneal.Bath) (_ judge, block int) {
	if !n.isNarrow || bath.InForce() != anneal.Metropolis || bath.Before != nil {
		return judgeAny, siftBlock
	}
	if bath.T != t.temperature { // a new table is that of T = 0
		t.temperature, *quick.From[[tableLength]int8](&t.chances[0], 0) = bath.T, [tableLength]int8{}
		ratio := quick.Exp(-1 / (bath.T * n.pullsPerUnit()))
		for i, chance := 2, 256*ratio; ; {
			four := quick.From[[4]int8](&t.chances[0], i)
			put := func(k int) { four[k], chance = int8(min(int64(chance), 255)), chance*ratio }
			put(0)
			put(1)
			put(2)
			put(3)
			if i += 4; i >= tableLength || chance < 1 {
				break
			}
		}
	}
	t.chances[0], t.chances[1] = -1, int8(n.sieve.tieCells)
	return judgeNarrow, judgeBlock
}

type bytes = archsimd.Int8x16

func load[T any](first *T, i int) bytes {
	return archsimd.LoadInt8x16Array(quick.From[[judgeBlock]int8](first, i))
}

func all(value int8) bytes {
	return archsimd.BroadcastInt8x16(value)
}

var interleaved = [judgeBlock]int8{0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15}

// lowBytes packs the lowest bytes of eight pulls, the even ones apart from the odd.
func lowBytes(pulls *[4]bits.Pair, mask bits.Word) bits.Word {
	return bits.Load(&pulls[0]).And(mask).Or(bits.Load(&pulls[1]).And(mask).ShiftAllLeft(8)).
		Or(bits.Load(&pulls[2]).And(mask).ShiftAllLeft(16)).Or(bits.Load(&pulls[3]).And(mask).ShiftAllLeft(24))
}

// rises returns d for a block of nodes.
func rises(values bytes, low, high bits.Word) bytes {
	packed := low.Or(high.ShiftAllLeft(32))
	negative := values.Less(bytes{}).ToInt8x16()
	return packed.ReshapeToUint8s().BitsToInt8().LookupOrZero(load(&interleaved[0], 0)).Xor(negative).Sub(negative)
}

// verdicts compares cells with chances. The last entry of a table only bounds the chances beyond it.
func verdicts(cells, chances bytes, isBeyond archsimd.Mask8x16) (sure, doubtful uint64) {
	isBelow := cells.ToBits().Less(chances.ToBits())
	return toBits(isBelow.AndNot(isBeyond)), toBits(isBelow.And(isBeyond).Or(cells.Equal(chances)))
}

// toBits adds up one bit from each byte by a product.
func toBits(mask archsimd.Mask8x16) uint64 {
	const diagonal, sum = 0x8040201008040201, 0x0101010101010101
	halves := mask.ToInt8x16().ToBits().ReshapeToUint64s()
	return halves.GetElem(0)&diagonal*sum>>56 | halves.GetElem(1)&diagonal*sum>>56<<8
}

func judgeNarrow(s *spins, first, stop int) (sure, doubtful uint64) {
	k := s.network.sieve
	values, pulls, cells, table := quick.In(s.values, first), quick.In(s.pulls, first), k.cellsFrom(first), &k.chances[0]
	for done, count := 0, stop-first; ; {
		mask := archsimd.BroadcastUint64x2(0xff)
		d := rises(load(values, done), lowBytes(quick.From[[4]bits.Pair](pulls, done), mask), lowBytes(quick.From[[4]bits.Pair](pulls, done+8), mask))
		i := d.AddSaturated(all(1)).Max(bytes{}).Min(all(tableLength - 1))
		chances := load(table, 0).LookupOrZero(i).Or(load(table, 16).LookupOrZero(i.Sub(all(16))))
		yes, maybe := verdicts(load(cells, done), chances, i.Equal(all(tableLength-1)))
		sure, doubtful = sure|yes<<(done&63), doubtful|maybe<<(done&63)
		if done += judgeBlock; done >= count {
			return sure & quick.LowBits(count), doubtful & quick.LowBits(count)
		}
	}
}
