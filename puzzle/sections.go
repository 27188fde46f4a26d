package puzzle

import (
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

type sectionKind int

const (
	undecidedSection sectionKind = iota // nothing but blank lines, comments and --- so far
	oneLineSection
	diagramSection
	yamlSection
	flowSection // JSON, or YAML in brackets
)

// section is a part of a text that is read on its own.
type section struct {
	kind  sectionKind
	lines []text.Line
	err   error // if set, the lines are not kept
}

// sections cuts a text into one-line positions, diagrams and documents. The first
// line of each says what it is. After a one-line position, each line is a section
// until a line of ---, so that a bad line cannot swallow the rest of a list.
func sections(lines iter.Seq2[text.Line, error]) iter.Seq[section] {
	return func(yield func(section) bool) {
		c := cutter{yield: yield}
		for line, err := range lines {
			if err != nil {
				c.fail(line.Number, err)
			} else {
				c.take(line)
			}
			if c.stopped {
				return
			}
		}
		c.finish()
	}
}

type cutter struct {
	yield   func(section) bool
	stopped bool
	inList  bool
	openSection
}

// openSection is the section being gathered, with what is needed to see where it ends.
type openSection struct {
	section
	size     int
	previous string // the last line with content, with its indentation
	hasRows  bool
	dotted   bool // it writes an empty cell as a dot, so --- is no row of it
	closed   bool // it has had the caption that ends a diagram
	brackets brackets
}

// content returns a line without its comment and its outer spaces.
func content(line text.Line) string { return withoutComment(text.Plain(line.Text)) }

func (c *cutter) take(line text.Line) {
	words := content(line)
	if c.endsBefore(line.Text, words) {
		c.finish()
	}
	if c.kind == undecidedSection && !c.begin(line, words) {
		return
	}
	c.keep(line)
	if words != "" {
		c.previous = text.Plain(line.Text)
	}
	if c.kind != flowSection && words != "---" && isDrawn(words) {
		c.hasRows, c.dotted = true, c.dotted || strings.Contains(words, ".")
	}
	if name, _ := captionName(words); name == "position" && c.hasRows {
		c.closed = true
	}
	if c.kind == flowSection && c.brackets.closedBy(line.Text) {
		c.finish()
	}
}

// begin looks at a line when no section is open, and reports whether to keep it.
func (c *cutter) begin(line text.Line, words string) bool {
	switch {
	case words == "" || strings.HasPrefix(words, "```") || strings.HasPrefix(words, "%YAML"):
		if len(c.lines) > 0 {
			c.keep(text.Line{Number: line.Number})
		}
		return false
	case words == "---":
		c.inList = false
		return true
	case c.inList || isOneLine(listEntry(line).Text):
		c.inList, c.openSection = true, openSection{}
		c.send(section{kind: oneLineSection, lines: []text.Line{line}})
		return false
	case startsFlow(words):
		c.openSection = openSection{section: section{kind: flowSection}}
	case !isDrawn(words) && startsYAML(words):
		c.openSection = openSection{section: section{kind: yamlSection}}
	default:
		c.kind = diagramSection
	}
	return true
}

// endsBefore reports whether a line cannot belong to the open section.
func (c *cutter) endsBefore(line, words string) bool {
	if c.kind == undecidedSection || words == "" {
		return false
	}
	atMargin := !strings.HasPrefix(withPlainIndent(line), " ")
	switch {
	case atMargin && strings.HasPrefix(words, "```"):
		return true
	case c.kind == flowSection:
		// A line of JSON that was cut short ends where the next one starts.
		previous := strings.TrimSpace(c.previous)
		return atMargin && (words == "---" || words[0] == '{' && !strings.HasPrefix(strings.TrimSpace(c.first()), "[") &&
			(len(c.lines) == 1 || !strings.ContainsAny(previous[len(previous)-1:], ":,[")))
	case c.kind == diagramSection:
		return words == "---" && (c.dotted || c.closed) || c.closed && !isCaption(words) || c.hasRows && isSentence(words) && c.hasSentence() ||
			isOneLine(words)
	case !atMargin:
		return false
	case words == "---":
		return c.dotted && c.hasRows || !c.inFlushTable()
	case words == "...":
		return !c.inFlushTable()
	}
	return strings.HasPrefix(words, "--- ") && !isDrawn(words) || namesVariant(words) && isOneLine(words)
}

func (c *cutter) first() string {
	if len(c.lines) == 0 {
		return ""
	}
	return c.lines[0].Text
}

func (c *cutter) hasSentence() bool {
	return slices.ContainsFunc(c.lines, func(line text.Line) bool { return isSentence(content(line)) })
}

// inFlushTable reports whether a table's rows are being written with no indentation,
// so that --- or ... is a row of three empty cells.
func (c *cutter) inFlushTable() bool {
	if entry, isKey := cutKey(c.previous); isKey {
		return squeezed(entry.key) == "table" && opensBlock(entry.value)
	}
	return isDrawn(c.previous) && !strings.ContainsAny(c.previous, " \t")
}

// keep adds a line to the open section, and refuses the section as soon as it is too large.
func (c *cutter) keep(line text.Line) {
	c.size += len(line.Text) + 1
	switch {
	case c.size > text.MaxSkipped:
		c.stopped = true
	case c.err != nil:
	case c.size > text.MaxBytes:
		c.refuse(faultf(c.startLine(line), codeLimit, "the document that starts here is larger than the limit of 1 MB: "+
			"put a line of --- between puzzles, or write JSON with one on each line"))
	default:
		c.lines = append(c.lines, line)
	}
}

func (c *cutter) startLine(otherwise text.Line) int {
	if len(c.lines) == 0 {
		return otherwise.Number
	}
	return c.lines[0].Number
}

// refuse reports the open section at once; the rest of it is passed over.
func (c *cutter) refuse(err error) {
	if c.err == nil {
		c.send(section{err: err})
	}
	c.err, c.lines = err, nil
}

// fail takes a line that could not be read.
func (c *cutter) fail(number int, err error) {
	if !errors.Is(err, text.ErrTooLong) && !errors.Is(err, text.ErrBinary) {
		number = 0
	}
	c.refuse(faultAt(number, codeUnreadable, err))
	if c.size += text.MaxBytes; c.kind == undecidedSection {
		c.openSection = openSection{}
	}
}

func (c *cutter) finish() {
	open := c.openSection
	c.openSection = openSection{}
	if open.err != nil || open.kind == undecidedSection {
		return
	}
	if open.kind == diagramSection && (open.dotted || !open.hasRows) {
		open.lines = slices.DeleteFunc(open.lines, func(line text.Line) bool { return content(line) == "---" })
	}
	c.send(open.section)
}

func (c *cutter) send(part section) { c.stopped = c.stopped || !c.yield(part) }

// listEntry returns a line of a list without its comment, and without the quotes
// and separators that a spreadsheet adds.
func listEntry(line text.Line) text.Line {
	line.Text = text.Unquote(strings.TrimRight(content(line), ",; \t"))
	return line
}

// isOneLine reports whether a line has the look of a one-line position, right or wrong.
func isOneLine(words string) bool {
	first, rest, found := strings.Cut(words, ":")
	if !found || namesVariant(words) {
		return found
	}
	if key, _ := puzzleSchema.find(first); key != "" || isUserKey(first) || strings.ContainsAny(first, " \t\"'{[") {
		return false
	}
	return strings.Contains(rest, ":") && strings.IndexFunc(rest, unicode.IsSpace) != 0
}

func namesVariant(words string) bool {
	first, _, _ := strings.Cut(words, ":")
	_, err := ParseVariant(first)
	return err == nil
}

func startsFlow(words string) bool {
	return strings.IndexAny(strings.TrimSpace(words), "{[") == 0
}

func startsYAML(words string) bool {
	return strings.Contains(words, ":") || strings.HasPrefix(words, "- ") || strings.HasPrefix(words, "--- ")
}

// brackets follows the nesting of JSON from line to line.
type brackets struct{ depth int }

// closedBy reports whether every bracket is closed at the end of a line.
func (b *brackets) closedBy(line string) bool {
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
