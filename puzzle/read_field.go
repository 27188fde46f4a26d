package puzzle

import (
	"errors"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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

// parsed reads a single value with one of the Parse functions. It may end in a full stop.
func parsed[T any](f field, parse func(string) (T, error)) (value T, err error) {
	word, err := f.word()
	if err != nil {
		return value, err
	}
	return parse(strings.TrimSuffix(word, "."))
}

// whole reads a whole number in base ten. A spreadsheet's "3.0" is one.
func (f field) whole() (uint64, error) {
	word, err := f.word()
	if err != nil {
		return 0, err
	}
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
func (f field) fromOneTo(most uint64, code string) (int, error) {
	number, err := f.whole()
	switch {
	case err != nil:
		return 0, err
	case number == 0:
		return 0, locale.Error("read.is-zero", "limit", most)
	case number > most:
		return 0, coded(code, locale.Error("read.over-limit", "number", number, "limit", most))
	}
	return int(number), nil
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
func listed[T any](f field, parse func(string) (T, error)) (value T, err error) {
	items, err := f.items()
	if err != nil {
		return value, err
	}
	for i, item := range items {
		items[i] = text.Unquote(text.Plain(item))
	}
	return parse(strings.Join(items, ","))
}
