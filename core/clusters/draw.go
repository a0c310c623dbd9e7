package clusters

import (
	"slices"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/frame"
	"anneal/core/quick"
	"anneal/core/scene"
)

// Beyond these counts a picture would gain nothing but weight.
const (
	mostSpokes   = 1000
	mostDots     = 3000
	mostCentres  = 500
	mostNumbered = 30
	mostCells    = 420 // along the longer side
)

// shownIn returns the state whose move is explained, or the one in hand, and at the end the best.
func shownIn(v scene.View) *Partition {
	switch {
	case v.Mover != nil:
		return v.Mover.(*Partition)
	case v.Run.Done():
		return v.Run.Best.(*Partition)
	}
	return v.Run.Replicas[0].(*Partition)
}

// centre is where a cluster shows.
type centre struct {
	frame.Point
	cluster int32
}

// centresOf places the means of the clusters that have points or, while k-means runs, the centres that it holds.
func (in *instance) centresOf(p *Partition, run *anneal.Run) (centres []centre) {
	means, isHeld := p.tally.means, false
	if m, ok := run.Method.(*kMeans); ok && m.centres != nil && !run.Done() {
		means, isHeld = m.centres, true
	}
	for cluster, size := range p.tally.sizes {
		if in.K <= mostCentres && (size.count > 0 || isHeld) {
			centres = append(centres, centre{in.charted().place(means[cluster*in.dimensions:][:in.dimensions]), int32(cluster)})
		}
	}
	return centres
}

// Draw ties each point to its centre, both in their cluster's colour. A point is as strong as the slices
// agree on it, and their further centres are beads.
func (in *instance) Draw(v scene.View) frame.Picture {
	run, places, shown := v.Run, in.charted().places, shownIn(v)
	ring := run.Counted()
	if run.Done() || len(ring) == 1 {
		ring = []anneal.State{shown}
	}
	picture, centres := frame.Picture{Painter: "clusters"}, in.centresOf(shown, run)
	hubs := make([]frame.Point, min(in.K, mostCentres))
	for _, c := range centres {
		hubs[c.cluster] = c.Point
	}
	if in.count > mostDots {
		picture.Grid, places = in.charted().raster(shown.labels, v.Pixels), nil
	}
	for point, place := range places {
		label, agreeing := shown.labels[point], 0
		for _, slice := range ring {
			agreeing += quick.Same(label, slice.(*Partition).labels[point])
		}
		weight := float32(agreeing) / float32(len(ring))
		picture.Marks = append(picture.Marks, frame.Mark{Point: place, Weight: weight, Group: label})
		if in.count <= mostSpokes && centres != nil {
			picture.Lines = append(picture.Lines, frame.Line{From: place, To: hubs[label], Weight: weight, Group: label})
		}
	}
	if m, ok := run.Method.(*kMeans); ok && in.K <= mostNumbered && (!run.Done() || m.course.Schedule.Stages == 1) {
		in.drawTrails(&picture, m.history)
	}
	for _, slice := range ring {
		if slice != anneal.State(shown) && in.K <= mostNumbered {
			for _, c := range in.centresOf(slice.(*Partition), run) {
				picture.Marks = append(picture.Marks, frame.Mark{Point: c.Point, Role: frame.Bead, Group: c.cluster})
			}
		}
	}
	for _, c := range centres { // the weight makes room for a number
		picture.Marks = append(picture.Marks, frame.Mark{Point: c.Point, Role: frame.Walker, Weight: in.roomForNumber(v), Group: c.cluster})
	}
	if v.Mover != nil && centres != nil && in.K > 1 {
		in.drawMove(&picture, shown, hubs)
	}
	return picture
}

// roomForNumber is 1 where the centres are few enough to be numbered, and otherwise 0.
func (in *instance) roomForNumber(v scene.View) float32 {
	if in.K > min(mostNumbered, v.Pixels/14) {
		return 0
	}
	return 1
}

