package graph

import (
	"anneal/core/bits"
	"anneal/core/quick"
)

// Arithmetic on planes: each operation on a word does one digit's work for all runs of a crowd.

func majority(a, b, c bits.Word) bits.Word {
	return a.And(b).Or(a.Xor(b).And(c))
}

// startPlanes holds the planes of the numbers that are the same in every run.
var startPlanes = func() (table [1 << countPlanes][countPlanes]bits.Pair) {
	for number := range table {
		for digit := range countPlanes {
			if number>>digit&1 == 1 {
				table[number][digit] = allBits
			}
		}
	}
	return table
}()

// count adds up the votes of ballots that follow each other, eight at a time, by Harley and Seal's tree of adders.
func (c *crowd) count(ballots []ballot) {
	words, votes, first, counts := quick.From[byte](&c.words[0], 0), &c.votes[0], &ballots[0], &c.counts[0]
	for i, next := 0, int(first.first); ; {
		b := quick.At(first, i)
		start := bits.RunFrom(&quick.At(&startPlanes[0], int(b.start))[0])
		ones, twos, fours, eights := start.Load(0), start.Load(1), start.Load(2), start.Load(3)
		sixteens, thirtyTwos, sixtyFours := start.Load(4), start.Load(5), start.Load(6)
		for end := int(b.end); ; {
			block := quick.From[[arcBlock]uint32](votes, next)
			pair := func(i int) (carry bits.Word) {
				a, b := bits.Load(quick.From[bits.Pair](words, int(block[i]))), bits.Load(quick.From[bits.Pair](words, int(block[i+1])))
				carry, ones = majority(a, b, ones), a.Xor(b).Xor(ones)
				return carry
			}
			four := func(a, b bits.Word) (carry bits.Word) {
				carry, twos = majority(a, b, twos), a.Xor(b).Xor(twos)
				return carry
			}
			low, high := four(pair(0), pair(2)), four(pair(4), pair(6))
			carry := majority(low, high, fours)
			fours = low.Xor(high).Xor(fours)
			eights, carry = eights.Xor(carry), eights.And(carry)
			sixteens, carry = sixteens.Xor(carry), sixteens.And(carry)
			thirtyTwos, sixtyFours = thirtyTwos.Xor(carry), sixtyFours.Xor(thirtyTwos.And(carry))
			if next += arcBlock; next == end {
				break
			}
		}
		out := bits.RunFrom(&quick.At(counts, i)[0])
		out.Store(0, ones)
		out.Store(1, twos)
		out.Store(2, fours)
		out.Store(3, eights)
		out.Store(4, sixteens)
		out.Store(5, thirtyTwos)
		out.Store(6, sixtyFours)
		if i++; i == len(ballots) {
			return
		}
	}
}

// flip makes the flips with d ≤ G among nodes that have been counted, and notes their d from a place of the band on.
func (c *crowd) flip(first, stop, place int, byCoins bool) {
	ballots, counts, draws := quick.At(&c.ofNodes[0], first), &c.counts[0], &c.allowances.planes[place]
	node, toComplement := &c.words[firstNode+first], c.toComplement()
	rises := quick.From[[risePlanes]bits.Pair](&c.words[0], c.endOfWords()+place*risePlanes)
	constants, isRandom, tieMask := &c.words[0], &c.words[quick.OneIf(byCoins)], &c.words[quick.OneIf(!c.allowances.rule.Strict)]
	for i := 0; ; {
		sum, g, x, d := quick.At(counts, i), quick.At(draws, i), quick.At(node, i), quick.At(rises, i)
		up, odd := bits.Load(x), bits.Load(quick.At(constants, quick.OneIf(quick.At(ballots, i).isOdd)))
		// From the lowest digit up, the last one in which they differ says whether d exceeds G.
		exceeds, nonzero := odd.AndNot(bits.Load(&g[0])), odd
		digit := func(k int) bits.Word {
			own := bits.Load(&sum[k-1]).Xor(up)
			exceeds, nonzero = majority(own, bits.Load(&g[k]).Not(), exceeds), nonzero.Or(own)
			return own
		}
		d1, d2, d3, d4, d5, d6 := digit(1), digit(2), digit(3), digit(4), digit(5), digit(6)
		negative, coins := bits.Load(&sum[countPlanes-1]).Xor(up), bits.Load(&g[coinPlane])
		flips := negative.Or(nonzero.Or(coins.And(bits.Load(tieMask))).AndNot(exceeds.AndNot(bits.Load(&g[7]))))
		flips = bits.Select(bits.Load(isRandom), coins, flips)
		bits.Store(x, up.Xor(flips))
		bits.Store(quick.At(x, toComplement), up.Xor(flips).Not())
		bits.Store(&d[0], flips.And(odd))
		bits.Store(&d[1], flips.And(d1))
		bits.Store(&d[2], flips.And(d2))
		bits.Store(&d[3], flips.And(d3))
		bits.Store(&d[4], flips.And(d4))
		bits.Store(&d[5], flips.And(d5))
		bits.Store(&d[6], flips.And(d6))
		bits.Store(&d[7], flips.And(negative))
		if i++; i == stop-first {
			return
		}
	}
}

// add adds a count to a total, or takes it away.
func add(total []bits.Pair, count *[countPlanes]bits.Pair, isNegative bool) {
	padded := [32]bits.Pair{}
	copy(padded[:], count[:])
	invert := bits.Load(&startPlanes[quick.OneIf(isNegative)][0])
	carry := invert
	for digit := range total {
		a, b := bits.Load(&total[digit]), bits.Load(&padded[digit&31]).Xor(invert)
		bits.Store(&total[digit], a.Xor(b).Xor(carry))
		carry = majority(a, b, carry)
	}
}

// keepLesser lowers least to level in the runs where their difference is negative.
func keepLesser(least, level []bits.Pair) {
	var borrow, isLower bits.Word
	for digit := range level {
		a, b := bits.Load(&level[digit]), bits.Load(&least[digit])
		isLower, borrow = a.Xor(b).Xor(borrow), majority(a.Not(), b, borrow)
	}
	for digit := range level {
		bits.Store(&least[digit], bits.Select(isLower, bits.Load(&level[digit]), bits.Load(&least[digit])))
	}
}

// numberIn reads one run's number, whose last digit is its sign.
func numberIn(planes []bits.Pair, run int) (number int64) {
	for digit, plane := range planes {
		number |= int64(plane[run/64]>>(run%64)&1) << digit
	}
	return number << (64 - len(planes)) >> (64 - len(planes))
}

func setNumber(planes []bits.Pair, run int, number int64) {
	for digit := range planes {
		half := &planes[digit][run/64]
		*half = *half&^(1<<(run%64)) | uint64(number>>digit&1)<<(run%64)
	}
}
