package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Width is the number of columns that wrapped text stays under.
const Width = 80

// Wrap joins words with a separator into whole lines of text. The first starts with
// first, and the others with indent. No words make no lines.
// A word is never broken, as ansi.Wordwrap would break c3-d4 or a narrow no-break space.
func Wrap(first, indent string, words []string, separator string) string {
	if len(words) == 0 {
		return ""
	}
	var lines strings.Builder
	line := first + words[0]
	for _, word := range words[1:] {
		if line += separator; ansi.StringWidth(line+word) >= Width {
			lines.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word
	}
	return lines.String() + line + "\n"
}

// Paragraph wraps sentences at their ordinary spaces.
func Paragraph(sentences string) string {
	return Wrap("", "", strings.Split(sentences, " "), " ")
}