// drawTrails shows where k-means began, and how its centres went.
func (in *instance) drawTrails(picture *frame.Picture, history [][]float64) {
	for cluster := range in.K {
		var from frame.Point
		for round, centres := range history {
			to := in.charted().place(centres[cluster*in.dimensions:][:in.dimensions])
			if round == 0 {
				picture.Marks = append(picture.Marks, frame.Mark{Point: to, Role: frame.Start})
			} else if to != from {
				picture.Lines = append(picture.Lines, frame.Line{From: from, To: to, Role: frame.Start})
			}
			from = to
		}
	}
}

// drawMove shows a point between two centres, or the two centres that a regrouping would merge and the one that it would split.
func (in *instance) drawMove(picture *frame.Picture, p *Partition, hubs []frame.Point) {
	at, last := in.charted().places[p.last.point], p.last
	if last.kind == regroupPart || last.kind == regroupWhole {
		g := &p.regroup
		picture.Lines = append(picture.Lines, frame.Line{From: hubs[g.freed], To: hubs[g.host], Role: frame.Dropped})
		picture.Marks = append(picture.Marks, frame.Mark{Point: at, Role: frame.Offered})
		if sides := &g.forth.sides; sides.sizes[0].count > 0 && sides.sizes[1].count > 0 {
			picture.Lines = append(picture.Lines, frame.Line{From: in.chart.place(sides.mean(0)), To: in.chart.place(sides.mean(1)), Role: frame.Offered})
		}
		return
	}
	for i, cluster := range [2]int32{last.from, last.to} {
		hub := hubs[cluster]
		if hub == (frame.Point{}) { // an empty cluster has no place yet
			hub = at
		}
		picture.Lines = append(picture.Lines, frame.Line{From: at, To: hub, Role: [2]frame.Role{frame.Dropped, frame.Offered}[i]})
	}
}

// raster gives each cell the label of the last point in it, from 1.
func (c *chart) raster(labels []int32, pixels int) frame.Grid {
	// Fewer points get larger cells, so that each of them shows.
	cells := float64(max(2, min(pixels, mostCells, 170+len(labels)/200)))
	columns, rows := int32(cells*min(1, c.aspect())), int32(cells*min(1, 1/c.aspect()))
	levels, across, down := make([]uint16, columns*rows), float32(columns), float32(rows)
	for point, place := range c.places {
		levels[int32(place.Y*down)*columns+int32(place.X*across)] = uint16(labels[point]%frame.Full) + 1
	}
	return frame.Grid{Columns: columns, Rows: rows, Levels: levels}
}

// numbers leaves out the centres that later ones cover.
func (in *instance) numbers(centres []centre, pixels int) (labels []scene.Label) {
	side, aspect := max(0.035, 12/float64(pixels)), in.charted().aspect()
	covers := scene.Gesture{ReachX: side / min(1, aspect), ReachY: side * max(1, aspect)}
	for i, c := range centres {
		if !slices.ContainsFunc(centres[i+1:], func(later centre) bool { return reachesBetween(c.Point, later.Point, covers) < 1 }) {
			labels = append(labels, scene.Label{At: c.Point, Text: scene.Figure(float64(c.cluster + 1)), Colour: "ink"})
		}
	}
	return labels
}

// Annotate numbers the centres, and says how far k-means has come.
func (in *instance) Annotate(v scene.View) (notes scene.Notes) {
	if in.roomForNumber(v) > 0 {
		notes.Labels = in.numbers(in.centresOf(shownIn(v), v.Run), v.Pixels)
	}
	if m, ok := v.Run.Method.(*kMeans); ok && m.centres != nil && m.course.Schedule.Stages == 1 {
		if notes.Condition = fault.New("clusters.round", fault.Args{"count": m.round + 1}); m.settled {
			notes.Condition = fault.New("clusters.still", fault.Args{"count": m.round})
		}
	}
	return notes
}
