// Package frame is the plain data that the engine sends and the stage draws.
// Positions run from 0 to 1 across a picture, from its top left corner.
package frame

// Frame has a picture for each lane.
type Frame []Picture

// Picture is what one lane shows at one moment. Its size follows the screen, not the problem.
type Picture struct {
	// Painter names the stage's painter, which gives the parts their look.
	Painter string
	Grid    Grid
	Lines   []Line
	Marks   []Mark
}

// Grid holds levels from 0 to Full, row by row: heights or shades.
type Grid struct {
	Columns, Rows int32
	Levels        []uint16
}

// Full is the highest level of a grid.
const Full = 1<<16 - 1

// Point is a position in a picture.
type Point struct {
	X, Y float32
}

// Line joins two points. Weight, from 0 to 1, is how strongly it shows.
type Line struct {
	From, To Point
	Weight   float32
}

// Mark is something at a point.
type Mark struct {
	Point
	Role Role
}

// Role says what a mark stands for.
type Role int32

// The roles of marks.
const (
	City Role = iota
	Walker
	Fellow
	Bead
	Start
	Lowest
	Highest
)
