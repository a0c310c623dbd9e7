package lattice

import (
	mathbits "math/bits"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/random"
)

// The kernel makes a checkerboard Metropolis sweep, 128 spins at a time, in which every
// spin has random bits of its own and exactly its own probability.
//
// A spin tosses a coin until it shows heads, which happens at toss j with probability
// 2⁻ʲ, and flips if binary digit j of its probability p is 1: in all, Σ 2⁻ʲ·p_j = p.
// A toss is one random word, and digit j of all 128 spins is one mask.
//
// The loops hold no calls and few branches, because Go's WebAssembly makes both dear.

// cell holds the masks for one word of spins. Entry S < 32 marks the spins whose number of
// broken bonds is in the set S (bit u for u broken); the entries after those hold digits.
type cell [32 + digits + 1]bits.Pair

const (
	fourBroken = 1 << 4
	// mostBroken is the set {3, 4}. The sets from it to 31 are all that a plain table needs.
	mostBroken = 1<<3 | 1<<4
	firstDigit = 32
	// undecided marks the spins that tossed only tails.
	undecided = firstDigit + digits
)

// ownDigits points a draw at the digits that mixDigits leaves in a cell.
var ownDigits = func() (entries [digits]uint8) {
	for j := range entries {
		entries[j] = uint8(firstDigit + j)
	}
	return entries
}()

// kernel is the scratch memory that all states of a lattice share.
type kernel struct {
	table table
	cells [band]cell
	wants [4][2 * band]uint64
	live  [2 * band]uint64
	// coins is the state of the generators: two words each.
	coins [4]bits.Pair
	// pending lists the words with undecided spins.
	pending [2 * band]uint8
	// members lists the spins of the cluster that is growing.
	members [][2]int16
}

// Try makes one sweep, whatever the number of moves: the grain of a lattice is a sweep.
func (s *Spins) Try(_, _ int, bath *anneal.Bath, r *random.Source) (flips int) {
	l, k := s.lattice, s.lattice.kernel
	if l.wolff && !bath.Strict && bath.Gamma == 0 && bath.JPerp == 0 {
		return s.sweepClusters(bath, r)
	}
	k.table.prepare(bath, l.field)
	decided := s.decideOne(bath, r)
	for i := range k.coins {
		k.coins[i] = bits.Pair{r.Uint64(), r.Uint64()}
	}
	before, after := s, s
	if k.table.coupled {
		before, after = bath.Before.(*Spins), bath.After.(*Spins)
	}
	var n neighbourhood
	for _, parity := range sweepOrder {
		l.eachBand(func(at span) {
			s.gather(&n, parity, at)
			k.sortByBrokenBonds(&n, at.words)
			slices := [2]bits.Run{runAt(before.planes[parity], at), runAt(after.planes[parity], at)}
			entries := &k.table.odds[0][0].sets
			if !k.table.plain {
				k.fillSets(at.words)
				k.mixDigits(0, n.spins, slices, at.words)
				if l.field != 0 {
					k.mixDigits(1, n.spins, slices, at.words)
				}
				entries = &ownDigits
			}
			flipped, pending := k.draw(&n, entries, at.words)
			flips += flipped + k.drawRest(n.spins, slices, pending, r)
		})
		if parity == sweepOrder[0] && s.At(s.last[0], s.last[1]) != decided {
			if s.flip(s.last[0], s.last[1]); bath.Last.Accepted {
				flips++
			} else {
				flips--
			}
		}
		l.refreshGhosts(s.planes[parity])
	}
	s.counted = false
	return flips
}

// sortByBrokenBonds fills the sets that include {3, 4}, and the set {4}.
func (k *kernel) sortByBrokenBonds(n *neighbourhood, words int) {
	spins, w0, w1, w2, w3 := n.spins, n.wants[0], n.wants[1], n.wants[2], n.wants[3]
	for i := range k.cells[:words] {
		spin := spins.Load(i)
		a, b, c, d := spin.Xor(w0.Load(i)), spin.Xor(w1.Load(i)), spin.Xor(w2.Load(i)), spin.Xor(w3.Load(i))
		// A sorting network: atLeastU is set where U or more of the four are.
		anyAB, bothAB, anyCD, bothCD := a.Or(b), a.And(b), c.Or(d), c.And(d)
		oneEach, onePair := anyAB.And(anyCD), bothAB.Or(bothCD)
		atLeast1, atLeast2, atLeast3 := anyAB.Or(anyCD), oneEach.Or(onePair), oneEach.And(onePair)
		none := atLeast1.Not()
		notZeroOrTwo := atLeast1.Xor(atLeast2).Or(atLeast3)

		cell := &k.cells[i]
		bits.Store(&cell[fourBroken], bothAB.And(bothCD))
		bits.Store(&cell[mostBroken], atLeast3)
		bits.Store(&cell[mostBroken|0b001], atLeast3.Or(none))
		bits.Store(&cell[mostBroken|0b010], notZeroOrTwo)
		bits.Store(&cell[mostBroken|0b011], notZeroOrTwo.Or(none))
		bits.Store(&cell[mostBroken|0b100], atLeast2)
		bits.Store(&cell[mostBroken|0b101], atLeast2.Or(none))
		bits.Store(&cell[mostBroken|0b110], atLeast1)
		bits.Store(&cell[mostBroken|0b111], atLeast1.Or(none))
	}
}

