package puzzle

import (
	"regexp"
	"strings"
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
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
