package tour

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// plan returns the cities' positions on a flat map, with y upwards.
func (c *Cities) plan() []point {
	switch {
	case c.display != nil:
		return c.display
	case c.metric == nil:
		return c.scaleToPlane()
	case c.isGeographic():
		projection := newProjection(c.coordinates)
		flat := make([]point, c.count)
		for i, p := range c.coordinates {
			flat[i] = projection.flatten(p)
		}
		return flat
	}
	return c.coordinates
}

func (c *Cities) isGeographic() bool {
	return c.metric != nil && c.metric.name == "GEO"
}

// projection is the equirectangular map that is true to scale at the cities' middle latitude.
type projection struct {
	squeeze float64
}

func newProjection(coordinates []point) projection {
	bounds := boxOf(coordinates)
	middle := degrees(bounds.low[0])/2 + degrees(bounds.high[0])/2
	return projection{max(math.Cos(middle*math.Pi/180), 0.1)}
}

func (m projection) flatten(p point) point {
	return point{degrees(p[1]) * m.squeeze, degrees(p[0])}
}

// lift is the inverse of flatten, to the minute.
func (m projection) lift(p point) point {
	withMinutes := func(angle float64) float64 {
		minutes := math.Round(angle * 60)
		return (math.Trunc(minutes/60)*100 + math.Mod(minutes, 60)) / 100
	}
	return point{withMinutes(max(-90, min(90, p[1]))), withMinutes(p[0] / m.squeeze)}
}

// scaleToPlane finds positions whose distances resemble the matrix: classical multidimensional
// scaling of some landmarks, from which every city is then located (de Silva and Tenenbaum).
func (c *Cities) scaleToPlane() []point {
	landmarks := c.spreadLandmarks(64)
	count := len(landmarks)
	squared := func(a, b int) float64 { return c.Distance(a, b) * c.Distance(a, b) }
	means, overall := make([]float64, count), 0.0
	for i, a := range landmarks {
		for _, b := range landmarks {
			means[i] += squared(a, b) / float64(count)
		}
		overall += means[i] / float64(count)
	}
	products := mat.NewSymDense(count, nil)
	for i, a := range landmarks {
		for j, b := range landmarks {
			products.SetSym(i, j, (means[i]+means[j]-overall-squared(a, b))/2)
		}
	}
	flat := make([]point, c.count)
	var eigen mat.EigenSym
	if !eigen.Factorize(products, true) {
		return flat
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	values := eigen.Values(nil) // ascending
	for axis := range min(2, count) {
		k := count - 1 - axis
		if values[k] <= 1e-9*values[count-1] {
			break
		}
		for city := range flat {
			for i, a := range landmarks {
				flat[city][axis] += vectors.At(i, k) * (means[i] - squared(a, city)) / (2 * math.Sqrt(values[k]))
			}
		}
	}
	return flat
}

// spreadLandmarks picks cities one by one, each the furthest from those before.
func (c *Cities) spreadLandmarks(most int) []int {
	gaps := slices.Repeat([]float64{math.Inf(1)}, c.count)
	landmarks := make([]int, min(most, c.count))
	for i := range landmarks {
		landmarks[i] = slices.Index(gaps, slices.Max(gaps))
		for city := range gaps {
			gaps[city] = min(gaps[city], c.Distance(landmarks[i], city))
		}
	}
	return landmarks
}
