package landscape

import (
	"fmt"
	"math"

	"anneal/core/random"
)

// With a coded move, a coordinate is one of 2^Bits evenly spaced values, and a move flips
// one bit of its number. In Gray's code, neighbouring numbers differ in a single bit.

func (l *Landscape) isCoded() bool {
	return l.Move == Binary || l.Move == Gray
}

func (l *Landscape) highestNumber() float64 {
	return float64(int64(1)<<(l.Bits&63) - 1)
}

func (l *Landscape) encode(axis int, x float64) uint64 {
	number := uint64(int64(l.Ranges[axis].share(x)*l.highestNumber() + 0.5))
	if l.Move == Gray {
		return number ^ number>>1
	}
	return number
}

func (l *Landscape) decode(axis int, code uint64) float64 {
	if l.Move == Gray {
		code ^= code >> 1
		code ^= code >> 2
		code ^= code >> 4
		code ^= code >> 8
		code ^= code >> 16
	}
	return l.Ranges[axis].along(float64(int64(code)) / l.highestNumber())
}

// onGrid returns the nearest value that the move can stand on.
func (l *Landscape) onGrid(axis int, x float64) float64 {
	if span := l.Ranges[axis]; l.Move == Cell {
		return span.centre(span.cell(x, l.Cells), l.Cells)
	}
	if !l.isCoded() {
		return x
	}
	return l.decode(axis, l.encode(axis, x))
}

// proposeFlip draws two bits, and takes the higher with probability √heat. The choice does
// not depend on the state, so the proposal is symmetric.
func (b *Ball) proposeFlip(axis int, heat float64, r *random.Source) float64 {
	one, other := r.Below(b.Bits), r.Below(b.Bits)
	bit := min(one, other)
	if r.Float() < math.Sqrt(heat) {
		bit = max(one, other)
	}
	delta := b.consider(axis, b.decode(axis, b.encode(axis, b.X[axis])^1<<bit))
	b.last.kind, b.last.bit = bitFlip, b.Bits-bit
	return delta
}

// codes writes out the first two coordinates.
func (b *Ball) codes() (codes []string) {
	for axis, x := range b.X[:min(2, len(b.X))] {
		codes = append(codes, fmt.Sprintf("%0*b", b.Bits, b.encode(axis, x)))
	}
	return codes
}
