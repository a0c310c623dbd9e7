package scenario

import (
	"fmt"
	"slices"
	"strings"

	"anneal/core/anneal"
	"anneal/core/schedule"
)

// Limits on what a scenario can ask for.
const (
	MostDataBytes = 32 << 20
	MostSweeps    = 1e12
	// MostLevel bounds temperatures, fields and coordinates, so that their products stay finite.
	MostLevel = 1e100
	mostSeed  = 1<<53 - 1
)

// Table lists the parameters of one scene, in the order of its controls and links.
type Table []Param

// Find looks a key up, whatever its letter case.
func (t Table) Find(key string) (Param, bool) {
	for _, p := range t {
		if strings.EqualFold(p.Key, key) {
			return p, true
		}
	}
	return Param{}, false
}

// NewTable joins a scene's own parameters to the common ones, and sets the defaults
// in which the scene differs.
func NewTable(scene string, own []Param, defaults map[string]string) Table {
	table := slices.Concat(Table{
		{Key: "v", Kind: Choice, Role: View, Choices: []string{version}},
		{Key: "scene", Kind: Choice, Choices: []string{scene}, Default: scene},
	}, own, race, temperature, field, view)
	for key, value := range defaults {
		at := slices.IndexFunc(table, func(p Param) bool { return p.Key == key })
		if at < 0 {
			panic(fmt.Sprintf("scene %s sets a default for the unknown key %s", scene, key))
		}
		table[at].Default = value
	}
	return table
}

// Preset is the row that picks a generated instance. The first name is the default.
func Preset(names []string) Param {
	return Param{
		Key: "preset", Kind: Choice, Role: Problem, Choices: names, Default: names[0], Drops: []string{"data", "goal"},
		Control: Control{Group: "problem", Always: true},
	}
}

// Goal is the row that says whether the objective is minimised or maximised.
func Goal(choices ...string) Param {
	p := Param{Key: "goal", Kind: Choice, Role: Problem, Choices: choices}
	if len(choices) > 1 {
		p.Control = Control{Group: "problem", Folded: true}
	}
	return p
}

// Rows that some scenes share.
var (
	Data  = Param{Key: "data", Kind: Text, Role: Problem, Max: MostDataBytes, Drops: []string{"preset", "size"}}
	Edits = Param{Key: "edits", Kind: Text, Max: 1 << 20, Bound: true}
)

var (
	methodNames   = Names(anneal.Kinds, func(k anneal.Kind) string { return k.Name })
	scheduleNames = Names(schedule.Laws, func(l schedule.Law) string { return l.Name })
	thermal       = []string{"anneal"}
	pathIntegral  = []string{"quantum"}
	aroundAuto    = &Slider{Scale: "log", From: 0.01, To: 10, Relative: true}
)

var race = Table{
	{
		Key: "method", Kind: List, Choices: methodNames, Default: "climb,anneal,quantum",
		Control: Control{Group: "race", Always: true},
	},
	{Key: "compare", Kind: Text, Max: 200, Control: Control{Group: "race", Always: true}},
	{
		Key: "race", Kind: Choice, Choices: []string{"work", "sweeps"}, Default: "work", Methods: pathIntegral,
		Control: Control{Group: "race", Folded: true},
	},
	{
		Key: "sweeps", Kind: Whole, Max: MostSweeps, Drops: []string{"hold"},
		Control: Control{Group: "race", Folded: true, Always: true},
	},
	{Key: "seed", Kind: Whole, Max: mostSeed, Default: "1", Contrast: []string{"1", "2", "3"}, Control: Control{Group: "seed"}},
	{Key: "instance", Kind: Whole, Role: Problem, Max: mostSeed, Control: Control{Group: "problem", Folded: true}},
}

var temperature = Table{
	{
		Key: "schedule", Kind: Choice, Choices: scheduleNames, Default: "geometric", Methods: thermal,
		Contrast: []string{"geometric", "linear", "logarithmic"}, Control: Control{Group: "temperature"},
	},
	{
		Key: "T0", Kind: Number, Max: MostLevel, Bound: true, Methods: thermal, Contrast: []string{"0.1", "1"},
		Control: Control{Group: "temperature", Slider: aroundAuto},
	},
	{
		Key: "alpha", Kind: Number, Max: 1, Open: true, Default: "0.97", Methods: thermal, Contrast: []string{"0.5", "0.99"},
		Control: Control{Group: "temperature", Slider: &Slider{Scale: "nines", From: 0.3, To: 0.999}},
	},
	{
		Key: "steps", Kind: Whole, Min: 1, Max: MostSweeps, Default: "100", Methods: thermal,
		Control: Control{Group: "temperature", Slider: &Slider{Scale: "log", From: 2, To: 1000}},
	},
	{
		Key: "hold", Kind: Whole, Max: MostSweeps, Default: "100", Drops: []string{"sweeps"}, Contrast: []string{"2", "200"},
		Control: Control{Group: "temperature", Always: true, Slider: &Slider{Scale: "log", From: 1, To: 5000}},
	},
	{
		Key: "Tend", Kind: Number, Max: MostLevel, Bound: true, Methods: thermal,
		Control: Control{Group: "temperature", Folded: true},
	},
	{
		Key: "chi0", Kind: Number, Max: 1, Open: true, Default: "0.8", Drops: []string{"T0"}, Methods: thermal,
		Control: Control{Group: "temperature", Folded: true},
	},
}

var field = Table{
	{
		Key: "gammaSchedule", Kind: Choice, Choices: scheduleNames, Default: "linear", Methods: pathIntegral,
		Contrast: []string{"linear", "geometric"}, Control: Control{Group: "field"},
	},
	{
		Key: "gamma0", Kind: Number, Max: MostLevel, Bound: true, Methods: pathIntegral, Contrast: []string{"0.1", "1"},
		Control: Control{Group: "field", Slider: aroundAuto},
	},
	{
		Key: "replicas", Kind: Whole, Min: 1, Max: 256, Default: "16", Methods: pathIntegral, Contrast: []string{"4", "32"},
		Control: Control{Group: "field", Slider: &Slider{Scale: "log", From: 2, To: 64}},
	},
	{
		Key: "gammaEnd", Kind: Number, Max: MostLevel, Bound: true, Methods: pathIntegral,
		Control: Control{Group: "field", Folded: true},
	},
	{
		Key: "PT", Kind: Number, Max: MostLevel, Open: true, Bound: true, Methods: pathIntegral, Contrast: []string{"0.5", "2"},
		Control: Control{Group: "field", Folded: true},
	},
}

var view = Table{
	{Key: "speed", Kind: Number, Role: View, Min: 0.001, Max: 1000, Choices: []string{"max"}, Default: "1"},
	{Key: "paused", Kind: Flag, Role: View, Default: "false"},
	{Key: "controls", Kind: Text, Role: View, Max: 500},
	{Key: "title", Kind: Text, Role: View, Max: 500},
	{Key: "note", Kind: Text, Role: View, Max: 5000},
}

// Names lists the names of a registry's entries, for use as choices.
func Names[T any](entries []T, name func(T) string) []string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = name(entry)
	}
	return names
}
