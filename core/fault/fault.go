// Package fault carries messages from the core to the user. A message is a code
// with arguments; its wording lives in the shell's catalogue, web/text.
package fault

import "fmt"

// Args fills the placeholders of a catalogue entry.
type Args map[string]any

// Message names a catalogue entry. It is also the core's only kind of error.
type Message struct {
	Code string `json:"code"`
	Args Args   `json:"args,omitempty"`
}

// New returns the message with the given catalogue code.
func New(code string, args Args) *Message {
	return &Message{Code: code, Args: args}
}

func (m *Message) Error() string {
	return fmt.Sprint(m.Code, " ", map[string]any(m.Args))
}

// Excerpt shortens the user's text so that a message can quote it.
func Excerpt(text string) string {
	const longest = 40
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
}
