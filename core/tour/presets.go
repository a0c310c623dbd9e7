package tour

import (
	"math"

	"anneal/core/random"
)

// preset places n cities in a square of the given side.
type preset struct {
	name  string
	place func(n int, side float64, r *random.Source) []point
}

// A link names a preset, a size and a seed, so these must go on giving the same cities.
var presets = []preset{
	{"random", func(n int, side float64, r *random.Source) []point {
		return generate(n, func(int) point { return point{side * r.Float(), side * r.Float()} })
	}},
	{"clustered", func(n int, side float64, r *random.Source) []point {
		count := max(2, int(math.Sqrt(float64(n))*0.7))
		spread := side / math.Sqrt(float64(count)) / 9
		centres := generate(count, func(int) point { return point{side * r.Float(), side * r.Float()} })
		// A sum of three uniform numbers is bell-shaped, and the same on every machine.
		bell := func() float64 { return 2 * spread * (r.Float() + r.Float() + r.Float() - 1.5) }
		return generate(n, func(i int) point { return point{centres[i%count][0] + bell(), centres[i%count][1] + bell()} })
	}},
	{"circle", func(n int, side float64, _ *random.Source) []point {
		radius := max(side/2, 2*float64(n)) // keeps neighbours well apart after rounding
		return generate(n, func(i int) point {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			return point{radius * (1 + cos), radius * (1 + sin)}
		})
	}},
	{"grid", func(n int, side float64, _ *random.Source) []point {
		columns := int(math.Ceil(math.Sqrt(float64(n))))
		spacing := math.Floor(side / float64(columns))
		return generate(n, func(i int) point { return point{spacing * float64(i%columns), spacing * float64(i/columns)} })
	}},
}

func generate(n int, place func(i int) point) []point {
	points := make([]point, n)
	for i := range points {
		points[i] = place(i)
	}
	return points
}

// cities gives whole coordinates and TSPLIB's EUC_2D distances. The square has side 1,000
// up to 400 cities, and then grows so that rounding stays small against a leg.
func (p preset) cities(n int, r *random.Source) *Cities {
	points := p.place(n, 1000*math.Ceil(math.Sqrt(float64(n))/20), r)
	for i, at := range points {
		points[i] = point{nearest(at[0]), nearest(at[1])}
	}
	return &Cities{count: n, metric: &metrics[0], coordinates: points}
}
