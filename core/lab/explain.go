package lab

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/fault"
)

// Explanation tells of a lane's latest decision.
type Explanation struct {
	// Line names the line of the method's pseudocode, and the verdict.
	Line string `json:"line"`
	// Move says what was proposed, and Reason how it was judged.
	Move   *fault.Message `json:"move,omitempty"`
	Reason *fault.Message `json:"reason,omitempty"`
	// Replica counts from 1; it is 0 for a lone walker.
	Replica int `json:"replica"`
}

func isForbidden(d anneal.Decision) bool {
	return math.IsInf(d.Delta, 0) || math.IsNaN(d.Delta)
}

// passMisfires goes on by single moves until a lane has one worth explaining.
func (r *Race) passMisfires(lane int, direction float64) {
	const most = 20
	for range most {
		if t := r.tracks[lane]; t.Done() || !isForbidden(t.Bath.Last) || !t.lane.instance.Describe().Misfires || t.Shape.Size <= 3 {
			return
		}
		goal := r.clock + direction*r.grain
		r.Rewind(goal)
		r.Advance(goal, math.MaxInt64)
	}
}

// showsMove reports whether the latest decision was on the mover's own proposal.
func (t *track) showsMove() bool {
	last := t.Bath.Last
	return !t.Done() && last.Formula != anneal.NoDecision && last.Formula != anneal.BySwap && (last.Formula != anneal.ByPicking || last.Accepted)
}

func (t *track) explain() *Explanation {
	last, rule := t.Bath.Last, t.Bath.Rule
	switch {
	case t.Done():
		return &Explanation{Line: "done"}
	case last.Formula == anneal.NoDecision:
		return &Explanation{Line: "start"}
	}
	e := &Explanation{Line: "refused"}
	if t.showsMove() {
		if e.Move = t.lane.instance.Proposal(t.Replicas[t.Mover]); len(t.Replicas) > 1 {
			e.Replica = t.Mover + 1
		}
	}
	if isForbidden(last) {
		e.Line = "forbidden"
		return e
	}
	if last.Formula == anneal.ByRule {
		last.Probability, last.Terms = rule.Probability(last.Delta), [2]float64{}
	}
	if last.Accepted {
		if e.Line = "lucky"; last.Delta <= 0 {
			e.Line = "taken"
		}
	}
	code := ""
	switch last.Formula {
	case anneal.ByRule:
		if code = "reason." + rule.InForce().Name; rule.T == 0 && last.Delta != 0 || last.Probability == 1 && last.Delta <= 0 || rule.Strict {
			code = "reason.plain"
		}
	case anneal.ByTie:
		code = "reason.tie"
	case anneal.ByCluster:
		if code = "reason.cluster"; last.Delta > 0 {
			code = "reason.clusterInField"
		}
	case anneal.BySwap:
		if code, e.Line = "reason.swap", "kept"; last.Accepted {
			e.Line = "swapped"
		}
	case anneal.ByTunnelling:
		if code = "reason.plain"; last.Terms[0] > 0 {
			if code = "reason.tunnel"; last.Accepted {
				e.Line = "tunnelled"
			}
		}
	case anneal.ByRanking:
		code, e.Line = "reason.ranking", "weighed"
	case anneal.ByPicking:
		if code = "reason.nothing"; last.Accepted {
			code = "reason.picking"
		}
	}
	e.Reason = fault.New(code, fault.Args{
		"delta": last.Delta, "T": rule.T, "P": last.Probability, "draw": anneal.Uniform(last.Draw), "a": last.Terms[0], "b": last.Terms[1],
		"q": t.lane.settings.Peek("q"),
	})
	return e
}
