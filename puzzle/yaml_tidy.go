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
func tidy(lines []text.Line, keys schema) (source string, tables map[int][]text.Line, err error) {
	var out strings.Builder
	tables = map[int][]text.Line{}
	lines = withoutLeadingTabs(lines)
	if startsFlow(content(lines[0])) {
		for _, line := range lines {
			if content(line) != "" { // so that JSON with comments is still JSON
				out.WriteString(withPlainIndent(line.Text))
			}
			out.WriteByte('\n')
		}
		return out.String(), nil, nil
	}
	var owner keyLine // the latest key, whose value may go on over the next lines
	hasTable := false
	for i := 0; i < len(lines); i++ {
		line := withPlainIndent(lines[i].Text)
		entry, isKey := cutKey(line)
		switch {
		case !hasTable && owner.precedesBareRow(line, keys):
			rows := rowsUnder(lines[i:], 0)
			tables[lines[i].Number], hasTable = rows, true
			line = `table: ""` + strings.Repeat("\n", len(rows)-1)
			i += len(rows) - 1
		case owner.holds(line):
			if opensBlock(owner.value) && strings.HasPrefix(lines[i].Text, " ") {
				line = lines[i].Text
			}
		case isKey:
			key, _ := keys.find(text.Unquote(entry.key))
			owner, line = entry, entry.tidied(key, line)
			if withoutComment(entry.value) == "" && key != "table" && !isProseKey(key) && !isUserKey(entry.key) {
				owner = keyLine{} // the keys under it are tidied too
			}
			if key != "table" {
				break
			}
			hasTable = true
			if rows := rowsUnder(lines[i+1:], len(entry.before)); opensBlock(entry.value) && entry.value[0] == '|' {
				tables[lines[i].Number] = rows
				line = entry.before + `table: ""` + strings.Repeat("\n", len(rows))
				i += len(rows)
			} else if isFolded(entry.value, rows) {
				return "", nil, faultAt(lines[i].Number, CodeAmbiguous, errFolded)
			}
		case owner.key != "" && isLooseRow(line):
			return "", nil, faultAt(lines[i].Number, CodeSyntax, locale.Error("read.loose-row"))
		}
		out.WriteString(lineBreaks.Replace(line) + "\n")
	}
	return out.String(), tables, nil
}

// withoutLeadingTabs makes a tab as wide as one step of the lines that are indented with spaces.
func withoutLeadingTabs(lines []text.Line) []text.Line {
	step := len(tabStop)
	for _, line := range lines {
		if indent := indentOf(line.Text); 0 < indent && indent < step && content(line) != "" {
			step = indent
		}
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		rest := strings.TrimLeft(line.Text, "\t")
		lines[i].Text = strings.Repeat(" ", step*(len(line.Text)-len(rest))) + rest
	}
	return lines
}

const tabStop = "    "

// isLooseRow reports whether a line is drawn, and is nothing that YAML would use.
func isLooseRow(line string) bool {
	line = withoutComment(text.Plain(line))
	return isDrawn(line) && !strings.HasPrefix(line+" ", "- ") && !strings.HasPrefix(line, "-\t") && line != "---" && line != "..."
}

// lineBreaks keeps YAML's count of lines the same as an editor's.
var lineBreaks = strings.NewReplacer("\u0085", " ", "\u2028", " ", "\u2029", " ")

// withPlainIndent indents a line with ordinary spaces, and drops other spaces from its end.
func withPlainIndent(line string) string {
	rest := strings.TrimLeftFunc(line, isSpacing)
	indent := strings.ReplaceAll(text.Plain(line[:len(line)-len(rest)]), "\t", tabStop)
	if after, isItem := strings.CutPrefix(rest, "-"); isItem && strings.IndexFunc(after, isSpacing) == 0 {
		item := strings.TrimLeftFunc(after, isSpacing)
		rest = "-" + strings.ReplaceAll(text.Plain(after[:len(after)-len(item)]), "\t", tabStop[1:]) + item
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

// holds reports whether a later line is part of the key's value.
func (k keyLine) holds(line string) bool {
	column := indentOf(line)
	return k.key != "" && (column > len(k.before) || column == len(k.before) && strings.HasPrefix(line[column:]+" ", "- "))
}

// precedesBareRow reports whether a later line starts a diagram that has no "table:" of
// its own, below a finished "variant:" or "to_move:".
func (k keyLine) precedesBareRow(line string, keys schema) bool {
	key, _ := keys.find(text.Unquote(k.key))
	value := withoutComment(k.value)
	_, isKey := cutKey(line)
	return (key == "variant" || key == "to_move") && k.before == "" && value != "" && !opensBlock(value) && !isKey && isLooseRow(line)
}

// numbered matches an unquoted title up to the end of a number such as #3, which YAML
// would take for a comment.
var numbered = pattern(`^(?:[\pL\pN][^#]*\s)?#\d+`)

// tidied returns the line as YAML needs it; key is the format's name for its key, if it has one.
func (k keyLine) tidied(key, line string) string {
	value := withoutComment(k.value)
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
		_, isKey := cutKey(plain)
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
