package landscape

import (
	"slices"

	"anneal/core/anneal"
	"anneal/core/frame"
	"anneal/core/scene"
)

// survey is the landscape measured on a grid, for its picture.
type survey struct {
	grid frame.Grid
	// The picture's levels run from bottom to top, in the objective's units.
	bottom, top float64
	optimum     []float64
	leastCost   float64
}

// surveyed measures the landscape on first use: a run without a picture never needs it.
func (in *instance) surveyed() *survey {
	if in.survey != nil {
		return in.survey
	}
	columns, rows := 513, 1
	if in.dimensions == 2 {
		columns, rows = 201, 201
	}
	at := func(i int) []float64 {
		last := float64(columns - 1)
		return []float64{in.along(float64(i%columns) / last), in.along(1 - float64(i/columns)/last)}[:in.dimensions]
	}
	costs := make([]float64, columns*rows)
	for i := range costs {
		costs[i] = in.cost(at(i))
	}
	least, most := slices.Min(costs), slices.Max(costs)
	s := &survey{bottom: min(in.Value(least), in.Value(most)), top: max(in.Value(least), in.Value(most))}
	if in.dimensions == 1 { // room for the ball above the curve, and for the optimum's mark below
		room := s.top - s.bottom
		s.bottom, s.top = s.bottom-0.12*room, s.top+0.04*room
	}
	s.grid = frame.Grid{Columns: int32(columns), Rows: int32(rows), Levels: make([]uint16, len(costs))}
	for i, cost := range costs {
		s.grid.Levels[i] = uint16(s.level(in.Value(cost))*frame.Full + 0.5)
	}
	s.optimum, s.leastCost = in.polish(at(slices.Index(costs, least)), (in.high-in.low)/float64(columns))
	in.survey = s
	return s
}

func (s *survey) level(value float64) float64 {
	return (value - s.bottom) / (s.top - s.bottom)
}

// polish descends from a point of the grid with ever shorter steps.
func (in *instance) polish(x []float64, step float64) ([]float64, float64) {
	ball := (&Landscape{Cost: in.cost, Low: in.low, High: in.high, Origin: x}).Start(nil).(*Ball)
	for range 100 {
		for axis := range x {
			if ball.consider(axis, step) < 0 || ball.consider(axis, -step) < 0 {
				ball.Accept()
			}
		}
		step *= 0.8
	}
	return ball.X, ball.cost
}

// Place returns where a ball shows: on the curve, or on the map.
func (in *instance) Place(state anneal.State) frame.Point {
	return in.placeOf(state.(*Ball).X)
}

func (in *instance) placeOf(x []float64) frame.Point {
	share := func(axis int) float32 { return float32((x[axis] - in.low) / (in.high - in.low)) }
	if in.dimensions == 1 {
		return frame.Point{X: share(0), Y: 1 - float32(in.surveyed().level(in.Value(in.cost(x))))}
	}
	return frame.Point{X: share(0), Y: 1 - share(1)}
}

// Draw shows the ground, the fellow walkers, and the ball with its trail or the ring of beads.
func (in *instance) Draw(v scene.View) frame.Picture {
	s := in.surveyed()
	picture := frame.Picture{Painter: "curve", Grid: s.grid}
	mark := func(x []float64, role frame.Role) {
		picture.Marks = append(picture.Marks, frame.Mark{Point: in.placeOf(x), Role: role})
	}
	if in.sense > 0 {
		mark(s.optimum, frame.Lowest)
	} else {
		mark(s.optimum, frame.Highest)
	}
	mark(v.Run.Best.(*Ball).landscape.Origin, frame.Start)
	for _, fellow := range v.Fellows {
		mark(fellow.Replicas[0].(*Ball).X, frame.Fellow)
	}
	if in.dimensions == 2 {
		picture.Painter = "contours"
		for i := 1; i < len(v.Trail) && len(v.Run.Replicas) == 1; i++ {
			picture.Lines = append(picture.Lines, frame.Line{From: v.Trail[i-1], To: v.Trail[i], Weight: float32(i) / float32(len(v.Trail))})
		}
	}
	beads := v.Run.Replicas
	if len(beads) == 1 {
		mark(beads[0].(*Ball).X, frame.Walker)
		return picture
	}
	for i, bead := range beads {
		mark(bead.(*Ball).X, frame.Bead)
		picture.Lines = append(picture.Lines, frame.Line{From: in.Place(bead), To: in.Place(beads[(i+1)%len(beads)]), Weight: 1})
	}
	return picture
}
