//go:build js

package main

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"anneal/core/frame"
)

const (
	// slowestFade allows fewer than six changes in a second, and so fewer than three flashes (WCAG 2.3.1).
	slowestFade = 200 * time.Millisecond
	// busyArea, in square CSS pixels, is a tenth of the area that WCAG lets flash, as lanes lie side by side.
	busyArea = 2000
)

// fade goes from one state of a picture to a later one.
type fade struct {
	from, to *ebiten.Image
	// shown and ground are what to was painted from, and on.
	shown  frame.Picture
	ground colour
	// The fade runs from start, and no new state is taken before next.
	start, next, lastDrawn time.Time
	length                 time.Duration
}

// calm keeps a hot picture from flashing while it runs. It shows true states and fades between
// them: the more of the picture changes, the longer that takes.
func calm(paint painter) painter {
	return func(e *easel, p frame.Picture) {
		f, now := &e.fade, time.Now()
		if !e.isRunning {
			f.lastDrawn = time.Time{}
			paint(e, p)
			return
		}
		isFresh := f.lastDrawn.IsZero() || f.to.Bounds().Size() != e.area.Size() || f.ground != e.paper || f.shown.Painter != p.Painter
		if isFresh || !now.Before(f.next) {
			area := float64(e.side()*e.side()) * changedShare(f.shown, p)
			f.length = time.Duration(float64(slowestFade) * min(1, area/busyArea))
			f.start, f.next = f.lastDrawn, now.Add(f.length)
			f.from, f.to = resized(f.to, e.area.Size()), resized(f.from, e.area.Size())
			f.shown, f.ground = p, e.paper
			e.paintOn(f.to, paint, p)
		}
		f.lastDrawn = now
		share := float32(min(1, now.Sub(f.start).Seconds()/max(f.length.Seconds(), 1e-9)))
		if isFresh {
			f.start, share = time.Time{}, 1
		}
		e.add(f.from, 1-share)
		e.add(f.to, share)
	}
}

// calmIfDense leaves a drawing of a few thin lines to move freely, as it is too sparse to flash.
func calmIfDense(paint painter) painter {
	const longestInk = 8000 // CSS pixels
	calmly := calm(paint)
	return func(e *easel, p frame.Picture) {
		ink := float32(0)
		for _, line := range p.Lines {
			dx, dy := line.To.X-line.From.X, line.To.Y-line.From.Y
			ink += line.Weight * float32(math.Sqrt(float64(dx*dx+dy*dy)))
		}
		e.isRunning = e.isRunning && (len(p.Grid.Levels) > 0 || ink*e.side() > longestInk)
		calmly(e, p)
	}
}

func (e *easel) paintOn(sheet *ebiten.Image, paint painter, p frame.Picture) {
	target, area := e.target, e.area
	sheet.Clear()
	e.target, e.area = sheet, image.Rectangle{Max: area.Size()}
	paint(e, p)
	e.flush()
	e.target, e.area = target, area
}

func (e *easel) add(source *ebiten.Image, share float32) {
	if share > 0 {
		e.weigh(e.area, copyBurden)
		options := &ebiten.DrawImageOptions{Blend: ebiten.BlendLighter, DisableMipmaps: true}
		options.GeoM.Translate(float64(e.area.Min.X), float64(e.area.Min.Y))
		options.ColorScale.ScaleAlpha(share)
		e.target.DrawImage(source, options)
	}
}

// changedShare estimates how much of a picture has changed.
func changedShare(a, b frame.Picture) float64 {
	return max(unlikeShare(a.Grid.Levels, b.Grid.Levels), unlikeShare(a.Marks, b.Marks), unlikeShare(a.Lines, b.Lines))
}

func unlikeShare[T comparable](a, b []T) float64 {
	unlike := max(len(a), len(b)) - min(len(a), len(b))
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			unlike++
		}
	}
	return float64(unlike) / float64(max(len(a), len(b), 1))
}
