package puzzle

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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

// Translation is the words of a puzzle, a chapter or a pack in another language.
// An empty field is not translated.
type Translation struct {
	Title        string
	Introduction string // a puzzle has none
}

// Translations holds a translation for each language, by its code in small letters, such as "fr".
type Translations map[string]Translation

// in returns a title and an introduction in a language, each as it is if it has no translation.
func (t Translations) in(language, title, introduction string) (string, string) {
	found := t[strings.ToLower(language)]
	return cmp.Or(found.Title, title), cmp.Or(found.Introduction, introduction)
}

// Translated returns the puzzle with its title in a language, if it has a translation.
func (p Puzzle) Translated(language string) Puzzle {
	p.Title, _ = p.Translations.in(language, p.Title, "")
	return p
}

// Translated returns the pack with its titles and introductions, and those of its
// chapters, in a language, wherever it has a translation.
func (p Pack) Translated(language string) Pack {
	p.Title, p.Introduction = p.Translations.in(language, p.Title, p.Introduction)
	p.Chapters = slices.Clone(p.Chapters)
	for i, c := range p.Chapters {
		p.Chapters[i].Title, p.Chapters[i].Introduction = c.Translations.in(language, c.Title, c.Introduction)
	}
	return p
}

// Marshal returns the pack as a pack.yaml. The same pack always gives the same bytes.
// A pack that [ReadPack] would refuse is an error.
func (p Pack) Marshal() ([]byte, error) { return marshal(p, parsePack) }

// ReadPack reads a pack.yaml. Any error is a [*ReadError] that carries the given name.
func ReadPack(name string, r io.Reader) (p Pack, _ error) {
	keys := packKeys(&p)
	root, err := documentOf(r, keys)
	if err == nil && (root == nil || root.Kind != yaml.MappingNode) {
		err = faultAt(1, CodeSyntax, locale.Error("packfile.keys"))
	} else if err == nil {
		err = keys.read(root)
	}
	if err != nil {
		return Pack{}, inFile(name, err)
	}
	return p, nil
}

func parsePack(file string) (Pack, error) { return ReadPack("", strings.NewReader(file)) }

func (p Pack) keys() schema { return packKeys(&p) }

func packKeys(p *Pack) schema {
	return schema{
		formatKey(),
		textKey("title", "First steps", &p.Title),
		textKey("author", "The club", &p.Author),
		textKey("introduction", "One move is enough.", &p.Introduction),
		translationsKey(&p.Translations, headingKeys),
		textKey("generator", "1.0.0", &p.Generator),
		bind("seed", "55", &p.Seed, single(parseSeed), func(seed *uint64) *yaml.Node { return numberNode(*seed) }),
		bind("options", "{variant: simple}", &p.Options, field.options, func(all map[string]string) *yaml.Node { return mapNode(all, wordNode) }),
		textKey("note", "Chosen for a club night", &p.Note),
		bind("unfinished", "true", &p.Unfinished, single(parseTruth), numberNode),
		userKeys(&p.UserKeys),
		bind("chapters", "[{title: Blocks, first: second.yaml}]", &p.Chapters, p.readChapters, chaptersNode),
		bind("puzzles", "[first.yaml, second.yaml]", &p.Puzzles, field.fileNames, func(files []string) *yaml.Node {
			return cmp.Or(listNode(files, textNode), &yaml.Node{Kind: yaml.SequenceNode}) // an empty list is still a list
		}),
	}
}

func parseSeed(word string) (*uint64, error) {
	seed, err := parseWhole(word)
	return &seed, err
}

func parseTruth(word string) (bool, error) {
	return parseName(word, map[string]bool{"true": true, "yes": true, "false": false, "no": false}, "packfile.truth")
}

