package puzzle

import (
	"errors"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// readBare yields the diagram in some lines that are outside any document. Blank lines
// mean nothing inside a diagram, so they part diagrams only if no other reading is valid.
func readBare(lines []text.Line, options ReadOptions, yield func(Position, error) bool) {
	if !slices.ContainsFunc(lines, func(line text.Line) bool { return isDrawn(content(line)) }) {
		for _, line := range strayLines(lines) {
			if !yield(Position{}, strayLine(line.Number, content(line))) {
				return
			}
		}
		return
	}
	whole, err := readOneBare(lines, options)
	parts := paragraphs(lines)
	switch {
	case len(parts) < 2 || slices.ContainsFunc(parts, func(part []text.Line) bool { return !standsAlone(part, options) }):
		yield(whole, err)
	case fits(err):
		yield(Position{}, faultf(parts[1][0].Number-1, CodeAmbiguous, "this blank line may end a diagram, or lie inside one: "+
			`remove it, or start each diagram with a line such as "Blue to move."`))
	default:
		for _, part := range parts {
			if !yield(readOneBare(part, options)) {
				return
			}
		}
	}
}

// strayLines returns the lines to blame where there is no row. A sentence such as
// "Green to move" is at fault only if it is all there is.
func strayLines(lines []text.Line) []text.Line {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line text.Line) bool { return content(line) == "" })
	if len(lines) > 1 && isSentence(content(lines[0])) {
		return lines[1:]
	}
	return lines
}

func strayLine(number int, words string) error {
	before, _, found := strings.Cut(words, ":")
	if key, _ := puzzleSchema.find(before); found && key != "" {
		return faultf(number, CodeSyntax, "the key %s cannot stand among the rows of a diagram: start each key at the margin, and write %s",
			key, tableExample)
	}
	return faultf(number, CodeSyntax, `%s is not a position such as %s, a row of a diagram such as ". B G", `+
		`or a key such as "variant: simple"; start a comment with #`, quoteShort(words), positionExample)
}

func readOneBare(lines []text.Line, options ReadOptions) (Position, error) {
	said := statements{line: lines[0].Number}
	if err := said.readDiagram(said.line, lines); err != nil {
		return Position{}, err
	}
	return said.position(options)
}

// fits reports whether a reading gave a valid table, even if it did not settle who is to move.
func fits(err error) bool { return err == nil || errors.Is(err, errWhoMoves) }

// paragraphs splits lines at blank ones, and drops comments.
func paragraphs(lines []text.Line) (parts [][]text.Line) {
	open := false
	for _, line := range lines {
		switch {
		case withPlainIndent(line.Text) == "":
			open = false
		case content(line) == "":
		case open:
			parts[len(parts)-1] = append(parts[len(parts)-1], line)
		default:
			parts, open = append(parts, []text.Line{line}), true
		}
	}
	return parts
}

// standsAlone reports whether some lines are a valid diagram with several rows, and with tiles.
func standsAlone(lines []text.Line, options ReadOptions) bool {
	hasTiles := slices.ContainsFunc(lines, func(line text.Line) bool {
		return isDrawn(content(line)) && strings.ContainsAny(content(line), "BGVbgv")
	})
	if len(lines) < 2 || !hasTiles {
		return false
	}
	_, err := readOneBare(lines, options)
	return fits(err)
}
