package boltzmann

import (
	mathbits "math/bits"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
	"anneal/core/random"
)

// The units of a layer have no links among themselves. So the kernel judges a stretch of them with no branch, and then makes the flips.

const unitBlock = 8

// withRoom returns a copy with room for a block after it, which the kernel reads and leaves as it is.
func withRoom[T any](values []T) []T {
	return append(make([]T, 0, len(values)+unitBlock), values...)
}

// deal draws a sweep's numbers, eight at a time.
func (g *Guess) deal(r *random.Source) {
	seeds := [2]bits.Pair{{r.Uint64(), r.Uint64()}, {r.Uint64(), r.Uint64()}}
	for done, older, newer := 0, bits.Load(&seeds[0]), bits.Load(&seeds[1]); ; {
		block := quick.From[[2]bits.Pair](quick.In(g.draws, 0), done)
		older = bits.Shift(older, newer)
		bits.Store(&block[0], older.Add(newer))
		newer = bits.Shift(newer, older)
		bits.Store(&block[1], older.Add(newer))
		if done += unitBlock; done >= len(g.draws) {
			return
		}
	}
}

// Try decides as the rule does. Unless hurried it leaves the last move to the rule, so that the page can explain it.
func (g *Guess) Try(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	if first == 0 {
		g.deal(r)
	}
	end := first + moves - quick.OneIf(!bath.Hurried)
	for unit := first; unit < end; {
		count := min(end-unit, 64)
		if unit < g.hidden {
			count = min(count, g.hidden-unit)
		}
		chosen, doubtful := g.judge(unit, count, bath)
		for ; doubtful != 0; doubtful &= doubtful - 1 {
			i := mathbits.TrailingZeros64(doubtful)
			chosen |= uint64(quick.OneIf(bath.Accepts(g.Propose(unit+i, bath, nil), g.draws[unit+i]))) << i
		}
		if chosen != 0 {
			g.flipAll(unit, chosen)
		}
		unit, accepted = unit+count, accepted+mathbits.OnesCount64(chosen)
	}
	if bath.Hurried || !bath.Decide(g.Propose(end, bath, nil), g.draws[end]) {
		return accepted
	}
	g.Accept()
	return accepted + 1
}

// judge returns a bit for each unit from first on: whether it is sure to flip, and whether that is in doubt.
func (g *Guess) judge(first, count int, bath *anneal.Bath) (sure, doubtful uint64) {
	const block = 4
	type duos = [block / 2][2]float64
	before, after, link := g, g, 0.0
	if bath.Before != nil {
		before, after, link = bath.Before.(*Guess), bath.After.(*Guess), 2*bath.JPerp
	}
	allSigns, allInputs, allBefore, allAfter := quick.In(g.signs, first), quick.In(g.inputs, first), quick.In(before.signs, first), quick.In(after.signs, first)
	for done, allDraws, links, law, t := 0, quick.In(g.draws, first), bits.Both(link), bath.InForce(), bath.T; ; {
		signs, inputs, draws := quick.From[duos](allSigns, done), quick.From[duos](allInputs, done), quick.From[[block]uint32](allDraws, done)
		before, after := quick.From[duos](allBefore, done), quick.From[duos](allAfter, done)
		pulls := func(i int) bits.Duo { return links.Mul(bits.LoadDuo(&before[i]).Add(bits.LoadDuo(&after[i]))) }
		deltas := func(i int, pulls bits.Duo) bits.Duo {
			return bits.LoadDuo(&signs[i]).Mul(bits.LoadDuo(&inputs[i]).Add(pulls))
		}
		verdict := func(i int, delta float64) int {
			isSure, inDoubt := law.Bracket(delta, t, draws[i])
			return (quick.OneIf(isSure) | quick.OneIf(inDoubt)<<block) << i
		}
		low, high := deltas(0, pulls(0)), deltas(1, pulls(1))
		verdicts := uint64(verdict(0, low.GetElem(0)) | verdict(1, low.GetElem(1)) | verdict(2, high.GetElem(0)) | verdict(3, high.GetElem(1)))
		sure, doubtful = sure|verdicts%(1<<block)<<(done&63), doubtful|verdicts>>block<<(done&63)
		if done += block; done >= count {
			asked := quick.LowBits(count)
			return sure & asked, doubtful & asked
		}
	}
}

func (g *Guess) flip(unit int) {
	g.flipAll(unit, 1)
}

// flipAll takes a bit for each unit of one layer from first on, and at least one.
func (g *Guess) flipAll(first int, chosen uint64) {
	others := quick.At(&g.inputs[0], g.hidden*quick.OneIf(first < g.hidden))
	for {
		unit := first + mathbits.TrailingZeros64(chosen)
		sign, weights := *quick.In(g.signs, unit), *quick.In(g.links, unit)
		g.energy += sign * *quick.In(g.inputs, unit)
		*quick.In(g.signs, unit) = -sign
		for done, signs := 0, bits.Both(sign); ; {
			inputs, block := quick.From[[unitBlock / 2][2]float64](others, done), quick.From[[unitBlock / 2][2]float64](quick.In(weights, 0), done)
			pull := func(i int) { bits.LoadDuo(&inputs[i]).Sub(signs.Mul(bits.LoadDuo(&block[i]))).StoreArray(&inputs[i]) }
			pull(0)
			pull(1)
			pull(2)
			pull(3)
			if done += unitBlock; done == len(weights) {
				break
			}
		}
		if chosen &= chosen - 1; chosen == 0 {
			return
		}
	}
}
