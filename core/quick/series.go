package quick

import (
	"math"

	"anneal/core/bits"
)

// Sin, Cos and Exp are within two units in the last place of the true values. Each takes whole multiples of a
// constant from its argument, and sums a Taylor series of the rest. The constant comes in parts that are short
// enough for their multiples to be exact (Cody and Waite).
const (
	quarterHigh, quarterMiddle = 0x1.921fb544p0, 0x42d18469p-64
	quarterLow                 = math.Pi/2 - quarterHigh - quarterMiddle
	ln2High                    = 0x0.b17217f7p0
	ln2Low                     = math.Ln2 - ln2High
)

// quadrant gives the sine of its first angle plus r as lead·(1 + Σ terms[i]·r^(2i+2)), where lead = ofRest·r + fixed.
type quadrant struct {
	ofRest, fixed float64
	terms         [8]float64
}

var quadrants = func() (q [4]quadrant) {
	q[0].ofRest, q[1].fixed, q[2].ofRest, q[3].fixed = 1, 1, -1, -1
	for i := range q {
		for k, term, power := 0, 1.0, float64(1-i%2); k < len(q[i].terms); k, power = k+1, power+2 {
			term /= -(power + 1) * (power + 2)
			q[i].terms[k] = term
		}
	}
	return q
}()

// Sin and Cos are the sine and the cosine.
var Sin, Cos = sineAhead(0, math.Sin), sineAhead(1, math.Cos)

// sineAhead returns the sine that is so many quarters of a turn ahead. Large angles are left to another function.
func sineAhead(quarters int, ofLarge func(float64) float64) func(float64) float64 {
	return func(x float64) float64 {
		if !(math.Abs(x) < 1e6) {
			return ofLarge(x)
		}
		whole := math.RoundToEven(x * (2 / math.Pi))
		r := x - whole*quarterHigh - whole*quarterMiddle - whole*quarterLow
		q := &quadrants[(int(whole)+quarters)&3]
		lead, t, r2 := q.ofRest*r+q.fixed, &q.terms, r*r
		r4 := r2 * r2
		return lead + lead*r2*(t[0]+r2*t[1]+r4*(t[2]+r2*t[3])+r4*r4*(t[4]+r2*t[5]+r4*(t[6]+r2*t[7])))
	}
}

// halfSine is the odd polynomial that equals √2·sin(πt) at Chebyshev's nodes between −½ and ½. The browser loads a
// number faster than it makes a constant.
var halfSine = [...]float64{
	4.442882938158362, -7.3082494999946102, 3.6064765714242664, -0.84748802364626885,
	0.11617181134502587, -0.010423245263709396, 0.0006589413626162558, -2.9819422604559678e-05,
}

// Versine returns 1 − cos(2π·turns) to within 3e-15, and is small enough to be inlined.
func Versine(turns float64) float64 {
	t := turns - math.RoundToEven(turns)
	z := t * t
	w := z * z
	t *= halfSine[0] + halfSine[1]*z + w*(halfSine[2]+halfSine[3]*z) + w*w*(halfSine[4]+halfSine[5]*z+w*(halfSine[6]+halfSine[7]*z))
	return t * t
}

// SquaresAndVersines adds up both over a list, four at a time.
func SquaresAndVersines(turns []float64) (squares, versines float64) {
	var ofSquares, ofVersines bits.Duo
	for ; len(turns) >= 4; turns = turns[4:] {
		a, b := bits.LoadDuo((*[2]float64)(turns)), bits.LoadDuo((*[2]float64)(turns[2:]))
		ofSquares = ofSquares.Add(a.Mul(a).Add(b.Mul(b)))
		a, b = a.Sub(a.Round()), b.Sub(b.Round())
		za, zb, sumA, sumB := a.Mul(a), b.Mul(b), bits.Both(halfSine[7]), bits.Both(halfSine[7])
		term := func(k bits.Duo) { sumA, sumB = k.Add(za.Mul(sumA)), k.Add(zb.Mul(sumB)) }
		term(bits.Both(halfSine[6]))
		term(bits.Both(halfSine[5]))
		term(bits.Both(halfSine[4]))
		term(bits.Both(halfSine[3]))
		term(bits.Both(halfSine[2]))
		term(bits.Both(halfSine[1]))
		term(bits.Both(halfSine[0]))
		ofVersines = ofVersines.Add(za.Mul(sumA).Mul(sumA).Add(zb.Mul(sumB).Mul(sumB)))
	}
	squares, versines = ofSquares.GetElem(0)+ofSquares.GetElem(1), ofVersines.GetElem(0)+ofVersines.GetElem(1)
	for _, t := range turns {
		squares, versines = squares+t*t, versines+Versine(t)
	}
	return squares, versines
}

// Exp returns e to the power of x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 708) {
		return math.Exp(x)
	}
	whole := math.RoundToEven(x * math.Log2E)
	r := x - whole*ln2High - whole*ln2Low
	r2 := r * r
	r4 := r2 * r2
	low := 1./2 + r*(1./6) + r2*(1./24+r*(1./120))
	middle := 1./720 + r*(1./5040) + r2*(1./40320+r*(1./362880))
	high := 1./3628800 + r*(1./39916800) + r2*(1./479001600+r*(1./6227020800))
	return (1 + (r + r2*(low+r4*(middle+r4*high)))) * math.Float64frombits(uint64(int64(whole)+1023)<<52)
}
