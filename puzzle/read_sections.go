package puzzle

import (
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// drafts yields what a text says of each of its puzzles. It yields at least once.
func drafts(r io.Reader, options ReadOptions) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		next, stop := iter.Pull2(text.Lines(r))
		defer stop()
		c, empty := cutter{next: next, options: options}, true
		for !c.over {
			c.lines, c.size, c.err = nil, 0, nil
			found := c.section()
			if c.err != nil {
				found = refused(c.err)
			}
			for _, d := range found {
				if empty = false; !yield(d) {
					return
				}
			}
		}
		if empty {
			yield(draft{err: coded(CodeEmpty, locale.Error("read.empty"))})
		}
	}
}

// cutter cuts a text into sections, each of which is read on its own: one-line positions,
// diagrams, documents and rows of CSV. It reads no further than it must to see where one ends.
type cutter struct {
	next    func() (text.Line, error, bool)
	options ReadOptions
	over    bool // the text has ended, or the rest of it is not to be read

	line    text.Line // the line ahead
	words   string    // its content
	waiting bool      // it has not been taken yet

	lines []text.Line // the section so far
	size  int         // in bytes
	err   error       // why it is refused whole, so that no part of a puzzle is taken for one

	// Until a line of ---, each line below a position or a header is a section, so
	// that a bad one cannot swallow the rest.
	inList bool
	sheet  *sheet
	// Until then too, a line of dots is the end of a document, and no row of a diagram.
	afterDocument bool
}

// more reports whether there is a line ahead.
func (c *cutter) more() bool {
	if !c.waiting && !c.over {
		line, err, found := c.next()
		if errors.Is(err, text.ErrTooLong) {
			line, err = withoutTree(line), nil // if it is still too long, keep refuses it
		} else if err != nil {
			c.err = err
		}
		c.line, c.words, c.waiting, c.over = line, content(line), true, !found || err != nil
	}
	return !c.over
}

// keep adds the line ahead to the section.
func (c *cutter) keep() {
	c.size += len(c.line.Text) + 1
	c.waiting, c.over = false, c.size > text.MaxSkipped
	switch {
	case c.err != nil:
	case len(c.line.Text) > text.MaxBytes:
		c.err = faultAt(c.line.Number, CodeLimit, text.ErrTooLong)
	case c.size > text.MaxBytes && len(c.lines) > 0:
		c.err = faultAt(c.lines[0].Number, CodeLimit, locale.Error("read.large-document"))
	default:
		c.lines = append(c.lines, c.line)
	}
}

// fence surrounds text that was copied from Markdown.
const fence = "```"

// shortAnswer matches a line of a command's text that starts with the file or the position that it is about.
var shortAnswer = pattern(`^(?:\w:)?[^:#{\["]*\.(?:ya?ml|json)\b.*: |^(?:simple|advanced):[bg]:\S* ?: `)

// section reads the next section. Its first line with content says what it is.
func (c *cutter) section() []draft {
	// A lone dash may yet be a row of a diagram, or start a list.
	for c.more() && c.sheet == nil && (c.words == "-" && !c.inList || c.words == "" && c.lines != nil) {
		c.keep()
	}
	switch header := sheetOf(c.line); {
	case c.over:
	case c.words == "---", c.words == "..." && c.afterDocument:
		c.inList, c.afterDocument, c.sheet, c.waiting = false, false, nil, false
	case header != nil, strings.HasPrefix(c.words, fence), strings.HasPrefix(c.words, "%YAML"):
		c.sheet, c.waiting = header, false
	case c.sheet != nil:
		return c.row()
	case c.words == "":
		c.waiting = false
	case strings.Contains(c.line.Text, " ") && shortAnswer().MatchString(text.Plain(c.line.Text)):
		c.refuseReport()
	case isOneLine(listEntry(c.words)) || c.inList && !opensPrinted(c.words):
		c.keep()
		c.inList = true
		return []draft{draftOnLine(c.line.Number, listEntry(c.words))}
	case startsFlow(c.words) || !isDrawn(c.words) && startsYAML(c.words):
		return c.document()
	default:
		return c.diagram()
	}
	return nil
}

// document reads YAML or JSON.
func (c *cutter) document() []draft {
	if c.afterDocument = true; startsFlow(c.words) {
		c.keepFlow()
	} else {
		c.keepBlock()
	}
	if c.err != nil {
		return nil
	}
	root, err := parseDocument(c.lines, puzzleKeys)
	if root == nil {
		c.err = err
		return nil
	}
	return draftsOf(root)
}

// atMargin reports whether the line ahead has content and no indentation.
func (c *cutter) atMargin() bool {
	return c.words != "" && !strings.HasPrefix(withPlainIndent(c.line.Text), " ")
}

