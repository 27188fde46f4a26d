package puzzle_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// readOne returns the only puzzle of a text.
func readOne(t testing.TB, text string) puzzle.Puzzle {
	t.Helper()
	var all []puzzle.Puzzle
	for p, err := range puzzle.Read("test", strings.NewReader(text), puzzle.ReadOptions{}) {
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, text)
		}
		all = append(all, p)
	}
	if len(all) != 1 {
		t.Fatalf("got %d puzzles from:\n%s", len(all), text)
	}
	return all[0]
}

// outline sums up each item of a text as its position, or as CODE@LINE.
func outline(text string, options puzzle.ReadOptions) string {
	var items []string
	for p, err := range puzzle.Read("test", strings.NewReader(text), options) {
		if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
			items = append(items, fmt.Sprintf("%s@%d", fault.Code, fault.Line))
		} else {
			items = append(items, p.Position.String())
		}
	}
	return strings.Join(items, " ")
}

func moves(t testing.TB, list string) []puzzle.Move {
	t.Helper()
	parsed, err := puzzle.ParseMoves(list)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

const cleanFile = `format: 1
title: Été
variant: simple
to_move: green
table: |
  . . . . . .
  . G . B . .
  . G B G B .
  . . G B . .
win_in: 3
unique: line
solution: [b5, e2, b4]
themes: [double-threat]
`

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }

func withTable(table string) string {
	return swap("table: |\n  . . . . . .\n  . G . B . .\n  . G B G B .\n  . . G B . .\n", table+"\n")
}

