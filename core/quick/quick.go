// Package quick has what kernels need in order to run in a straight line. Go's WebAssembly sends every
// jump through a table, and math's functions take several for each value.
package quick

import (
	"math"
	"unsafe"
)

// OneIf compiles to no branch.
func OneIf(isSo bool) (one int) {
	if isSo {
		one = 1
	}
	return one
}

// Same is a == b as 1 or 0. Compared as they are loaded, the numbers need no mask.
func Same(a, b int32) int {
	return OneIf(int64(a) == int64(b))
}

// LowBits takes a count from 1 to 64.
func LowBits(count int) uint64 {
	return ^uint64(0) >> (-count & 63)
}

// Lesser is min for numbers that are not negative, whose bits are in the same order. For floats, min is a call.
func Lesser(a, b float64) float64 {
	return math.Float64frombits(min(math.Float64bits(a), math.Float64bits(b)))
}

// At returns an array's element i, without a check on the bounds.
func At[T any](first *T, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(first), i*int(unsafe.Sizeof(*first))))
}

// From returns the smaller array that starts at element i. The caller keeps spare room at the end of the larger.
func From[Array, T any](first *T, i int) *Array {
	return (*Array)(unsafe.Add(unsafe.Pointer(first), i*int(unsafe.Sizeof(*first))))
}