func (c *cutter) atDocumentEnd() bool {
	return c.atMargin() && (c.words == "---" || strings.HasPrefix(c.words, fence))
}

// keepBlock keeps a document of keys or items, each on lines of its own. A line of dots
// ends it, unless that may be a row of a diagram that was pasted with no indentation.
func (c *cutter) keepBlock() {
	for hasKey, inRows := false, false; c.more() && !c.atDocumentEnd(); c.keep() {
		if c.atMargin() && (namesVariant(c.words) && isOneLine(c.words) || c.words == "..." && !inRows) {
			return
		}
		key := keyOf(c.words)
		if hasKey = hasKey || key != ""; !hasKey && c.atMargin() && opensPrinted(c.words) {
			c.refuseReport() // what stands above it is a command's heading
			return
		} else if c.words != "" {
			inRows = c.atMargin() && isDrawn(c.words) || key == "table" || key == "variant" || key == "to_move"
		}
	}
}

var quotedOrComment = pattern(`"(?:[^"\\]|\\.)*"|\B'[^']*'|(?:^| )#.*`)

// keepFlow keeps JSON, or YAML in brackets, until they are closed.
func (c *cutter) keepFlow() {
	isObject, mayNest, depth := c.words[0] == '{', true, 0
	// An object that cannot be part of this one shows that a line of JSON has lost its end.
	for first := c.line.Number; c.more() && !c.atDocumentEnd() && (mayNest || !c.atMargin() || c.words[0] != '{'); {
		if c.keep(); c.words == "" {
			continue
		}
		if !json.Valid([]byte(c.line.Text)) { // most lines are, and so open no bracket
			bare := quotedOrComment().ReplaceAllString(c.line.Text, "")
			depth += strings.Count(bare, "{") + strings.Count(bare, "[") - strings.Count(bare, "}") - strings.Count(bare, "]")
		}
		if depth <= 0 {
			return
		}
		mayNest = !isObject || c.line.Number > first && strings.ContainsAny(c.words[len(c.words)-1:], ":,[")
	}
}

// diagram reads lines that are outside any document.
func (c *cutter) diagram() []draft {
	var seen outline
	for c.inList = false; c.more(); c.keep() {
		if !seen.rows && sheetOf(c.line) != nil {
			return nil // these were words above a header, such as a title or "sep=;"
		}
		if seen.printed && seen.belowRows && isRemarkOnDiagram(c.words) {
			c.refuseReport()
		}
		if c.over || seen.endsBefore(c.words) {
			break
		}
		seen.note(c.words)
	}
	if c.err != nil {
		return nil
	}
	return bareDiagrams(c.lines, c.options)
}

// outline is what the lines of a diagram have shown so far of where it ends.
type outline struct {
	rows, sentence bool
	printed        bool // the sentence is one that the program prints
	belowRows      bool // a blank line or a caption has come since its last row
	closed         bool // a line below its rows has ended it, but for more captions
}

func (o *outline) note(words string) {
	key, _, isCaption := captionOf(words)
	o.belowRows = o.rows && (words == "" || isCaption)
	switch {
	case isDrawn(words):
		o.rows = true
	case isSentence(words):
		o.sentence, o.closed, o.printed = true, o.rows, o.printed || opensPrinted(words)
	case key == "position":
		o.closed = o.rows
	}
}

func (o *outline) endsBefore(words string) bool {
	switch {
	case words == "---", strings.HasPrefix(words, fence), isOneLine(listEntry(words)), strings.HasPrefix(words, "{"):
		return true
	case isSentence(words):
		return o.rows && (o.sentence || opensPrinted(words))
	}
	return o.closed && words != "" && !isCaption(words)
}

// isRemarkOnDiagram reports whether a line below a printed diagram is neither its caption nor the start of another section.
func isRemarkOnDiagram(words string) bool {
	said := sentenceOf(words)
	startsNext := len(said) > 0 && said["win_in"]+said["save_in"] == "" || opensPrinted(words) || namesVariant(words) || sheetOf(text.Line{Text: words}) != nil ||
		strings.HasPrefix(strings.TrimPrefix(words, "- "), keyOf(words)+":") || startsFlow(words) || strings.HasPrefix(words, fence)
	return isProse(words) && !isCaption(words) && !startsNext
}

// refuseReport gives up on the text of a command other than show. That is known by
// its shape, and not by its words, so that it holds in every language.
func (c *cutter) refuseReport() {
	c.over, c.err = true, faultAt(c.line.Number, CodeSyntax, locale.Error("read.report"))
}

// opensPrinted reports whether a line is the whole sentence above a printed diagram.
func opensPrinted(words string) bool {
	said := sentenceOf(words)
	return said["variant"] != "" && said["to_move"] != ""
}
