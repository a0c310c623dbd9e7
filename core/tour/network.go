package tour

import (
	"math"
	"slices"
)

// network is the cities made ready for moves. They are renumbered along a space-filling
// curve, so that a sweep stays in the cache.
type network struct {
	cities *Cities
	// given holds each city's number in cities.
	given []int32
	// space holds the embedded cities; for a matrix, all at the origin.
	space []point
	// places holds their own coordinates, or is nil for a matrix.
	places []point
	near   []partnerList
	// spacing is ε, the mean distance from a city to the nearest one in another place.
	spacing float64
	// rounds says that sums of the distances are not all exact.
	rounds bool
	// slack is the most by which rounding makes a leg shorter than the line between its ends in space.
	slack float64
	// tied holds, for the cities on fixed legs, the other ends of those legs.
	tied map[int32][]int32
}

func newNetwork(c *Cities) *network {
	n := &network{cities: c, given: make([]int32, c.count), space: make([]point, c.count), tied: map[int32][]int32{}}
	for i := range n.given {
		n.given[i] = int32(i)
	}
	if c.metric != nil {
		sortAlongCurve(n.given, c.plan())
		for i, given := range n.given {
			n.space[i], n.places = c.metric.embed(c.coordinates[given]), append(n.places, c.coordinates[given])
		}
	}
	if n.slack = 0.5; c.metric != nil && c.metric.name == "" {
		bounds := boxOf(n.space)
		n.slack = 1e-12 * (math.Sqrt(bounds.low.dot(bounds.low)) + math.Sqrt(bounds.high.dot(bounds.high)))
	}
	renumbered := n.renumbered()
	for _, leg := range c.fixed {
		a, b := renumbered[leg[0]], renumbered[leg[1]]
		n.tied[a], n.tied[b] = append(n.tied[a], b), append(n.tied[b], a)
	}
	if c.count > 3 {
		n.findPartners()
	}
	n.spacing, n.rounds = n.meanSpacing(), !c.sumsExactly()
	return n
}

// renumbered is the inverse of given.
func (n *network) renumbered() []int32 {
	renumbered := make([]int32, len(n.given))
	for i, given := range n.given {
		renumbered[given] = int32(i)
	}
	return renumbered
}

func (n *network) distance(a, b int32) float64 {
	return n.cities.Distance(int(n.given[a]), int(n.given[b]))
}

func (n *network) meanSpacing() float64 {
	sum, count := 0.0, 0.0
	for _, list := range n.near {
		for _, length := range list.lengths {
			if length > 0 {
				sum, count = sum+length, count+1
				break
			}
		}
	}
	if count == 0 {
		return 1
	}
	return sum / count
}

// sortAlongCurve orders cities by their places on Hilbert's curve through the plane.
func sortAlongCurve(cities []int32, plan []point) {
	const levels, cityBits = 20, 20
	bounds := boxOf(plan)
	scale := (1<<levels - 1) / max(bounds.span(0), bounds.span(1), 1e-200)
	keys := make([]uint64, len(cities))
	for i, city := range cities {
		x, y := uint64((plan[city][0]-bounds.low[0])*scale), uint64((plan[city][1]-bounds.low[1])*scale)
		var place uint64
		for level := levels - 1; level >= 0; level-- {
			right, top := x>>level&1, y>>level&1
			place = place<<2 | (3*right ^ top)
			if top == 0 { // the lower quarters hold the curve mirrored in a diagonal
				x, y = y^-right, x^-right
			}
		}
		keys[i] = place<<cityBits | uint64(city)
	}
	slices.Sort(keys)
	for i, key := range keys {
		cities[i] = int32(key & (1<<cityBits - 1))
	}
}
