package explain

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const pageWidth = 80

// page is text for a terminal, wrapped.
type page struct{ strings.Builder }

func (p *page) heading(title string) { p.WriteString("\n" + title + "\n") }

// say writes a paragraph at a depth of indentation. An indented one hangs. A move
// number stays with the word after it.
func (p *page) say(depth int, format string, args ...any) {
	line, hang := strings.Repeat("  ", depth), strings.Repeat("  ", depth)
	if depth > 0 {
		hang += "   "
	}
	words := strings.Fields(fmt.Sprintf(format, args...))
	for i, gap := 0, ""; i < len(words); i, gap = i+1, " " {
		word := words[i]
		if number := strings.TrimLeft(word, "0123456789"); (number == "." || number == "…") && i+1 < len(words) {
			i++
			word += " " + words[i]
		}
		if gap != "" && utf8.RuneCountInString(line+gap+word) >= pageWidth {
			p.WriteString(line + "\n")
			line, gap = hang, ""
		}
		line += gap + word
	}
	p.WriteString(line + "\n")
}

func unlessEmpty(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
