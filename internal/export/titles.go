package export

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// Shown returns a title or a name as an export shows it: on one line, with any
// control character spelt out.
func Shown(title string) string { return text.Printable(text.OneLine(title)) }

// Paragraphs returns the paragraphs of an introduction, which blank lines part, as they are shown.
func Paragraphs(introduction string) []string {
	paragraphs := regexp.MustCompile(`\n\s*\n`).Split(introduction, -1)
	for i, paragraph := range paragraphs {
		paragraphs[i] = Shown(paragraph)
	}
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}

// TranslateTitle translates a title that the program gave: that of a pack of the first
// edition, or one that generate makes of parts, such as "Win in 2-3, simple rule".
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
