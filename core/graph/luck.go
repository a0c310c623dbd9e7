package graph

import (
	"math"
	mathbits "math/bits"

	"anneal/core/bits"
	"anneal/core/quick"
	"anneal/core/random"
)

// Each move of a pack gets a geometric allowance G, made of independent binary digits as a crowd's
// is (see allowances.go), but here every replica may have its own temperature. A digit is 1 where a
// random byte falls below its head, or by a rare event. Beside G, a second byte has a few coins.

const (
	digitCount = 8
	// The coins are for a move that has no, one or both neighbouring slices against it. Without slices, only ties need one.
	coinCount = 3
	tieCoin   = 1
	// After the digits comes one plane that stands for all higher ones, and then the coins.
	firstCoin  = digitCount + 1
	luckPlanes = firstCoin + coinCount
	tossBlock  = 8
	// With fewer ones than this in a node's word, a plane is cheaper to make of rare events alone.
	leastTossed = 0.1
)

// chances holds one replica's probability of a 1 in each plane.
type chances [luckPlanes]float64

// chancesAt takes q, the chance of a rise by 1, and those of the coins.
func chancesAt(q float64, ofCoins [coinCount]float64) (c chances) {
	for plane := range digitCount {
		c[plane], q = q/(1+q), q*q
	}
	c[digitCount] = q
	copy(c[firstCoin:], ofCoins[:])
	return c
}

// planeMasks are the bits that each plane sets in its byte.
var planeMasks = [shelfWidth]uint8{1, 2, 4, 8, 16, 32, 64, 128, 0xff, 1, 2, 4}

// fortune is one replica's chances, made ready for drawing.
type fortune struct {
	heads [luckPlanes]uint8
	// tossed has a bit for each plane with heads, and inverted one for each coin whose odds are those of a 0, which keeps the events rare.
	tossed   int
	inverted uint8
	rates    cumulative
}

// cumulative holds, for each kind of event, the mean number in a band of those before it; and then the total.
type cumulative [shelfWidth + 1]float64

// fortunesOf takes the chances of every replica, or one set for them all.
func (p *pack) fortunesOf(all ...chances) []fortune {
	fortunes := make([]fortune, len(all))
	for plane := range luckPlanes {
		ones := 0.0
		for i := range all {
			if chance := &all[i][plane]; plane >= firstCoin && *chance > 0.5 {
				*chance, fortunes[i].inverted = 1-*chance, fortunes[i].inverted|planeMasks[plane]
			}
			ones += all[i][plane] * max(1, shelfWidth/float64(len(all)))
		}
		for i := range fortunes {
			f, isTossed := &fortunes[i], ones >= leastTossed
			head, rate := split(all[i][plane], isTossed)
			f.tossed |= quick.OneIf(isTossed) << plane
			f.heads[plane], f.rates[plane+1] = uint8(head), f.rates[plane]+rate*float64(p.band)
		}
	}
	for i := range fortunes {
		for rest := luckPlanes; rest < shelfWidth; rest++ {
			fortunes[i].rates[rest+1] = fortunes[i].rates[rest]
		}
	}
	return fortunes
}

// dice is a shelf's luck.
type dice struct {
	fortunes [shelfWidth]*fortune
	// heads are less 128, because signed bytes are quicker to compare.
	heads [luckPlanes]bits.Pair
	// rates are by replica. They are out of date while expRate, e to their total, is 0.
	rates   cumulative
	expRate float64
	// draws holds G and the coins for each node of the band.
	draws      [longestBand + nodeBlock][2]bits.Pair
	generators [tossBlock]bits.Pair
}

// deal names the luck of one band, which follows from it alone, however the sweep is cut up. The zero value names none.
type deal struct {
	key   noise
	start int
}

func (p *pack) assign(place int, f *fortune) {
	sh, slot := p.shelfOf(place)
	if sh.fortunes[slot] == f {
		return
	}
	sh.fortunes[slot], sh.expRate, p.drawn = f, 0, deal{}
	for plane, head := range f.heads {
		sh.heads[plane].Bytes()[slot] = head - 128
	}
}

func (p *pack) draw(wanted deal) {
	if wanted == p.drawn {
		return
	}
	p.drawn = wanted
	r := random.New(int(wanted.key), random.Moves, wanted.start)
	for i := range p.shelves {
		d := &p.shelves[i].dice
		clear(d.draws[:p.band])
		for i := range d.generators {
			d.generators[i] = bits.Pair{r.Uint64(), r.Uint64()}
		}
		for left := uint(d.fortunes[0].tossed); left != 0; left &= left - 1 {
			d.toss(mathbits.TrailingZeros(left), p.band)
		}
		*r = d.sprinkle(p.band, *r)
	}
}

// toss compares a random byte with each head. Four generators take turns, so that none has to wait for the last.
func (d *dice) toss(plane, nodes int) {
	heads, mask, g := bits.Load(&d.heads[plane]), bits.Every(planeMasks[plane]), &d.generators
	for out := quick.From[[2 * tossBlock]bits.Pair](&d.draws[0][0], quick.OneIf(plane >= firstCoin)); ; out = quick.At(out, 1) {
		put := func(i int, random bits.Word) {
			bits.Store(&out[2*i], bits.Load(&out[2*i]).Or(bits.Below(random, heads).And(mask)))
		}
		two := func(i int) {
			newer := bits.Load(&g[i+1])
			older := bits.Shift(bits.Load(&g[i]), newer)
			put(i, older.Add(newer))
			newer = bits.Shift(newer, older)
			put(i+1, older.Add(newer))
			bits.Store(&g[i], older)
			bits.Store(&g[i+1], newer)
		}
		two(0)
		two(2)
		two(4)
		two(6)
		if nodes -= tossBlock; nodes == 0 {
			return
		}
	}
}

// sprinkle makes a Poisson number of rare events, by Knuth's product of uniform numbers. Each finds its replica
// and then its plane without a branch. No plane has over about 30 in a band, so their exponential cannot overflow.
func (d *dice) sprinkle(nodes int, r random.Source) random.Source {
	if d.expRate == 0 {
		for slot, f := range d.fortunes {
			if d.rates[slot+1] = d.rates[slot]; f != nil {
				d.rates[slot+1] += f.rates[shelfWidth]
			}
		}
		d.expRate = math.Exp(d.rates[shelfWidth])
	}
	find := func(rates *cumulative, x float64) int {
		quarter := 4 * (quick.OneIf(rates[4] <= x) + quick.OneIf(rates[8] <= x) + quick.OneIf(rates[12] <= x))
		within := quick.From[[4]float64](&rates[0], quarter)
		return quarter + quick.OneIf(within[1] <= x) + quick.OneIf(within[2] <= x) + quick.OneIf(within[3] <= x)
	}
	for product, bytes := d.expRate*r.Float(), &d.draws[0][0].Bytes()[0]; product > 1; {
		x, draw := r.Float()*d.rates[shelfWidth], r.Uint64()
		slot := find(&d.rates, x)
		plane := find(&(*quick.At(&d.fortunes[0], slot)).rates, x-*quick.At(&d.rates[0], slot))
		node := int(draw >> 32 * uint64(nodes) >> 32)
		*quick.At(bytes, (2*node+quick.OneIf(plane >= firstCoin))*shelfWidth+slot) |= *quick.At(&planeMasks[0], plane)
		product *= float64(int64(draw&math.MaxUint32)) * 0x1p-32
	}
	return r
}
