package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// schema lists the keys of a kind of file, in the order written, each as a correct example.
type schema []string

func (s schema) keys() []string {
	keys := make([]string, len(s))
	for i, example := range s {
		keys[i], _, _ = strings.Cut(example, ":")
	}
	return keys
}

// find returns the key that is meant, in any letter case and with _, - or a space
// between its words, and its example. Both are empty if there is no such key.
func (s schema) find(written string) (key, example string) {
	written = squeezed(written)
	for _, example := range s {
		if key, _, _ := strings.Cut(example, ":"); len(key) >= len(written) && strings.ReplaceAll(key, "_", "") == written {
			return key, example
		}
	}
	return "", ""
}

func squeezed(key string) string {
	return strings.Map(func(letter rune) rune {
		if strings.ContainsRune("_- \t‐‑–", letter) {
			return -1
		}
		return letter
	}, strings.ToLower(text.Plain(key)))
}

func isUserKey(key string) bool { return strings.HasPrefix(key, "x-") || strings.HasPrefix(key, "X-") }

// read calls set for each of the format's keys that has a value, and returns the user's keys.
func (s schema) read(mapping *yaml.Node, set func(field) error) ([]UserKey, error) {
	fields, err := s.fields(mapping)
	if err != nil {
		return nil, err
	}
	// A newer format may have keys and values that this one lacks, so it is reported first.
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == "format" }); i >= 0 {
		if err := s.use(fields[i], checkFormat); err != nil {
			return nil, err
		}
	}
	var users []UserKey
	for _, f := range fields {
		if isUserKey(f.key) {
			users = append(users, UserKey{f.key, userValue(f.value)})
		} else if err := s.use(f, set); err != nil {
			return nil, err
		}
	}
	return users, nil
}

func (s schema) use(f field, set func(field) error) error {
	key, example := s.find(f.key)
	if key == "" {
		return s.unknown(f)
	}
	if isNull(f.value) {
		return nil
	}
	if err := set(f); err != nil {
		return faultAt(f.line, CodeBadValue, locale.Error("read.in-key", "key", key, "cause", err, "example", example))
	}
	return nil
}

// fields lists a mapping's keys, and then those that it takes from others with <<.
func (s schema) fields(mapping *yaml.Node) ([]field, error) {
	var fields []field
	var merged []*yaml.Node
	lines := map[string]int{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		f := field{pair[0].Value, pair[0].Line, pair[1]}
		if key, _ := s.find(f.key); key != "" {
			f.key = key
		}
		if first, repeated := lines[f.key]; repeated {
			return nil, faultAt(f.line, CodeAmbiguous, locale.Error("read.repeated", "key", quoteShort(f.key), "line", first))
		}
		lines[f.key] = f.line
		if f.key == "<<" && f.value.Kind == yaml.MappingNode {
			merged = append(merged, f.value)
		} else {
			fields = append(fields, f)
		}
	}
	for _, other := range merged {
		more, err := s.fields(other)
		if err != nil {
			return nil, err
		}
		fields = append(fields, slices.DeleteFunc(more, func(f field) bool { return lines[f.key] > 0 })...)
	}
	return fields, nil
}

// otherWords lists what people may call each key, in English and in French.
var otherWords = map[string]string{
	"table": "board grid diagram rows plateau grille", "title": "name titre", "author": "auteur composer", "themes": "tags",
	"to_move": "side turn player toplay mover colour color trait joueur couleur camp",
	"variant": "rule rules règle variante", "tiles": "tileset faces", "lone_tile": "lone", "game": "partie",
	"win_in": "n win wins winner mate matein depth gain gagne profondeur", "save_in": "save sauvetage",
	"solution": "moves line key keys answer best coups clé clef réponse", "unique": "uniqueness unicité",
	"introduction": "description", "first": "start", "format": "version", "puzzles": "files",
}

// calledSo returns the key that a squeezed word is another name for, or "".
func (s schema) calledSo(word string) string {
	for _, key := range s.keys() {
		if squeezed(key) == word || slices.Contains(strings.Fields(otherWords[key]), word) {
			return key
		}
	}
	return ""
}

func (s schema) unknown(f field) error {
	key := quoteShort(f.key)
	cause := locale.Error("read.unknown-key", "key", key, "keys", strings.Join(s.keys(), ", "))
	switch meant := cmp.Or(text.Suggest(f.key, s.keys()), s.calledSo(squeezed(f.key))); {
	case meant != "":
		cause = locale.Error("read.misspelt-key", "key", key, "meant", meant)
	case squeezed(f.key) == "puzzles" && slices.Equal(s, chapterSchema):
		cause = locale.Error("read.chapter-list")
	case slices.Contains([]string{"puzzles", "generator", "chapters"}, squeezed(f.key)):
		cause = locale.Error("read.pack-key", "key", key)
	}
	return faultAt(f.line, CodeUnknownKey, cause)
}

func checkFormat(f field) error {
	format, err := f.whole()
	switch {
	case err != nil:
		return err
	case format > NewestFormat:
		return faultAt(f.line, CodeNewerFormat, locale.Error("read.newer-format", "format", format, "newest", NewestFormat))
	case format == 0:
		return locale.Error("read.format-zero")
	}
	return nil
}
