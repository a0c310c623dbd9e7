//go:build js

// Command stage is the Ebiten game that draws every lane on one canvas. It knows frames
// and nothing else of the core. web/src/stage/frame.js feeds it.
package main

import (
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"anneal/core/frame"
)

// painter draws a picture on an easel.
type painter func(*easel, frame.Picture)

var painters = map[string]painter{
	"curve":     paintCurve,
	"contours":  paintContours,
	"parallel":  paintParallel,
	"chain":     paintChain,
	"qubits":    calm(paintQubits),
	"tour":      calmIfDense(paintTour),
	"lattice":   calm(paintLattice),
	"network":   calm(paintNetwork),
	"graph":     calm(paintGraph),
	"grains":    calm(paintGrains),
	"clusters":  calmIfDense(paintClusters),
	"boltzmann": calm(paintBoltzmann),
}

type stage struct {
	frame frame.Frame
	// layout gives each lane's rectangle and colour, the page's palette and its pixel ratio.
	layout js.Value
	easels []*easel
	// admitted is the number of pictures to draw now, and mostShapes the most that a drawing has had.
	admitted, mostShapes int
	// chores are done one to a drawing, so that none holds the page up.
	chores []func()
}

func decode(array js.Value) frame.Frame {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return frame.Decode(bytes)
}

// show takes the bytes of a frame and a layout.
func (s *stage) show(_ js.Value, args []js.Value) any {
	s.frame, s.layout = decode(args[0]), args[1]
	return nil
}

func (s *stage) Update() error {
	return nil
}

// Draw only touches its image, which makes Ebiten call DrawFinalScreen.
func (s *stage) Draw(token *ebiten.Image) {
	token.Clear()
	if len(s.chores) > 0 {
		s.chores[0]()
		s.chores = slices.Delete(s.chores, 0, 1)
		sharedBatch.burden += heavyBurden
	}
	s.admit()
	js.Global().Call("annealDrawn", len(s.chores) > 0 || s.admitted < len(s.frame))
}

// admit lets a frame that is far larger than any before it in by lanes: growing Ebiten's buffers
// for all of them at once would hold the page up.
func (s *stage) admit() {
	const growth = 4000
	shapes := 0
	for s.admitted = 0; s.admitted < len(s.frame) && shapes <= s.mostShapes+growth; s.admitted++ {
		shapes += shapesOf(s.frame[s.admitted])
	}
	s.mostShapes = max(s.mostShapes, shapes)
}

func shapesOf(p frame.Picture) int {
	return len(p.Lines) + len(p.Marks)
}

// DrawFinalScreen paints straight on the canvas. Clearing and copying an image of that size
// would cost more than the pictures do, where WebGL runs in software.
func (s *stage) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	for i, picture := range s.frame[:s.admitted] {
		if i == len(s.easels) {
			s.easels = append(s.easels, newEasel())
		}
		if i < s.layout.Get("lanes").Length() {
			s.easels[i].paint(screen, picture, s.layout, i)
		}
	}
	// Ebiten has sent nothing to WebGL yet, so the frame can still choose where it goes.
	js.Global().Call("annealWeigh", sharedBatch.burden >= heavyBurden)
	sharedBatch.burden = 0
}

// Layout sizes the image that Draw is given.
func (s *stage) Layout(int, int) (int, int) {
	return 1, 1
}

// claimContext asks for the canvas's context before Ebiten does, as the first request sets its options.
// The default multisampling smooths nothing that the shaders have not, and is dear in software.
func claimContext() {
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	canvas.Call("getContext", "webgl2", map[string]any{"antialias": false, "depth": false})
}

func main() {
	claimContext()
	s := &stage{}
	js.Global().Set("annealShow", js.FuncOf(s.show))
	js.Global().Set("annealSnap", js.FuncOf(s.snap))
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}); err != nil {
		panic(err)
	}
}
