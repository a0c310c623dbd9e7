package graph

import (
	mathbits "math/bits"
	"slices"

	"anneal/core/bits"
	"anneal/core/quick"
)

// hubBallots cuts a hub's votes into parts whose counts fit the planes.
type hubBallots struct {
	parts []ballot
	// start is the number that their sum starts from.
	start int64
}

const votesInPart = mostVotes / arcBlock * arcBlock

func (b *ballots) closeHub(first, start int) (hub hubBallots) {
	for b.votes.fill(arcBlock); first < len(b.votes); first += votesInPart {
		hub.parts = append(hub.parts, ballot{first: int32(first), end: int32(min(first+votesInPart, len(b.votes)))})
	}
	hub.start = int64(start)
	return hub
}

// flipHub judges a hub as any other node, by a d that is cut off at the ends of a byte. A flip whose d was cut is rare, and is
// put right run by run: a rise still has to pass Metropolis's test for the rest of it.
func (c *crowd) flipHub(node, place int, byCoins bool) {
	hub, total := c.ofHubs[node], c.hubTotal
	for digit := range total {
		total[digit] = startPlanes[hub.start>>digit&1][0]
	}
	for parts := range slices.Chunk(hub.parts, band) {
		c.count(parts)
		for i := range parts {
			add(total, &c.counts[i], false)
		}
	}
	var isCut bits.Word
	sign, count := bits.Load(&total[len(total)-1]), &c.counts[0]
	for digit := countPlanes - 1; digit < len(total); digit++ {
		isCut = isCut.Or(bits.Load(&total[digit]).Xor(sign))
	}
	for digit := range countPlanes - 1 {
		bits.Store(&count[digit], bits.Select(isCut, sign.Not(), bits.Load(&total[digit])))
	}
	bits.Store(&count[countPlanes-1], sign)

	word, complement := &c.words[firstNode+node], &c.words[firstNode+node+c.toComplement()]
	was := *word
	c.flip(node, node+1, place, byCoins)
	var doubtful bits.Pair
	bits.Store(&doubtful, bits.Load(word).Xor(bits.Load(&was)).And(isCut))
	for half, left := range doubtful {
		for ; left != 0; left &= left - 1 {
			run, bit := 64*half+mathbits.TrailingZeros64(left), left&-left
			ifUp := -int64(quick.OneIf(was[half]&bit != 0))
			taken := numberIn(count[:], run) ^ ifUp
			rest := 2 * ((numberIn(total, run) ^ ifUp) - taken)
			if rest > 0 && !byCoins && !c.allowances.rule.Accepts(c.inUnits(2*float64(rest)), c.allowances.r.Uint32()) {
				word[half], complement[half] = word[half]^bit, complement[half]^bit
				rest = -2*taken - int64(quick.OneIf(c.ofNodes[node].isOdd))
			}
			setNumber(c.level, run, numberIn(c.level, run)+rest)
		}
	}
}
