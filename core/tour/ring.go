package tour

import (
	"math"
	"slices"

	"anneal/core/quick"
)

// ring is the cyclic order of the cities, with reversals in O(√n).
//
// The cities sit in slots, which are cut into blocks. The tour runs through the blocks in
// sequence, each forwards or backwards. A short stretch is reversed by swapping its
// cities; a long one by cutting blocks at its ends and turning round those between.
type ring struct {
	city  []int32 // by slot
	slot  []int32 // by city
	owner []int32 // the block of each slot
	// sequence lists the blocks in the order of the tour.
	blocks   []block
	sequence []int32
	// width is the size of a fresh block.
	width int32
	spare []int32
}

// block is a range of slots, from the one that the tour meets first.
type block struct {
	first, count int32
	step         int32 // +1 or −1
	// position counts the cities from the start of the sequence to the first slot,
	// and rank counts the blocks.
	position, rank int32
}

func newRing(order []int32, width int) ring {
	n := len(order)
	r := ring{city: slices.Clone(order), slot: make([]int32, n), owner: make([]int32, n), width: int32(width)}
	r.cutEvenly()
	return r
}

// blockWidth leaves small tours in one block, where plain swapping is faster.
func blockWidth(cities int) int {
	if cities <= 1500 {
		return cities
	}
	return int(math.Sqrt(float64(cities))) * 2
}

func (r *ring) cutEvenly() {
	r.blocks, r.sequence = r.blocks[:0], r.sequence[:0]
	for first := int32(0); int(first) < len(r.city); first += r.width {
		id, count := int32(len(r.blocks)), min(r.width, int32(len(r.city))-first)
		r.blocks = append(r.blocks, block{first: first, count: count, step: 1, position: first, rank: id})
		r.sequence = append(r.sequence, id)
		for slot := first; slot < first+count; slot++ {
			r.slot[r.city[slot]], r.owner[slot] = slot, id
		}
	}
}

func (r *ring) copyFrom(other *ring) {
	r.city, r.slot = append(r.city[:0], other.city...), append(r.slot[:0], other.slot...)
	r.owner, r.width = append(r.owner[:0], other.owner...), other.width
	r.blocks, r.sequence = append(r.blocks[:0], other.blocks...), append(r.sequence[:0], other.sequence...)
}

// appendOrder appends the cities in the order of the tour.
func (r *ring) appendOrder(order []int32) []int32 {
	for _, id := range r.sequence {
		if b := r.blocks[id]; b.step > 0 {
			order = append(order, r.city[b.first:b.first+b.count]...)
		} else {
			order = append(order, r.city[b.first-b.count+1:b.first+1]...)
			slices.Reverse(order[len(order)-int(b.count):])
		}
	}
	return order
}

// positions counts from the start of the sequence. It takes four cities, as it is too large to be inlined.
func (r *ring) positions(a, b, c, d int32) (_, _, _, _ int) {
	slots, owners, blocks := quick.In(r.slot, 0), quick.In(r.owner, 0), quick.In(r.blocks, 0)
	of := func(city int32) int {
		slot := int(*quick.At(slots, int(city)))
		b := quick.At(blocks, int(*quick.At(owners, slot)))
		return int(b.position) + (slot-int(b.first))*int(b.step)
	}
	return of(a), of(b), of(c), of(d)
}

// ahead returns how many steps forwards lead from one position to another.
func (r *ring) ahead(from, to int) int {
	steps := to - from
	return steps + steps>>63&len(r.city)
}

