package lab

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"anneal/core/scenario"
)

func tryPlan(fragment string, more ...scenario.Pair) (*Plan, error) {
	pairs, err := scenario.ReadLink(fragment)
	if err != nil {
		return nil, err
	}
	return ReadPlan(append(pairs, more...), nil)
}

func plan(t require.TestingT, fragment string, more ...scenario.Pair) *Plan {
	p, err := tryPlan(fragment, more...)
	require.NoError(t, err, fragment)
	return p
}

func data(text string) scenario.Pair {
	return scenario.Pair{Key: "data", Value: text}
}

// result is all that solve reports of a run.
type result struct {
	Outcome
	Work     int
	Trace    []TracePoint
	Solution any
}

func solve(p *Plan) (results []result) {
	for _, lane := range p.Lanes {
		job := lane.Solve().Finish()
		results = append(results, result{job.Runs[0], job.Work, job.Trace, job.Solution})
	}
	return results
}

func open(t *testing.T, fragment string) (*Session, *Outline) {
	s := new(Session)
	outline, err := s.Open(fragment)
	require.NoError(t, err)
	return s, outline
}

func change(t *testing.T, s *Session, key, value string) *Outline {
	outline, err := s.Change([]scenario.Pair{{Key: key, Value: value}})
	require.NoError(t, err)
	return outline
}

// finish runs a session's race to its end. The traces are whole if Status has not been called.
func finish(s *Session) (results []result) {
	s.Race.Advance(math.Inf(1), math.MaxInt64)
	for i, lane := range s.Race.Status().Lanes {
		r := result{lane.Outcome, lane.Work, nil, s.plan.Lanes[i].instance.Solution(s.Race.tracks[i].Best)}
		for _, point := range lane.Points {
			r.Trace = append(r.Trace, point.TracePoint)
		}
		results = append(results, r)
	}
	return results
}

// samples cover every kernel and every kind of picture, in runs that take a moment.
var samples = []string{
	"scene=landscape&sweeps=700",
	"scene=landscape&preset=mountains&sweeps=500&replicas=5&schedule=linear&gammaSchedule=geometric",
	"scene=tour&size=60&sweeps=300",
	"scene=tour&preset=clustered&size=1600&sweeps=24&replicas=3&race=sweeps",
	"scene=lattice&size=34&sweeps=400&edits=70,1,100,100,800,600",
	"scene=lattice&preset=glass&size=130&field=0.3&sweeps=50&replicas=4",
}
