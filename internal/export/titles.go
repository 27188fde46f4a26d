package export

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// Shown returns a title or a name as an export shows it: on one line, with any
// control character spelt out.
func Shown(title string) string { return text.Printable(text.OneLine(title)) }

// Isolated is Shown for a page or an SVG. It sets a text that reads from right to left
// apart, so that the numbers and punctuation in it and round it keep their places.
func Isolated(title string) string {
	if title = Shown(title); rightToLeft(title) {
		return "\u2068" + title + "\u2069"
	}
	return title
}

func rightToLeft(words string) bool {
	return strings.ContainsFunc(words, func(letter rune) bool {
		properties, _ := bidi.LookupRune(letter)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	})
}

// Paragraphs returns the paragraphs of an introduction, which blank lines part, as they are shown.
func Paragraphs(introduction string) []string {
	paragraphs := regexp.MustCompile(`\n\s*\n`).Split(introduction, -1)
	for i, paragraph := range paragraphs {
		paragraphs[i] = Shown(paragraph)
	}
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}

// moveNumber matches the number of a move and the start of the move.
var moveNumber = text.Pattern(`(^|[ (\x{a0}])(\d+[.…]) ([a-z_])`)

// Unbroken returns a text in which no line can end with the number of a move.
func Unbroken(words string) string { return moveNumber().ReplaceAllString(words, "$1$2\u00a0$3") }

// TranslateTitle translates a title that generate makes of parts, such as "Win in 2-3, simple rule".
// Any other title is returned as it is.
func TranslateTitle(title string, say *locale.Words) string {
	english := locale.English()
	ids := slices.Sorted(maps.Keys(english.Messages("titles")))
	depths := regexp.MustCompile(`(\d+-)?(\d+)$`)
	parts := strings.Split(title, ", ")
	for i, part := range parts {
		var values []any
		if found := depths.FindStringSubmatch(part); found != nil {
			deepest, _ := strconv.Atoi(found[2]) // it only chooses the plural form
			values = []any{"range", found[0], "n", deepest}
		}
		at := slices.IndexFunc(ids, func(id string) bool { return english.Say(id, values...) == part })
		if at < 0 {
			return title
		}
		parts[i] = say.Say(ids[at], values...)
	}
	return strings.Join(parts, ", ")
}
