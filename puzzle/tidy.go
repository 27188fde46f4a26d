package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// tidy turns what people type into YAML, line for line. It mends only what has one
// meaning: tabs and non-breaking spaces that indent, and the space after a key's
// colon. It also lifts out the rows under each "table: |", so that YAML has no say
// in how a pasted diagram is indented.
func tidy(lines []text.Line, keys schema) (source string, tables map[int][]text.Line, err error) {
	var out strings.Builder
	tables = map[int][]text.Line{}
	owner := -1 // the column of the key whose value may go on over the next lines
	inBlock := false
	for i := 0; i < len(lines); i++ {
		line := withPlainIndent(lines[i].Text)
		entry, isKey := cutKey(line)
		switch inValue := owner >= 0 && indentOf(line) > owner; {
		case inValue && inBlock && strings.HasPrefix(lines[i].Text, " "):
			line = lines[i].Text
		case inValue || !isKey || startsFlow(lines[0].Text):
		default:
			key, _ := keys.find(text.Unquote(entry.key))
			owner, inBlock = len(entry.before), opensBlock(entry.value)
			line = entry.tidied(key, line)
			if key != "table" {
				break
			}
			rows := rowsUnder(lines[i+1:], owner)
			if inBlock && entry.value[0] == '|' {
				tables[lines[i].Number] = rows
				line = entry.before + `table: ""` + strings.Repeat("\n", len(rows))
				i += len(rows)
			} else if isFolded(entry.value, rows) {
				return "", nil, foldedTable(lines[i].Number)
			}
		}
		out.WriteString(lineBreaks.Replace(line) + "\n")
	}
	return out.String(), tables, nil
}

// lineBreaks keeps YAML's count of lines the same as an editor's.
var lineBreaks = strings.NewReplacer("\u0085", " ", "\u2028", " ", "\u2029", " ")

// withPlainIndent indents a line with ordinary spaces, and drops other spaces from its end.
func withPlainIndent(line string) string {
	rest := strings.TrimLeftFunc(line, isSpacing)
	indent := strings.ReplaceAll(text.Plain(line[:len(line)-len(rest)]), "\t", "    ")
	if after, isItem := strings.CutPrefix(rest, "-"); isItem && strings.IndexFunc(after, isSpacing) == 0 {
		item := strings.TrimLeftFunc(after, isSpacing)
		rest = "-" + strings.ReplaceAll(text.Plain(after[:len(after)-len(item)]), "\t", "   ") + item
	}
	if rest == "" {
		return ""
	}
	return indent + strings.TrimRightFunc(rest, isSpacing)
}

func isSpacing(letter rune) bool {
	return unicode.IsSpace(letter) || letter == '\u200b' || letter == '\ufeff'
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// keyLine is a line that has the form "key: value".
type keyLine struct {
	before     string // the indentation, with the dash of a list
	key, value string
	spaced     bool // a space or the end of the line follows the colon
}

func cutKey(line string) (keyLine, bool) {
	rest := strings.TrimLeft(line, " ")
	if strings.HasPrefix(rest, "- ") {
		rest = strings.TrimLeft(rest[1:], " ")
	}
	key, after, found := strings.Cut(rest, ":")
	value := strings.TrimLeftFunc(after, isSpacing)
	entry := keyLine{line[:len(line)-len(rest)], strings.TrimRightFunc(key, isSpacing), value, value != after || after == ""}
	return entry, found && entry.key != "" && !strings.ContainsAny(entry.key[:1], "#{[")
}

// tidied returns the line of one of the format's keys as YAML needs it. Other lines stay as they are.
func (k keyLine) tidied(key, line string) string {
	switch {
	case key == "" && (!isUserKey(k.key) || !k.spaced):
		return line
	case key == "":
		key = k.key
	case key == "position" && k.value != "" && unicode.IsLetter(rune(k.value[0])) && strings.Contains(withoutComment(k.value), ":"):
		k.value = strconv.Quote(withoutComment(text.Plain(k.value))) // it may end in a colon
	case key != "title" && key != "note" && key != "puzzles" && key != "options" && key != "generator":
		k.value = text.Plain(k.value)
	}
	return k.before + key + ": " + k.value
}

// opensBlock reports whether a value is the header of a block, such as "|" or ">-".
func opensBlock(value string) bool {
	header := withoutComment(text.Plain(value))
	return header != "" && (value[0] == '|' || value[0] == '>') && strings.Trim(header[1:], "+-123456789") == ""
}

// rowsUnder returns the lines that belong to a table whose key is in the given
// column: those that are indented, and those of a diagram pasted with no indentation.
func rowsUnder(lines []text.Line, column int) []text.Line {
	end := slices.IndexFunc(lines, func(line text.Line) bool {
		plain := withPlainIndent(line.Text)
		if entry, isKey := cutKey(plain); indentOf(plain) <= column && isKey {
			key, _ := puzzleSchema.find(entry.key)
			return key != "" || !isCaption(withoutComment(text.Plain(plain)))
		}
		return indentOf(plain) < column && strings.HasPrefix(strings.TrimSpace(plain), "-") && !isDrawn(plain)
	})
	if end < 0 {
		return lines
	}
	return lines[:end]
}

// isFolded reports whether a table's rows follow its key with no | to keep them apart.
func isFolded(value string, rows []text.Line) bool {
	if value = withoutComment(text.Plain(value)); value != "" && !opensBlock(value) && !isDrawn(value) {
		return false
	}
	return slices.ContainsFunc(rows, func(row text.Line) bool {
		line := withoutComment(text.Plain(row.Text))
		return isDrawn(line) && line != "-" && !strings.HasPrefix(line, "- ") && !strings.HasPrefix(line, "-\t")
	})
}
