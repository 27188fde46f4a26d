package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// tidy turns what people type into YAML, line for line. It mends only what has one
// meaning: tabs and non-breaking spaces that indent, the space after a key's colon,
// a colon in a title or a position, and a number such as #3 in a title. It also lifts
// out the rows of each table, so that YAML has no say in how a pasted diagram is indented.
func tidy(lines []text.Line, keys schema) (string, error) {
	var out strings.Builder
	var owner keyLine // the latest key, whose value may go on over the next lines
	hasTable, inBrackets := false, len(lines) > 0 && startsFlow(content(lines[0]))
	for i := 0; i < len(lines); i++ {
		line := withPlainIndent(lines[i].Text)
		switch entry, isKey := cutKey(line, keys); {
		case inBrackets:
			if content(lines[i]) == "" { // so that JSON with comments is still JSON
				line = ""
			}
			out.WriteString(line + "\n")
			continue
		case !hasTable && !isKey && owner.mayTopDiagram() && isLooseRow(line):
			line, hasTable = lifted(rowsUnder(lines[i:], 0)), true
		case owner.holds(line):
			if opensBlock(owner.value) && strings.HasPrefix(lines[i].Text, " ") {
				line = lines[i].Text
			}
		case isKey && entry.name == "table":
			owner, line, hasTable = entry, entry.tidied(line), true
			if rows := rowsUnder(lines[i+1:], len(entry.before)); opensBlock(entry.value) && entry.value[0] == '|' {
				line = entry.before + lifted(append([]text.Line{{}}, rows...))
			} else if isFolded(entry.value, rows) {
				return "", faultAt(lines[i].Number, CodeAmbiguous, errFolded)
			}
		case isKey:
			owner, line = entry, entry.tidied(line)
			if withoutComment(entry.value) == "" && !isProseKey(entry.name) && !isUserKey(entry.key) {
				owner = keyLine{} // the keys under it are tidied too
			}
		case owner.key != "" && isLooseRow(line):
			return "", faultAt(lines[i].Number, CodeSyntax, locale.Error("read.loose-row"))
		}
		out.WriteString(lineBreaks.Replace(line) + "\n")
		i += strings.Count(line, "\n")
	}
	return out.String(), nil
}

// liftedRows tags a string that holds lines of the file, from its own line on.
const liftedRows = "!rows"

// lifted returns a table's key with its rows in one string, and blank lines in their place.
func lifted(rows []text.Line) string {
	var texts []string
	for _, row := range rows {
		texts = append(texts, row.Text)
	}
	return "table: " + liftedRows + " " + strconv.Quote(strings.Join(texts, "\n")) + strings.Repeat("\n", len(rows)-1)
}

// isLooseRow reports whether a line is drawn, and is nothing that YAML would use.
func isLooseRow(line string) bool {
	line = withoutComment(text.Plain(line))
	return isDrawn(line) && !strings.HasPrefix(line+" ", "- ") && !strings.HasPrefix(line, "-\t") && line != "---" && line != "..."
}

// lineBreaks keeps YAML's count of lines the same as an editor's.
var lineBreaks = strings.NewReplacer("\u0085", " ", "\u2028", " ", "\u2029", " ")

// tabs are as wide as the indentation of a written file, so that a line can be added to one with the tab key.
var tabs = strings.NewReplacer("-\t", "- ", "\t", "  ")

// withPlainIndent indents a line with ordinary spaces, and drops other spaces from its end.
func withPlainIndent(line string) string {
	line = strings.TrimRightFunc(line, isSpacing)
	before := line[:len(line)-len(strings.TrimLeftFunc(line, func(letter rune) bool { return letter == '-' || isSpacing(letter) }))]
	return tabs.Replace(text.Plain(before)) + line[len(before):]
}

