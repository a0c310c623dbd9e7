package random

import "anneal/core/quick"

// Step is a Gaussian number, or a ratio of two, with the Uint32 that follows it.
type Step struct {
	Length float64
	Draw   uint32
}

// Steps draws many, with a call only for those at the edge of the ziggurat.
func (s *Source) Steps(steps []Step, areRatios bool) {
	for i := 0; i < len(steps); i++ {
		if areRatios {
			if i = s.ratiosInside(steps, i); i < len(steps) {
				steps[i] = Step{s.Cauchy(), s.Uint32()}
			}
		} else if i = s.normalsInside(steps, i); i < len(steps) {
			steps[i] = Step{s.Normal(), s.Uint32()}
		}
	}
}

func (s *Source) normalsInside(steps []Step, i int) int {
	for source := *s; ; {
		x, isAtEdge := Layered(source.Uint64())
		if isAtEdge {
			return i
		}
		*quick.In(steps, i) = Step{x, source.Uint32()}
		if *s, i = source, i+1; i == len(steps) {
			return i
		}
	}
}

func (s *Source) ratiosInside(steps []Step, i int) int {
	for source := *s; ; {
		x, xIsAtEdge := Layered(source.Uint64())
		y, yIsAtEdge := Layered(source.Uint64())
		if quick.OneIf(xIsAtEdge)|quick.OneIf(yIsAtEdge) != 0 {
			return i
		}
		*quick.In(steps, i) = Step{x / y, source.Uint32()}
		if *s, i = source, i+1; i == len(steps) {
			return i
		}
	}
}
