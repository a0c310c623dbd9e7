package landscape

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/random"
	"anneal/core/scene"
)

// scales samples Gaussian steps twice. Those from anywhere in the box, as on a walk at infinite
// T, say how hot to start. Those from the floors of valleys say how cold to end, which steep
// walls far away must have no say in.
func (l *Landscape) scales() scene.Scales {
	const samples, descentSweeps = 1000, 80
	probe := *l
	probe.Move = Gaussian
	r, dimensions, ball := random.New(0, random.Probe, 0), len(l.Ranges), probe.ballAt(l.Origin)
	sample := func(places, sweeps int) (rises []float64) {
		for i := range samples {
			if i%(samples/places) == 0 {
				ball.Scatter(r)
				for range sweeps {
					ball.Try(0, dimensions, &anneal.Bath{}, r)
				}
			}
			if rise := math.Abs(ball.Propose(i%dimensions, &anneal.Bath{}, r)); rise < math.Inf(1) {
				rises = append(rises, rise)
			}
		}
		return rises
	}
	anywhere, inValleys := sample(samples/dimensions, 0), sample(max(1, 8/dimensions), descentSweeps)
	// The flat tail of a Gaussian well is flat, however many digits it takes to see it slope.
	slices.Sort(anywhere)
	significant := func(rises []float64, percentile int) []float64 {
		floor := 1e-60
		if len(anywhere) > 0 {
			floor = max(floor, 1e-6*anywhere[len(anywhere)*percentile/100])
		}
		return slices.DeleteFunc(rises, func(rise float64) bool { return rise <= floor })
	}
	anywhere = significant(anywhere, 99)
	inValleys = significant(inValleys, 10)
	// A typical rise plays the part that the local field has for spins.
	pt, cold := 0.7*anneal.TemperatureFor(anywhere, 0.8), anneal.TemperatureFor(anywhere, 0.06)
	if len(inValleys) > 0 {
		pt, cold = min(pt, 2*anneal.TemperatureFor(inValleys, 0.8)), min(cold, anneal.TemperatureFor(inValleys, 0.15))
	}
	if dimensions > 2 { // each dimension holds T/2 of heat to the end
		cold, pt = cold/float64(4*dimensions), pt/float64(dimensions)
	}
	// Γ0 is chosen so that neighbouring beads, √(2Γ/PT) apart, start a fifth of the width from each other.
	reach := l.Ranges[0].width() / 5
	return scene.Scales{Deltas: anywhere, Cold: cold, PT: pt, Gamma0: pt * reach * reach / 2, Jump: 0.3 * reach * math.Sqrt(pt)}
}