var ordinaryFiles = map[string]string{
	"BOM":                 "\ufeff" + cleanFile,
	"UTF-16LE":            inUTF16("\ufeff"+swap("\n", "\r\n"), binary.LittleEndian),
	"UTF-16BE":            inUTF16("\ufeff"+cleanFile, binary.BigEndian),
	"Windows-1252":        swap("É", "\xc9", "é", "\xe9", "n: 3", "n:\xa03"),
	"CRLF":                swap("\n", "\r\n"),
	"CR":                  swap("\n", "\r"),
	"no last line end":    strings.TrimSpace(cleanFile),
	"trailing spaces":     swap("\n", " \t\u00a0\n"),
	"tabs":                swap("\n  ", "\n\t", " ", "\t"),
	"non-breaking spaces": swap(" ", "\u00a0"),
	"blank lines":         "\n\n" + swap("\n", "\n\n"),
	"comments":            "# note: one\n" + swap("\n", " # two\n# three\n"),
	"indented":            "   " + swap("\n", "\n   "),
	"markers":             "%YAML 1.2\n---\n" + cleanFile + "...\n",
	"empty documents":     "---\n---\n" + cleanFile + "---\n",
	"Markdown fence":      "```yaml\n" + cleanFile + "```\n",
	"list of one":         "- " + swap("\n", "\n  "),
	"dash on its own":     "-\n  " + swap("\n", "\n  "),
	"capitals":            strings.ReplaceAll(strings.ToUpper(cleanFile), "ÉTÉ", "Été"),
	"small letters":       swap("G", "g", "B", "b"),
	"to-move":             swap("to_move", "to-move", "win_in", "winIn"),
	"to move":             swap("to_move", "To move", "win_in", "win in"),
	"space before colon":  swap(":", " :"),
	"nothing after colon": swap(": ", ":"),
	"quoted":              swap("3", `"3"`, "1", "'1'", "green", "“green”", "unique", `"unique"`),
	"3.0 and 03":          swap("3", "3.0", "1", "01"),
	"French":              swap("green", "Vert", "G", "V"),
	"g":                   swap("green", "g"),
	"empty values":        cleanFile + "id:\ngame: []\ndifficulty: ~\n",
	"variant inferred":    swap("variant: simple\n", ""),
	"position agrees":     cleanFile + "position: simple:g:G1B/GBGB/1GB\n",
	"position alone":      strings.ReplaceAll(withTable("position: simple: g: /1G1B/1GBGB/2GB"), "to_move: green\n", ""),
	"numbered solution":   swap("[b5, e2, b4]", "1. b5 e2 2.b4!"),
	"solution by lines":   swap("[b5, e2, b4]", "\n- 1. B5, E2\n- 2. B4"),
	"one theme":           swap("[double-threat]", "Double–Threat"),
	"no spaces":           withTable("table: |\n  ......\n  .G.B..\n  .GBGB.\n  ..GB.."),
	"ragged":              withTable("table: |\n  .\n  . G . B\n  . G B G B . . .\n  . . G B"),
	"dashes":              withTable("table: |-\n  - - -\n  - G - B\n  - G B G B\n  - - G B"),
	"underscores":         withTable("table: |\n  ___\n  _G_B\n  _GBGB\n  __GB"),
	"ellipses":            withTable("table: |\n  …\n  .G.B…\n  .GBGB\n  ..GB"),
	"not indented":        withTable("table: |\n...\n.G.B\n.GBGB\n..GB\n..."),
	"list of rows":        withTable("table:\n- . .\n- . G . B\n- '- G B G B'\n- ..GB"),
	"list of cells":       withTable(`table: [[], ["", G, ., B], [., G, B, G, B], [., ., G, B]]`),
	"quoted rows":         withTable("table: '. .\n\n  . G . B\n\n  . G B G B\n\n  . . G B\n\n  '"),
	"slashes":             withTable("table: /1G1B/1GBGB/2GB"),
	"coordinates":         withTable("table: |\n    b c d e\n  2 G . B\n  3 G B G B\n  4 . G B"),
	"row names only":      withTable("table: |\n  2: . G . B\n  3: . G B G B\n  4: . . G B"),
	"names all round":     withTable("table: |\n    B C D E\n  2 G . B . 2\n  3 G B G B 3\n  4 . G B . 4\n    B C D E"),
	"one tab":             strings.Replace("- "+swap("\n", "\n  "), "\n  win_in", "\n\twin_in", 1),
	"list with tabs":      "-\t" + swap("\n  ", "\n\t\t", "\n", "\n\t"),
	"full stops":          swap("simple", "Simple.", "line", "line."),
	"full width":          swap("simple", "ｓｉｍｐｌｅ", "G", "Ｇ", "3", "３"),
	"JSON": "{\n\t\"title\": \"\\u00c9t\\u00e9\", \"variant\":\"simple\", \"to_move\": \"g\", \"win_in\": 3, \"unique\": \"line\",\n" +
		"\t\"table\": \".\\n.G.B\\n.GBGB\\n..GB\", \"solution\": [\"b5\", \"e2\", \"b4\"], \"themes\": [\"double-threat\"], \"id\": null\n}",
}

func TestOrdinaryFilesReadLikeTheCleanOne(t *testing.T) {
	want := puzzle.Puzzle{
		Position: testpos.Position("simple:g:/1G1B/1GBGB/2GB"), Title: "Été", WinIn: 3, Unique: puzzle.LevelLine,
		Solution: moves(t, "b5 e2 b4"), Themes: []string{"double-threat"},
	}
	if got := readOne(t, cleanFile); !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for name, text := range ordinaryFiles {
		t.Run(name, func(t *testing.T) {
			if got := readOne(t, text); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v from:\n%s", got, text)
			}
		})
	}
}

