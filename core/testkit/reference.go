package testkit

import (
	_ "embed"
	"encoding/json"
)

//go:embed reference.json
var referenceJSON []byte

// Reference holds exact values that were computed apart from this code: by Kaufman's
// formula, enumeration, transfer matrices and diagonalisation.
var Reference struct {
	Ising2D struct {
		Finite []struct {
			L       int
			T, E, C float64
			AbsM    float64 `json:"abs_m"`
		}
		Infinite []struct{ T, E, M float64 }
	}
	Quantum struct {
		Input struct {
			Couplings [][3]float64
			Fields    []float64
		}
		Cases []struct {
			T, Gamma  float64
			Classical float64 `json:"classical_H_problem"`
			Trotter   []struct {
				P      int
				JPerp  float64 `json:"J_perp"`
				Energy float64 `json:"H_problem"`
				Link   float64
			}
		}
		RingPolymer struct {
			T, Gamma float64
			Trotter  []struct {
				P  int
				X2 float64
			}
		} `json:"ring_polymer"`
		TourCoupling struct {
			Previous, Next, Before, After []int32
			Gamma, PT                     float64
			Change                        float64 `json:"coupling_energy_change"`
		} `json:"tour_coupling"`
	} `json:"transverse_field_thermal"`
	Acceptance struct {
		Values      []map[string]float64
		Swaps       []map[string]float64 `json:"tempering_swap"`
		AutomaticT0 struct {
			Deltas []float64 `json:"sampled_deltas"`
			Cases  []struct{ Target, T0 float64 }
		} `json:"automatic_T0"`
	}
}

func init() {
	if err := json.Unmarshal(referenceJSON, &Reference); err != nil {
		panic(err)
	}
}
