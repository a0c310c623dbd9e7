package lattice

import (
	"math"

	"anneal/core/anneal"
)

// digits is the number of binary digits of a probability that are drawn 128 spins at a
// time. The rest concerns one spin in 2^digits, and is drawn for that spin alone.
const digits = 10

// odds gives the flip probabilities of spins that differ only in how many of their four
// bonds are broken.
type odds struct {
	// Bit u of sets[j] is digit j of the probability with u broken bonds.
	sets [digits]uint8
	// rest[u] is what remains of it after those digits, as a fraction of 2³².
	rest [5]uint64
}

// table holds the odds by spin (down, up) and by the number of neighbouring slices that
// disagree with it.
type table struct {
	odds [2][3]odds
	// What the odds were worked out for.
	rule    anneal.Rule
	jPerp   float64
	coupled bool
	ready   bool
	// plain says that only the bonds matter, and that a spin with three or four broken always flips.
	plain bool
}

// bias is the part of a flip's Δ that comes from the field and from the neighbouring slices.
func bias(up, disagreeing int, field, jPerp float64) float64 {
	return 2*field*float64(2*up-1) + float64(4-4*disagreeing)*jPerp
}

func flipCost(broken int, bias float64) float64 {
	return float64(8-4*broken) + bias
}

// flipChance accepts a tie at most half the time. If ties always flipped, stripes one spin
// wide would swap places for ever.
func flipChance(rule anneal.Rule, delta float64) float64 {
	if delta == 0 {
		return min(rule.Probability(0), 0.5)
	}
	return rule.Probability(delta)
}

// prepare works out the odds for a bath, unless they are at hand.
func (t *table) prepare(bath *anneal.Bath, field float64) {
	coupled := bath.Before != nil
	if t.ready && t.rule == bath.Rule && t.jPerp == bath.JPerp && t.coupled == coupled {
		return
	}
	t.rule, t.jPerp, t.coupled, t.ready = bath.Rule, bath.JPerp, coupled, true
	for up := range t.odds {
		for disagreeing := range t.odds[up] {
			switch {
			case up == 1 && field == 0:
				t.odds[up][disagreeing] = t.odds[0][disagreeing]
			case disagreeing > 0 && !coupled:
				t.odds[up][disagreeing] = t.odds[up][0]
			case coupled:
				t.odds[up][disagreeing] = newOdds(bath.Rule, bias(up, disagreeing, field, bath.JPerp))
			default:
				t.odds[up][disagreeing] = newOdds(bath.Rule, bias(up, 1, field, 0))
			}
		}
	}
	t.plain = field == 0 && !coupled && bath.Probability(-4) == 1
}

func newOdds(rule anneal.Rule, bias float64) (o odds) {
	for broken := range o.rest {
		p := flipChance(rule, flipCost(broken, bias))
		// 1 is written 0.111…, with a rest of one whole.
		fixed := uint64(math.Round(p * (1 << (digits + 32))))
		head := min(fixed>>32, 1<<digits-1)
		o.rest[broken] = fixed - head<<32
		for j := range o.sets {
			o.sets[j] |= uint8(head>>(digits-1-j)&1) << broken
		}
	}
	return o
}
