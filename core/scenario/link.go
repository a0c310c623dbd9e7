package scenario

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"net/url"
	"strings"

	"anneal/core/fault"
)

// version is the format of links, written as v.
const version = "1"

// PackedKey carries data in a link: deflated, then in URL-safe base64 without padding.
const PackedKey = "packed"

// Pair is a key and its value as typed.
type Pair struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// ReadLink splits a link's fragment into pairs, and unpacks its data.
func ReadLink(fragment string) ([]Pair, error) {
	var pairs []Pair
	for part := range strings.SplitSeq(strings.TrimPrefix(strings.TrimSpace(fragment), "#"), "&") {
		if part == "" {
			continue
		}
		key, escaped, _ := strings.Cut(part, "=")
		// Unlike a query's, this leaves + alone. A key that is damaged is merely unknown.
		if plain, err := url.PathUnescape(key); err == nil {
			key = plain
		}
		value, err := url.PathUnescape(escaped)
		if err != nil {
			return nil, fault.New("link.escape", fault.Args{"key": fault.Excerpt(key)})
		}
		if strings.EqualFold(key, PackedKey) {
			key = Data.Key
			if value, err = unpack(value); err != nil {
				return nil, err
			}
		}
		pairs = append(pairs, Pair{key, value})
	}
	return pairs, nil
}

// Check parses pairs. Where a key is repeated, its last value counts.
func (t Table) Check(pairs []Pair) (values Values, unknown []string, err error) {
	values = Values{}
	for _, pair := range pairs {
		p, known := t.Find(strings.TrimSpace(pair.Key))
		if !known {
			unknown = append(unknown, fault.Excerpt(pair.Key))
		} else if values[p.Key], err = p.Parse(pair.Value); err != nil {
			return nil, nil, err
		}
	}
	return values, unknown, nil
}

// WriteLink returns a fragment, without the #, for all values but data; see Pack.
func (t Table) WriteLink(values Values) string {
	parts := []string{"v=" + version}
	for _, p := range t {
		if value := values[p.Key]; value != nil && p.Key != "v" && p.Key != Data.Key {
			parts = append(parts, p.Key+"="+legible.Replace(url.QueryEscape(Format(value))))
		}
	}
	return strings.Join(parts, "&")
}

var legible = strings.NewReplacer("+", "%20", "%2C", ",", "%3A", ":", "%3B", ";")

// Pack returns the part of a fragment that carries data.
func Pack(data string) string {
	level := flate.DefaultCompression
	if len(data) > 1<<20 {
		level = flate.BestSpeed
	}
	// Writing to memory at a valid level cannot fail.
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, level)
	_, _ = io.WriteString(writer, data)
	_ = writer.Close()
	return PackedKey + "=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func unpack(packed string) (string, error) {
	var data strings.Builder
	reader := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	size, err := io.Copy(&data, io.LimitReader(reader, MostDataBytes+1))
	if size > MostDataBytes {
		return "", fault.New("limit.data", fault.Args{"max": MostDataBytes >> 20})
	}
	if err != nil {
		return "", fault.New("link.packed", nil)
	}
	return data.String(), nil
}
