package lattice

import (
	"math"

	"anneal/core/anneal"
	"anneal/core/frame"
	"anneal/core/scene"
)

const mostCells = 512

// Draw shades each spin by its mean over the slices, and outlines the spins last proposed.
func (l *Lattice) Draw(v scene.View) frame.Picture {
	picture := frame.Picture{Painter: "lattice", Grid: l.shades(v.Run.Counted(), v.Pixels)}
	if spins, moved := v.Mover.(*Spins); !moved { // the inset could hide the move
		picture.Inset = l.shades([]anneal.State{v.Run.Best}, max(v.Pixels/4, 1))
	} else {
		centre := func(x, y int) frame.Point {
			return frame.Point{X: (float32(x) + 0.5) / float32(l.side), Y: (float32(y) + 0.5) / float32(l.side)}
		}
		for _, at := range spins.cluster {
			picture.Marks = append(picture.Marks, frame.Mark{Point: centre(int(at[0]), int(at[1]))})
		}
		picture.Marks = append(picture.Marks, frame.Mark{Point: centre(spins.last[0], spins.last[1]), Role: frame.Offered})
	}
	return picture
}

// shades takes an even sample of a lattice that has more spins than the picture has pixels.
func (l *Lattice) shades(replicas []anneal.State, pixels int) frame.Grid {
	cells := min(l.side, pixels, mostCells)
	levels, share := make([]uint16, cells*cells), uint64(frame.Full/len(replicas))
	for _, replica := range replicas {
		planes := &replica.(*Spins).planes
		for row := range cells {
			parity, first, _ := l.locate(0, row*l.side/cells)
			pair, line := [2]plane{planes[parity][first:], planes[parity+1][first:]}, levels[row*cells:][:cells]
			for i, scaled, step := 0, 0, l.side<<16/cells; i < len(line); i, scaled = i+1, scaled+step {
				x := scaled >> 16
				line[i] += uint16(share * (pair[x&1][x>>7] >> (x >> 1 & 63) & 1))
			}
		}
	}
	return frame.Grid{Columns: int32(cells), Rows: int32(cells), Levels: levels}
}

func (l *Lattice) cellAt(coordinate float64) int {
	return max(0, min(l.side-1, int(math.Floor(coordinate*float64(l.side)))))
}

// brushRadius is a share of the side.
const brushRadius = 0.045

// Contrast returns the spin opposite to most of those under the brush.
func (l *Lattice) Contrast(state anneal.State, at frame.Point) int {
	balance := 0
	l.under(scene.Stroke{From: at, To: at}, func(x, y int) { balance += 2*state.(*Spins).At(x, y) - 1 })
	if balance > 0 {
		return 0
	}
	return 1
}

// Paint turns the spins under a stroke up (colour 1) or down.
func (l *Lattice) Paint(state anneal.State, stroke scene.Stroke) {
	s := state.(*Spins)
	l.under(stroke, func(x, y int) {
		parity, index, bit := l.locate(x, y)
		s.planes[parity][index] = s.planes[parity][index]&^(1<<bit) | uint64(stroke.Colour&1)<<bit
	})
	s.refreshGhosts()
	s.counted = false
}

// under visits the spins whose centres the brush passes over, and the one where it ends.
func (l *Lattice) under(stroke scene.Stroke, visit func(x, y int)) {
	x0, y0, x1, y1 := float64(stroke.From.X), float64(stroke.From.Y), float64(stroke.To.X), float64(stroke.To.Y)
	dx, dy, width := x1-x0, y1-y0, 1/float64(l.side)
	perLength := 1 / max(dx*dx+dy*dy, 1e-12)
	left, right := l.cellAt(min(x0, x1)-brushRadius), l.cellAt(max(x0, x1)+brushRadius)
	for y := l.cellAt(min(y0, y1) - brushRadius); y <= l.cellAt(max(y0, y1)+brushRadius); y++ {
		for x := left; x <= right; x++ {
			u, v := (float64(x)+0.5)*width-x0, (float64(y)+0.5)*width-y0
			along := max(0, min(1, (u*dx+v*dy)*perLength))
			if u, v = u-along*dx, v-along*dy; u*u+v*v <= brushRadius*brushRadius {
				visit(x, y)
			}
		}
	}
	visit(l.cellAt(x1), l.cellAt(y1))
}
