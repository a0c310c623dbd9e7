package lab

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"anneal/core/fault"
	"anneal/core/scenario"
)

// changed returns a scenario's keys after one control has been used.
func (s *Session) changed(from Scenario, pair scenario.Pair) (scenario.Values, error) {
	param, known := from.Scene.Table.Find(pair.Key)
	if !known {
		return nil, fault.New("key.unknown", fault.Args{"keys": fault.Excerpt(pair.Key), "scene": from.Scene.Name})
	}
	given := maps.Clone(from.Given)
	if param.Role != scenario.View && s.plan != nil && s.plan.Scene == from.Scene {
		s.plan.unpin(given)
	}
	if pair.Value == "" && param.Kind != scenario.List {
		delete(given, param.Key)
		return given, nil
	}
	value, err := param.Parse(pair.Value)
	if err != nil {
		return nil, err
	}
	switch param.Key {
	case "preset", "formula":
		given = Scenario{from.Scene, given}.withoutBound()
	case "seed": // another run of the same problem
		if given["instance"] == nil {
			given["instance"] = from.settings().Peek("seed")
		}
	case "compare":
		if compared, isKey := from.Scene.Table.Find(pair.Value); isKey && compared.Contrast != nil && s.plan != nil {
			value = s.plan.suggestComparison(compared)
			methods := scenario.SplitList(from.settings().Peek("method").(string))
			if methods = slices.DeleteFunc(methods, func(m string) bool { return !compared.BearsOn(m) }); len(methods) > 0 {
				given["method"] = strings.Join(methods, ",")
			}
		}
	}
	return given.With(param, value), nil
}

// unpin frees the values that a shared link merely wrote down, so that they follow a change
// as they would have for the link's author.
func (p *Plan) unpin(given scenario.Values) {
	_, automatics := p.shown()
	for key, automatic := range automatics {
		if param, _ := p.Scene.Table.Find(key); param.Bound && given[key] == automatic {
			delete(given, key)
		}
	}
}

func (p *Plan) suggestComparison(param scenario.Param) string {
	values := slices.Clone(param.Contrast)
	used, _ := p.shown()
	if around, isNumber := used[param.Key].(float64); param.Bound && isNumber {
		for i, multiple := range values {
			factor, _ := strconv.ParseFloat(multiple, 64)
			values[i] = scenario.Format(scenario.Round(factor * around))
		}
	}
	return param.Key + ":" + strings.Join(values, ",")
}

// withoutBound returns the keys that still make sense for another instance.
func (s Scenario) withoutBound() scenario.Values {
	comparison, _ := s.Given["compare"].(string)
	compared, _, _ := strings.Cut(comparison, ":")
	return s.without(func(p scenario.Param) bool {
		if p.Key == "compare" {
			p, _ = s.Scene.Table.Find(compared)
			return p.Bound || p.Role == scenario.Problem
		}
		return p.Bound
	})
}

func (s Scenario) withoutView() scenario.Values {
	return s.without(func(p scenario.Param) bool { return p.Role == scenario.View })
}

func (s Scenario) without(drop func(scenario.Param) bool) scenario.Values {
	kept := maps.Clone(s.Given)
	for _, param := range s.Scene.Table {
		if drop(param) {
			delete(kept, param.Key)
		}
	}
	return kept
}