// fillSets derives the other sets.
func (k *kernel) fillSets(words int) {
	for i := range k.cells[:words] {
		c := &k.cells[i]
		most, four := bits.Load(&c[mostBroken]), bits.Load(&c[fourBroken])
		three := most.Xor(four)
		fill := func(low int) {
			with := bits.Load(&c[mostBroken|low])
			bits.Store(&c[low], with.Xor(most))
			bits.Store(&c[1<<3|low], with.Xor(four))
			bits.Store(&c[1<<4|low], with.Xor(three))
		}
		fill(0)
		fill(1)
		fill(2)
		fill(3)
		fill(4)
		fill(5)
		fill(6)
		fill(7)
	}
}

// mixDigits gives each spin the digits for its number of disagreeing slices. The call for
// down spins writes all of them; a call for up spins then overwrites its own.
func (k *kernel) mixDigits(up int, spins bits.Run, slices [2]bits.Run, words int) {
	agree, split, disagree := &k.table.odds[up][0].sets, &k.table.odds[up][1].sets, &k.table.odds[up][2].sets
	before, after := slices[0], slices[1]
	for i := range k.cells[:words] {
		cell, spin := bits.RunFrom(&k.cells[i][0]), spins.Load(i)
		first, second := spin.Xor(before.Load(i)), spin.Xor(after.Load(i))
		none, one, both := first.Or(second).Not(), first.Xor(second), first.And(second)
		// The digits for down spins are kept by the second call, and ignored by the first.
		kept := spin.Xor(spin)
		if up == 1 {
			kept, none, one, both = spin.Not(), none.And(spin), one.And(spin), both.And(spin)
		}
		mix := func(j int) {
			bits.Store(cell.At(firstDigit+j), cell.Load(firstDigit+j).And(kept).Or(cell.Load(int(agree[j])).And(none)).
				Or(cell.Load(int(split[j])).And(one)).Or(cell.Load(int(disagree[j])).And(both)))
		}
		mix(0)
		mix(1)
		mix(2)
		mix(3)
		mix(4)
		mix(5)
		mix(6)
		mix(7)
		mix(8)
		mix(9)
	}
}

// draw tosses the coins and flips the spins. It goes from the last digit to the first, so
// that the earliest heads has the last word.
func (k *kernel) draw(n *neighbourhood, entries *[digits]uint8, words int) (flips, pending int) {
	spins, live := n.spins, n.live
	a, b, c, d := bits.Load(&k.coins[0]), bits.Load(&k.coins[1]), bits.Load(&k.coins[2]), bits.Load(&k.coins[3])
	for i := range k.cells[:words] {
		cell := bits.RunFrom(&k.cells[i][0])
		a = bits.Shift(a, b)
		heads := a.Add(b)
		flip := heads.And(cell.Load(int(entries[9])))
		toss := func(coins bits.Word, j int) {
			flip = bits.Select(coins, cell.Load(int(entries[j])), flip)
			heads = heads.Or(coins)
		}
		c = bits.Shift(c, d)
		toss(c.Add(d), 8)
		b = bits.Shift(b, a)
		toss(a.Add(b), 7)
		d = bits.Shift(d, c)
		toss(c.Add(d), 6)
		a = bits.Shift(a, b)
		toss(a.Add(b), 5)
		c = bits.Shift(c, d)
		toss(c.Add(d), 4)
		b = bits.Shift(b, a)
		toss(a.Add(b), 3)
		d = bits.Shift(d, c)
		toss(c.Add(d), 2)
		a = bits.Shift(a, b)
		toss(a.Add(b), 1)
		b = bits.Shift(b, a)
		toss(a.Add(b), 0)

		mask := live.Load(i)
		flip = flip.And(mask)
		bits.Store(spins.At(i), spins.Load(i).Xor(flip))
		flips += bits.Count(flip)
		tails := mask.AndNot(heads)
		bits.Store(cell.At(undecided), tails)
		k.pending[pending&(2*band-1)] = uint8(i)
		either := tails.GetElem(0) | tails.GetElem(1)
		pending += int((either | -either) >> 63)
	}
	for i, coins := range [4]bits.Word{a, b, c, d} {
		bits.Store(&k.coins[i], coins)
	}
	return flips, pending
}

// drawRest settles the undecided spins one by one.
func (k *kernel) drawRest(spins bits.Run, slices [2]bits.Run, pending int, r *random.Source) (flips int) {
	for _, i := range k.pending[:pending] {
		c, word := &k.cells[i], spins.At(int(i))
		before, after := slices[0].At(int(i)), slices[1].At(int(i))
		for low, high := c[undecided][0], c[undecided][1]; low|high != 0; {
			half := ((low | -low) >> 63) ^ 1
			at := uint(mathbits.TrailingZeros64(low|high&-half)) & 63
			low, high = low&(low-1), high&(high-half)
			half &= 1
			spin := word[half] >> at & 1
			broken := c[mostBroken|0b110][half]>>at&1 + c[mostBroken|0b100][half]>>at&1 +
				c[mostBroken][half]>>at&1 + c[fourBroken][half]>>at&1
			disagreeing := (before[half]>>at&1 ^ spin) + (after[half]>>at&1 ^ spin)
			flip := (r.Uint64()>>32 - k.table.odds[spin][disagreeing].rest[broken]) >> 63
			word[half] ^= flip << at
			flips += int(flip)
		}
	}
	return flips
}
