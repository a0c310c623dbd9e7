// Command table prints every scene's parameters and default outline as JSON. The build
// gives this to the page, which can so paint its controls before the engine arrives.
package main

import (
	"encoding/json"
	"log"
	"os"

	"anneal/core/lab"
	"anneal/core/scenario"
)

type entry struct {
	Name    string         `json:"name"`
	Params  scenario.Table `json:"params"`
	Outline *lab.Outline   `json:"outline"`
}

func main() {
	var entries []entry
	for _, scene := range lab.Scenes {
		outline, err := new(lab.Session).Open("scene=" + scene.Name)
		if err != nil {
			log.Fatal(err)
		}
		for i := range outline.Lanes {
			outline.Lanes[i].Schedule = [][2]float64{}
		}
		for i := range outline.Curves {
			outline.Curves[i].Exact = [][2]float64{}
		}
		entries = append(entries, entry{scene.Name, scene.Table, outline})
	}
	if err := json.NewEncoder(os.Stdout).Encode(entries); err != nil {
		log.Fatal(err)
	}
}
