package landscape

import (
	"math"

	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// network is the training of a feed-forward network with two inputs, one hidden layer and one output.
// The coordinates are its weights: four for each hidden neuron, and then the output's bias d.
//
//	output = φ(d + Σ v·φ(a·x + b·y + c)),  φ(z) = z/√(1 + z²)
//
// The height is the mean of (output − class)² over the examples, whose classes are ±1.
var network = preset{
	name: "network", goal: "min", stride: 0.3, adapt: adaptNetwork,
	function: func(*scenario.Settings) Function { return Function{} },
}

const (
	weightsPerNeuron = 4
	mostWeight       = 3
	exampleCount     = 40
)

// example is a point of the plane with its class.
type example struct {
	x, y, class float64
}

// squash is φ. It has the shape of tanh, and takes a fraction of the time.
func squash(z float64) float64 {
	return z / math.Sqrt(1+z*z)
}

// drive returns what reaches the output neuron. Its sign is the network's answer.
func drive(weights []float64, x, y float64) float64 {
	sum := weights[len(weights)-1]
	for w := weights; len(w) > weightsPerNeuron; w = w[weightsPerNeuron:] {
		sum += w[3] * squash(w[0]*x+w[1]*y+w[2])
	}
	return sum
}

// lesson is what the network has to learn.
type lesson []example

func (l lesson) loss(weights []float64, _ int) (sum float64) {
	for _, e := range l {
		miss := squash(drive(weights, e.x, e.y)) - e.class
		sum += miss * miss
	}
	return sum / float64(len(l))
}

// newLesson scatters examples around the four corners (±1, ±1). Their class is XOR: +1 where the signs differ.
func newLesson(r *random.Source) (examples lesson) {
	const deviation = 0.22
	for i := range exampleCount {
		x, y := float64(i%2*2-1), float64(i/2%2*2-1)
		examples = append(examples, example{thousandths(x + deviation*r.Normal()), thousandths(y + deviation*r.Normal()), -x * y})
	}
	return examples
}

// thousandths hides the last-digit differences between builds.
func thousandths(x float64) float64 {
	return math.Round(1000*x) / 1000
}

// adaptNetwork starts as training usually does, from small random weights. With two neurons,
// descent sticks in nearly half of all runs.
func adaptNetwork(in *instance, s *scenario.Settings) {
	const stream = 5 // with it, the default seed is among those that stick
	r := random.New(s.Whole("instance"), random.Instance, stream)
	examples := newLesson(r)
	in.Part, in.Origin, in.Ranges, in.look = examples.loss, nil, nil, &networkLook{in, examples}
	for range weightsPerNeuron*s.Whole("neurons") + 1 {
		in.Origin, in.Ranges = append(in.Origin, thousandths(2*r.Float()-1)), append(in.Ranges, Range{-mostWeight, mostWeight})
	}
	// The loss lies between 0 and 4 in every instance. Sampled scales would follow the flat ground of saturated neurons, far too cold.
	in.fixedScales = &scene.Scales{Hot: 0.2, Cold: 0.001, PT: 0.03, Gamma0: 0.1, Jump: 0.3}
}
