package text

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// JSONLine returns a value as JSON, with a line break after it. Strings are exact,
// but what JSON allows in them and a terminal would obey is escaped.
func JSONLine(value any) ([]byte, error) {
	var plain bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	escaped := make([]byte, 0, plain.Len())
	for _, letter := range plain.String() {
		if letter > '~' && unicode.In(letter, unicode.Cc, unicode.Bidi_Control) {
			escaped = fmt.Appendf(escaped, `\u%04x`, letter)
		} else {
			escaped = utf8.AppendRune(escaped, letter)
		}
	}
	return escaped, nil
}
