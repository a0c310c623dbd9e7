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
func withRoom(values []float64) []float64 {
	return append(make([]float64, 0, len(values)+unitBlock), values...)
}

// Try makes the decisions of anneal.Walk.
func (g *Guess) Try(first, moves int, bath *anneal.Bath, r *random.Source) (accepted int) {
	end := first + moves - quick.OneIf(!bath.Hurried)
	for unit := first; unit < end; {
		count := min(end-unit, 64)
		if unit < g.hidden {
			count = min(count, g.hidden-unit)
		}
		chosen, doubtful := g.judge(unit, count, bath, *r)
		for ; doubtful != 0; doubtful &= doubtful - 1 {
			i := mathbits.TrailingZeros64(doubtful)
			chosen |= uint64(quick.OneIf(bath.Accepts(g.Propose(unit+i, bath, nil), uint32(r.Ahead(i)>>32)))) << i
		}
		if chosen != 0 {
			g.flipAll(unit, chosen)
		}
		r.Skip(count)
		unit, accepted = unit+count, accepted+mathbits.OnesCount64(chosen)
	}
	if bath.Hurried {
		return accepted
	}
	return accepted + anneal.Walk(g, end, 1, bath, r)
}

// judge returns a bit for each unit from first on: whether it is sure to flip, and whether that is in doubt.
func (g *Guess) judge(first, count int, bath *anneal.Bath, source random.Source) (sure, doubtful uint64) {
	const block = 4
	before, after, link := g, g, 0.0
	if bath.Before != nil {
		before, after, link = bath.Before.(*Guess), bath.After.(*Guess), 2*bath.JPerp
	}
	allSigns, allInputs, allBefore, allAfter := quick.In(g.signs, first), quick.In(g.inputs, first), quick.In(before.signs, first), quick.In(after.signs, first)
	for done, law, t := 0, bath.InForce(), bath.T; ; {
		signs, inputs := quick.From[[block]float64](allSigns, done), quick.From[[block]float64](allInputs, done)
		before, after := quick.From[[block]float64](allBefore, done), quick.From[[block]float64](allAfter, done)
		verdict := func(i int, draw uint32) int {
			isSure, inDoubt := law.Bracket(signs[i]*(inputs[i]+link*(before[i]+after[i])), t, draw)
			return (quick.OneIf(isSure) | quick.OneIf(inDoubt)<<block) << i
		}
		verdicts := uint64(verdict(0, source.Uint32()) | verdict(1, source.Uint32()) | verdict(2, source.Uint32()) | verdict(3, source.Uint32()))
		sure, doubtful = sure|verdicts%(1<<block)<<(done&63), doubtful|verdicts>>block<<(done&63)
		if done += block; done >= count {
			asked := ^uint64(0) >> (-count & 63)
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