func isSpacing(letter rune) bool {
	return unicode.IsSpace(letter) || letter == '\u200b' || letter == '\ufeff'
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// keyLine is a line that has the form "key: value".
type keyLine struct {
	before     string // the indentation, with the dash of a list
	key, value string
	name       string // the format's spelling of the key, if it has one
	spaced     bool   // a space or the end of the line follows the colon
}

func cutKey(line string, keys schema) (keyLine, bool) {
	rest := strings.TrimLeft(line, " ")
	if strings.HasPrefix(rest, "- ") {
		rest = strings.TrimLeft(rest[1:], " ")
	}
	key, after, found := strings.Cut(rest, ":")
	value := strings.TrimLeftFunc(after, isSpacing)
	if key = strings.TrimRightFunc(key, isSpacing); !found || key == "" || strings.ContainsAny(key[:1], "#{[") {
		return keyLine{}, false
	}
	return keyLine{line[:len(line)-len(rest)], key, value, keys.spelt(text.Unquote(key)), value != after || after == ""}, true
}

// holds reports whether a later line is part of the key's value.
func (k keyLine) holds(line string) bool {
	column := indentOf(line)
	return k.key != "" && (column > len(k.before) || column == len(k.before) && strings.HasPrefix(line[column:]+" ", "- "))
}

// mayTopDiagram reports whether the line is a finished "variant:" or "to_move:", under which rows need no "table:".
func (k keyLine) mayTopDiagram() bool {
	return (k.name == "variant" || k.name == "to_move") && k.before == "" && withoutComment(k.value) != "" && !opensBlock(k.value)
}

// numbered matches an unquoted title up to the end of a number such as #3, which YAML
// would take for a comment.
var numbered = pattern(`^(?:[\pL\pN][^#]*\s)?#\d+`)

// tidied returns the line as YAML needs it.
func (k keyLine) tidied(line string) string {
	key, value := k.name, withoutComment(k.value)
	first, _ := utf8.DecodeRuneInString(value)
	switch {
	case key == "" && strings.Contains(k.before, "-") && namesVariant(k.key):
		return k.before + strconv.Quote(withoutComment(line[len(k.before):]))
	case key == "" && (!isUserKey(k.key) || !k.spaced):
		return line
	case key == "":
		key = k.key
	case key == "title" && numbered().MatchString(k.value):
		start := numbered().FindString(k.value)
		k.value = strconv.Quote(start[:len(start)-1] + withoutComment(k.value[len(start)-1:]))
	case (key == "position" || key == "title" || key == "author") && strings.Contains(value+" ", ": ") && (unicode.IsLetter(first) || unicode.IsDigit(first)):
		k.value = strconv.Quote(value) // YAML would see a second key
	case !isProseKey(key) && key != "chapters" && key != "translations":
		k.value = text.Plain(k.value)
	}
	return k.before + key + ": " + k.value
}

// isProseKey reports whether a key's value is a person's own words, which are kept to the letter.
func isProseKey(key string) bool {
	return slices.Contains([]string{"title", "author", "introduction", "note", "generator"}, key)
}

// opensBlock reports whether a value is the header of a block, such as "|" or ">-".
func opensBlock(value string) bool {
	header := withoutComment(text.Plain(value))
	return header != "" && (value[0] == '|' || value[0] == '>') && strings.Trim(header[1:], "+-123456789") == ""
}

// rowsUnder returns the lines that belong to a table whose key is in the given
// column: those that are indented, and those of a diagram pasted with no indentation.
func rowsUnder(lines []text.Line, column int) []text.Line {
	for i, line := range lines {
		plain := withPlainIndent(line.Text)
		if indentOf(plain) > column {
			continue
		}
		outdented, words := indentOf(plain) < column, content(line)
		_, isKey := cutKey(plain, nil)
		nextItem := outdented && (words == "-" || strings.HasPrefix(words, "- ") && !isDrawn(words))
		if nextItem || isKey && !isPastedCaption(words, outdented) {
			return lines[:i]
		}
	}
	return lines
}

// isPastedCaption reports whether a line that looks like a key is a caption of the diagram
// above it. One that is also a key is left to YAML, unless it is spelt as show prints it.
func isPastedCaption(words string, outdented bool) bool {
	key, value, isCaption := captionOf(words)
	printed := value != "" && key != "variant" && key != "to_move" && unicode.IsUpper(rune(words[0]))
	return isCaption && words[0] != '-' && (outdented || keyOf(words) == "" || printed)
}

// isFolded reports whether a table's rows follow its key with no | to keep them apart.
func isFolded(value string, rows []text.Line) bool {
	if value = withoutComment(text.Plain(value)); value != "" && !opensBlock(value) && !isDrawn(value) {
		return false
	}
	return slices.ContainsFunc(rows, func(row text.Line) bool { return isLooseRow(row.Text) })
}
