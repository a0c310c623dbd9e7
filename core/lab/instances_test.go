package lab

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A link names a preset, a size and a seed, and must give the same problem in every release.
// Each figure measures a state that involves no choice of the run. None may ever change.
func TestGeneratedInstancesOfFormatOne(t *testing.T) {
	const tour, spins = "scene=tour&size=500&start=curve&preset=", "scene=lattice&size=130&edits="
	upOnTheLeft := ""
	for x := 0; x <= 1000; x += 50 {
		upOnTheLeft += fmt.Sprintf("0,%d,%d,0,%[2]d,1000;", 1-x/501, x)
	}
	for fragment, want := range map[string]float64{
		tour + "random":                       44219,
		tour + "clustered":                    28245,
		tour + "circle":                       17330,
		tour + "grid":                         48008,
		spins + upOnTheLeft + "&preset=glass": 12,
		"preset=mountains&x0=1&y0=2":          1726.952075,
		"preset=rugged&x0=2":                  2.232669,
		"preset=doublewell&x0=0.5":            0.3625,
		"preset=barrier&x0=1":                 -0.933878,
	} {
		assert.InDelta(t, want, solve(plan(t, "v=1&method=climb&sweeps=0&instance=7&"+fragment))[0].Final, 1e-6, fragment)
	}
}
