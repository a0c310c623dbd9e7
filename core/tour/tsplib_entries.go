package tour

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"anneal/core/fault"
)

// mostCoordinate keeps a leg's length among the whole numbers that a float64 holds exactly.
const mostCoordinate = 1e15

// tsplibFile is a TSPLIB file split into its entries, by upper-case keyword.
type tsplibFile map[string]entry

// entry is the value of a header line, or the text of a section.
type entry struct {
	text string
	// line is the number of the line on which the text starts.
	line int
}

var (
	headerKeywords = []string{
		"NAME", "TYPE", "COMMENT", "DIMENSION", "CAPACITY", "EDGE_WEIGHT_TYPE", "EDGE_WEIGHT_FORMAT",
		"EDGE_DATA_FORMAT", "NODE_COORD_TYPE", "DISPLAY_DATA_TYPE",
	}
	sectionKeywords = []string{
		"NODE_COORD_SECTION", "EDGE_WEIGHT_SECTION", "DISPLAY_DATA_SECTION", "FIXED_EDGES_SECTION", "TOUR_SECTION",
		"DEPOT_SECTION", "DEMAND_SECTION", "EDGE_DATA_SECTION",
	}
)

func splitEntries(text string) (tsplibFile, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\uFEFF"))
	file := tsplibFile{}
	section, start, offset, number := "", 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		offset += len(line)
		keyword, value := splitKeyword(line)
		_, repeated := file[keyword]
		switch {
		case keyword == "EOF":
			return file, nil
		case keyword == "" && section != "":
			file[section] = entry{text[start:offset], file[section].line}
		case keyword == "" || keyword == "COMMENT": // a title, or a remark
		case repeated:
			return nil, fault.New("tsplib.repeated", fault.Args{"keyword": keyword, "line": number})
		case slices.Contains(sectionKeywords, keyword):
			section, start = keyword, offset-len(value)
			file[keyword] = entry{value, number}
		default:
			section, file[keyword] = "", entry{strings.TrimSpace(value), number}
		}
	}
	return file, nil
}

// splitKeyword returns the keyword that a line starts with, if any, and the rest of the line.
func splitKeyword(line string) (keyword, rest string) {
	line = strings.TrimLeftFunc(line, unicode.IsSpace)
	rest = strings.TrimLeftFunc(line, func(r rune) bool { return r == '_' || unicode.IsLetter(r) })
	keyword = strings.ToUpper(line[:len(line)-len(rest)])
	if keyword == "" || keyword != "EOF" && !slices.Contains(headerKeywords, keyword) && !slices.Contains(sectionKeywords, keyword) {
		return "", ""
	}
	return keyword, strings.TrimLeft(rest, " \t:")
}

// word returns the first word of a header's value, in upper case.
func (f tsplibFile) word(keyword string) string {
	for word := range strings.FieldsSeq(f[keyword].text) {
		return fault.Excerpt(strings.ToUpper(word))
	}
	return ""
}

func (f tsplibFile) has(keyword string) bool {
	return f[keyword].line > 0
}

// rows calls visit with each line of a section that is not blank.
func (f tsplibFile) rows(section string, visit func(row string, line int) error) error {
	if !f.has(section) {
		return missing(section)
	}
	line := f[section].line
	for row := range strings.Lines(f[section].text) {
		if strings.TrimSpace(row) != "" {
			if err := visit(row, line); err != nil {
				return err
			}
		}
		line++
	}
	return nil
}

// numbers calls visit with each number of a section, however it is broken into lines.
func (f tsplibFile) numbers(section string, visit func(number float64, line int) error) error {
	return f.rows(section, func(row string, line int) error {
		for field := range strings.FieldsSeq(row) {
			number, err := readNumber(field, line)
			if err == nil {
				err = visit(number, line)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func readNumber(field string, line int) (float64, error) {
	number, err := strconv.ParseFloat(field, 64)
	if err != nil || math.IsNaN(number) {
		return 0, fault.New("file.number", fault.Args{"value": fault.Excerpt(field), "line": line})
	}
	if math.Abs(number) > mostCoordinate {
		return 0, fault.New("file.huge", fault.Args{"value": fault.Excerpt(field), "line": line, "max": mostCoordinate})
	}
	return number, nil
}
