package draw

import "strings"

// style is the parameters of an ANSI "select graphic rendition" sequence.
type style string

const (
	plain   style = ""
	faint   style = "90"
	blue    style = "1;94"
	green   style = "1;32"
	bright  style = "1;33"
	reverse style = ";7" // follows another style
)

// apply returns text in the style, or as it is without colour.
func (s style) apply(text string, colour bool) string {
	if !colour || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

type character struct {
	glyph rune
	style style
}

// screenLine is a line of characters that can be written in any order.
type screenLine []character

// put writes text from a column on.
func (l *screenLine) put(x int, text string, s style) {
	for _, glyph := range text {
		for len(*l) <= x {
			*l = append(*l, character{glyph: ' '})
		}
		(*l)[x] = character{glyph, s}
		x++
	}
}

// text returns the line with its newline.
func (l *screenLine) text(colour bool) string {
	var out strings.Builder
	var run []rune
	for i, c := range *l {
		run = append(run, c.glyph)
		if i+1 == len(*l) || (*l)[i+1].style != c.style {
			out.WriteString(c.style.apply(string(run), colour))
			run = run[:0]
		}
	}
	return out.String() + "\n"
}
