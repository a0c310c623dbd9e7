// Package random provides seeded streams that give the same numbers in every build.
package random

// Purpose separates the streams that grow from one seed.
type Purpose uint64

// Generated instances are part of a link's meaning, so these values never change.
const (
	Instance Purpose = iota + 1
	Start
	Moves
	Probe
)

// Source is Steele, Lea and Flood's SplitMix64. The standard library's PCG needs
// 128-bit products, which WebAssembly lacks; this one inlines into a kernel.
type Source struct {
	state uint64
}

// New returns the stream for one purpose in the run with the given index.
func New(seed int, purpose Purpose, index int) *Source {
	s := &Source{}
	for _, part := range [...]uint64{uint64(seed), uint64(purpose), uint64(index)} {
		s.state += part
		s.state = s.Uint64()
	}
	return s
}

// Uint64 returns 64 random bits.
func (s *Source) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint32 returns 32 random bits.
func (s *Source) Uint32() uint32 {
	return uint32(s.Uint64() >> 32)
}

// Float returns a number that is uniform on [0, 1).
func (s *Source) Float() float64 {
	return float64(int64(s.Uint64()>>11)) * 0x1p-53
}

// Below returns a whole number from 0 to n−1, with a bias under n/2³².
func (s *Source) Below(n int) int {
	return int((s.Uint64() >> 32) * uint64(n) >> 32)
}
