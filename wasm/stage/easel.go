//go:build js

package main

import (
	_ "embed"
	"image"
	"math"
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"anneal/core/frame"
)

// easel is one lane's part of the screen. It gathers shapes into a single batch of triangles:
// Ebiten's own antialiased vector calls are too slow where WebGL runs in software.
type easel struct {
	palette
	// accent is the colour of the lane's method.
	accent colour
	// target is not clipped to area, so a ball at the edge stays whole.
	target ebiten.FinalScreen
	area   image.Rectangle
	// scale is the number of the screen's pixels in one CSS pixel, the unit of all sizes.
	scale float32
	// isRunning is false for a picture that stands still.
	isRunning bool

	// painter names the last one used.
	painter string

	*batch
	// What painters keep between frames.
	grid, inset, backdrop *ebiten.Image
	backdropOf            backdropKey
	pixels                []byte
	fade                  fade
}

// batch holds the shapes until they are flushed. All easels share one.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	// burden estimates what the present drawing costs where WebGL runs in software, in pixels of strokes.
	burden float32
}

const (
	// What a stroke costs besides its pixels, a pixel that is copied, and one that is uploaded or shaded from a grid.
	strokeBurden, copyBurden, gridBurden = 100, 0.5, 3
	// heavyBurden takes some 25 ms. So may a shader's first use, or its pass over a whole backdrop.
	heavyBurden = 1_200_000
)

var sharedBatch batch

func (b *batch) weigh(area image.Rectangle, perPixel float32) {
	b.burden += perPixel * float32(area.Dx()*area.Dy())
}

// reserve makes room for so many shapes at once: growing by steps would hold the page up on a large picture.
func (b *batch) reserve(shapes int) {
	b.vertices, b.indices = slices.Grow(b.vertices, 4*shapes), slices.Grow(b.indices, 6*shapes)
}

func newEasel() *easel {
	return &easel{batch: &sharedBatch}
}

// paint draws a picture in the place of one of the layout's lanes.
func (e *easel) paint(screen ebiten.FinalScreen, p frame.Picture, layout js.Value, lane int) {
	if !e.place(screen, layout.Get("lanes").Index(lane), readPalette(layout.Get("palette")), layout.Get("scale").Float()) {
		return
	}
	if p.Painter != e.painter {
		e.painter = p.Painter
		e.burden += heavyBurden
	}
	e.reserve(shapesOf(p))
	painters[p.Painter](e, p)
	e.flush()
}

// place sets the easel up for a frame, and reports whether any of it is in view.
func (e *easel) place(screen ebiten.FinalScreen, lane js.Value, p palette, scale float64) bool {
	edge := func(name string) int { return int(math.Round(lane.Get(name).Float() * scale)) }
	e.area = image.Rect(edge("left"), edge("top"), edge("right"), edge("bottom"))
	e.palette, e.accent, e.scale = p, readColour(lane.Get("colour")), float32(scale)
	e.isRunning = lane.Get("isRunning").Truthy()
	e.target = screen
	return e.area.Overlaps(screen.Bounds())
}

// spot is a position on the screen, in its pixels.
type spot struct {
	x, y float32
}

func (e *easel) at(p frame.Point) spot {
	return spot{float32(e.area.Min.X) + p.X*float32(e.area.Dx()), float32(e.area.Min.Y) + p.Y*float32(e.area.Dy())}
}

func (e *easel) beside(s spot, right, down float32) spot {
	return spot{s.x + right*e.scale, s.y + down*e.scale}
}

// side is the side of a square with the picture's area, in CSS pixels.
func (e *easel) side() float32 {
	return float32(math.Sqrt(float64(e.area.Dx()*e.area.Dy()))) / e.scale
}

func (e *easel) vertex(on, within spot, halfLength, radius float32, c colour) {
	e.vertices = append(e.vertices, ebiten.Vertex{
		DstX: on.x, DstY: on.y, ColorR: c[0], ColorG: c[1], ColorB: c[2], ColorA: c[3],
		Custom0: within.x, Custom1: within.y, Custom2: halfLength, Custom3: radius,
	})
}

func (e *easel) closeQuad() {
	first := uint32(len(e.vertices) - 4)
	e.indices = append(e.indices, first, first+1, first+2, first+1, first+2, first+3)
}

//go:embed stroke.kage
var strokeSource []byte

var strokeShader = lazyShader(strokeSource)

func lazyShader(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(err)
		}
		return shader
	})
}

func (e *easel) flush() {
	if len(e.indices) > 0 {
		e.target.DrawTrianglesShader32(e.vertices, e.indices, strokeShader(), nil)
	}
	e.vertices, e.indices = e.vertices[:0], e.indices[:0]
}

// upload turns a grid into an image, with a function that gives each level's four bytes.
func (e *easel) upload(into **ebiten.Image, grid frame.Grid, pixel func(level uint16) [4]byte) *ebiten.Image {
	e.burden += gridBurden * float32(len(grid.Levels))
	e.pixels = e.pixels[:0]
	for _, level := range grid.Levels {
		p := pixel(level)
		e.pixels = append(e.pixels, p[0], p[1], p[2], p[3])
	}
	*into = resized(*into, image.Pt(int(grid.Columns), int(grid.Rows)))
	(*into).WritePixels(e.pixels)
	return *into
}

func resized(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil && old.Bounds().Size() == size {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// cover stretches an image over a part of the screen.
func (e *easel) cover(area image.Rectangle, source *ebiten.Image, filter ebiten.Filter) {
	options := &ebiten.DrawImageOptions{Filter: filter, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	e.weigh(area, copyBurden)
	size := source.Bounds().Size()
	options.GeoM.Scale(float64(area.Dx())/float64(size.X), float64(area.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	e.target.DrawImage(source, options)
}
