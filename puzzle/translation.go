package puzzle

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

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

const translationsExample = "translations: {fr: {title: Premiers pas}}"

var (
	titleSchema   = schema{"title: Premiers pas"}
	headingSchema = schema{"title: Premiers pas", "introduction: Un seul coup suffit."}
)

// translations reads a mapping from languages to the given keys.
func (f field) translations(keys schema) (Translations, error) {
	languages, err := f.names("packfile.languages")
	if len(languages) == 0 {
		return nil, err
	}
	all := Translations{}
	for _, language := range languages {
		if language.value.Kind != yaml.MappingNode {
			return nil, locale.Error("packfile.languages")
		}
		var t Translation
		users, err := keys.read(language.value, texts{"title": &t.Title, "introduction": &t.Introduction}.set)
		if err != nil {
			return nil, err
		}
		if len(users) > 0 {
			return nil, locale.Error("packfile.translated-user-key")
		}
		all[strings.ToLower(language.key)] = t
	}
	return all, nil
}

func (t Translations) node() *yaml.Node {
	languages := newMapping()
	for _, language := range slices.Sorted(maps.Keys(t)) {
		words := newMapping()
		words.text("title", t[language].Title)
		words.text("introduction", t[language].Introduction)
		languages.nest(language, words.Node)
	}
	return languages.Node
}
