package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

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
		if key, _, _ := strings.Cut(example, ":"); squeezed(key) == written {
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
	if IsNull(f.value) {
		return nil
	}
	if err := set(f); err != nil {
		return faultAt(f.line, CodeBadValue, fmt.Errorf("%s: %w (for example, %s)", key, err, example))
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
			return nil, s.repeated(f, first)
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

func (s schema) repeated(f field, first int) error {
	advice := "keep one"
	if _, example := s.find(f.key); example != "" {
		advice += " (for example, " + example + ")"
	}
	return faultf(f.line, CodeAmbiguous, "the key %s is repeated from line %d: %s, or put a line of --- between two puzzles",
		quoteShort(f.key), first, advice)
}

// otherWords maps what people may call a key to its name.
var otherWords = map[string]string{
	"board": "table", "grid": "table", "diagram": "table", "rows": "table", "plateau": "table", "grille": "table",
	"side": "to_move", "turn": "to_move", "player": "to_move", "toplay": "to_move", "trait": "to_move", "joueur": "to_move",
	"rule": "variant", "rules": "variant", "règle": "variant", "name": "title", "tags": "themes", "tileset": "tiles",
	"n": "win_in", "depth": "win_in", "matein": "win_in", "moves": "solution", "line": "solution", "uniqueness": "unique",
	"auteur": "author", "composer": "author", "description": "introduction", "start": "first", "version": "format", "files": "puzzles",
}

func (s schema) unknown(f field) error {
	meant := text.Suggest(f.key, s.keys())
	if meant == "" {
		meant, _ = s.find(otherWords[squeezed(f.key)])
	}
	switch {
	case meant != "":
		return faultf(f.line, CodeUnknownKey, "unknown key %s: did you mean %s?", quoteShort(f.key), meant)
	case squeezed(f.key) == "puzzles" && slices.Equal(s, chapterSchema):
		return faultf(f.line, CodeUnknownKey, "a chapter has no list of its own: list every file under the pack's puzzles, "+
			`and name the chapter's first one, as in "first: second.yaml"`)
	case slices.Contains([]string{"puzzles", "generator", "chapters"}, squeezed(f.key)):
		return faultf(f.line, CodeUnknownKey, "unknown key %s: it belongs in a pack.yaml, which is read by naming its folder; "+
			"in one file, put a line of --- between puzzles", quoteShort(f.key))
	}
	return faultf(f.line, CodeUnknownKey, "unknown key %s: the keys are %s; start a key of your own with x-",
		quoteShort(f.key), strings.Join(s.keys(), ", "))
}

func checkFormat(f field) error {
	format, err := f.whole()
	switch {
	case err != nil:
		return err
	case format > NewestFormat:
		return faultf(f.line, CodeNewerFormat, "the file has format %d, which is newer than this program's format %d: "+
			"get a newer fivefive", format, NewestFormat)
	case format == 0:
		return errors.New("formats start at 1")
	}
	return nil
}
