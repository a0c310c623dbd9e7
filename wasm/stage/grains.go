//go:build js

package main

import (
	_ "embed"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"anneal/core/frame"
)

//go:embed grains.kage
var grainsSource []byte

var grainsShader = lazyShader(grainsSource)

// tints are the colours of the 64 orientations, after those of etched metal under polarised light.
var tints = func() (tints [64]colour) {
	stops := [...]colour{
		{0.16, 0.33, 0.52, 1}, {0.24, 0.56, 0.66, 1}, {0.56, 0.77, 0.73, 1}, {0.95, 0.89, 0.71, 1},
		{0.94, 0.71, 0.34, 1}, {0.84, 0.44, 0.24, 1}, {0.62, 0.29, 0.36, 1},
	}
	for label := range tints {
		// Steps by irrational shares keep labels that are close in number apart in colour.
		stop, share := math.Modf(math.Mod(0.618034*float64(label), 1) * float64(len(stops)-1))
		pallor := 0.04 + 0.3*math.Mod(0.414214*float64(label), 1)
		tints[label] = stops[int(stop)].towards(stops[int(stop)+1], float32(share)).towards(colour{1, 1, 1, 1}, float32(pallor))
	}
	return tints
}()

// paintGrains colours each grain by its orientation, and draws the boundaries.
func paintGrains(e *easel, p frame.Picture) {
	var texels [len(tints)][4]byte
	for label, tint := range tints {
		texels[label] = [4]byte{byte(255 * tint[0]), byte(255 * tint[1]), byte(255 * tint[2]), byte(255 - label)}
	}
	sites := e.upload(&e.grid, p.Grid, func(label uint16) [4]byte { return texels[label] })

	var corners []ebiten.Vertex
	for _, corner := range [4]frame.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		at := e.at(corner)
		corners = append(corners, ebiten.Vertex{DstX: at.x, DstY: at.y, SrcX: corner.X * float32(p.Grid.Columns), SrcY: corner.Y * float32(p.Grid.Rows)})
	}
	zoom, line := float32(e.area.Dx())/float32(p.Grid.Columns), e.darkest()
	line[3] = min(0.85, 0.3+0.2*zoom/e.scale) // fainter where boundaries could crowd the colours out
	e.weigh(e.area, gridBurden)
	e.target.DrawTrianglesShader32(corners, []uint32{0, 1, 2, 1, 2, 3}, grainsShader(), &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{sites}, Blend: ebiten.BlendCopy,
		Uniforms: map[string]any{"Line": line, "Zoom": zoom, "Width": 0.6 * e.scale},
	})

	// A ring around the site of the last move has the colour that was offered.
	for _, mark := range p.Marks {
		at, radius := e.at(mark.Point), max(9, 0.8*zoom/e.scale)
		e.circle(at, radius, 9, e.paper)
		e.circle(at, radius, 6.5, e.ink)
		e.circle(at, radius, 3.5, tints[mark.Group])
	}
}
