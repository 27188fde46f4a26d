package puzzle

import "strings"

// Brackets follows the nesting of JSON, or of YAML in brackets, from line to line.
type Brackets struct{ depth int }

// ClosedBy reports whether every bracket is closed at the end of a line.
func (b *Brackets) ClosedBy(line string) bool {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch letter := line[i]; {
		case quote == '"' && letter == '\\':
			i++
		case quote != 0:
			if letter == quote {
				quote = 0
			}
		case letter == '"' || letter == '\'' && i > 0 && strings.Contains(" [{,", line[i-1:i]):
			quote = letter
		case letter == '#' && (i == 0 || line[i-1] == ' '):
			return b.depth <= 0
		case letter == '{' || letter == '[':
			b.depth++
		case letter == '}' || letter == ']':
			b.depth--
		}
	}
	return b.depth <= 0
}
