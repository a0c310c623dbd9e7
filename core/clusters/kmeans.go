package clusters

import (
	"math"
	mathbits "math/bits"
	"slices"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/quick"
	"anneal/core/random"
	"anneal/core/scene"
)

// kMeans is Lloyd's algorithm from Forgy's start. k points are drawn as centres. In each round every point
// joins the nearest centre, and then every centre moves to the mean of its points.
//
// A move is what it is in the other lanes: a point is weighed against one other cluster. A round is
// therefore k − 1 sweeps. Like hill climbing, it keeps trying for its whole budget.
type kMeans struct {
	course anneal.Course
	// history holds the centres of the first rounds of this start, for the picture. Neither it nor centres is
	// ever changed in place, so clones share them.
	centres []float64
	history [][]float64
	// round counts from 0, and changed counts the points that it has moved. settled says that the one before moved none.
	round, changed int
	settled        bool
	// The point in hand has been weighed against rivals centres, of which nearest is the best yet.
	point, rivals int
	nearest       int32
	last          comparison
	distances     distanceTable
}

// comparison is the latest move.
type comparison struct {
	point       int
	held, rival int32
	here, there float64
	endsRound   bool
	changed     int
}

// Limits on the history.
const mostRoundsKept, mostCoordinatesKept = 40, 5000

// newKMeans takes the course of the climber whose place it takes.
func newKMeans(climber anneal.Method) *kMeans {
	m := &kMeans{course: climber.Course()}
	m.course.Plain = false
	return m
}

func (m *kMeans) Course() anneal.Course { return m.course }

func (m *kMeans) Clone() anneal.Method {
	copied := *m
	copied.distances = distanceTable{}
	return &copied
}

// Enter begins a start. The last of several goes on from the best state found.
func (m *kMeans) Enter(run *anneal.Run, _ float64) anneal.Conditions {
	*m = kMeans{course: m.course}
	if run.Stage > 0 && run.Stage == m.course.Schedule.Stages-1 {
		run.Replicas[0].CopyFrom(run.Best)
		m.setCentres(slices.Clone(run.Best.(*Partition).tally.means))
	}
	return anneal.Conditions{}
}

func (m *kMeans) setCentres(centres []float64) {
	if m.centres = centres; len(m.history) < mostRoundsKept && len(centres) <= mostCoordinatesKept {
		m.history = append(slices.Clip(m.history), centres)
	}
}

// drawRows returns the coordinates of different rows, each set of them as likely as any other.
func (p *Points) drawRows(count int, r *random.Source) (rows []float64) {
	for i := 0; count > 0; i++ {
		if r.Below(p.count-i) < count {
			rows, count = append(rows, p.row(i)...), count-1
		}
	}
	return rows
}

func (m *kMeans) Try(run *anneal.Run, wanted int, r *random.Source) (tried, accepted int) {
	p := run.Replicas[0].(*Partition)
	if tried = min(wanted, p.count-run.Place.Site); p.K == 1 {
		return tried, p.Try(run.Place.Site, tried, &run.Bath, r)
	}
	if m.centres == nil {
		m.setCentres(p.drawRows(p.K, r))
	}
	accepted = m.assign(p, tried)
	if run.Place.Site+tried == p.count {
		p.audit()
	}
	// A round is a whole number of sweeps, so it can only end with a call.
	if m.last.endsRound = m.point == p.count; m.last.endsRound {
		m.endRound(p)
	}
	p.last = proposal{point: m.last.point, from: m.last.held, to: m.last.rival}
	if run.Bath.Last = (anneal.Decision{Formula: anneal.ByRanking}); m.last.endsRound {
		run.Bath.Last.Formula = anneal.ByPicking
	}
	return tried, accepted
}

// assign weighs points against centres, and returns how many changed clusters. A tie leaves a point where it is.
func (m *kMeans) assign(p *Partition, moves int) (accepted int) {
	for rivals := p.K - 1; moves > 0; {
		restless := m.distances.cover(p, m.centres, m.point)
		if m.rivals == 0 { // whole points that stay need no more than the table has done, unless one is to be explained
			passed := min(mathbits.TrailingZeros(restless>>(m.point%pointBlock)|1<<(pointBlock-m.point%pointBlock)), int(uint(moves-1)/uint(rivals)))
			if m.point, moves = m.point+passed, moves-passed*rivals; passed > 0 {
				continue
			}
			m.nearest = p.labels[m.point]
		}
		count := min(moves, rivals-m.rivals)
		m.weigh(p, count)
		if moves -= count; m.rivals == rivals {
			if m.nearest != p.labels[m.point] {
				p.consider(m.point, m.nearest)
				p.Accept()
				accepted++
			}
			m.point, m.rivals = m.point+1, 0
		}
	}
	m.changed += accepted
	return accepted
}

// weigh holds the point in hand against its next rivals.
func (m *kMeans) weigh(p *Partition, count int) {
	to := func(centre int) float64 { return quick.In(m.distances.rows, centre)[uint(m.point)%pointBlock] }
	held, nearest, rival := 0, int(m.nearest), int(p.labels[m.point])+m.rivals
	for range count {
		held, rival = nearest, rival+1
		rival -= p.K * quick.OneIf(rival >= p.K)
		nearest += (rival - held) * quick.OneIf(to(rival) < to(held))
	}
	last := &m.last
	last.point, last.held, last.rival, last.here, last.there = m.point, int32(held), int32(rival), to(held), to(rival)
	m.nearest, m.rivals = int32(nearest), m.rivals+count
}

// endRound moves the centres. One that has no points stays where it is.
func (m *kMeans) endRound(p *Partition) {
	if m.changed > 0 || m.round == 0 {
		centres := slices.Clone(m.centres)
		for cluster, size := range p.tally.sizes {
			if size.count > 0 {
				copy(centres[cluster*p.dimensions:], p.tally.mean(int32(cluster)))
			}
		}
		m.setCentres(centres)
	}
	if m.settled = m.changed == 0 && m.round > 0; !m.settled {
		m.round++
	}
	m.last.changed, m.changed, m.point, m.distances.end = m.changed, 0, 0, 0
}

// Explain tells of the latest comparison, or of the move of the centres that followed it.
func (m *kMeans) Explain(run *anneal.Run) *scene.Explanation {
	last := m.last
	switch {
	case m.centres == nil || run.Bath.Last.Formula != anneal.ByRanking && !last.endsRound:
		return nil
	case last.endsRound && m.settled:
		return &scene.Explanation{Line: "settled", Reason: fault.New("clusters.settled", nil)}
	case last.endsRound:
		return &scene.Explanation{Line: "centred", Reason: fault.New("clusters.centred", fault.Args{"count": last.changed})}
	}
	e := &scene.Explanation{
		Line: "further",
		Move: fault.New("clusters.compare", fault.Args{"point": last.point + 1, "rival": last.rival + 1}),
		Reason: fault.New("clusters.distances", fault.Args{
			"there": math.Sqrt(last.there), "here": math.Sqrt(last.here), "held": last.held + 1,
		}),
	}
	if last.there < last.here {
		e.Line = "nearer"
	}
	return e
}
