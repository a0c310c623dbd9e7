//go:build js

package main

import (
	"image"
	"math"
)

// line adds a stroke with round ends.
func (e *easel) line(from, to spot, width float32, c colour) {
	dx, dy := to.x-from.x, to.y-from.y
	length := float32(math.Sqrt(float64(dx*dx + dy*dy)))
	if length < 1e-3 {
		dx, dy = 1, 0
	} else {
		dx, dy = dx/length, dy/length
	}
	radius := width * e.scale / 2
	middle, across := spot{(from.x + to.x) / 2, (from.y + to.y) / 2}, radius+0.5
	along := length/2 + across
	e.burden += strokeBurden + 4*along*across
	for _, corner := range [4]spot{{-along, -across}, {along, -across}, {-along, across}, {along, across}} {
		e.vertex(spot{middle.x + corner.x*dx - corner.y*dy, middle.y + corner.x*dy + corner.y*dx}, corner, length/2, radius, c)
	}
	e.closeQuad()
}

func (e *easel) dashes(from, to spot, width float32, c colour) {
	count := 1 + int(math.Hypot(float64(to.x-from.x), float64(to.y-from.y))/float64(5*e.scale))
	along := func(steps float32) spot {
		share := steps / float32(count)
		return spot{from.x + (to.x-from.x)*share, from.y + (to.y-from.y)*share}
	}
	for i := range count {
		e.line(along(float32(i)+0.35), along(float32(i)+0.65), width, c)
	}
}

// circle adds an outline, through which what lies beneath shows.
func (e *easel) circle(centre spot, radius, width float32, c colour) {
	const sides = 20
	corner := func(i int) spot {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		return e.beside(centre, radius*float32(cos), radius*float32(sin))
	}
	for i := range sides {
		e.line(corner(i), corner(i+1), width, c)
	}
}

func (e *easel) dot(centre spot, radius float32, c colour) {
	e.line(centre, centre, 2*radius, c)
}

// ring adds a dot with a rim of another colour.
func (e *easel) ring(centre spot, radius, rim float32, inner, outer colour) {
	e.dot(centre, radius+rim, outer)
	e.dot(centre, radius, inner)
}

// halo draws the eye to what the last move was about.
func (e *easel) halo(centre spot, radius float32) {
	e.circle(centre, radius, 4.5, e.highlight)
	e.circle(centre, radius, 1.8, e.ink)
}

// fill adds a quadrilateral with hard edges: top left, top right, bottom left, bottom right.
func (e *easel) fill(corners [4]spot, c colour) {
	for _, corner := range corners {
		e.vertex(corner, spot{}, 0, 1, c)
	}
	e.closeQuad()
}

// upright fills the rectangle between two corners.
func (e *easel) upright(from, to spot, c colour) {
	e.fill([4]spot{from, {to.x, from.y}, {from.x, to.y}, to}, c)
}

func (e *easel) rectangle(r image.Rectangle, c colour) {
	e.upright(spot{float32(r.Min.X), float32(r.Min.Y)}, spot{float32(r.Max.X), float32(r.Max.Y)}, c)
}
