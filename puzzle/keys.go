package puzzle

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// key is a key of a file, bound to the variable that it stands for.
type key struct {
	name    string
	example string // a correct value, for messages
	read    func(field) error
	write   func() []*yaml.Node // the key and its value, or nothing if it is left out
}

// schema lists the keys of a kind of file, in the order written. The one list serves to read and to write.
type schema []key

// bind returns the key for a variable. It is left out if the variable is zero, or write makes nothing of it.
func bind[T any](name, example string, to *T, read func(field) (T, error), write func(T) *yaml.Node) key {
	k := key{name: name, example: example}
	k.read = func(f field) (err error) {
		*to, err = read(f)
		return err
	}
	k.write = func() []*yaml.Node {
		if reflect.ValueOf(*to).IsZero() {
			return nil
		}
		return entryOf(name, write(*to))
	}
	return k
}

func textKey(name, example string, to *string) key {
	return bind(name, example, to, field.text, textNode)
}

// userKeys stands for all the keys that start with x-.
func userKeys(to *[]UserKey) key {
	k := key{name: "x-"}
	k.read = func(f field) error {
		*to = append(*to, UserKey{f.key, userValue(f.value)})
		return nil
	}
	k.write = func() (entries []*yaml.Node) {
		for _, user := range *to {
			value, err := parseYAML(0, user.YAML+"\n")
			if err != nil || !isUserKey(user.Name) {
				user.Name = "faulty " + user.Name // no file has such a key, so marshal refuses it
			}
			entries = append(entries, textNode(user.Name), userNode(cmp.Or(value, &yaml.Node{Kind: yaml.ScalarNode})))
		}
		return entries
	}
	return k
}

func isUserKey(key string) bool { return strings.HasPrefix(key, "x-") || strings.HasPrefix(key, "X-") }

// find returns the key that is meant, in any letter case and with _, - or a space between its words, or the zero key.
func (s schema) find(written string) key {
	plain := squeezed(written)
	for _, k := range s {
		if strings.ReplaceAll(k.name, "_", "") == plain || k.name == "x-" && isUserKey(written) {
			return k
		}
	}
	return key{}
}

// spelt returns the format's spelling of a key, or "" if it is none of the format's.
func (s schema) spelt(written string) string { return strings.TrimPrefix(s.find(written).name, "x-") }

var separators = strings.NewReplacer("_", "", "-", "", " ", "", "\t", "", "‐", "", "‑", "", "–", "")

func squeezed(key string) string { return separators.Replace(strings.ToLower(text.Plain(key))) }

// readOrder puts the format first, since a newer one may have keys and values that this one
// lacks, and the chapters after the files that they start with.
var readOrder = map[string]int{"format": -1, "chapters": 1}

// read sets the variables of a mapping's keys. A key of the format with no value counts as left out.
func (s schema) read(mapping *yaml.Node) error {
	fields, err := s.fields(mapping)
	slices.SortStableFunc(fields, func(a, b field) int { return readOrder[a.key] - readOrder[b.key] })
	for _, f := range fields {
		k := s.find(f.key)
		if k.name == "" {
			return faultAt(f.line, CodeUnknownKey, s.unknown(f.key))
		}
		if isNull(f.value) && !isUserKey(f.key) {
			continue
		}
		if err := k.read(f); err != nil {
			return faultAt(f.line, CodeBadValue, locale.Error("read.in-key", "key", k.name, "cause", err, "example", k.name+": "+k.example))
		}
	}
	return err
}

// fields lists a mapping's keys, and those that it takes from another with <<.
func (s schema) fields(mapping *yaml.Node) (own []field, err error) {
	var merged []field
	lines := map[string]int{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		f := field{cmp.Or(s.spelt(pair[0].Value), pair[0].Value), pair[0].Line, pair[1]}
		if first, repeated := lines[f.key]; repeated {
			return nil, faultAt(f.line, CodeAmbiguous, locale.Error("read.repeated", "key", quoteShort(f.key), "line", first))
		}
		lines[f.key] = f.line
		if f.key != "<<" || f.value.Kind != yaml.MappingNode {
			own = append(own, f)
		} else if merged, err = s.fields(f.value); err != nil {
			return nil, err
		}
	}
	return append(own, slices.DeleteFunc(merged, func(f field) bool { return lines[f.key] > 0 })...), nil
}

