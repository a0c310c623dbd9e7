package lattice

// The lattice is stored as four planes of bits, one for each parity of (x, y); a set
// bit is spin +1. No two spins of a plane are neighbours, so a plane is updated at once.
// A spin's neighbours lie in two other planes: at its own place in each, one column
// along in the first, and one row along in the second.

// plane holds side/2 rows, between two ghost rows that repeat the last and the first.
type plane []uint64

// sweepOrder lists the planes (x%2 + 2·(y%2)) of the checkerboard's black squares, then the white.
var sweepOrder = [4]int{0, 3, 1, 2}

// band is the number of words that pass through the kernel together; their cells fit in L1 cache.
const band = 64

// layout is the geometry of the planes, in units of uint64 unless it says otherwise.
type layout struct {
	side   int
	half   int // spins in a row of a plane, and rows
	stride int // from one row to the next
	origin int // of row 0
	words  int // 128-bit words that cover the rows
	// Masks that repeat with each row: bits that hold spins, and a row's first and last uint64.
	live, first, last []uint64
}

func newLayout(side int) layout {
	half := side / 2
	stride := (half + 63) / 64
	l := layout{side: side, half: half, stride: stride, origin: stride, words: (half*stride + 1) / 2}
	length := stride + 2*band
	l.live, l.first, l.last = make([]uint64, length), make([]uint64, length), make([]uint64, length)
	for i := range length {
		l.live[i] = ^uint64(0)
		if i%stride == 0 {
			l.first[i] = ^uint64(0)
		}
		if i%stride == stride-1 {
			l.last[i] = ^uint64(0)
			l.live[i] >>= 63 - l.lastBit()
		}
	}
	return l
}

// lastBit is the place of a row's last spin in the row's last uint64.
func (l *layout) lastBit() uint64 {
	return uint64(l.half-1) % 64
}

func (l *layout) planeLength() int {
	return (l.half+2)*l.stride + 2
}

func (l *layout) newPlane() plane {
	return make(plane, l.planeLength())
}

// rows returns the plane without its ghosts.
func (l *layout) rows(p plane) []uint64 {
	return p[l.origin : l.origin+l.half*l.stride]
}

func (l *layout) refreshGhosts(p plane) {
	rows := l.rows(p)
	copy(p, rows[len(rows)-l.stride:])
	copy(p[l.origin+len(rows):], rows[:l.stride])
}

// locate finds the spin in column x of row y.
func (l *layout) locate(x, y int) (parity, index int, bit uint64) {
	return x&1 | y&1<<1, l.origin + y>>1*l.stride + x>>7, uint64(x>>1) & 63
}
