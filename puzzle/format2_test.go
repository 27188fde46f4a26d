package puzzle_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestChaptersRoundTrip(t *testing.T) {
	source := testpos.NewSource(2)
	words := func() string { return awkwardText(source) }
	for range 200 {
		translations := puzzle.Translations{"fr": {Title: "T" + words(), Introduction: words()}, "no": {Title: "N"}}
		given := puzzle.Pack{
			Title: words(), Author: words(), Introduction: words(), Translations: translations, Puzzles: []string{"a.yaml", "b.yaml"},
			Chapters: []puzzle.Chapter{
				{Title: "T" + words(), Introduction: words(), Translations: translations, First: "a.yaml"},
				{Title: "Two", First: "b.yaml", UserKeys: []puzzle.UserKey{{Name: "x-note", YAML: "|\n  title: a\n  b"}}},
			},
		}
		file, err := given.Marshal()
		if err != nil {
			t.Fatalf("%+v: %v", given, err)
		}
		if read, err := puzzle.ReadPack("", strings.NewReader(string(file))); err != nil || !reflect.DeepEqual(read, given) {
			t.Fatalf("got %+v (%v)\nwant %+v, from:\n%s", read, err, given, file)
		}
	}
}

func TestChaptersAsPeopleTypeThem(t *testing.T) {
	pack, err := puzzle.ReadPack("", strings.NewReader("Chapters:\n- Title: Part 1: blocks\n  translations:\n    FR:\n      title:Leçon #1\n"+
		"  first: ./a.yaml\npuzzles: [a.yaml]\n"))
	want := []puzzle.Chapter{{Title: "Part 1: blocks", Translations: puzzle.Translations{"fr": {Title: "Leçon #1"}}, First: "a.yaml"}}
	if err != nil || !reflect.DeepEqual(pack.Chapters, want) {
		t.Errorf("got %+v, %v", pack.Chapters, err)
	}
	for chapters, want := range map[string]string{
		"- {title: A, first: c.yaml}":                              `line 3: the chapter "A" starts with "c.yaml", which is not listed`,
		"- {title: A, first: b.yaml}\n- {title: B, first: a.yaml}": `line 4: the chapter "B" does not start after`,
		"- {title: A}":                                       "line 3: a chapter needs a title and the file",
		"- {title: A, frist: a.yaml}":                        "did you mean first?",
		"- {title: A, puzzles: [a.yaml]}":                    "a chapter has no list of its own",
		"- {title: A, first: a.yaml, translations: {fr: B}}": "a language is expected",
		"- A": "line 2: chapters: a list is expected",
	} {
		_, err := puzzle.ReadPack("", strings.NewReader("puzzles: [a.yaml, b.yaml]\nchapters:\n"+chapters))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", chapters, err, want)
		}
	}
}

func TestTheLoneTileReadingTravels(t *testing.T) {
	const position = "simple:g:1B/BG"
	next := puzzle.LoneTileNextTurn
	for input, option := range map[string]*puzzle.LoneTile{
		position:   &next,
		". B\nB G": &next,
		"position: " + position + "\nlone_tile: next-turn":                      nil,
		"Green to move.\n. B\nB G\nLone tile: next-turn\nPosition: " + position: nil,
	} {
		for p, err := range puzzle.Read("", strings.NewReader(input), puzzle.ReadOptions{LoneTile: option}) {
			if err != nil || p.Position.String() != position || p.Position.Rules().LoneTile != next {
				t.Errorf("%q: got %v under %v, %v", input, p.Position, p.Position.Rules().LoneTile, err)
			}
		}
	}
	for input, want := range map[string]string{
		"lone_tile: now":        "the input says now, but --lone-tile says next-turn",
		"lone_tile: later":      "write now or next-turn",
		"save_in: 2\nwin_in: 2": "a save or a win",
	} {
		for _, err := range puzzle.Read("", strings.NewReader("position: "+position+"\n"+input), puzzle.ReadOptions{LoneTile: &next}) {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %s", input, err, want)
			}
		}
	}
}
