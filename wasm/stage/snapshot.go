//go:build js

package main

import (
	"image"
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// snap paints a frame off the screen. It takes the frame's bytes, a layout with a width, height and scale
// of its own, and a function that is to receive the pixels. The work is queued as chores: a lane to paint,
// or a band to read.
func (s *stage) snap(_ js.Value, args []js.Value) any {
	const bandRows = 512
	f, layout, deliver := decode(args[0]), args[1], args[2]
	scale := layout.Get("scale").Float()
	width, height := int(layout.Get("width").Float()*scale), int(layout.Get("height").Float()*scale)
	sheet := resized(nil, image.Pt(width, height))
	sheet.Fill(color.White)
	for i, picture := range f[:min(len(f), layout.Get("lanes").Length())] {
		s.chores = append(s.chores, func() { newEasel().paint(sheet, picture, layout, i) })
	}
	array := js.Global().Get("Uint8ClampedArray").New(4 * width * height)
	for top := 0; top < height; top += bandRows {
		s.chores = append(s.chores, func() {
			band := image.Rect(0, top, width, min(top+bandRows, height))
			pixels := make([]byte, 4*width*band.Dy())
			sheet.SubImage(band).(*ebiten.Image).ReadPixels(pixels)
			js.CopyBytesToJS(array.Call("subarray", 4*width*top), pixels)
			if band.Max.Y == height {
				sheet.Deallocate()
				deliver.Invoke(array)
			}
		})
	}
	return nil
}
