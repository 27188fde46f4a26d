package puzzle

import (
	"regexp"
	"strings"
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// A report is the saved text of a command such as solve, check, explain or analyze.
// Each position in it is a diagram as show prints one, which may carry labels, and
// is followed by remarks. Only the diagram is read.

// opensReport reports whether a line is the whole sentence above a printed diagram.
func opensReport(words string) bool {
	variant, toMove, winner, _ := sentenceParts(words)
	return variant != "" && toMove+winner != ""
}

// startsRemarks reports whether a line is the first of the remarks under a printed diagram.
func (o *openSection) startsRemarks(words string) bool {
	return o.printed && o.hasRows && o.belowRows && isProse(words) && !isCaption(words) && !endsRemarks(words, words)
}

// endsRemarks reports whether a line starts something else to read. No remark looks
// like a diagram, and none that stands at the margin looks like a position or a file.
func endsRemarks(line, words string) bool {
	if _, isHeader := headerStart(words); isHeader && len(words) > 1 || isSentence(words) {
		return true
	}
	if isDrawn(words) && (strings.Contains(" "+words, " .") || strings.ContainsAny(words, "BG")) {
		return true
	}
	written, _, _ := strings.Cut(strings.TrimPrefix(words, "- "), ":")
	key, _ := puzzleSchema.find(written)
	return indentOf(line) == 0 && (key != "" && key == written || namesVariant(words) && !strings.Contains(words, " ") ||
		words == "---" || startsFlow(words) || strings.HasPrefix(words, fence) || isSheetHeader(words))
}

// soundVerdict matches what check prints for a sound puzzle of a folder. Its captions
// follow on the same text line, with semicolons between them.
var soundVerdict = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^.*: sound, a (?:win|save) in \d+(?:, \w+)?(?:; (Position: .*))?$`)
})

// takeVerdict takes a line that soundVerdict matches outside any document, and reports whether it did.
func (c *cutter) takeVerdict(line text.Line) bool {
	if c.open.kind > diagramSection || c.sheet != nil || !strings.Contains(line.Text, ": sound, ") || isComment(line) {
		return false
	}
	found := soundVerdict().FindStringSubmatch(strings.TrimSpace(plainLine(line)))
	if found != nil {
		c.finish()
		c.send(section{kind: verdictSection, lines: []text.Line{{Number: line.Number, Text: found[1]}}})
		c.inRemarks = true
	}
	return found != nil
}

// readVerdict returns the position that the captions of a verdict give.
func readVerdict(captions text.Line, options ReadOptions) (Position, error) {
	if captions.Text == "" {
		return Position{}, faultf(captions.Number, CodeBadValue, "this verdict holds no position: name its file, or save the output of check with >")
	}
	said := statements{line: captions.Number}
	for caption := range strings.SplitSeq(captions.Text, "; ") {
		if !isCaption(caption) {
			return Position{}, strayLine(captions.Number, caption)
		}
		if err := said.readCaption(captions.Number, caption); err != nil {
			return Position{}, faultAt(captions.Number, CodeInvalidPosition, err)
		}
	}
	return said.position(options)
}

var label = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\pL?)([+-]\d+|[=?*!])+`) })

// withoutLabels rubs out marks such as +2 from a row: a label follows a tile, or stands for an empty cell.
func withoutLabels(line text.Line) text.Line {
	plain := plainLine(line)
	if _, _, isRow := cutRowName(plain); !isRow {
		return line
	}
	rubbed := label().ReplaceAllStringFunc(plain, func(found string) string {
		cell := "."
		if strings.ContainsAny(found[:1], tileLetters) {
			cell = found[:1]
		}
		return cell + strings.Repeat(" ", len(found)-1)
	})
	if isDrawn(rubbed) {
		line.Text = rubbed
	}
	return line
}
