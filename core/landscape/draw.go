package landscape

import (
	"math"
	"slices"

	"anneal/core/anneal"
	"anneal/core/frame"
	"anneal/core/scene"
)

// Place returns where a ball shows: on the curve, or on the map.
func (in *instance) Place(state anneal.State) frame.Point {
	ball := state.(*Ball)
	return in.placeOf(ball.X, ball.cost)
}

func (in *instance) placeOf(x []float64, cost float64) frame.Point {
	across := float32(max(0, min(1, in.Ranges[0].share(x[0]))))
	if len(x) == 1 {
		return frame.Point{X: across, Y: 1 - float32(in.level(in.surveyed().heights, in.Value(cost)))}
	}
	return frame.Point{X: across, Y: 1 - float32(max(0, min(1, in.Ranges[1].share(x[1]))))}
}

// Draw shows the ground, the fellow walkers, and the ball with its trail or the ring of beads.
func (in *instance) Draw(v scene.View) frame.Picture {
	if in.look != nil {
		return in.look.Draw(v)
	}
	if len(in.Ranges) > 2 {
		return in.drawParallel(v)
	}
	s, run := in.surveyed(), v.Run
	picture := frame.Picture{Painter: "curve", Grid: s.grid}
	mark := func(state anneal.State, role frame.Role) {
		picture.Marks = append(picture.Marks, frame.Mark{Point: in.Place(state), Role: role})
	}
	mark(s.optimum, frame.Optimum)
	if exact, ok := run.Method.(scene.Exact); ok {
		if picture.Inset = cloud(exact.Distribution()); run.Method.Course().Time > 0 { // a wave is nowhere in particular
			return picture
		}
	} else {
		mark(run.Best.(*Ball).Start(nil), frame.Start)
	}
	for _, fellow := range v.Fellows {
		mark(fellow.Replicas[0], frame.Fellow)
	}
	shown := run.Counted()
	if len(in.Ranges) == 2 {
		picture.Painter = "contours"
		for i := 1; i < len(v.Trail) && len(shown) == 1; i++ {
			picture.Lines = append(picture.Lines, frame.Line{From: v.Trail[i-1], To: v.Trail[i], Weight: float32(i) / float32(len(v.Trail))})
		}
	}
	for _, warmer := range run.Replicas[len(shown):] {
		mark(warmer, frame.Bead)
	}
	if len(shown) == 1 {
		mark(shown[0], frame.Walker)
	} else {
		for i, bead := range shown {
			mark(bead, frame.Bead)
			picture.Lines = append(picture.Lines, frame.Line{From: in.Place(bead), To: in.Place(shown[(i+1)%len(shown)]), Weight: 1})
		}
	}
	mark(run.Best, frame.Best)
	if ball, moved := v.Mover.(*Ball); moved && !math.IsInf(ball.last.rise, 0) && !math.IsNaN(ball.last.rise) {
		ends := [2]*Ball{}
		for i, x := range [2]float64{ball.last.from, ball.last.to} {
			place := slices.Clone(ball.X)
			place[ball.last.axis] = x
			ends[i] = in.ballAt(place)
		}
		picture.Lines = append(picture.Lines, frame.Line{From: in.Place(ends[0]), To: in.Place(ends[1]), Weight: 1, Role: frame.Offered})
		mark(ends[1], frame.Offered)
	}
	return picture
}

// cloud gives a distribution a height. It follows the density, but is squeezed so that a peak stays within the picture.
func cloud(shares []float64) frame.Grid {
	const usualDensity = 8
	grid, peak := frame.Grid{Columns: int32(len(shares)), Rows: 1}, slices.Max(shares)*float64(len(shares))
	for _, share := range shares {
		grid.Levels = append(grid.Levels, uint16(frame.Full*share*float64(len(shares))/math.Hypot(peak, usualDensity)))
	}
	return grid
}

// drawParallel gives each dimension an upright axis, so that a state is a line across them.
func (in *instance) drawParallel(v scene.View) frame.Picture {
	picture := frame.Picture{Painter: "parallel"}
	on := func(axis int, x float64) frame.Point {
		return frame.Point{X: (float32(axis) + 0.5) / float32(len(in.Ranges)), Y: 0.98 - 0.96*float32(max(0, min(1, in.Ranges[axis].share(x))))}
	}
	across := func(state anneal.State, weight float32, role frame.Role) {
		x := state.(*Ball).X
		for axis := range x[1:] {
			picture.Lines = append(picture.Lines, frame.Line{From: on(axis, x[axis]), To: on(axis+1, x[axis+1]), Weight: weight, Role: role})
		}
	}
	for axis, span := range in.Ranges {
		picture.Lines = append(picture.Lines, frame.Line{From: on(axis, span.Low), To: on(axis, span.High), Weight: 1, Role: frame.Axis})
	}
	across(v.Run.Best, 1, frame.Best)
	if optimum := in.surveyed().optimum; optimum != nil {
		across(optimum, 1, frame.Optimum)
	}
	shown := v.Run.Counted()
	for i, replica := range slices.Backward(v.Run.Replicas) {
		if i < len(shown) {
			across(replica, max(0.3, 1/float32(len(shown))), frame.Plain)
		} else {
			across(replica, 0.15, frame.Plain)
		}
	}
	if ball, moved := v.Mover.(*Ball); moved && !math.IsNaN(ball.last.to) {
		from, to := on(ball.last.axis, ball.last.from), on(ball.last.axis, ball.last.to)
		picture.Lines = append(picture.Lines, frame.Line{From: from, To: to, Weight: 1, Role: frame.Offered})
		picture.Marks = append(picture.Marks, frame.Mark{Point: to, Role: frame.Offered})
	}
	return picture
}
