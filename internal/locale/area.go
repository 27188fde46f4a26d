package locale

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"gopkg.in/yaml.v3"
)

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
