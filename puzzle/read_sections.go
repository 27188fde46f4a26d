package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

type sectionKind int

const (
	undecidedSection sectionKind = iota // nothing but blank lines, comments, --- and - so far
	oneLineSection
	diagramSection
	yamlSection
	flowSection // JSON, or YAML in brackets
	rowSection  // a row of a sheet
)

// section is a part of a text that is read on its own.
type section struct {
	kind  sectionKind
	lines []text.Line
	sheet *sheet // the header of a row
	err   error  // if set, the lines are not kept
}

// sections cuts a text into one-line positions, diagrams, documents and rows of CSV. The
// first line of each says what it is. After a one-line position, each line is a section
// until a line of ---, so that a bad line cannot swallow the rest of a list.
func sections(lines iter.Seq2[text.Line, error]) iter.Seq[section] {
	return func(yield func(section) bool) {
		c := cutter{yield: yield}
		for line, err := range lines {
			if errors.Is(err, text.ErrTooLong) {
				line, err = withoutTree(line)
			}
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
	last    sectionKind // the kind of the last section since a line of ---
	open    openSection
	sheet   *sheet // set below a CSV header
}

// openSection is the section being gathered, with what is needed to see where it ends.
type openSection struct {
	section
	size            int    // in bytes
	first, previous string // its first and its latest line with content
	hasRows, hasKey bool
	hasSentence     bool
	dotted          bool // it writes an empty cell as a dot, so --- is no row of it
	closed          bool // a line below its rows has ended the diagram, but for more captions
	printed         bool // it has the sentence of a diagram that the program prints
	belowRows       bool // a blank line or a caption has come since its last row
	depth           int  // how many brackets are open
}

func (c *cutter) take(line text.Line) {
	words := content(line)
	if c.sheet == nil && c.open.showsReport(line, words) {
		c.send(section{err: faultAt(line.Number, CodeSyntax, locale.Error("read.report"))})
		c.stopped, c.open = true, openSection{}
		return
	}
	if c.takeRow(line, words) {
		return
	}
	if words != "" && c.open.endsBefore(line.Text, words) {
		c.finish()
	}
	if c.open.kind == undecidedSection && !c.begin(line, words) {
		return
	}
	c.keep(line)
	if c.open.belowRows = words == "" || isCaption(words); words == "" {
		return
	}
	c.open.note(line.Text, words)
	if c.open.kind == flowSection && c.open.depth <= 0 {
		c.finish()
	}
}

// shortAnswer matches a line of a command's text that starts with the file or the position that it is about.
var shortAnswer = pattern(`^(?:\w:)?[^:#{\["]*\.(?:ya?ml|json)\b.*: |^(?:simple|advanced):[bg]:\S* ?: `)

// showsReport reports whether a line gives the text away as that of a command other than show.
// It goes by shape, and not by words, so that it holds in every language.
func (o *openSection) showsReport(line text.Line, words string) bool {
	if !o.printed || !o.hasRows {
		return o.kind == undecidedSection && strings.Contains(line.Text, " ") && shortAnswer().MatchString(plainLine(line))
	}
	_, isHeader := sheetOf(words)
	said, isSentence := sentenceOf(words)
	startsNext := isSentence && said.winIn+said.saveIn == "" || opensPrinted(words) || namesVariant(words) || isHeader ||
		strings.HasPrefix(strings.TrimPrefix(words, "- "), keyOf(words)+":") || startsFlow(words) || strings.HasPrefix(words, fence)
	return o.belowRows && isProse(words) && !isCaption(words) && !startsNext
}

// opensPrinted reports whether a line is the whole sentence above a printed diagram.
func opensPrinted(words string) bool {
	said, _ := sentenceOf(words)
	return said.variant != "" && said.toMove+said.winner != ""
}

// begin looks at a line while the kind of section is undecided, and reports whether to keep it.
func (c *cutter) begin(line text.Line, words string) bool {
	switch {
	case words == "":
		return len(c.open.lines) > 0
	case strings.HasPrefix(words, fence) || strings.HasPrefix(words, "%YAML"):
		c.open = openSection{}
		return false
	case words == "..." && (c.last == yamlSection || c.last == flowSection):
		return false
	case words == "---":
		c.last = undecidedSection
	case isOneLine(listEntry(line)) || c.last == oneLineSection && !opensPrinted(words):
		c.open = openSection{}
		c.send(section{kind: oneLineSection, lines: []text.Line{line}})
		return false
	case words == "-":
	case startsFlow(words):
		c.open.beginDocument(flowSection)
	case !isDrawn(words) && startsYAML(words):
		c.open.beginDocument(yamlSection)
	default:
		c.open.kind = diagramSection
	}
	return true
}

// fence surrounds text that was copied from Markdown.
const fence = "```"

// beginDocument drops the lines up to the last ---, now that they cannot be rows.
func (o *openSection) beginDocument(kind sectionKind) {
	lines := o.lines
	for i, line := range o.lines {
		if words := content(line); words == "---" || words == "" && len(lines) == len(o.lines)-i {
			lines = o.lines[i+1:]
		}
	}
	*o = openSection{section: section{kind: kind, lines: lines}}
}

// note takes what a line with content shows about the section.
func (o *openSection) note(line, words string) {
	o.previous = text.Plain(line)
	o.first = cmp.Or(o.first, words)
	switch key, _, isCaption := captionOf(words); {
	case o.kind == flowSection:
		if json.Valid([]byte(line)) { // as most lines are, and it opens no bracket
			break
		}
		bare := quotedOrComment().ReplaceAllString(line, "")
		o.depth += strings.Count(bare, "{") + strings.Count(bare, "[") - strings.Count(bare, "}") - strings.Count(bare, "]")
	case words == "---":
	case isDrawn(words):
		o.hasRows, o.dotted = true, o.dotted || strings.Contains(words, ".")
	case isSentence(words):
		o.hasSentence, o.closed = true, o.hasRows
		o.printed = o.printed || opensPrinted(words) && (o.kind == diagramSection || !o.hasKey)
	case isCaption && key == "position":
		o.closed = o.hasRows
	}
	o.hasKey = o.hasKey || o.kind == yamlSection && !o.printed && keyOf(words) != ""
}

var quotedOrComment = pattern(`"(?:[^"\\]|\\.)*"|\B'[^']*'|(?:^| )#.*`)

// endsBefore reports whether a line with content cannot belong to the section.
func (o *openSection) endsBefore(line, words string) bool {
	switch {
	case o.kind == undecidedSection:
		return false
	case o.kind == diagramSection:
		return o.diagramEndsBefore(words)
	case strings.HasPrefix(withPlainIndent(line), " "):
		return false
	case strings.HasPrefix(words, fence):
		return true
	case o.kind == flowSection:
		return words == "---" || words[0] == '{' && o.isCutShort()
	}
	return words == "---" || namesVariant(words) && isOneLine(words) || words[0] == '{' && o.first == ""
}

func (o *openSection) diagramEndsBefore(words string) bool {
	switch {
	case strings.HasPrefix(words, fence) || isOneLine(listEntry(text.Line{Text: words})):
		return true
	case words == "---":
		return o.dotted || o.closed || !o.hasRows && !o.hasSentence
	case isSentence(words):
		return o.hasRows && (o.hasSentence || opensPrinted(words))
	}
	return o.closed && !isCaption(words)
}

// isCutShort reports whether an open object cannot go on with another, as when a line of JSON has lost its end.
func (o *openSection) isCutShort() bool {
	previous := strings.TrimSpace(o.previous)
	return o.first[0] == '{' && (len(o.lines) == 1 || !strings.ContainsAny(previous[len(previous)-1:], ":,["))
}

// keep adds a line to the open section, and refuses the section as soon as it is too large.
func (c *cutter) keep(line text.Line) {
	c.open.size += len(line.Text) + 1
	switch {
	case c.open.size > text.MaxSkipped:
		c.stopped = true
	case c.open.err != nil:
	case c.open.size > text.MaxBytes:
		c.refuse(faultAt(append(c.open.lines, line)[0].Number, CodeLimit, locale.Error("read.large-document")))
	default:
		c.open.lines = append(c.open.lines, line)
	}
}

// refuse reports the open section at once. The rest of it is passed over, so that
// no part of a puzzle is taken for a whole one.
func (c *cutter) refuse(err error) {
	if c.open.err == nil {
		c.stopped = c.stopped || !c.yield(section{err: err})
	}
	if c.last != oneLineSection {
		c.open.err, c.open.lines, c.open.kind = err, nil, cmp.Or(c.open.kind, yamlSection)
	}
}

// fail takes a line that could not be read.
func (c *cutter) fail(number int, err error) {
	if !errors.Is(err, text.ErrTooLong) {
		c.open.err, number = nil, 0 // the input as a whole has failed, and that is always said
	}
	c.refuse(faultAt(number, CodeUnreadable, text.WithoutPath(err)))
	if c.last != oneLineSection {
		c.open.size += text.MaxBytes
		c.stopped = c.stopped || c.open.size > text.MaxSkipped
	}
}

func (c *cutter) finish() {
	open := c.open
	c.open = openSection{}
	if open.err != nil || open.kind == undecidedSection {
		return
	}
	if open.kind == diagramSection && (open.dotted || open.hasSentence && open.first == "---" || !open.hasRows) {
		open.lines = slices.DeleteFunc(open.lines, func(line text.Line) bool { return content(line) == "---" })
	}
	c.send(open.section)
}

func (c *cutter) send(part section) {
	c.last = part.kind
	c.stopped = c.stopped || !c.yield(part)
}
