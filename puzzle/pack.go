package puzzle

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
func (p Pack) Marshal() ([]byte, error) { return marshal(p, parsePack) }

func parsePack(file string) (Pack, error) { return readPack(strings.NewReader(file)) }

func (p Pack) node() (*yaml.Node, error) {
	file, options, chapters := newMapping(), newMapping(), listNode(nil, 0)
	file.format(p.Author != "" || p.Introduction != "" || len(p.Translations) > 0 || len(p.Chapters) > 0)
	file.text("title", p.Title)
	file.text("author", p.Author)
	file.text("introduction", p.Introduction)
	file.nest("translations", p.Translations.node())
	file.text("generator", p.Generator)
	if p.Seed != nil {
		file.put("seed", wordNode(strconv.FormatUint(*p.Seed, 10)))
	}
	for _, name := range slices.Sorted(maps.Keys(p.Options)) {
		options.put(name, wordNode(p.Options[name]))
	}
	file.nest("options", options.Node)
	file.text("note", p.Note)
	if p.Unfinished {
		file.put("unfinished", wordNode("true"))
	}
	err := file.userKeys(p.UserKeys)
	for _, c := range p.Chapters {
		chapter, fault := c.node()
		chapters.Content, err = append(chapters.Content, chapter), cmp.Or(err, fault)
	}
	if file.nest("chapters", chapters); p.Puzzles != nil {
		file.put("puzzles", listNode(p.Puzzles, 0))
	}
	return file.Node, err
}

// ReadPack reads a pack.yaml. Any error is a [*ReadError] that carries the given name.
func ReadPack(name string, r io.Reader) (Pack, error) {
	p, err := readPack(r)
	if err != nil {
		return Pack{}, inFile(name, err)
	}
	return p, nil
}

// documentOf parses a whole text as one document with the given keys. Its root is nil if it is empty.
func documentOf(r io.Reader, keys schema) (root *yaml.Node, _ error) {
	var lines []text.Line
	size := 0
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, faultAt(line.Number, CodeUnreadable, err)
		}
		if size += len(line.Text) + 1; size > text.MaxBytes {
			return nil, faultAt(line.Number, CodeLimit, locale.Error("packfile.too-large"))
		}
		if strings.HasPrefix(line.Text, fence) {
			line.Text = ""
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		return nil, nil
	}
	parsed, err := parseDocument(lines, keys)
	return parsed.root, err
}

func readPack(r io.Reader) (p Pack, _ error) {
	root, err := documentOf(r, packSchema)
	if err != nil {
		return p, err
	}
	if root == nil || root.Kind != yaml.MappingNode {
		return p, faultAt(1, CodeSyntax, locale.Error("packfile.keys"))
	}
	var chapterLines []int
	p.UserKeys, err = packSchema.read(root, func(f field) (err error) {
		switch f.key {
		case "translations":
			p.Translations, err = f.translations(headingSchema)
		case "seed":
			p.Seed = new(uint64)
			*p.Seed, err = f.whole()
		case "options":
			p.Options, err = f.options()
		case "unfinished":
			p.Unfinished, err = parsed(f, parseTruth)
		case "chapters":
			p.Chapters, chapterLines, err = f.chapters()
		case "puzzles":
			p.Puzzles, err = f.fileNames()
		default:
			err = texts{"title": &p.Title, "author": &p.Author, "introduction": &p.Introduction, "generator": &p.Generator, "note": &p.Note}.set(f)
		}
		return err
	})
	if err != nil {
		return p, err
	}
	return p, p.checkChapters(chapterLines)
}

// texts says where the text of each key goes.
type texts map[string]*string

func (t texts) set(f field) (err error) {
	if to := t[f.key]; to != nil {
		*to, err = f.text()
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
	return false, locale.Error("packfile.truth", "word", quoteShort(word))
}

// names returns the keys of a mapping that may have any. For another value, the error is the given message.
func (f field) names(message string) ([]field, error) {
	if f.value.Kind != yaml.MappingNode {
		return nil, locale.Error(message)
	}
	return schema{}.fields(f.value)
}

// options accepts any names, so that a pack from a later generator can be played.
func (f field) options() (map[string]string, error) {
	fields, err := f.names("packfile.options")
	if len(fields) == 0 {
		return nil, err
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
			return nil, faultAt(line, CodeBadValue, locale.Error("packfile.outside", "file", quoteShort(written)))
		case seen[norm.NFC.String(name)]:
			return nil, faultAt(line, CodeBadValue, locale.Error("packfile.twice", "file", quoteShort(written)))
		}
		names[i], seen[norm.NFC.String(name)] = name, true
	}
	return names, err
}