// exchange replaces the legs a–b and c–d by a–c and b–d. The tour must meet the four
// in that order, in either direction.
func (r *ring) exchange(a, b, c, d int32) {
	atA, atB, atC, _ := r.positions(a, b, c, d)
	cities, isBackwards := [4]int32{a, b, c, d}, quick.OneIf(r.ahead(atA, atB) != 1)
	length := r.ahead(0, (atC-atB)*(1-2*isBackwards)) + 1
	isLong := quick.OneIf(2*length > len(r.city)) // reversing the rest gives the same round trip
	// Forwards, the stretch runs from b to c and the rest from d to a.
	mirror := 3 * isBackwards
	b, c, length = cities[((1+2*isLong)^mirror)&3], cities[((2-2*isLong)^mirror)&3], length+isLong*(len(r.city)-2*length)
	if length <= int(r.width) {
		r.swapCities(int(*quick.In(r.slot, int(b))), int(*quick.In(r.slot, int(c))), length>>1)
	} else {
		r.turnBlocks(b, c)
	}
}

// swapCities swaps pairs of cities, going forwards from slot i and backwards from slot j.
func (r *ring) swapCities(i, j, pairs int) {
	city, slot, count := quick.In(r.city, 0), quick.In(r.slot, 0), len(r.sequence)
	for pairs > 0 {
		front, back := quick.In(r.blocks, int(*quick.In(r.owner, i))), quick.In(r.blocks, int(*quick.In(r.owner, j)))
		forwards, backwards := int(front.step), int(back.step)
		frontLeft, backLeft := int(front.count)-(i-int(front.first))*forwards, (j-int(back.first))*backwards+1
		run := min(pairs, frontLeft, backLeft)
		for left := run; ; {
			here, there := quick.At(city, i), quick.At(city, j)
			a, b := *here, *there
			*here, *there, *quick.At(slot, int(b)), *quick.At(slot, int(a)) = b, a, int32(i), int32(j)
			if i, j, left = i+forwards, j-backwards, left-1; left == 0 {
				break
			}
		}
		if pairs -= run; pairs == 0 {
			return
		}
		if run == frontLeft {
			i = int(r.blocks[r.sequence[(int(front.rank)+1)%count]].first)
		}
		if run == backLeft {
			j = int(r.blocks[r.sequence[(int(back.rank)+count-1)%count]].last())
		}
	}
}

func (b *block) last() int32 {
	return b.first + (b.count-1)*b.step
}

// turnBlocks reverses the stretch from one city forwards to another.
func (r *ring) turnBlocks(from, to int32) {
	if len(r.blocks) > 3*len(r.city)/int(r.width)+2 {
		r.city, r.spare = r.appendOrder(r.spare[:0]), r.city
		r.cutEvenly()
	}
	r.cut(r.slot[from], 0)
	r.cut(r.slot[to], 1)
	low, high := r.blocks[r.owner[r.slot[from]]].rank, r.blocks[r.owner[r.slot[to]]].rank
	if low > high { // the stretch wraps round the sequence, so the rest does not
		low, high = high+1, low-1
	}
	stretch := r.sequence[low : high+1]
	position := r.blocks[stretch[0]].position
	slices.Reverse(stretch)
	for i, id := range stretch {
		b := &r.blocks[id]
		b.first, b.step, b.position, b.rank = b.last(), -b.step, position, low+int32(i)
		position += b.count
	}
}

// cut splits a block just before a slot (after = 0) or just after it (after = 1).
func (r *ring) cut(slot, after int32) {
	id := r.owner[slot]
	head := r.blocks[id]
	count := (slot-head.first)*head.step + after
	if count == 0 || count == head.count {
		return
	}
	tail := block{head.first + count*head.step, head.count - count, head.step, head.position + count, head.rank + 1}
	head.count = count
	// The smaller part becomes the new block, as its slots have to be relabelled.
	kept, moved, place := head, tail, tail.rank
	if head.count < tail.count {
		kept, moved, place = tail, head, head.rank
	}
	fresh := int32(len(r.blocks))
	r.blocks[id] = kept
	r.blocks = append(r.blocks, moved)
	slots := r.owner[min(moved.first, moved.last()):][:moved.count]
	for i := range slots {
		slots[i] = fresh
	}
	r.sequence = slices.Insert(r.sequence, int(place), fresh)
	for rank := int(place); rank < len(r.sequence); rank++ {
		r.blocks[r.sequence[rank]].rank = int32(rank)
	}
}