// readMap reads a mapping that may have any keys. The message is for a value that is no mapping.
func readMap[T any](f field, message string, read func(field) (T, error)) (map[string]T, error) {
	if f.value.Kind != yaml.MappingNode {
		return nil, locale.Error(message)
	}
	fields, err := schema{}.fields(f.value)
	if len(fields) == 0 {
		return nil, err
	}
	values := map[string]T{}
	for _, entry := range fields {
		if values[entry.key], err = read(entry); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// options accepts any names, so that a pack from a later generator can be played.
func (f field) options() (map[string]string, error) {
	return readMap(f, "packfile.options", func(option field) (string, error) {
		items, err := option.items()
		return strings.Join(items, ","), err
	})
}

func cleanFileName(written string) string { return path.Clean(strings.ReplaceAll(written, `\`, "/")) }

func (f field) fileNames() ([]string, error) {
	items, err := f.items()
	names, seen := []string{}, map[string]bool{}
	for i, written := range items {
		name, line := cleanFileName(written), f.line
		if f.value.Kind == yaml.SequenceNode {
			line = f.value.Content[i].Line
		}
		switch {
		case !fs.ValidPath(name) || name == "." || strings.Index(name, ":") == 1:
			return nil, faultAt(line, CodeBadValue, locale.Error("packfile.outside", "file", quoteShort(written)))
		case seen[norm.NFC.String(name)]:
			return nil, faultAt(line, CodeBadValue, locale.Error("packfile.twice", "file", quoteShort(written)))
		}
		names, seen[norm.NFC.String(name)] = append(names, name), true
	}
	return names, err
}

// chapterKeys states the first file, since an empty chapter has that key too.
func chapterKeys(c *Chapter, first *stated[string]) schema {
	return schema{
		textKey("title", "Blocks", &c.Title),
		textKey("introduction", "Stop the line first.", &c.Introduction),
		translationsKey(&c.Translations, headingKeys),
		state("first", "second.yaml", first, field.text, textNode),
		userKeys(&c.UserKeys),
	}
}

func chaptersNode(chapters []Chapter) *yaml.Node {
	return listNode(chapters, func(c Chapter) *yaml.Node {
		return chapterKeys(&c, &stated[string]{value: c.First, given: true}).node()
	})
}

// readChapters reads chapters that start on the pack's files, in order, and spells those as its list does.
func (p *Pack) readChapters(f field) (chapters []Chapter, _ error) {
	notKeys := func(item *yaml.Node) bool { return item.Kind != yaml.MappingNode }
	if f.value.Kind != yaml.SequenceNode || slices.ContainsFunc(f.value.Content, notKeys) {
		return nil, locale.Error("packfile.chapters")
	}
	previous := -1
	for _, item := range f.value.Content {
		var c Chapter
		var first stated[string]
		if err := chapterKeys(&c, &first).read(item); err != nil {
			return nil, err
		}
		title, file := quoteShort(c.Title), norm.NFC.String(cleanFileName(first.value))
		switch at := slices.IndexFunc(p.Puzzles, func(name string) bool { return norm.NFC.String(name) == file }); {
		case !first.given || strings.TrimSpace(c.Title) == "":
			return nil, faultAt(item.Line, CodeBadValue, locale.Error("packfile.chapter-keys"))
		case first.value == "":
		case at < 0:
			return nil, faultAt(first.line, CodeBadValue, locale.Error("packfile.chapter-unlisted", "title", title, "file", quoteShort(file)))
		case at <= previous:
			return nil, faultAt(first.line, CodeBadValue, locale.Error("packfile.chapter-order", "title", title))
		default:
			previous, c.First = at, p.Puzzles[at]
		}
		chapters = append(chapters, c)
	}
	return chapters, nil
}

func titleKeys(t *Translation) schema { return schema{textKey("title", "Premiers pas", &t.Title)} }

func headingKeys(t *Translation) schema {
	return append(titleKeys(t), textKey("introduction", "Un seul coup suffit.", &t.Introduction))
}

// translationsKey is a mapping from languages to the given keys.
func translationsKey(to *Translations, keys func(*Translation) schema) key {
	read := func(f field) (Translations, error) {
		for pair := range slices.Chunk(f.value.Content, 2) {
			pair[0].Value = strings.ToLower(pair[0].Value)
		}
		return readMap(f, "packfile.languages", func(language field) (t Translation, err error) {
			if language.value.Kind != yaml.MappingNode {
				return t, locale.Error("packfile.languages")
			}
			err = keys(&t).read(language.value)
			return t, err
		})
	}
	return bind("translations", "{fr: {title: Premiers pas}}", to, read, func(all Translations) *yaml.Node {
		return mapNode(all, func(t Translation) *yaml.Node { return headingKeys(&t).node() })
	})
}
