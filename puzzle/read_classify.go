package puzzle

import (
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// This file tells what kind of line a line is meant to be, whether or not it is correct.

// pattern is short for text.Pattern, which this package uses throughout.
var pattern = text.Pattern

// content returns a line without its comment and its outer spaces.
func content(line text.Line) string { return withoutComment(plainLine(line)) }

func plainLine(line text.Line) string { return text.Plain(text.Uncoloured(line.Text)) }

// withoutComment drops a comment that starts with #, or a whole line that starts
// with "// ", and the spaces around what is left.
func withoutComment(line string) string {
	if words := strings.TrimSpace(line); strings.HasPrefix(words, "// ") && !isDrawn(words) {
		return ""
	}
	for i := range len(line) {
		if line[i] == '#' && (i == 0 || line[i-1] == ' ' || line[i-1] == '\t') {
			return strings.TrimSpace(line[:i])
		}
	}
	return strings.TrimSpace(line)
}

// listEntry returns the content of a line of a list without the quotes and separators that a spreadsheet adds.
func listEntry(words string) string { return text.Unquote(strings.TrimRight(words, ",; \t")) }

// isOneLine reports whether a line has the look of a one-line position, right or wrong.
func isOneLine(words string) bool {
	first, rest, found := strings.Cut(words, ":")
	if !found || namesVariant(words) {
		return found
	}
	if keyOf(words) != "" || isUserKey(first) || strings.ContainsAny(first, " \t\"'{[") {
		return false
	}
	return strings.Contains(rest, ":") && strings.IndexFunc(rest, unicode.IsSpace) != 0
}

// keyOf returns the key of a puzzle file that a line starts with, or "".
func keyOf(words string) string {
	if before, _, found := strings.Cut(strings.TrimPrefix(words, "- "), ":"); found {
		return puzzleKeys.spelt(text.Unquote(before))
	}
	return ""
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

// isDrawn reports whether a line has the look of a row or a header, right or wrong.
func isDrawn(line string) bool {
	if _, isHeader := headerStart(line); isHeader && len(strings.TrimSpace(line)) > 1 {
		return true
	}
	return strings.TrimSpace(line) != "" && strings.Trim(line, tileLetters+"xX0123456789/ \t"+emptyMarks+decoration) == ""
}

// isProse reports whether a line has a word that is no attempt at tiles, as a title would.
func isProse(line string) bool {
	others := 0
	for _, letter := range line {
		if unicode.IsSpace(letter) {
			others = 0
		} else if unicode.IsLetter(letter) && !strings.ContainsRune(tileLetters, letter) {
			if others++; others == 2 {
				return !isDrawn(line)
			}
		}
	}
	return false
}
