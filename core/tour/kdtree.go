package tour

import (
	"cmp"
	"math"
	"slices"
)

// kdTree finds the cities near a city. gonum's tree has no bounded search within a
// quadrant, and breaks ties by an unseeded pivot, which would make runs differ.
type kdTree struct {
	points []point
	// Node i covers a range of cities, which its children 2i and 2i+1 halve.
	cities []int32
	boxes  []box
	// across and along are the two widest axes, which define the quadrants.
	across, along int
	single        shortlist
}

const leafSize = 8

func newKDTree(points []point) *kdTree {
	t := &kdTree{points: points, cities: make([]int32, len(points)), boxes: make([]box, 4*len(points)/leafSize+2)}
	for i := range t.cities {
		t.cities[i] = int32(i)
	}
	t.build(1, t.cities)
	axes := t.boxes[1].axesByWidth()
	t.across, t.along = axes[0], axes[1]
	return t
}

func (t *kdTree) build(node int, cities []int32) {
	b := &t.boxes[node]
	b.low, b.high = t.points[cities[0]], t.points[cities[0]]
	for _, city := range cities {
		b.include(&t.points[city])
	}
	if len(cities) <= leafSize {
		return
	}
	axis := b.axesByWidth()[0]
	slices.SortFunc(cities, func(a, b int32) int {
		if x, y := t.points[a][axis], t.points[b][axis]; x < y {
			return -1
		} else if x > y {
			return 1
		}
		return cmp.Compare(a, b)
	})
	t.build(2*node, cities[:len(cities)/2])
	t.build(2*node+1, cities[len(cities)/2:])
}

// shortlist keeps the few cities with the smallest keys, in order.
type shortlist struct {
	cities []int32
	keys   []float64
	// bar is the key that a city must beat to get in.
	bar  float64
	room int
}

func (s *shortlist) reset(room int) {
	s.cities, s.keys, s.bar, s.room = s.cities[:0], s.keys[:0], math.Inf(1), room
}

func (s *shortlist) admit(city int32, key float64) {
	if len(s.cities) < s.room {
		s.cities, s.keys = append(s.cities, 0), append(s.keys, 0)
	}
	at := len(s.cities) - 1
	for ; at > 0 && s.keys[at-1] > key; at-- {
		s.cities[at], s.keys[at] = s.cities[at-1], s.keys[at-1]
	}
	s.cities[at], s.keys[at] = city, key
	if len(s.cities) == s.room {
		s.bar = s.keys[s.room-1]
	}
}

// anyQuadrant lifts the restriction to one of the quadrants 0 to 3.
const anyQuadrant = -1

// reaches reports whether the box from low to high meets a quadrant around p. Each
// quadrant includes one of its two edges, and none includes p.
func (t *kdTree) reaches(low, high, p *point, quadrant int) bool {
	x, y := t.across, t.along
	switch quadrant {
	case 0:
		return high[x] > p[x] && high[y] >= p[y]
	case 1:
		return low[x] <= p[x] && high[y] > p[y]
	case 2:
		return low[x] < p[x] && low[y] <= p[y]
	case 3:
		return high[x] >= p[x] && low[y] < p[y]
	}
	return true
}

func (b *box) squaredDistance(p *point) (sum float64) {
	for axis, x := range p {
		if below := b.low[axis] - x; below > 0 {
			sum += below * below
		} else if beyond := x - b.high[axis]; beyond > 0 {
			sum += beyond * beyond
		}
	}
	return sum
}

// search offers the shortlist the other cities in a quadrant around one city.
func (t *kdTree) search(city int32, quadrant int, found *shortlist) {
	t.descend(1, t.cities, city, quadrant, found)
}

func (t *kdTree) descend(node int, cities []int32, city int32, quadrant int, found *shortlist) {
	p := &t.points[city]
	if b := &t.boxes[node]; !t.reaches(&b.low, &b.high, p, quadrant) {
		return
	}
	if len(cities) <= leafSize {
		for _, other := range cities {
			q := &t.points[other]
			if key := p.squaredDistance(q); key < found.bar && other != city && t.reaches(q, q, p, quadrant) {
				found.admit(other, key)
			}
		}
		return
	}
	halves := [2][]int32{cities[:len(cities)/2], cities[len(cities)/2:]}
	gaps := [2]float64{t.boxes[2*node].squaredDistance(p), t.boxes[2*node+1].squaredDistance(p)}
	nearer := 0
	if gaps[1] < gaps[0] {
		nearer = 1
	}
	for _, half := range [2]int{nearer, 1 - nearer} {
		if gaps[half] < found.bar {
			t.descend(2*node+half, halves[half], city, quadrant, found)
		}
	}
}
