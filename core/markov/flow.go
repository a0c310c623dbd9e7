package markov

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
)

const blockLinks = 4

// block holds a few links with the chances of crossing them, as a turn of a loop costs more than a flow. Those that fill the last one carry nothing.
type block struct {
	low, high            [blockLinks]int
	rise, up, down, flow [blockLinks]float64
}

// KeepUp takes the distribution from p to pM at each temperature.
func (f *Follower) KeepUp(run *anneal.Run, temperatures []float64) {
	for rule := run.Bath.Rule; ; {
		if temperatures = temperatures[f.flow(temperatures):]; len(temperatures) == 0 {
			return
		}
		rule.T = temperatures[0]
		f.weigh(rule)
	}
}

func (f *Follower) weigh(rule anneal.Rule) {
	for i, link := range f.chain.Links {
		b, k, up := &f.blocks[i/blockLinks], i%blockLinks, f.chain.Selection*rule.Probability(link.Rise)
		if up < 1e-200 { // denormal numbers are slow
			up = 0
		}
		b.low[k], b.high[k], b.rise[k], b.up[k], b.down[k] = link.Low, link.High, link.Rise, up, f.chain.Selection*rule.Probability(-link.Rise)
	}
	f.rule, f.nudges = rule, 0
}

// flow takes steps by the net flow up each link, until M has to be worked out afresh.
//
// It follows a slight change of T under Metropolis's law without an exponential: exp(−βΔ) gains a factor exp(x),
// x = −δβ·Δ, whose series is exact to the last digit after a few terms.
func (f *Follower) flow(temperatures []float64) (steps int) {
	const mostChange, mostNudges = 0.004, 1000
	p, first, end := quick.In(f.p, 0), quick.In(f.blocks, 0), len(f.blocks)
	mayNudge := quick.OneIf(f.rule.InForce() == anneal.Metropolis)
	for {
		if t := *quick.In(temperatures, steps); t != f.rule.T {
			change := 1/f.rule.T - 1/t
			if mayNudge&quick.OneIf(math.Abs(change)*f.steepest < mostChange)&quick.OneIf(f.nudges < mostNudges) == 0 {
				return steps
			}
			f.rule.T, f.nudges = t, f.nudges+1
			for i, changes := 0, bits.Both(change); ; {
				rises, ups := quick.From[[2][2]float64](&quick.At(first, i).rise, 0), quick.From[[2][2]float64](&quick.At(first, i).up, 0)
				x, y := changes.Mul(bits.LoadDuo(&rises[0])), changes.Mul(bits.LoadDuo(&rises[1]))
				ofX, ofY := bits.Both(1./120), bits.Both(1./120)
				term := func(k bits.Duo) { ofX, ofY = k.Add(x.Mul(ofX)), k.Add(y.Mul(ofY)) }
				term(bits.Both(1. / 24))
				term(bits.Both(1. / 6))
				term(bits.Both(1. / 2))
				term(bits.Both(1))
				term(bits.Both(1))
				bits.LoadDuo(&ups[0]).Mul(ofX).StoreArray(&ups[0])
				bits.LoadDuo(&ups[1]).Mul(ofY).StoreArray(&ups[1])
				if i++; i == end {
					break
				}
			}
		}
		for i := 0; ; {
			b := quick.At(first, i)
			measure := func(k int) { b.flow[k] = *quick.At(p, b.low[k])*b.up[k] - *quick.At(p, b.high[k])*b.down[k] }
			measure(0)
			measure(1)
			measure(2)
			measure(3)
			if i++; i == end {
				break
			}
		}
		for i := 0; ; {
			b := quick.At(first, i)
			carry := func(k int) {
				*quick.At(p, b.low[k]) -= b.flow[k]
				*quick.At(p, b.high[k]) += b.flow[k]
			}
			carry(0)
			carry(1)
			carry(2)
			carry(3)
			if i++; i == end {
				break
			}
		}
		if steps++; steps == len(temperatures) {
			return steps
		}
	}
}
