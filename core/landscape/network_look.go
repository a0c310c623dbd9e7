package landscape

import (
	"math"
	"strconv"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/frame"
	"anneal/core/scene"
)

// networkLook shows the plane of the examples as a square, and under it the network.
type networkLook struct {
	in       *instance
	examples lesson
}

const (
	// networkAspect is also the share of the picture's height that the square takes.
	networkAspect = 0.72
	// The square runs from −planeReach to planeReach, and the network is asked at the middles of planeCells² cells.
	planeReach = 1.9
	planeCells = 48
)

func (n *networkLook) Describe() scene.Description {
	d := scene.Description{Task: fault.New("network.task", nil), Objective: "network.objective", Aspect: networkAspect, Final: true}
	if n.in.Sense < 0 {
		d.Task.Code = "network.taskWorst"
	}
	return d
}

// Axis names a weight as the formula does.
func (n *networkLook) Axis(axis int) string {
	if axis == len(n.in.Ranges)-1 {
		return "d"
	}
	return [weightsPerNeuron]string{"a", "b", "c", "v"}[axis%weightsPerNeuron] + strconv.Itoa(axis/weightsPerNeuron+1)
}

// inFront returns the network that is drawn in full: the one whose move is explained, or else the best of those that count.
func inFront(v scene.View) *Ball {
	if mover, hasMoved := v.Mover.(*Ball); hasMoved {
		return mover
	}
	front := v.Run.Replicas[0]
	for _, replica := range v.Run.Counted() {
		if replica.Cost() < front.Cost() {
			front = replica
		}
	}
	return front.(*Ball)
}

func (e example) isMissedBy(weights []float64) bool {
	return drive(weights, e.x, e.y)*e.class <= 0
}

func onPlane(x, y float64) frame.Point {
	share := func(z float64) float32 { return float32(max(0, min(1, 0.5+z/(2*planeReach)))) }
	return frame.Point{X: share(x), Y: share(-y) * networkAspect}
}

// middleOf returns the x of a column of cells, and minus the y of a row.
func middleOf(cell float64) float64 {
	return planeReach * ((2*cell+1)/planeCells - 1)
}

func drivesOver(weights []float64) []float64 {
	drives := make([]float64, planeCells*planeCells)
	for i := range drives {
		drives[i] = drive(weights, middleOf(float64(i%planeCells)), -middleOf(float64(i/planeCells)))
	}
	return drives
}

// boundary follows the change of sign by marching squares.
func boundary(drives []float64, weight float32) (lines []frame.Line) {
	corners := [5][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}
	var crossings []frame.Point
	for i := range (planeCells - 1) * planeCells {
		column, row := i%planeCells, i/planeCells
		if up := drives[i] > 0; column == planeCells-1 ||
			up == (drives[i+1] > 0) && up == (drives[i+planeCells] > 0) && up == (drives[i+planeCells+1] > 0) {
			continue
		}
		for side := range 4 {
			from, to := corners[side], corners[side+1]
			if a, b := drives[i+from[1]*planeCells+from[0]], drives[i+to[1]*planeCells+to[0]]; a > 0 != (b > 0) {
				along := func(axis int) float64 { return float64(from[axis]) + float64(to[axis]-from[axis])*a/(a-b) }
				crossings = append(crossings, onPlane(middleOf(float64(column)+along(0)), -middleOf(float64(row)+along(1))))
			}
		}
	}
	for i := 0; i < len(crossings); i += 2 { // each square has an even number
		lines = append(lines, frame.Line{From: crossings[i], To: crossings[i+1], Weight: weight})
	}
	return lines
}

// neuron places one of a layer's count neurons. The last of the first two layers is the constant 1, which carries the biases.
func neuron(layer, index, count int) frame.Point {
	const top, height = networkAspect + 0.025, 1 - networkAspect - 0.025
	return frame.Point{X: 0.1 + 0.38*float32(layer), Y: top + height*(float32(index)+0.5)/float32(count)}
}

// wire returns the ends of a weight.
func wire(axis, neurons int) (from, to frame.Point) {
	hidden := neuron(1, axis/weightsPerNeuron, neurons+1)
	if input := axis % weightsPerNeuron; input < 3 && axis < neurons*weightsPerNeuron {
		return neuron(0, input, 3), hidden
	}
	return hidden, neuron(2, 0, 1)
}

// Draw shades the plane by the output, with the boundary of each slice. Examples and weights have Group 1 where they are
// positive, and an example has Weight 1 where the network gets it wrong.
func (n *networkLook) Draw(v scene.View) frame.Picture {
	front := inFront(v)
	drives, neurons := drivesOver(front.X), len(front.X)/weightsPerNeuron
	picture := frame.Picture{Painter: "network", Grid: frame.Grid{Columns: planeCells, Rows: planeCells}}
	for _, z := range drives {
		picture.Grid.Levels = append(picture.Grid.Levels, uint16(frame.Full*(1+squash(z))/2))
	}
	const mostBoundaries = 16
	for i, slices := 0, v.Run.Counted(); i < len(slices); i += 1 + (len(slices)-1)/mostBoundaries {
		if slices[i] != anneal.State(front) {
			picture.Lines = append(picture.Lines, boundary(drivesOver(slices[i].(*Ball).X), 0.25)...)
		}
	}
	picture.Lines = append(picture.Lines, boundary(drives, 1)...)
	for _, e := range n.examples {
		mark := frame.Mark{Point: onPlane(e.x, e.y), Group: int32(max(e.class, 0))}
		if e.isMissedBy(front.X) {
			mark.Weight = 1
		}
		picture.Marks = append(picture.Marks, mark)
	}
	for axis, weight := range front.X {
		line := frame.Line{Role: frame.Axis, Weight: float32(math.Abs(weight) / mostWeight)}
		if line.From, line.To = wire(axis, neurons); weight > 0 {
			line.Group = 1
		}
		if picture.Lines = append(picture.Lines, line); v.Mover != nil && axis == front.last.axis {
			picture.Lines = append(picture.Lines, frame.Line{From: line.From, To: line.To, Role: frame.Offered})
		}
	}
	for layer, count := range []int{3, neurons + 1, 1} {
		for index := range count { // the weight is the room that it has
			mark := frame.Mark{Point: neuron(layer, index, count), Role: frame.Walker, Weight: 3 / float32(max(count, 3))}
			if layer < 2 && index == count-1 {
				mark.Role = frame.Start
			}
			picture.Marks = append(picture.Marks, mark)
		}
	}
	return picture
}

// Annotate counts the mistakes, and names the network's ends.
func (n *networkLook) Annotate(v scene.View) scene.Notes {
	weights, wrong := inFront(v).X, 0
	for _, e := range n.examples {
		if e.isMissedBy(weights) {
			wrong++
		}
	}
	notes := scene.Notes{Standing: fault.New("network.wrong", fault.Args{"value": wrong, "count": len(n.examples)})}
	for index, code := range []string{"network.x", "network.y", "network.one"} {
		at := neuron(0, index, 3)
		at.X -= 0.045
		notes.Labels = append(notes.Labels, scene.Label{At: at, Text: fault.New(code, nil), Anchor: "end"})
	}
	at := neuron(2, 0, 1)
	at.Y += 0.055
	notes.Labels = append(notes.Labels, scene.Label{At: at, Text: fault.New("network.output", nil)})
	return notes
}
