package landscape

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"anneal/core/random"
)

func TestAJumpThroughARectangleAParabolaAndATriangle(t *testing.T) {
	const height, width, gamma = 2, 0.5, 0.3
	for chance, shape := range map[float64]func(u float64) float64{
		0.09470176852: func(float64) float64 { return 1 },
		0.1570484026:  func(u float64) float64 { return 1 - u*u },
		0.2077648427:  func(u float64) float64 { return 1 - u },
	} {
		l := Landscape{Sense: 1, Ranges: []Range{{-0.3, 0.3}}, Function: Function{Part: func(x []float64, _ int) float64 {
			if u := math.Abs(x[0]) / (width / 2); u < 1 {
				return height * shape(u)
			}
			return 0
		}}}
		ball, r, action := l.ballAt([]float64{-0.3}), random.New(1, random.Moves, 0), 0.0
		for action == 0 {
			_, action = ball.ProposeJump(0, true, r)
		}
		assert.InDelta(t, chance, math.Exp(-action/gamma), 3e-4)
	}
}
