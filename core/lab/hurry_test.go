package lab

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"anneal/core/anneal"
)

// A run that is asked for one move at a time takes none of the short cuts: no relay, and no kernel in place of the rule.
func TestAHurriedRunMakesTheTextbooksDecisions(t *testing.T) {
	const walkers = "&method=climb,restarts,anneal,tempering,quantum"
	for _, fragment := range []string{
		"sweeps=6000" + walkers + ",tunnel",
		"sweeps=6000&move=shrinking&replicas=3&acceptance=barker" + walkers + ",tunnel",
		"sweeps=3000&formula=sqrt(|x|-0.5)+cos(5x)&replicas=2&gammaEnd=0" + walkers + ",tunnel",
		"sweeps=2000&formula=floor(x)+floor(y)&goal=max&replicas=1&schedule=linear&Tend=0" + walkers + ",tunnel",
		"sweeps=1500&preset=rastrigin&size=6&stride=2&replicas=4" + walkers + ",tunnel",
		"sweeps=1500&preset=ackley&size=3&move=gaussian&replicas=5" + walkers,
		"sweeps=3000&move=gray&replicas=4" + walkers,
		"alpha=0.997&hold=3&method=anneal",
		"steps=5000&sweeps=3000&dwell=growing&schedule=reheat&method=anneal",
		"sweeps=3000&move=cell&method=anneal",
		"scene=chain&sweeps=5000&method=climb,anneal",
		"scene=chain&sweeps=5000&preset=random&size=7&neighbours=all&start=uniform&steps=20&method=climb,anneal",
		"scene=boltzmann&sweeps=1100&replicas=4" + walkers,
		"scene=graph&sweeps=1100" + walkers,
		"scene=graph&preset=weakstrong&sweeps=1100&replicas=5" + walkers,
		"scene=tour&size=12&sweeps=1100&replicas=4" + walkers,
		"scene=tour&size=12&sweeps=400&move=oropt&replicas=4" + walkers,
		"scene=clusters&size=30&sweeps=1100&replicas=4" + walkers,
		"scene=grains&size=16&sweeps=1100&schedule=geometric&compare=&method=anneal,tempering",
		"scene=lattice&size=8&sweeps=1100&replicas=4" + walkers,
	} {
		for _, lane := range plan(t, fragment).Lanes {
			run := func(moves int) (r result) {
				runner := lane.start(0, false, anneal.Observer{Traced: func(_ *anneal.Run, p anneal.Point) {
					r.Trace = append(r.Trace, lane.tracePoint(p))
				}})
				for !runner.Done() {
					runner.advanceTo(runner.Work + moves)
				}
				return result{runner.outcome(), runner.Work, r.Trace, lane.instance.Solution(runner.Best)}
			}
			want := run(1)
			require.Equal(t, want, run(math.MaxInt32), "%s in %s", lane.Method(), fragment)
			require.Equal(t, want, run(997), "%s in %s", lane.Method(), fragment)
		}
	}
}

func TestALongRunIsSampledFromItsFirstSweep(t *testing.T) {
	s, _ := open(t, "method=anneal&sweeps=1e9")
	s.Race.Advance(500, math.MaxInt64)
	require.Equal(t, 500, s.Race.tracks[0].decisions.count)
	s.Race.Advance(2e6, math.MaxInt64)
	require.InDelta(t, 10_000, s.Race.tracks[0].decisions.count, 3000) // about 1000·ln(2e6)
}
