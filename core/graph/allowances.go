package graph

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/bits"
	"anneal/core/quick"
	"anneal/core/random"
)

// Metropolis accepts a rise d with probability qᵈ, which is the chance that a geometric number G
// is at least d. The binary digits of G are independent: digit k is 1 with probability
// q^(2ᵏ)/(1 + q^(2ᵏ)). So every run of a crowd gets a G of its own from a few planes of biased bits.
// With one number for all, the runs would merge.

const (
	// coinPlane says which ties flip. Before the first rule is set, it holds fair coins.
	coinPlane = risePlanes
	// tosses is the number of binary digits of a probability that are drawn for a whole word at once.
	tosses = 8
	// With fewer ones than this in a word, a plane is cheaper to make of rare events alone.
	leastTossedBits = 2
)

type allowances struct {
	planes [band][risePlanes + 1]bits.Pair
	odds   [risePlanes]odds
	rule   anneal.Rule
	// The planes in use run from lowest up to end.
	lowest, end int
	// coins holds a generator of words for each toss, so that none has to wait for the last.
	coins [tosses][2]bits.Pair
	r     random.Source
}

// odds describes one plane. A bit is 1 with probability head/2^tosses and, if not, by a rare event
// that makes up the rest exactly.
type odds struct {
	head int
	// changes[j] is set where digits j and j+1 of head differ.
	changes [tosses]bits.Pair
	// rate is the mean number of those events on one bit.
	rate float64
	// isBlank says that the plane holds only zeros.
	isBlank bool
	// isInverted says that the odds are those of a 0, which keeps the events rare.
	isInverted bool
}

// split divides a probability of up to ½ into a head, and the mean number of rare events on one bit.
func split(p float64, isTossed bool) (head int, rate float64) {
	head = int(p*(1<<tosses)) * quick.OneIf(isTossed)
	dyadic := float64(head) / (1 << tosses)
	return head, -math.Log1p((dyadic - p) / (1 - dyadic))
}

func (a *allowances) seed(r *random.Source) {
	for i := range a.coins {
		a.coins[i] = [2]bits.Pair{{r.Uint64(), r.Uint64()}, {r.Uint64(), r.Uint64()}}
	}
	a.r = *r
}

// prepare works out the odds for a number of planes. The last stands for every higher digit, and
// the first matters only to an odd d.
func (a *allowances) prepare(rule anneal.Rule, pullsPerUnit float64, planes int, anyOdd bool) {
	if rule == a.rule && a.end > 0 {
		return
	}
	a.rule, a.lowest, a.end = rule, quick.OneIf(!anyOdd), planes
	power := math.Exp(-1 / (rule.T * pullsPerUnit))
	for k := range planes {
		o, p := &a.odds[k], power/(1+power)
		if o.isInverted = k == planes-1 && power > 0.5; k == planes-1 {
			p = min(power, 1-power)
		}
		o.head, o.rate = split(p, p*crowdSize >= leastTossedBits)
		power *= power
		for j := range o.changes {
			o.changes[j] = startPlanes[(o.head^o.head>>1)>>j&1][0]
		}
	}
}

// draw fills the planes for a number of nodes.
func (a *allowances) draw(nodes int) {
	if a.end == 0 || a.odds[a.lowest].head == 0 {
		a.tossCoins(nodes, a.end > 0)
	}
	for k := a.lowest; k < a.end; k++ {
		o := &a.odds[k]
		if o.head > 0 && k == a.lowest {
			toss[withCoins](a, k, nodes)
		} else if o.head > 0 {
			toss[withoutCoins](a, k, nodes)
		} else if !o.isBlank {
			for i := range a.planes {
				a.planes[i][k] = bits.Pair{}
			}
		}
		o.isBlank = !a.sprinkle(k, nodes*crowdSize) && o.head == 0 && !o.isInverted
		for i := 0; o.isInverted && i < nodes; i++ {
			bits.Store(&a.planes[i][k], bits.Load(&a.planes[i][k]).Not())
		}
	}
}

// sprinkle sets a Poisson number of random bits of a plane, by Knuth's product of uniform numbers, and reports whether it set any.
func (a *allowances) sprinkle(plane, count int) bool {
	r, first, product := a.r, &a.planes[0][plane], math.Exp(a.odds[plane].rate*float64(count))
	if product *= r.Float(); product <= 1 {
		a.r = r
		return false
	}
	for {
		draw := r.Uint64()
		bit := int(draw >> 32 * uint64(count) >> 32)
		quick.At(first, bit>>7*(risePlanes+1))[bit>>6&1] |= 1 << (bit & 63)
		if product *= float64(int64(draw&math.MaxUint32)) * 0x1p-32; product <= 1 {
			a.r = r
			return true
		}
	}
}

// tossCoins gives each bit one try to show heads, or four, which make the tieChance.
func (a *allowances) tossCoins(nodes int, hasFourTries bool) {
	more, pair := bits.Load(&startPlanes[quick.OneIf(hasFourTries)][0]), &a.coins
	for out := &a.planes[0][coinPlane]; nodes > 0; nodes, out = nodes-1, quick.At(out, risePlanes+1) {
		two := func(j int) (first, second bits.Word) {
			newer := bits.Load(&pair[j][1])
			older := bits.Shift(bits.Load(&pair[j][0]), newer)
			first, newer = older.Add(newer), bits.Shift(newer, older)
			bits.Store(&pair[j][0], older)
			bits.Store(&pair[j][1], newer)
			return first, older.Add(newer).And(more)
		}
		first, second := two(0)
		third, fourth := two(1)
		bits.Store(out, first.Or(second).Or(third.And(more)).Or(fourth))
	}
}

// A tie makes no use of G, so the tosses of one plane can serve as its four tries. The compiler makes a toss for each of these types.
type (
	withCoins    [1]byte
	withoutCoins [0]byte
)

// toss goes from the last digit of head to the first, for two nodes at a time. A fair coin either keeps
// the bit so far or sets it to that digit. The bit is held as its difference from the digit, which makes that one And.
func toss[Coins withCoins | withoutCoins](a *allowances, plane, nodes int) {
	var coins Coins
	o := &a.odds[plane]
	for out, last := &a.planes[0][plane], &startPlanes[o.head&1][0]; ; out = quick.At(out, 2*(risePlanes+1)) {
		first, second := bits.Load(last), bits.Load(last)
		var x, y bits.Word
		step := func(j int) {
			newer := bits.Load(&a.coins[j][1])
			older := bits.Shift(bits.Load(&a.coins[j][0]), newer)
			x, newer = older.Add(newer), bits.Shift(newer, older)
			y = older.Add(newer)
			change := bits.Load(&o.changes[j])
			first, second = first.And(x).Xor(change), second.And(y).Xor(change)
			bits.Store(&a.coins[j][0], older)
			bits.Store(&a.coins[j][1], newer)
		}
		step(0)
		anyX, anyY := x, y
		step(1)
		anyX, anyY = anyX.Or(x), anyY.Or(y)
		step(2)
		anyX, anyY = anyX.Or(x), anyY.Or(y)
		step(3)
		if len(coins) > 0 {
			bits.Store(quick.At(out, coinPlane-plane), anyX.Or(x))
			bits.Store(quick.At(out, risePlanes+1+coinPlane-plane), anyY.Or(y))
		}
		step(4)
		step(5)
		step(6)
		step(7)
		bits.Store(out, first)
		bits.Store(quick.At(out, risePlanes+1), second)
		if nodes -= 2; nodes <= 0 {
			return
		}
	}
}
