package record

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// remarks follows comments in braces and asides in parentheses, which may nest and run over lines.
type remarks struct {
	closers []rune // what is still to be closed, innermost last
	line    int    // where the outermost began
}

// strip returns a line without its remarks, and the remark that it ends with, if any.
func (r *remarks) strip(number int, line string) (words, last string) {
	var kept, remark strings.Builder
	for i, letter := range line {
		depth := len(r.closers)
		switch {
		case depth > 0 && letter == r.closers[depth-1]:
			r.closers = r.closers[:depth-1]
		case depth > 0 && r.closers[depth-1] == '}', depth > 0 && letter != '(' && letter != '{':
			remark.WriteRune(letter)
		case letter == '(' || letter == '{':
			if depth == 0 {
				r.line = number
				remark.Reset()
				kept.WriteByte(' ')
			}
			r.closers = append(r.closers, map[rune]rune{'(': ')', '{': '}'}[letter])
		case letter == '#' && !winMark().MatchString(line[max(0, i-1):]):
			return kept.String(), line[i+1:]
		default:
			if kept.WriteRune(letter); !strings.ContainsRune(" \t.,;\"", letter) {
				remark.Reset()
			}
		}
	}
	return kept.String(), remark.String()
}

// winMark matches the # of a move such as "g3#", with the letter before it.
var winMark = text.Pattern(`^\w#(?:$|\W)`)
