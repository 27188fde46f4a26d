package puzzle

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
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
		return nil, nil, errors.New("a list is expected, with a title and a first file in each item")
	}
	for _, item := range f.value.Content {
		var c Chapter
		line := 0
		c.UserKeys, err = chapterSchema.read(item, func(f field) error {
			if f.key == "first" {
				line = f.line
			}
			return c.set(f)
		})
		if err != nil {
			return nil, nil, err
		}
		if line == 0 || strings.TrimSpace(c.Title) == "" {
			return nil, nil, faultf(item.Line, CodeBadValue, `a chapter needs a title and the file that it starts with, `+
				`as in "title: Blocks" and "first: second.yaml"`)
		}
		chapters, lines = append(chapters, c), append(lines, line)
	}
	return chapters, lines, nil
}

func (c *Chapter) set(f field) (err error) {
	switch f.key {
	case "title":
		c.Title, err = f.text()
	case "introduction":
		c.Introduction, err = f.text()
	case "translations":
		c.Translations, err = f.translations(headingSchema)
	case "first":
		if c.First, err = f.text(); c.First != "" {
			c.First = cleanFileName(c.First)
		}
	}
	return err
}

// checkChapters tests that the chapters start on listed files, in order.
func (p *Pack) checkChapters(lines []int) error {
	previous := -1
	for i, c := range p.Chapters {
		switch at := slices.Index(p.Puzzles, c.First); {
		case c.First == "":
		case at < 0:
			return faultf(lines[i], CodeBadValue, "the chapter %s starts with %s, which is not listed under puzzles",
				quoteShort(c.Title), quoteShort(c.First))
		case at <= previous:
			return faultf(lines[i], CodeBadValue, "the chapter %s does not start after the one before it: "+
				"list the chapters in the order of their puzzles", quoteShort(c.Title))
		default:
			previous = at
		}
	}
	return nil
}

func (w *fileWriter) chapters(chapters []Chapter) error {
	var list fileWriter
	for _, c := range chapters {
		var keys fileWriter
		keys.text("title", c.Title)
		keys.text("introduction", c.Introduction)
		keys.translations(c.Translations)
		keys.put("first", String(c.First))
		if err := keys.userKeys(c.UserKeys); err != nil {
			return err
		}
		list.WriteString("- " + keys.indented()[len("- "):])
	}
	w.nest("chapters", &list)
	return nil
}
