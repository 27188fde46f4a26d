// Package locale is the one source of words for the terminal, the booklet, the web
// page and the workbench.
//
// The words are in messages/AREA.LANG.yaml, in go-i18n's format. A message's id is its
// area and its keys, joined by dots: "game.player.blue". A message names its variable
// parts in braces, such as {player}, and the part {n} chooses among its plural forms.
// A space before : ; ! ? or », or after «, is read as a no-break space.
//
// A language exists once it has a file. Nothing is parsed until a message of its area
// is asked for.
package locale

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"gopkg.in/yaml.v3"
)

//go:embed messages/*.yaml
var embedded embed.FS

// fallback is the language that supplies whatever another lacks.
const fallback = "en"

// Words is one language. It is safe for concurrent use.
type Words struct {
	// Lang is the language's code, such as "fr".
	Lang  string
	areas map[string]func() *area
}

var languages = sync.OnceValue(func() map[string]*Words { return discover(embedded) })

// discover finds the languages and the areas from the names of the message files.
func discover(files fs.FS) map[string]*Words {
	paths, _ := fs.Glob(files, "messages/*.*.yaml") // the pattern is well formed
	found, names := map[string]*Words{}, map[string]bool{}
	for _, path := range paths {
		parts := strings.Split(strings.TrimPrefix(path, "messages/"), ".")
		names[parts[0]] = true
		found[parts[1]] = &Words{Lang: parts[1], areas: map[string]func() *area{}}
	}
	for lang, words := range found {
		for name := range names {
			words.areas[name] = sync.OnceValue(func() *area { return load(files, name, lang) })
		}
	}
	return found
}

// Languages returns the codes of the languages, in order.
func Languages() []string { return slices.Sorted(maps.Keys(languages())) }

// English returns the default language.
func English() *Words { return languages()[fallback] }

// OfUser returns the language of the user's locale, by the variables of POSIX, or else English.
func OfUser() *Words {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	code, _, _ := strings.Cut(strings.NewReplacer(".", "_", "-", "_", "@", "_").Replace(name), "_")
	return cmp.Or(languages()[code], English())
}

// For returns the language with a code such as "fr".
func For(code string) (*Words, error) {
	if words, found := languages()[code]; found {
		return words, nil
	}
	return nil, fmt.Errorf("%q is not a known language: write %s", code, strings.Join(Languages(), " or "))
}

// Say returns a message with its variable parts filled in. They are given as pairs of
// a name and a value: Say("game.task.win", "player", "Blue", "n", 3). The value of
// "n", if it is an int, chooses the plural form. An unknown id is returned as it is.
func (w *Words) Say(id string, pairs ...any) string {
	if !w.Has(id) {
		return id
	}
	request := i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	replacements := make([]string, 0, len(pairs))
	for pair := range slices.Chunk(pairs, 2) {
		if count, isCount := pair[1].(int); isCount && pair[0] == "n" {
			request.PluralCount = count
		}
		replacements = append(replacements, fmt.Sprint("{", pair[0], "}"), fmt.Sprint(pair[1]))
	}
	// An error only says that English, or the form "other", stood in.
	message, _ := w.areaOf(id).localizer.Localize(&request)
	if len(pairs) == 0 {
		return message
	}
	return strings.NewReplacer(replacements...).Replace(message)
}

// Has reports whether a message exists.
func (w *Words) Has(id string) bool { return w.areaOf(id).messages[id] != nil }

func (w *Words) areaOf(id string) *area {
	name, _, _ := strings.Cut(id, ".")
	if get, found := w.areas[name]; found {
		return get()
	}
	return new(area)
}

// And joins items as a sentence lists them: "a, b and c".
func (w *Words) And(items []string) string { return w.list("game.list.and", items) }

// Or joins alternatives as a sentence lists them: "a, b or c".
func (w *Words) Or(items []string) string { return w.list("game.list.or", items) }

func (w *Words) list(id string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return w.Say(id, "items", strings.Join(items[:last], ", "), "last", items[last])
}

// Messages returns messages by id, to be sent to browser code as JSON. Each prefix is
// an area, or a part of one such as "game.rules". A value is a string or, if the message
// has plural forms, an object whose keys are those that Intl.PluralRules selects.
func (w *Words) Messages(prefixes ...string) map[string]any {
	chosen := map[string]any{}
	for _, prefix := range prefixes {
		for id, message := range w.areaOf(prefix).messages {
			if !strings.HasPrefix(id+".", prefix+".") {
				continue
			}
			chosen[id] = message.Other
			if forms := formsOf(message); len(forms) > 1 {
				chosen[id] = forms
			}
		}
	}
	return chosen
}

// area is the messages of one part of the program, in one language.
type area struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
}

// load reads an area in a language, over its English. The files are part of the
// program and are tested, so a broken one is a bug.
func load(files fs.FS, name, lang string) *area {
	bundle := i18n.NewBundle(language.Make(fallback))
	loaded := &area{i18n.NewLocalizer(bundle, lang), map[string]*i18n.Message{}}
	for _, code := range slices.Compact([]string{fallback, lang}) {
		messages, err := read(files, name, code)
		if err != nil {
			panic(err)
		}
		bundle.MustAddMessages(language.Make(code), messages...)
		for _, message := range messages {
			loaded.messages[message.ID] = message
		}
	}
	return loaded
}

// read returns the messages of one file, or none if there is no such file.
func read(files fs.FS, name, lang string) ([]*i18n.Message, error) {
	path := "messages/" + name + "." + lang + ".yaml"
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, nil
	}
	messages, err := i18n.ParseMessageBytes(data, yaml.Unmarshal)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, m := range messages {
		m.ID = name + "." + m.ID
		for _, form := range []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other} {
			*form = NoBreak(*form)
		}
	}
	return messages, nil
}

// NoBreak returns a text with no-break spaces where French sets punctuation apart.
func NoBreak(text string) string {
	for _, mark := range []string{" :", " ;", " !", " ?", " »", "« "} {
		if strings.Contains(text, mark) {
			text = strings.ReplaceAll(text, mark, strings.Replace(mark, " ", "\u00a0", 1))
		}
	}
	return text
}

// formsOf returns the plural forms that a message has.
func formsOf(m *i18n.Message) map[string]string {
	forms := map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
	maps.DeleteFunc(forms, func(_, form string) bool { return form == "" })
	return forms
}