// outlines pairs texts with what reading them gives.
var outlines = [][2]string{
	// Lists of positions.
	{"# two\n\nsimple:g:B # one\n \"SIMPLE : Bleu : bv\",\t\n", "simple:g:B simple:b:BG"},
	{"simple:b\nexpert:b:BG\nkey: value\n. B\nsimple:g:B", "invalid-position@1 invalid-position@2 invalid-position@3 invalid-position@4 simple:g:B"},
	{"My positions\nfrom Monday\nsimple:g:B", "syntax@1 syntax@2 simple:g:B"},
	{"Positions: mine\nsimple:g:B", "unknown-key@1 simple:g:B"},
	{"simple:g:B\n\ufeffsimple:b:G\n---\nposition: simple:b:\n", "simple:g:B simple:b:G simple:b:"},
	{"avancée:v:BUH", "advanced:g:Bhu"},
	{"advanced:b:VhBv/BhvVd", "advanced:b:GhBv/BhvGd"},
	{"advanced:b:BhVd", "advanced:b:BhGd"},
	{"advanced:g:BHVD", "advanced:g:Bhvd"},
	{"advanced:g:BhVd", "advanced:g:BhGd"},
	// Several puzzles.
	{"position: simple:g:B\n---\n\ufeffposition: simple:b:G\n", "simple:g:B simple:b:G"},
	{"position: [\n---\nposition: simple:b:G", "syntax@1 simple:b:G"},
	{"- position: simple:g:B\n- titel: x\n- simple:b:\n-\n- table: |\n   G\n- table: |\n    - B\n", "simple:g:B unknown-key@2 simple:b: syntax@4 simple:b:G simple:g:1B"},
	{"[\n{\"position\": \"simple:g:B\"},\n{\"position\": 3},\n\"simple:b:G\"\n]", "simple:g:B invalid-position@3 simple:b:G"},
	{"{\"position\": \"simple:g:B\", \"title\": \"}\"}\n{\"position\":\n{\"position\": \"simple:b:G\"}\n", "simple:g:B syntax@2 simple:b:G"},
	{"- &all {variant: simple, table: [B]}\n- <<: *all\n  table: [G]\n", "simple:g:B simple:b:G"},
	{"// one\n{\n // it's {\n \"position\": \"simple:g:B\",\n}\n// two\n", "simple:g:B"},
	// Bare diagrams.
	{"\x1b[1;32mGreen\x1b[0m to move.\n\x1b[34mB\x1b[m G\n", "simple:g:BG"},
	{"// 1B/BG\n", "simple:g://1B/BG"},
	{". B\nB G\n", "simple:g:1B/BG"},
	{"- - B\n- B G\n", "simple:g:2B/1BG"},
	{"----\n-B--\n---\n", "simple:g:/1B"},
	{"-\n- B\n", "simple:g:/1B"},
	{"...\n.V.\n...\n", "simple:b:/1G"},
	{"Bu Bv\nGh\n", "advanced:g:BuBv/Gh"},
	{" Bh  Gdu\nBhv\n", "advanced:g:BhGdu/Bhv"},
	{"B G\n", "ambiguous@1"},
	{"Bv\n", "advanced:g:Bv"},
	{"bvb\n", "simple:g:BGB"},
	{"BVB\n", "simple:g:BGB"},
	{". .\n. .\n", "ambiguous@1"},
	{"Green to move\nB G\n", "simple:g:BG"},
	{"B G\nto move: blue\n", "simple:b:BG"},
	{"B G\nGreen to move.\nG B\nBlue to move.\n", "simple:g:BG simple:b:GB"},
	{". B\n---\n. G\n", "simple:g:1B simple:b:1G"},
	{". B\n. .\n\n. .\n. G\n", "simple:g:1B simple:b:/1G"},
	{"B G\nB\n\nG\nB G\n", "ambiguous@3"},
	{"Monday night\n. B\nB G\n", "syntax@1"},
	{"X B\nB G\n", "invalid-position@1"},
	{"B B B B B\nG G G G\n", "simple:g:BBBBB/GGGG"},
	// Spacing and numbers that would be misread.
	{"  B G\nG B B\n", "ambiguous@2"},
	{"B   G\nG B B\n", "ambiguous@2"},
	{"B\t\tG\nG\tB\tB\n", "ambiguous@2"},
	{"  a b\n1   B\n2 B G\n", "ambiguous@3"},
	{"  B G\n. G B B\n", "ambiguous@1"},
	{"... Bh\nBd  Gh\n", "ambiguous@1"},
	{"1. B G\n2. B\n", "ambiguous@1"},
	{"2 . B\n1 B G\n", "ambiguous@2"},
	{"to_move: b\ntable: |\n  BGBGBGBGB\n\n  GBGBGBGBG\n", "ambiguous@4"},
	// Nothing.
	{"", "empty@0"},
	{"# only this\n---\n", "empty@0"},
	{"[]", "empty@0"},
	{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "unreadable@0"},
}

