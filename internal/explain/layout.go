package explain

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// layout is text for a terminal, wrapped.
type layout struct{ strings.Builder }

func (l *layout) heading(title string) { l.WriteString("\n" + title + "\n") }

// paragraph writes sentences at a depth of indentation. An indented paragraph hangs.
// A move number stays with the word after it.
func (l *layout) paragraph(depth int, sentences ...string) {
	if join(sentences...) == "" {
		return
	}
	first, hang := strings.Repeat("  ", depth), ""
	if depth > 0 {
		hang = first + "   "
	}
	var words []string
	number := ""
	for word := range strings.SplitSeq(join(sentences...), " ") {
		if mark := strings.TrimLeft(word, "0123456789"); number == "" && (mark == "." || mark == "…") {
			number = word + " "
			continue
		}
		words, number = append(words, number+word), ""
	}
	if number != "" {
		words = append(words, strings.TrimSpace(number))
	}
	l.WriteString(text.Wrap(first, hang, words, " "))
}
