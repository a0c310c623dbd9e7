package scenario

import (
	"strings"

	"anneal/core/fault"
	"anneal/core/schedule"
)

// ReadPoints reads a list such as "0:5,0.5:1,1:0": moments up to latest, in order, each with a level.
func ReadPoints(key, text string, latest float64) (points []schedule.Point, err error) {
	earliest := 0.0
	for item := range strings.SplitSeq(text, ",") {
		moment, level, _ := strings.Cut(item, ":")
		at, badMoment := Param{Kind: Number, Min: earliest, Max: latest}.Parse(moment)
		value, badLevel := Param{Kind: Number, Max: MostLevel}.Parse(level)
		if badMoment != nil || badLevel != nil {
			return nil, fault.New("value.points", fault.Args{"key": key, "value": fault.Excerpt(item), "max": latest})
		}
		earliest = at.(float64)
		points = append(points, schedule.Point{At: earliest, Level: value.(float64)})
	}
	return points, nil
}

// WritePoints is the inverse of ReadPoints, but rounds the levels.
func WritePoints(points []schedule.Point) string {
	return strings.Join(Names(points, func(p schedule.Point) string { return Format(p.At) + ":" + Format(Round(p.Level)) }), ",")
}
