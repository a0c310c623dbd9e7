// Package scene says what a problem must offer in order to become a scene.
package scene

import (
	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/frame"
	"anneal/core/scenario"
)

// Scene is a family of problems with its parameters.
type Scene struct {
	Name  string
	Table scenario.Table
	// Open builds an instance from the keys whose role is Problem.
	Open func(*scenario.Settings) (Instance, error)
}

// Instance is one problem. Lanes and runs share it, and never change it.
type Instance interface {
	// Prepare reads the scene's keys whose role is Run, such as the length of a step,
	// and returns the problem as one lane meets it.
	Prepare(*scenario.Settings) (anneal.Problem, Scales, error)
	// Value turns a cost into the objective, in the problem's own sense.
	Value(cost float64) float64
	// Solution writes a state out as []int32, []int8 or []float64.
	Solution(anneal.State) any
	Describe() Description
	Draw(View) frame.Picture
}

// Scales are an instance's own units, from which automatic settings are made.
type Scales struct {
	// Deltas is a sample of the changes in cost that moves make.
	Deltas []float64
	// Cold is a temperature at which the search has little left to gain.
	Cold float64
	// PT and Gamma0 suit a path integral.
	PT, Gamma0 float64
}

// Description is what the page says and shows about an instance.
type Description struct {
	// Task is the sentence above the lanes, and Gesture says what the pointer does.
	Task    *fault.Message `json:"task"`
	Gesture *fault.Message `json:"gesture,omitempty"`
	// Aspect is the picture's width over its height, or 0 if any will do.
	Aspect float64 `json:"aspect"`
	// Final headlines the present value, because a hot walker visits everything.
	Final bool `json:"final,omitempty"`
	// Optimum is the best value there is, where it is known.
	Optimum *float64 `json:"optimum,omitempty"`
	// Fellows is the number of further runs that the picture shows faintly.
	Fellows int `json:"-"`
}

// View is what a picture is made from.
type View struct {
	Run     *anneal.Run
	Fellows []*anneal.Run
	// Trail holds the recent positions of a Traveller.
	Trail []frame.Point
	// Pixels is the length of the picture's longer side on the screen.
	Pixels int
}

// Traveller is an instance whose states are places, so that a run leaves a trail.
type Traveller interface {
	Place(anneal.State) frame.Point
}

// Thermal is an instance with quantities to plot against temperature.
type Thermal interface {
	Observables() []Observable
}

// Observable is one such quantity.
type Observable struct {
	Name    string
	Measure func(anneal.State) float64
	// Exact gives the equilibrium value at T; it is nil where none is known.
	Exact func(t float64) float64
	// Infinite says that Exact holds in the limit of an infinite system.
	Infinite bool
	// Telling is a temperature up to which Exact has to be plotted to show its shape.
	Telling float64
}

// Gesture is a press, or a drag between two positions of a picture.
type Gesture struct {
	From, To frame.Point
	// ReachX and ReachY say how far from a thing a press still hits it.
	ReachX, ReachY float64
}

// Editable is an instance that a gesture changes. The run then starts again.
type Editable interface {
	// Edit returns the keys to set.
	Edit(Gesture) ([]scenario.Pair, error)
}

// Stroke is a line of paint on a running state.
type Stroke struct {
	From, To frame.Point
	Colour   int
}

// Paintable is an instance whose running states take strokes.
type Paintable interface {
	// Contrast returns the colour that would show at a position.
	Contrast(anneal.State, frame.Point) int
	Paint(anneal.State, Stroke)
}
