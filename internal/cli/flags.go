package cli

// Commands use cli.StringFlag and the flags made here. The library's
// own number flags read "010" as 8.

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// parsedFlag returns a flag that stores in *to what parse makes of its value, so
// that a bad value is refused before any work. What *to holds beforehand is the
// default, which the help shows unless it is zero. In usage, a word in backquotes
// names the value. Shell completion offers the choices.
func parsedFlag[T any](name, usage string, to *T, parse func(string) (T, error), choices ...string) *cli.GenericFlag {
	var zero T
	value := &flagValue{choices: choices, set: func(word string) error {
		parsed, err := parse(word)
		if err == nil {
			*to = parsed
		}
		return err
	}}
	if initial := fmt.Sprint(*to); initial != fmt.Sprint(zero) {
		value.initial = initial
	}
	return &cli.GenericFlag{Name: name, Usage: usage, Value: value}
}

type flagValue struct {
	set     func(word string) error
	initial string
	refused error // why the last value was refused
	choices []string
}

func (v *flagValue) Set(word string) error { v.refused = v.set(word); return v.refused }
func (v *flagValue) String() string        { return v.initial }

// valueOf returns the value of a flag that parsedFlag made, or else nil.
func valueOf(flag cli.Flag) *flagValue {
	if generic, ok := flag.(*cli.GenericFlag); ok {
		value, _ := generic.Value.(*flagValue)
		return value
	}
	return nil
}

// numberFlag returns a flag for a whole number from least to most.
func numberFlag[T int | uint64](name, usage string, to *T, least, most T) *cli.GenericFlag {
	return parsedFlag(name, usage, to, text.Number(least, most))
}

// choiceFlag returns a flag for one of some values, by their names.
func choiceFlag[T any](name, usage string, to *T, choices ...T) *cli.GenericFlag {
	return parsedFlag(name, usage, to, text.OneOf(choices...), text.Names(choices)...)
}

// durationFlag returns a flag for a length of time above zero.
func durationFlag(name, usage string, to *time.Duration) *cli.GenericFlag {
	return parsedFlag(name, usage, to, func(word string) (time.Duration, error) {
		duration, err := time.ParseDuration(word)
		if err != nil || duration <= 0 {
			return 0, fmt.Errorf("%q is not a length of time above zero with its unit, such as 500ms, 30s or 10m", word)
		}
		return duration, nil
	})
}

func boolFlag(name, usage string, to *bool) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, Destination: to, DisableDefaultText: true}
}

// jsonFlag returns the flag from which [action] sets asJSON.
func jsonFlag() cli.Flag { return boolFlag("json", "print one JSON object a line", nil) }

// pathFlag returns a flag for the name of a file or a folder.
func pathFlag(name, usage string, to *string) *cli.GenericFlag {
	flag := parsedFlag(name, usage, to, notEmpty)
	flag.TakesFile = true
	return flag
}

func notEmpty(name string) (string, error) {
	if name == "" {
		return "", errors.New("the name is empty")
	}
	return name, nil
}

// langFlag returns the flag from which run.start takes the language. Every command that has no flag of that name gets it.
func langFlag() cli.Flag {
	return choiceFlag("lang", "write in this `LANGUAGE`: "+strings.Join(locale.Languages(), " or ")+" (default: your locale's)", new(string), locale.Languages()...)
}

// listFlag returns a flag that may be given many times.
func listFlag(name, usage string, to *[]string) cli.Flag {
	return parsedFlag(name, usage, to, func(word string) ([]string, error) { return append(*to, word), nil })
}

// optional makes a parser for a flag whose absence differs from every value.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(word string) (*T, error) {
		value, err := parse(word)
		return &value, err
	}
}
