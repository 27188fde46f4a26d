package puzzle

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Chapter is a named part of a pack. It runs from its first file up to the first
// file of the next chapter. Files before the first chapter belong to none.
type Chapter struct {
	Title        string
	Introduction string
	Translations Translations
	// First is one of the pack's Puzzles, or "" while the chapter is empty.
	First    string
	UserKeys []UserKey
}

const chaptersExample = "chapters: [{title: Blocks, first: second.yaml}]"

var chapterSchema = schema{"title: Blocks", "introduction: Stop the line first.", translationsExample, "first: second.yaml"}

// chapters reads a list of chapters, and returns the line of each one's first file.
func (f field) chapters() (chapters []Chapter, lines []int, err error) {
	notKeys := func(item *yaml.Node) bool { return item.Kind != yaml.MappingNode }
	if f.value.Kind != yaml.SequenceNode || slices.ContainsFunc(f.value.Content, notKeys) {
		return nil, nil, locale.Error("packfile.chapters")
	}
	for _, item := range f.value.Content {
		var c Chapter
		line := 0
		c.UserKeys, err = chapterSchema.read(item, func(f field) (err error) {
			switch f.key {
			case "translations":
				c.Translations, err = f.translations(headingSchema)
				return err
			case "first":
				line = f.line
			}
			return texts{"title": &c.Title, "introduction": &c.Introduction, "first": &c.First}.set(f)
		})
		if err != nil {
			return nil, nil, err
		}
		if line == 0 || strings.TrimSpace(c.Title) == "" {
			return nil, nil, faultAt(item.Line, CodeBadValue, locale.Error("packfile.chapter-keys"))
		}
		if c.First != "" {
			c.First = cleanFileName(c.First)
		}
		chapters, lines = append(chapters, c), append(lines, line)
	}
	return chapters, lines, nil
}

// checkChapters tests that the chapters start on listed files, in order, and spells those as the list does.
func (p *Pack) checkChapters(lines []int) error {
	previous := -1
	for i, c := range p.Chapters {
		first := norm.NFC.String(c.First)
		switch at := slices.IndexFunc(p.Puzzles, func(name string) bool { return norm.NFC.String(name) == first }); {
		case c.First == "":
		case at < 0:
			return faultAt(lines[i], CodeBadValue, locale.Error("packfile.chapter-unlisted", "title", quoteShort(c.Title), "file", quoteShort(c.First)))
		case at <= previous:
			return faultAt(lines[i], CodeBadValue, locale.Error("packfile.chapter-order", "title", quoteShort(c.Title)))
		default:
			previous, p.Chapters[i].First = at, p.Puzzles[at]
		}
	}
	return nil
}

func (c Chapter) node() (*yaml.Node, error) {
	keys := newMapping()
	keys.text("title", c.Title)
	keys.text("introduction", c.Introduction)
	keys.nest("translations", c.Translations.node())
	keys.put("first", textNode(c.First))
	return keys.Node, keys.userKeys(c.UserKeys)
}
