package tour

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"anneal/core/quick"
)

// partners is the number of cities to which a city is offered a new leg.
const partners = 8

// partnerList holds them, nearest first. With too few cities to fill it, some repeat.
type partnerList struct {
	cities  [partners]int32
	lengths [partners]float64
}

// rank returns a city's place in the list, or partners if it has none.
func (p *partnerList) rank(city int32) uint8 {
	c := &p.cities
	return uint8(bits.TrailingZeros64(uint64(quick.Same(c[0], city) | quick.Same(c[1], city)<<1 | quick.Same(c[2], city)<<2 | quick.Same(c[3], city)<<3 |
		quick.Same(c[4], city)<<4 | quick.Same(c[5], city)<<5 | quick.Same(c[6], city)<<6 | quick.Same(c[7], city)<<7 | 1<<partners)))
}

// menus[i][j] holds sixteen ranks of four bits each, for a city whose legs have the ranks
// i and j. It leaves those two out, and favours the nearer of the rest.
var menus = func() (menus [partners + 1][partners + 1]uint64) {
	for i := range menus {
		for j := range menus {
			rank := 0
			for _, share := range [partners - 2]int{6, 4, 2, 2, 1, 1} {
				for rank == i || rank == j {
					rank++
				}
				for range share {
					menus[i][j] = menus[i][j]<<4 | uint64(rank)
				}
				rank++
			}
		}
	}
	return menus
}()

// findPartners lists, for each city, the nearest in four directions and then the nearest
// overall. Without the directions, no leg would ever be offered between two clusters.
func (n *network) findPartners() {
	n.near = make([]partnerList, len(n.given))
	search := matrixSearch{n.cities, make([]int32, len(n.given))}.searchAround
	if n.cities.metric != nil {
		search = newKDTree(n.space).searchAround
	}
	var nearest shortlist
	var chosen []int32
	for i := range n.near {
		city := int32(i)
		nearest.reset(partners)
		chosen = search(city, &nearest, chosen[:0])
		for _, other := range nearest.cities {
			if len(chosen) < partners && !slices.Contains(chosen, other) {
				chosen = append(chosen, other)
			}
		}
		var lengths [partners]float64
		ranking := []int{0, 1, 2, 3, 4, 5, 6, 7}[:len(chosen)]
		for k, other := range chosen {
			lengths[k] = n.distance(city, other)
		}
		slices.SortStableFunc(ranking, func(a, b int) int { return cmp.Compare(lengths[a], lengths[b]) })
		for rank := range partners {
			k := ranking[rank%len(ranking)]
			n.near[i].cities[rank], n.near[i].lengths[rank] = chosen[k], lengths[k]
		}
	}
}

// searchAround fills nearest, and appends the nearest city of each quadrant to chosen.
func (t *kdTree) searchAround(city int32, nearest *shortlist, chosen []int32) []int32 {
	t.search(city, anyQuadrant, nearest)
	for quadrant := range 4 {
		first := slices.IndexFunc(nearest.cities, func(other int32) bool {
			return t.reaches(&t.points[other], &t.points[other], &t.points[city], quadrant)
		})
		if first >= 0 {
			chosen = append(chosen, nearest.cities[first])
			continue
		}
		t.single.reset(1)
		t.search(city, quadrant, &t.single)
		chosen = append(chosen, t.single.cities...)
	}
	return chosen
}

// matrixSearch does the same without coordinates. There, a city lies in a new direction
// if it is no closer to any chosen city than to this one.
type matrixSearch struct {
	*Cities
	// open is room for the cities that lie in new directions.
	open []int32
}

func (m matrixSearch) searchAround(city int32, nearest *shortlist, chosen []int32) []int32 {
	// next is the nearest of the open cities.
	row, open, next, least := m.matrix[int(city)*m.count:][:m.count], 0, int32(0), math.Inf(1)
	for other, length := range row {
		if length < nearest.bar && other != int(city) {
			nearest.admit(int32(other), length)
		}
		if length > 0 {
			if m.open[open], open = int32(other), open+1; length < least {
				next, least = int32(other), length
			}
		}
	}
	for len(chosen) < 4 && open > 0 {
		fromNext, before := m.matrix[int(next)*m.count:][:m.count], m.open[:open]
		chosen, open, least = append(chosen, next), 0, math.Inf(1)
		for _, other := range before {
			if length := row[other]; fromNext[other] >= length {
				if m.open[open], open = other, open+1; length < least {
					next, least = other, length
				}
			}
		}
	}
	return chosen
}
