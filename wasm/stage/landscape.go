//go:build js

package main

import (
	_ "embed"
	"hash/crc32"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"anneal/core/frame"
)

// paintCurve draws a landscape of one dimension from the side, with walkers resting on it.
func paintCurve(e *easel, p frame.Picture) {
	last := len(p.Grid.Levels) - 1
	surface := func(i int) spot {
		return e.at(frame.Point{X: float32(i) / float32(last), Y: 1 - float32(p.Grid.Levels[i])/frame.Full})
	}
	floor, every := float32(e.area.Max.Y), max(1, last*3/2/e.area.Dx())
	eachPiece := func(paint func(a, b spot)) {
		for i := 0; i < last; i += every {
			if next := min(i+every, last); p.Grid.Levels[i] != frame.Void && p.Grid.Levels[next] != frame.Void {
				paint(surface(i), surface(next))
			}
		}
	}
	eachPiece(func(a, b spot) { e.fill([4]spot{a, b, {a.x, floor}, {b.x, floor}}, e.ground) })
	paintDistribution(e, p.Inset.Levels)
	eachPiece(func(a, b spot) { e.line(a, b, 1.4, e.ink) })
	paintWalkers(e, p, 1)
}

// paintDistribution draws a distribution across the landscape, from its foot upwards.
func paintDistribution(e *easel, levels []uint16) {
	const foot, height = 0.995, 0.8
	top := func(i int) spot {
		return e.at(frame.Point{X: (float32(i) + 0.5) / float32(len(levels)), Y: foot - height*float32(levels[i])/frame.Full})
	}
	floor := e.at(frame.Point{Y: foot}).y
	for i := 1; i < len(levels); i++ {
		a, b := top(i-1), top(i)
		e.fill([4]spot{a, b, {a.x, floor}, {b.x, floor}}, e.accent.faded(0.25))
	}
	for i := 1; i < len(levels); i++ {
		e.line(top(i-1), top(i), 1.6, e.accent)
	}
}

//go:embed contours.kage
var contoursSource []byte

var contoursShader = lazyShader(contoursSource)

// backdropKey tells whether a map has to be drawn again.
type backdropKey struct {
	heights uint32
	size    image.Point
	palette palette
}

// paintContours draws a landscape of two dimensions from above: the higher, the darker.
func paintContours(e *easel, p frame.Picture) {
	if key := (backdropKey{crc32.ChecksumIEEE(frame.Bytes(p.Grid.Levels)), e.area.Size(), e.palette}); key != e.backdropOf {
		e.backdrop, e.backdropOf = resized(e.backdrop, key.size), key
		e.burden += heavyBurden
		heights := e.upload(&e.grid, p.Grid, func(level uint16) [4]byte { return [4]byte{byte(level >> 8), byte(level), 0, 255} })
		right, bottom, reach := float32(key.size.X), float32(key.size.Y), float32(p.Grid.Columns-1)
		corners := []ebiten.Vertex{
			{}, {DstX: right, SrcX: reach}, {DstY: bottom, SrcY: reach}, {DstX: right, DstY: bottom, SrcX: reach, SrcY: reach},
		}
		e.backdrop.DrawTrianglesShader32(corners, []uint32{0, 1, 2, 1, 2, 3}, contoursShader(), &ebiten.DrawTrianglesShaderOptions{
			Images: [4]*ebiten.Image{heights}, Blend: ebiten.BlendCopy,
			Uniforms: map[string]any{
				"Low": e.paper.towards(e.ground, 0.35), "High": e.relief, "Line": e.relief.towards(e.ink, 0.12), "Cell": reach / right,
			},
		})
	}
	e.cover(e.area, e.backdrop, ebiten.FilterNearest)
	paintWalkers(e, p, 0)
}

// paintWalkers raises each ball by lift times its radius: onto a curve, and not at all on a map.
func paintWalkers(e *easel, p frame.Picture, lift float32) {
	ball := max(5, min(9, e.side()/46))
	bead, fellow := ball*0.55, ball*0.55
	resting := func(at frame.Point, radius float32) spot { return e.beside(e.at(at), 0, -lift*radius) }
	for _, line := range p.Lines {
		if line.Role == frame.Offered {
			e.dashes(resting(line.From, ball), resting(line.To, ball), 1.4, e.ink)
		} else {
			e.line(resting(line.From, bead), resting(line.To, bead), 1.2, e.accent.faded(0.6*line.Weight))
		}
	}
	for _, mark := range p.Marks {
		switch at := e.at(mark.Point); mark.Role {
		case frame.Optimum:
			paintPointer(e, e.beside(at, 0, 12*lift-5))
		case frame.Start:
			e.ring(resting(mark.Point, 3.5), 2.5, 1.2, e.paper, e.paper.towards(e.ink, 0.6))
		case frame.Fellow:
			e.dot(resting(mark.Point, fellow), fellow, e.accent.faded(0.22))
		case frame.Bead:
			e.ring(resting(mark.Point, bead), bead, 0.8, e.accent, e.paper)
		case frame.Best:
			e.circle(resting(mark.Point, ball), ball+2, 1.3, e.best)
		case frame.Offered:
			e.circle(resting(mark.Point, ball), ball, 1.5, e.ink)
		case frame.Walker:
			e.ring(resting(mark.Point, ball), ball, 1.5, e.accent, e.paper)
		}
	}
}

// paintPointer marks the optimum with a triangle, from its tip downwards.
func paintPointer(e *easel, tip spot) {
	tip.y = min(tip.y, float32(e.area.Max.Y)-3*e.scale)
	left, right := e.beside(tip, -4.5, 8), e.beside(tip, 4.5, 8)
	e.fill([4]spot{tip, tip, left, right}, e.best)
	for _, edge := range [3][2]spot{{tip, left}, {tip, right}, {left, right}} {
		e.line(edge[0], edge[1], 1.6, e.best)
	}
}

// paintParallel draws a landscape of many dimensions as lines across their axes.
func paintParallel(e *easel, p frame.Picture) {
	for _, line := range p.Lines {
		switch from, to := e.at(line.From), e.at(line.To); line.Role {
		case frame.Axis:
			e.line(from, to, 1, e.ground.towards(e.ink, 0.06))
		case frame.Best:
			e.line(from, to, 6, e.bestTint())
		case frame.Optimum:
			e.line(from, to, 1.2, e.best)
		case frame.Plain:
			e.line(from, to, 1.8, e.accent.faded(line.Weight))
		}
	}
	paintMove(e, p)
}