func TestOutlines(t *testing.T) {
	for _, test := range outlines {
		if got := outline(test[0], puzzle.ReadOptions{}); got != test[1] {
			t.Errorf("%q:\n got %s\nwant %s", test[0], got, test[1])
		}
	}
}

func TestEachInvalidVectorIsOneItemEvenIfFirst(t *testing.T) {
	for _, row := range testpos.Rows("invalid") {
		got := strings.Fields(outline(row[0]+"\n"+row[0]+"\nsimple:g:B\n", puzzle.ReadOptions{}))
		refused := len(got) == 3 && strings.HasSuffix(got[0], "@1") && strings.HasSuffix(got[1], "@2")
		if len(got) != 3 || got[2] != "simple:g:B" || refused == (row[1] == "the game is over") {
			t.Errorf("%s: got %v", row[0], got)
		}
	}
}

func TestOptionsFillGapsButDoNotOverrule(t *testing.T) {
	faces, err := puzzle.ParseTileSet("h,h,h,h,h,h,h,h,h")
	if err != nil {
		t.Fatal(err)
	}
	options := puzzle.ReadOptions{Variant: new(puzzle.Advanced), ToMove: new(puzzle.Green), TileSet: &faces}
	for text, want := range map[string]string{
		"Bv":                                    "advanced:g:Bv",
		". .":                                   "advanced:g:",
		"Bh Bh Gh Gh":                           "advanced:g:BhBhGhGh",
		"advanced:g:BhBhGh":                     "advanced:g:BhBhGh",
		"simple:g:B":                            "ambiguous@1",
		"table: [Bh Gh]\nto_move: b":            "ambiguous@2",
		"table: [Bd]\ntiles: d d d d d d d d d": "ambiguous@2",
	} {
		if got := outline(text, options); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	standard := puzzle.ReadOptions{TileSet: new(puzzle.TileSet)}
	if got := outline("position: advanced:g:Bd\ntiles: d d d d d d d d d", standard); got != "ambiguous@2" {
		t.Errorf("with the standard set as the option: got %s", got)
	}
}

func TestFaultsNameTheLineAndTheCause(t *testing.T) {
	french, _ := locale.For("fr")
	for _, test := range []struct{ text, place, says string }{
		{swap("table: |", "table:"), "ambiguous@5", `folded onto one line, so its rows cannot be told apart: write "table: |"`},
		{swap("table: |", "table: >"), "ambiguous@5", "folded"},
		{withTable("table: . G . B . G B G B"), "ambiguous@5", "folded"},
		{withTable("table: '. G . B\n  . G B G B'"), "ambiguous@5", "folded"},
		{withTable("table:\n  - - G - B\n  - - G B G B"), "ambiguous@6", "put the row in quotes"},
		{"title: Rows\n. G\nG B", "syntax@2", `write "table: |"`},
		{"Green to move\n.,G,B", "syntax@2", `a row of a diagram such as ". B G"`},
		{". B\nwin_in: 3", "syntax@2", `write "table: |"`},
		{withTable(""), "bad-value@1", "has no table"},
		{swap("3", "2.5"), "ambiguous@10", `"2.5" is not a whole number (for example, win_in: 3)`},
		{swap("3", "three"), "bad-value@10", "not a whole number"},
		{swap("3", "0"), "bad-value@10", "from 1 to 12"},
		{swap("3", "13"), "limit@10", "over the limit of 12"},
		{swap("3", "013"), "limit@10", "13 is over"},
		{swap("3", "99999999999999999999999"), "limit@10", "too large"},
		{cleanFile + "Win-In: 3", "ambiguous@14", "repeated from line 10: keep one"},
		{cleanFile + "position: simple:g:B", "ambiguous@14", "contradicts the table"},
		{cleanFile + "position: simple:b:G1B/GBGB/1GB", "ambiguous@14", "says blue, but line 4 says green"},
		{cleanFile + "difficulty: 6", "bad-value@14", "limit of 5"},
		{swap("solution", "soluton"), "unknown-key@12", "did you mean solution?"},
		{swap("table", "board"), "unknown-key@5", "did you mean table?"},
		{cleanFile + "publisher: Ada", "unknown-key@14", "start a key of your own with x-"},
		{"colours: 3\n" + swap("1", "3"), "newer-format@2", "format 3, which is newer"},
		{swap("e2,", "~,"), "bad-value@12", "item 2 of the list is empty"},
		{swap("e2,", "2e,"), "bad-value@12", `"2e" is not a move`},
		{swap("b4]", "b4"), "syntax@12", "close the bracket"},
		{`{title: Qui gagne ?, position: "simple:g:B"}`, "syntax@1", "quote a title"},
		{swap("unique", " unique"), "syntax@11", "same column"},
		{swap("Été", "\x1b[2J"), "syntax@2", "U+001B"},
		{swap("Été", "[a]"), "bad-value@2", "quote text that starts with a bracket"},
		{swap("G B G B", "G B X B"), "invalid-position@8", `on d3, 'X' is not a tile`},
		{swap("G B G B", "G B G G"), "invalid-position@5", "Green is to move with 5"},
		{"---\n# two\n\nvariant: expert", "bad-value@4", "write simple or advanced"},
	} {
		if got := outline(test.text, puzzle.ReadOptions{}); got != test.place {
			t.Errorf("got %s, want %s, for:\n%s", got, test.place, test.text)
		}
		_, line, _ := strings.Cut(test.place, "@")
		for _, err := range puzzle.Read("my.yaml", strings.NewReader(test.text), puzzle.ReadOptions{}) {
			if told := french.Tell(err); strings.Contains(told, test.says) && !strings.Contains(test.says, "U+") {
				t.Errorf("%s is not in French", told)
			}
			if told := french.Tell(err); !strings.HasPrefix(told, "my.yaml:"+line+"\u00a0: ") {
				t.Errorf("%s is not spaced as French is", told)
			}
			if got := fmt.Sprint(err); !strings.HasPrefix(got, "my.yaml:"+line+": ") || !strings.Contains(got, test.says) {
				t.Errorf("got %s\nwant line %s and %s", got, line, test.says)
			}
		}
	}
}

func TestTextStaysAsWritten(t *testing.T) {
	for written, want := range map[string]string{
		"One: two": "One: two", "1e3": "1e3", "010": "010", "No": "No", "2024-01-02": "2024-01-02",
		"Vite\u00a0!": "Vite\u00a0!", `"a # b"`: "a # b", "|\n  table: |\n    B\t": "table: |\n  B\t\n",
	} {
		if got := readOne(t, swap("Été", written)).Title; got != want {
			t.Errorf("title: %s is %q, want %q", written, got, want)
		}
	}
	if got := readOne(t, cleanFile+"id: 0123456789E1").ID; got != "0123456789e1" {
		t.Errorf("the id is %s", got)
	}
	if got := readOne(t, `{"position": "simple:b:", "title": "\ud83d\ude00\/"}`).Title; got != "😀/" {
		t.Errorf("the title is %s", got)
	}
}

func TestParseMoves(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "[]",
		"C6,f3 ,c5;\tc2\u00a0c7":       "[c6 f3 c5 c2 c7]",
		"1. c6 f3 2.c5 2... c2 3) c7#": "[c6 f3 c5 c2 c7]",
		"1… f3 2. c5!? … e1.":          "[f3 c5 e1]",
		"c3 – d4 e5—_a_1 a1 -b2":       "[c3-d4 e5-_a_1 a1-b2]",
		"[d4 = UH, e5=v]":              "[d4=hu e5=v]",
	} {
		if got := fmt.Sprint(moves(t, text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"c6 3 c5", "c6 - f3 - c5", "c3-, d4", "d 4", "c6f3", "c3-d4=h", "1.5"} {
		if got, err := puzzle.ParseMoves(text); err == nil {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

// The error for a diagram with no side to move suggests a key, which must then work anywhere.
func TestKeysMayStandAboveABareDiagram(t *testing.T) {
	const rows, want = ". G B\n. B G\n", "simple:g:1GB/1BG"
	for _, text := range []string{
		"to_move: green\n" + rows,
		rows + "to_move: green\n",
		"variant: simple\nto move: g\n\n" + rows + "win_in: 3\n",
		"to_move: green\n   a b c\n1  . G B\n2  . B G\n",
	} {
		if got := outline(text, puzzle.ReadOptions{}); got != want {
			t.Errorf("got %s from:\n%s", got, text)
		}
	}
}

func TestATaskAboveADiagramIsAClaim(t *testing.T) {
	for task, want := range map[string][2]int{
		"Green to move and win in 3.": {3, 0}, "Simple rule. Green to play and win in 3 moves": {3, 0}, "Green wins in 2!": {2, 0},
		"Green to move\nWin in 4": {4, 0}, "Vert joue et gagne en 3 coups": {3, 0}, "Les verts jouent et gagnent.": {}, "Trait aux verts": {},
		"Green to play and not lose at once": {0, 1}, "Green to play and avoid losing in 2 moves": {0, 2}, "Vert joue et évite de perdre en 2 coups": {0, 2},
	} {
		if p := readOne(t, task+"\nB G\n"); p.Position.String() != "simple:g:BG" || [2]int{p.WinIn, p.SaveIn} != want {
			t.Errorf("%q gives %+v", task, p)
		}
	}
}

func TestSketches(t *testing.T) {
	for text, want := range map[string]string{
		"simple:b:BB2Bx":                      "simple blue [B B B] e1 [f1]",
		"Green to move\n. x B\nX . B":         "simple green [B B] c2 [b1 a2]",
		"to_move: b\ntable: |\n  Gh x . Gd\n": "advanced blue [Gh Gd] d1 [b1]",
		"B B B":                               "who is to move",
		"advanced:b:BhBv":                     "once too often",
		"simple:b:B\nsimple:b:G":              "s:2: a second position",
		"":                                    "no puzzle",
	} {
		s, err := puzzle.ReadSketch("s", strings.NewReader(text), puzzle.ReadOptions{})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(s.Rules.Variant, s.ToMove, s.Tiles, s.Tiles[len(s.Tiles)-1].Cell, s.Empty)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestANumberInATitleIsNoComment(t *testing.T) {
	for written, want := range map[string]string{
		"Puzzle #3":                  "Puzzle #3",
		"#12":                        "#12",
		"Puzzle #3: a fork # my own": "Puzzle #3: a fork",
		"Puzzle # 3 is a comment":    "Puzzle",
		`"Puzzle" #3`:                "Puzzle",
	} {
		if got := readOne(t, "position: simple:g:B\ntitle: "+written+"\n").Title; got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestALineOfDotsEndsADocument(t *testing.T) {
	for _, first := range []string{cleanFile, "position: simple:g:B\n", "{position: 'simple:g:B'}\n", "variant: simple\ntable: |\n  B\n"} {
		count := 0
		for _, err := range puzzle.Read("", strings.NewReader(first+"...\ntitle: T\nposition: simple:b:BG\n...\n"), puzzle.ReadOptions{}) {
			if count++; err != nil {
				t.Errorf("after %q: %v", first, err)
			}
		}
		if count != 2 {
			t.Errorf("after %q: %d puzzles", first, count)
		}
	}
}
