//go:build js

package main

import (
	"github.com/hajimehoshi/ebiten/v2"

	"anneal/core/frame"
)

// paintLattice shades spins from pale (down) to the method's colour (up).
func paintLattice(e *easel, p frame.Picture) {
	var shades [256][4]byte
	down, up := e.paper.towards(e.accent, 0.12), e.paper.towards(e.accent, 0.85)
	for level := range shades {
		for channel, value := range down.towards(up, float32(level)/255) {
			shades[level][channel] = byte(value*255 + 0.5)
		}
	}
	e.cover(e.upload(p.Grid, func(level uint16) [4]byte { return shades[level>>8] }), ebiten.FilterPixelated)
}