// otherWords lists what people may call each key, in English and in French.
var otherWords = map[string]string{
	"table": "board grid diagram rows plateau grille", "title": "name titre", "author": "auteur composer", "themes": "tags",
	"to_move": "side turn player toplay mover starts colour color trait joueur couleur camp",
	"variant": "rule rules règle variante", "tiles": "tileset faces", "lone_tile": "lone", "game": "partie",
	"win_in":   "n win wins winner mate matein depth plies goal task stipulation result expected gain gagne mat profondeur objectif résultat",
	"solution": "sol move moves line key keys answer best coup coups clé clef réponse", "unique": "uniqueness unicité",
	"save_in": "save sauvetage", "introduction": "description", "first": "start", "format": "version", "puzzles": "files",
}

// calledSo returns the one of some keys that a squeezed word is another name for, or "".
func calledSo(word string, keys []string) string {
	for _, key := range keys {
		if squeezed(key) == word || slices.Contains(strings.Fields(otherWords[key]), word) {
			return key
		}
	}
	return ""
}

// unknown says what may have been meant by a key that the schema lacks.
func (s schema) unknown(written string) error {
	var names []string
	for _, k := range s {
		if !isUserKey(k.name) {
			names = append(names, k.name)
		}
	}
	key, word := quoteShort(written), squeezed(written)
	switch meant := cmp.Or(text.Suggest(written, names), calledSo(word, names)); {
	case isUserKey(written):
		return locale.Error("packfile.translated-user-key")
	case meant != "":
		return locale.Error("read.misspelt-key", "key", key, "meant", meant)
	case word == "puzzles" && slices.Contains(names, "first"):
		return locale.Error("read.chapter-list")
	case word == "puzzles" || word == "generator" || word == "chapters":
		return locale.Error("read.pack-key", "key", key)
	}
	return locale.Error("read.unknown-key", "key", key, "keys", strings.Join(names, ", "))
}

// field is a key with its value. yaml.v3 converts no value, since it would make
// 2 of 2.7 and 8 of 010: each is read here from its text.
type field struct {
	key   string // as the format spells it
	line  int
	value *yaml.Node
}

// text returns a single value exactly as it was written.
func (f field) text() (string, error) {
	if f.value.Kind != yaml.ScalarNode {
		return "", locale.Error("read.one-value")
	}
	return f.value.Value, nil
}

// word returns a single value without a word processor's spaces and quotation marks.
func (f field) word() (string, error) {
	value, err := f.text()
	return text.Unquote(text.Plain(value)), err
}

// single reads one value with a Parse function. It may end in a full stop.
func single[T any](parse func(string) (T, error)) func(field) (T, error) {
	return func(f field) (T, error) {
		word, errWord := f.word()
		value, err := parse(strings.TrimSuffix(word, "."))
		return value, cmp.Or(errWord, err)
	}
}

// parseWhole reads a whole number in base ten. A spreadsheet's "3.0" is one.
func parseWhole(word string) (uint64, error) {
	digits, fraction, _ := strings.Cut(strings.ReplaceAll(strings.TrimPrefix(word, "+"), ",", "."), ".")
	number, err := strconv.ParseUint(digits, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, coded(CodeLimit, locale.Error("read.too-large", "text", quoteShort(word)))
	case err != nil:
		return 0, locale.Error("read.not-whole", "text", quoteShort(word))
	case strings.Trim(fraction, "0") != "" || len(fraction) > 2:
		return 0, coded(CodeAmbiguous, locale.Error("read.not-whole", "text", quoteShort(word)))
	}
	return number, nil
}

// fromOneTo reads a whole number from 1 to most; code is for one that is larger.
func fromOneTo(most uint64, code string) func(field) (int, error) {
	return single(func(word string) (int, error) {
		number, err := parseWhole(word)
		if err == nil && number == 0 {
			err = locale.Error("read.is-zero", "limit", most)
		} else if number > most {
			err = coded(code, locale.Error("read.over-limit", "number", number, "limit", most))
		}
		return int(number), err
	})
}

// items returns the values of a list, or a single value as a list of one.
func (f field) items() ([]string, error) {
	if f.value.Kind == yaml.ScalarNode {
		return []string{f.value.Value}, nil
	}
	var items []string
	for i, item := range f.value.Content {
		switch {
		case f.value.Kind != yaml.SequenceNode || item.Kind != yaml.ScalarNode:
			return nil, locale.Error("read.plain-list")
		case isNull(item):
			return nil, locale.Error("read.empty-item", "number", i+1)
		}
		items = append(items, item.Value)
	}
	return items, nil
}

// listed reads a list, or a single value, with a parser that takes text with commas.
func listed[T any](parse func(string) (T, error)) func(field) (T, error) {
	return func(f field) (T, error) {
		items, errItems := f.items()
		for i, item := range items {
			items[i] = text.Unquote(text.Plain(item))
		}
		value, err := parse(strings.Join(items, ","))
		return value, cmp.Or(errItems, err)
	}
}
