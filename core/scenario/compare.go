package scenario

import (
	"strings"

	"anneal/core/fault"
)

const mostCompared = 6

// Comparison is a key and the values that race side by side.
type Comparison struct {
	Param  Param
	Values []any
}

// Compare reads the value of compare, such as "alpha:0.8,0.99".
func (t Table) Compare(text string) (Comparison, error) {
	key, list, _ := strings.Cut(text, ":")
	p, known := t.Find(strings.TrimSpace(key))
	if !known || p.Role == View || p.Kind == Text || p.Kind == List || p.Key == "scene" {
		return Comparison{}, fault.New("compare.key", fault.Args{"key": fault.Excerpt(key)})
	}
	items := SplitList(list)
	if len(items) < 2 || len(items) > mostCompared {
		return Comparison{}, fault.New("compare.count", fault.Args{"key": p.Key, "max": mostCompared})
	}
	comparison := Comparison{Param: p}
	for _, item := range items {
		value, err := p.Parse(item)
		if err != nil {
			return Comparison{}, err
		}
		comparison.Values = append(comparison.Values, value)
	}
	return comparison, nil
}
