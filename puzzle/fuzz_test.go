package puzzle_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func FuzzParsePosition(f *testing.F) {
	for _, row := range slices.Concat(testpos.Rows("invalid"), testpos.Rows("moves")) {
		f.Add(row[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := puzzle.ParsePosition(text); err == nil && testpos.Position(p.String()) != p {
			t.Errorf("%v does not read back", p)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("1. c6 f3, 2… _a_1 – aa10; d4=UH!")
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := puzzle.ParseMoves(text); err == nil && !slices.Equal(moves(t, fmt.Sprint(got)), got) {
			t.Errorf("%v does not read back", got)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, text := range ordinaryFiles {
		f.Add(text)
	}
	for _, test := range outlines {
		f.Add(test[0])
	}
	f.Add("position: simple:g:B\nid: 1\nthemes: a, b\nx-a: &a !t {b: [1, !!binary aa, ~], ? [c]: 2001-01-01 10:00:00}\nx-b: *a\nx-c: >+\n  a\n\n")
	f.Fuzz(func(t *testing.T, text string) {
		items := 0
		for p, err := range puzzle.Read("", strings.NewReader(text), puzzle.ReadOptions{}) {
			if items++; err != nil {
				checkReadError(t, err)
			} else if got := readOne(t, marshal(t, p)); !reflect.DeepEqual(got, p.Framed()) {
				t.Errorf("got %+v, want %+v", got, p.Framed())
			}
		}
		if items == 0 {
			t.Error("neither a puzzle nor an error")
		}
	})
}

func FuzzReadPack(f *testing.F) {
	f.Add("format: 1\ntitle: A\ngenerator: 1.0\nseed: 0\noptions:\n  win_in: 2-3\n  theme: [a, b]\nnote: |\n  a\n  b\n" +
		"unfinished: yes\nx-a: 1\npuzzles:\n- a.yaml\n- .\\b\\c.yml\n")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := puzzle.ReadPack("", strings.NewReader(text)); err != nil {
			checkReadError(t, err)
		} else {
			checkPackRoundTrip(t, p)
		}
	})
}

func checkReadError(t *testing.T, err error) {
	t.Helper()
	if fault, ok := errors.AsType[*puzzle.ReadError](err); !ok || fault.Code == "" || strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Errorf("%q has no code, or is not printable", err)
	}
}
