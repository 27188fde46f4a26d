package puzzle_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func marshal(t testing.TB, p puzzle.Puzzle) string {
	t.Helper()
	file, err := p.Marshal()
	if err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	return string(file)
}

// awkwardText joins pieces that YAML, or the mending of it, gives a meaning to.
func awkwardText(source testpos.Source) string {
	pieces := []string{
		"a", "Été", " ", "\n", "\n", "\t", "\r", ": ", " #", "- ", "'", `"`, `\`, "|", ">", "[", "}", ",", "&a", "*a", "!", "%", "~",
		"null", "No", "010", "1e3", "0x1f", "2.0", "---", "...", "table: |", "B G", "\u00a0", "\u2028", "\u0085", "\ufeff", "\x1b", "\x00", "😀",
	}
	var text strings.Builder
	for range source.IntN(6) {
		text.WriteString(pieces[source.IntN(len(pieces))])
	}
	return text.String()
}

// anyPosition returns a position anywhere on the grid, at times as wide or as tall as may be.
func anyPosition(t *testing.T, source testpos.Source) puzzle.Position {
	p := source.Position()
	if tiles := p.Tiles(); !p.Placing() && source.IntN(3) == 0 {
		topLeft, _ := p.Bounds()
		tiles[17].Cell = topLeft.Add(puzzle.Cell{Col: 63 - source.IntN(6), Row: 63 - source.IntN(6)})
		var err error
		if p, err = p.Rules().Position(p.ToMove(), tiles); err != nil {
			t.Fatal(err)
		}
	}
	return p.Shift(puzzle.Cell{Col: source.IntN(100) - 30, Row: source.IntN(30) - 15})
}

func TestPuzzlesRoundTrip(t *testing.T) {
	source := testpos.NewSource(1)
	for range testpos.Rounds(200) {
		p := anyPosition(t, source)
		given := puzzle.Puzzle{
			Position: p, Title: awkwardText(source), ID: p.ID(), WinIn: source.IntN(13), Unique: puzzle.Level(source.IntN(5)),
			Solution: p.Moves()[:1], Game: moves(t, "a1 _a_1=hu c3-d4"), Difficulty: source.IntN(6), Themes: []string{"split", "no"},
		}
		file := marshal(t, given)
		got := readOne(t, file)
		if want := given.Framed(); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v\nfrom:\n%s", got, want, file)
		}
		if _, err := got.Position.Play(got.Solution...); err != nil || got.Position.ID() != given.ID {
			t.Fatalf("framing changed the puzzle (%v):\n%s", err, file)
		}
		if own, err := given.MarshalUnframed(); err != nil || !reflect.DeepEqual(readOne(t, string(own)), given) {
			t.Fatalf("in its own coordinates, %v is written as (%v):\n%s", p, err, own)
		}
		var plain map[string]any
		if err := yaml.Unmarshal([]byte(file), &plain); err != nil || plain["id"] != given.ID || given.Title != "" && plain["title"] != given.Title {
			t.Fatalf("another reader gets %v, %v from:\n%s", plain, err, file)
		}
	}
}

func TestUserKeysKeepTheirValues(t *testing.T) {
	source := testpos.NewSource(2)
	for range testpos.Rounds(500) {
		text := awkwardText(source)
		value := []any{text, []any{text, 7, nil}, map[string]any{text: map[string]any{"table": text}}}[source.IntN(3)]
		written, err := json.Marshal([]any{value})
		if err != nil {
			t.Fatal(err)
		}
		given := readOne(t, `{"position": "simple:b:", "x-a": `+string(written[1:len(written)-1])+"}")
		file := marshal(t, given)
		var plain map[string]any
		if err := yaml.Unmarshal([]byte(file), &plain); err != nil || !reflect.DeepEqual(plain["x-a"], value) {
			t.Fatalf("%q became %q, %v in:\n%s", value, plain["x-a"], err, file)
		}
		if got := readOne(t, file); !reflect.DeepEqual(got, given) {
			t.Fatalf("got %+v, want %+v", got, given)
		}
	}
}

func TestUserKeysAreWrittenInOrder(t *testing.T) {
	const given = "x-z: &n 007\nposition: simple:g:B\nX-Notes: |\n  One\n\n  Two\nx-list:\n- table: |\n    B\n- *n\nx-none:\nx-day: 2024-01-02\n"
	const want = "x-z: 007\nX-Notes: |\n  One\n\n  Two\nx-list: [{table: \"B\\n\"}, 007]\nx-none: null\nx-day: 2024-01-02\n"
	if got := marshal(t, readOne(t, given)); !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s\nwant it to end in:\n%s", got, want)
	}
}

func TestIDsThatLookLikeNumbersAreQuoted(t *testing.T) {
	for _, id := range []string{"123456789012", "012345678901", "1234567e8901", "0x12345abcde", "0b0101010101"} {
		if file := marshal(t, puzzle.Puzzle{ID: id}); !strings.Contains(file, `id: "`+id+`"`) {
			t.Errorf("got:\n%s", file)
		}
	}
}

func TestMarshalRefusesWhatCannotBeReadBack(t *testing.T) {
	for _, p := range []puzzle.Puzzle{
		{WinIn: 13}, {WinIn: -1}, {Difficulty: 6}, {Title: strings.Repeat("x", megabyte)},
		{UserKeys: []puzzle.UserKey{{Name: "title", YAML: "a"}}},
		{UserKeys: []puzzle.UserKey{{Name: "x-a", YAML: "["}}},
		{UserKeys: []puzzle.UserKey{{Name: "x-a"}, {Name: "x-a"}}},
	} {
		if file, err := p.Marshal(); err == nil {
			t.Errorf("wrote:\n%.200s", file)
		}
	}
}

func TestWhatShowPrintsReadsBackWithItsCoordinates(t *testing.T) {
	source := testpos.NewSource(3)
	positions := []puzzle.Position{testpos.Position("simple:g:"), testpos.Position("advanced:b:"), testpos.Position("advanced:g:Bv"),
		testpos.Position("simple:g:BBBBB/GGGG"), testpos.Position("advanced:g:BhGhBhvGhvBhd")}
	for range testpos.Rounds(40) {
		positions = append(positions, anyPosition(t, source))
	}
	for _, p := range positions {
		shown := draw.New(p).Terminal(draw.TerminalOptions{Notation: source.IntN(2) == 0})
		sentence, table, _ := strings.Cut(shown, "\n")
		keys := "variant: " + p.Variant().String() + "\nto_move: " + p.ToMove().String() + "\ntable: |\n"
		for _, pasted := range []string{
			shown,
			draw.New(p).Terminal(draw.TerminalOptions{Colour: true}),
			"table: |\n" + indented(shown) + "title: a",
			"table: |\n  " + shown + "title: a",
			"- table: |\n" + shown + "  title: a",
			keys + indented(table) + "title: a",
			keys + table + "title: a",
			sentence + "\n" + strings.TrimSpace(table),
		} {
			if got := readOne(t, pasted).Position; got != p {
				t.Fatalf("got %v, want %v, from:\n%s", got, p, pasted)
			}
		}
		if got, want := outline(shown+"\n"+shown, puzzle.ReadOptions{}), p.String()+" "+p.String(); got != want {
			t.Fatalf("twice over: got %s from:\n%s", got, shown)
		}
	}
}

func indented(lines string) string {
	return "  " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n  ") + "\n"
}
