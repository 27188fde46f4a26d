package puzzle

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// PackFile is the name of the file that makes a folder a pack.
const PackFile = "pack.yaml"

// Pack is what a pack.yaml says. Every field may be left at its zero value.
type Pack struct {
	Title        string
	Author       string `json:",omitempty"`
	Introduction string `json:",omitempty"`
	// Translations holds the title and the introduction in other languages.
	Translations Translations `json:",omitempty"`

	Generator string            // the version of the generator
	Seed      *uint64           // nil if the pack was not generated
	Options   map[string]string // the options that chose the puzzles; a list is joined by commas
	Note      string            // how the pack was made, in words
	// Unfinished marks a pack whose run has not reached its count, and can be resumed.
	Unfinished bool
	UserKeys   []UserKey
	// Puzzles names the puzzle files in order, relative to the folder, with slashes.
	// If it is nil the pack has no list, and holds every puzzle file of its folder.
	Puzzles []string
	// Chapters cut Puzzles into named parts, in order.
	Chapters []Chapter `json:",omitempty"`
}

var packSchema = schema{
	"format: 1",
	"title: First steps",
	"author: The club",
	"introduction: One move is enough.",
	translationsExample,
	"generator: 1.0.0",
	"seed: 55",
	"options: {variant: simple}",
	"note: Chosen for a club night",
	"unfinished: true",
	chaptersExample,
	"puzzles: [first.yaml, second.yaml]",
}

// Marshal returns the pack as a pack.yaml. The same pack always gives the same bytes.
// A pack that [ReadPack] would refuse is an error.
func (p Pack) Marshal() ([]byte, error) {
	var file fileWriter
	file.format(p.Author != "" || p.Introduction != "" || len(p.Translations) > 0 || len(p.Chapters) > 0)
	file.text("title", p.Title)
	file.text("author", p.Author)
	file.text("introduction", p.Introduction)
	file.translations(p.Translations)
	file.text("generator", p.Generator)
	if p.Seed != nil {
		file.put("seed", strconv.FormatUint(*p.Seed, 10))
	}
	if len(p.Options) > 0 {
		file.WriteString("options:\n")
	}
	for _, name := range slices.Sorted(maps.Keys(p.Options)) {
		file.put("  "+String(name), Word(p.Options[name]))
	}
	file.text("note", p.Note)
	if p.Unfinished {
		file.put("unfinished", "true")
	}
	if err := file.userKeys(p.UserKeys); err != nil {
		return nil, err
	}
	if err := file.chapters(p.Chapters); err != nil {
		return nil, err
	}
	if len(p.Puzzles) > 0 {
		file.WriteString("puzzles:\n")
	} else if p.Puzzles != nil {
		file.put("puzzles", "[]")
	}
	for _, name := range p.Puzzles {
		file.WriteString("  - " + String(name) + "\n")
	}
	if _, err := readPack(bytes.NewReader(file.Bytes())); err != nil {
		return nil, fmt.Errorf("the pack cannot be written: %w", faultAt(0, "", err).Err)
	}
	return file.Bytes(), nil
}

// ReadPack reads a pack.yaml. Any error is a [*ReadError] that carries the given name.
func ReadPack(name string, r io.Reader) (Pack, error) {
	p, err := readPack(r)
	if err != nil {
		return Pack{}, inFile(name, err)
	}
	return p, nil
}

func readPack(r io.Reader) (p Pack, err error) {
	var lines []text.Line
	size := 0
	for line, err := range text.Lines(r) {
		if err != nil {
			return Pack{}, faultAt(line.Number, CodeUnreadable, err)
		}
		if size += len(line.Text) + 1; size > text.MaxBytes {
			return Pack{}, faultf(line.Number, CodeLimit, "the file is larger than the limit of 1 MB: split the pack")
		}
		if strings.HasPrefix(line.Text, fence) {
			line.Text = ""
		}
		lines = append(lines, line)
	}
	var parsed document
	if len(lines) > 0 {
		if parsed, err = parseDocument(lines, packSchema); err != nil {
			return Pack{}, err
		}
	}
	if parsed.root == nil || parsed.root.Kind != yaml.MappingNode {
		return Pack{}, faultf(1, CodeSyntax, `a pack file has keys, such as "title: First steps" and "puzzles: [first.yaml]"`)
	}
	var chapterLines []int
	p.UserKeys, err = packSchema.read(parsed.root, func(f field) (err error) {
		if f.key == "chapters" {
			p.Chapters, chapterLines, err = f.chapters()
			return err
		}
		return p.set(f)
	})
	if err != nil {
		return Pack{}, err
	}
	return p, p.checkChapters(chapterLines)
}

func (p *Pack) set(f field) (err error) {
	switch f.key {
	case "title":
		p.Title, err = f.text()
	case "author":
		p.Author, err = f.text()
	case "introduction":
		p.Introduction, err = f.text()
	case "translations":
		p.Translations, err = f.translations(headingSchema)
	case "generator":
		p.Generator, err = f.text()
	case "seed":
		p.Seed = new(uint64)
		*p.Seed, err = f.whole()
	case "options":
		p.Options, err = f.options()
	case "note":
		p.Note, err = f.text()
	case "unfinished":
		p.Unfinished, err = parsed(f, parseTruth)
	case "puzzles":
		p.Puzzles, err = f.fileNames()
	}
	return err
}

func parseTruth(word string) (bool, error) {
	switch strings.ToLower(word) {
	case "true", "yes":
		return true, nil
	case "false", "no":
		return false, nil
	}
	return false, fmt.Errorf("%s is neither true nor false", quoteShort(word))
}

// options accepts any names, so that a pack from a later generator can be played.
func (f field) options() (map[string]string, error) {
	if f.value.Kind != yaml.MappingNode {
		return nil, errors.New("names with values are expected")
	}
	fields, err := schema{}.fields(f.value)
	if err != nil {
		return nil, err
	}
	if len(fields) == 0 {
		return nil, nil
	}
	options := map[string]string{}
	for _, option := range fields {
		items, err := option.items()
		if err != nil {
			return nil, err
		}
		options[option.key] = strings.Join(items, ",")
	}
	return options, nil
}

func cleanFileName(written string) string { return path.Clean(strings.ReplaceAll(written, `\`, "/")) }

func (f field) fileNames() ([]string, error) {
	names, err := f.items()
	if names == nil {
		names = []string{} // an empty list is still a list
	}
	seen := map[string]bool{}
	for i, written := range names {
		line := f.line
		if f.value.Kind == yaml.SequenceNode {
			line = f.value.Content[i].Line
		}
		name := cleanFileName(written)
		switch {
		case !fs.ValidPath(name) || name == "." || strings.Index(name, ":") == 1:
			return nil, faultf(line, CodeBadValue, "%s is not a file inside the pack's folder: write a name such as first.yaml",
				quoteShort(written))
		case seen[name]:
			return nil, faultf(line, CodeBadValue, "%s is listed twice: keep one", quoteShort(written))
		}
		names[i], seen[name] = name, true
	}
	return names, err
}
