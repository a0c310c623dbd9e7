package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"anneal/core/fault"
	"anneal/core/frame"
	"anneal/core/scene"
)

// edit is a stroke of paint and the sweep after which it lands. In a link it is
// sweep,colour,x0,y0,x1,y1, with positions in thousandths of the picture.
type edit struct {
	sweep, colour int
	ends          [4]int
}

const editScale = 1000

func newEdit(sweep int, stroke scene.Stroke) edit {
	e := edit{sweep: sweep, colour: stroke.Colour}
	for i, share := range [4]float32{stroke.From.X, stroke.From.Y, stroke.To.X, stroke.To.Y} {
		e.ends[i] = int(max(0, min(1, share))*editScale + 0.5)
	}
	return e
}

func (e edit) stroke() scene.Stroke {
	at := func(i int) frame.Point {
		return frame.Point{X: float32(e.ends[i]) / editScale, Y: float32(e.ends[i+1]) / editScale}
	}
	return scene.Stroke{From: at(0), To: at(2), Colour: e.colour}
}

func (e edit) String() string {
	return fmt.Sprintf("%d,%d,%d,%d,%d,%d", e.sweep, e.colour, e.ends[0], e.ends[1], e.ends[2], e.ends[3])
}

// readEdits returns the edits in order of time; those of one moment stay as written.
func readEdits(text string) (edits []edit, err error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		var numbers []int
		for field := range strings.SplitSeq(item, ",") {
			number, err := strconv.Atoi(field)
			if err != nil {
				number = -1
			}
			numbers = append(numbers, number)
		}
		if len(numbers) != 6 || slices.Min(numbers) < 0 || numbers[1] > 1 || slices.Max(numbers[2:]) > editScale {
			return nil, fault.New("value.edits", fault.Args{"value": fault.Excerpt(item)})
		}
		edits = append(edits, edit{numbers[0], numbers[1], [4]int(numbers[2:])})
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.sweep, b.sweep) })
	return edits, nil
}
