package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestCSVAsSpreadsheetsSaveIt(t *testing.T) {
	const (
		header = "number,id,title,position,win_in,themes,solution,input,index,notes"
		row    = `1,1.2E+11,"'=A, ""b""",simple:g:1B/BG,3,fork gap,c3 a1,x.yaml,1,`
		want   = `simple:g:1B/BG =A, "b" 3 [fork gap] [c3 a1]`
	)
	separated := func(by string) string {
		return strings.Replace(strings.ReplaceAll(header+"\n"+row, ",", by), "A"+by, "A,", 1)
	}
	for _, file := range []string{
		header + "\n" + row, "\ufeff" + header + "\r\n,,,\r\n" + row + ",,\r\n\r\n", separated(";"), separated("\t"), "sep=;\n" + separated(";"),
		"My puzzles,,,\n\n" + strings.ToUpper(header) + "\n" + strings.Replace(row, ",3,", ",3.0,", 1),
		`"` + strings.ReplaceAll(header, ",", `","`) + `"` + "\n" + row + "\"two\n\nlines\"",
		header + "\n\"" + strings.ReplaceAll(row, `"`, `""`) + `"`,
		"Themes,Win in,Title,Solution,Position\n\"fork, gap\",3,\"=A, \"\"b\"\"\",1. c3 a1,simple:g:1B/BG",
	} {
		p := readOne(t, file)
		if got := fmt.Sprint(p.Position, " ", p.Title, " ", p.WinIn, p.Themes, p.Solution); got != want || p.ID != "" {
			t.Errorf("%q gives %s, with id %q", file, got, p.ID)
		}
	}
}

func TestOnlyTheExportGuardsEveryCell(t *testing.T) {
	for file, want := range map[string]string{
		"position,title,index\nsimple:g:B,'007,1": "007", "position,title,index\nsimple:g:B,''=a;'+b,1": "'=a;+b", "position,title\nsimple:g:B,'tis": "'tis",
	} {
		if got := readOne(t, file).Title; got != want {
			t.Errorf("%q gives the title %q", file, got)
		}
	}
}

func TestFaultsInOutputAreStillErrors(t *testing.T) {
	const (
		start = `{"input":"x","index":1,"position":"simple:g:B",`
	)
	for input, want := range map[string]string{
		start + `"later":{"a":[1]}}`:                                                 "simple:g:B",
		start + `"Win-In":0}`:                                                        "bad-value@1",
		start + `"win_inn":2}`:                                                       "unknown-key@1",
		`{"position":"simple:g:B","keys":[]}`:                                        "unknown-key@1",
		`{"input":"x","index":1,"error":"no"}`:                                       "bad-value@1",
		"#,position\n# A note\n#N/A,simple:g:B":                                      "simple:g:B",
		"position,title,titre\nsimple:g:B,,A":                                        "simple:g:B",
		"position,titel\nsimple:g:B,A":                                               "unknown-key@2",
		"position,title\nsimple:g:B,A,B\n,A\nsimple:g:B":                             "syntax@2 bad-value@3 simple:g:B",
		"position,title\nsimple:g:B,\"A\nsimple:b:":                                  "syntax@2",
		"position,Win in (moves)\nsimple:g:B,2\nsimple:b:,":                          "unknown-key@2 simple:b:",
		"position,First move,Goal\nsimple:g:B,a2,\nsimple:g:B,,win in 2":             "unknown-key@2 unknown-key@3",
		"position;Trait\nsimple:g:B;bleu":                                            "unknown-key@2",
		"position,Key move,solution\nsimple:g:B,a2,\nsimple:g:B,a2,a2":               "unknown-key@2 simple:g:B",
		"N°,position,x-side,notes,Date\n1,simple:g:B,left,good,today":                "simple:g:B",
		start + `"versions":[{"position":"simple:b:G"},{"position":"simple:b:BG"}]}`: "simple:b:G simple:b:BG",
		start + `"versions":[]}`:                                                     "empty@1",
	} {
		if got := outline(input, puzzle.ReadOptions{}); got != want {
			t.Errorf("%q gives %s, want %s", input, got, want)
		}
	}
}

func TestAVerdictsLevelIsNoClaim(t *testing.T) {
	const start = `{"input":"x","index":1,"position":"simple:g:B","unique":"none"`
	for rest, want := range map[string]puzzle.Level{`,"result":"win","sound":false}`: 0, `,"result":"win","sound":true}`: puzzle.LevelNone, "}": puzzle.LevelNone} {
		if got := readOne(t, start+rest).Unique; got != want {
			t.Errorf("%s gives the level %q, want %q", rest, got, want)
		}
	}
}

func TestAVersionKeepsItsClaimsAndTheRulesOfItsLine(t *testing.T) {
	p := readOne(t, `{"input":"x","index":1,"position":"simple:b:","id":"a","lone_tile":"next-turn",`+
		`"versions":[{"position":"simple:g:B","win_in":4,"unique":"key","keys":["a2"]}]}`)
	if p.WinIn != 4 || p.Unique != puzzle.LevelKey || p.ID != "" || p.Position.Rules().LoneTile != puzzle.LoneTileNextTurn {
		t.Errorf("got %+v", p)
	}
}

func TestTextForPeopleIsRefusedOnceWithAdvice(t *testing.T) {
	const (
		english = "Simple rule. Green to move.\n   a  b\n1  B  +2\n2  .  =\nBlue's hand: 8 tiles\n"
		french  = "Règle simple. Trait à Vert.\n   a  b\n1  B  .\nPosition\u00a0: simple:g:B\n"
	)
	for _, input := range []string{
		english + "\nGreen wins in 3. The only key is c6.\nLine: 1. c6\n\n" + english, french + "\nVert gagne en 3.\n",
		"# a.yaml\n" + french + "\nSolution\u00a0: 1. c6\n", "Version 1, with 8 tiles: no change.\n" + english + "\nGreen wins in 3.\n",
		"p/a b.yaml (A: b #1): sound, a save in 1\n\nChecked 1 puzzle: 1 sound.\n", "p/a.yaml\u00a0: correct\n", "simple:g:B: 8 moves\n  a2 b1\n",
	} {
		var got []error
		for _, err := range puzzle.Read("", strings.NewReader(input), puzzle.ReadOptions{}) {
			got = append(got, err)
		}
		if len(got) != 1 || !strings.Contains(fmt.Sprint(got), "--json") {
			t.Errorf("%q gives %v", input, got)
		}
	}
	if got := outline(french+"\n"+french+"\ntitle: |\n  a.yaml: sound\nposition: simple:b:\n", puzzle.ReadOptions{}); got != "simple:g:B simple:g:B simple:b:" {
		t.Errorf("what show prints gives %s", got)
	}
}

func TestALargeTreeIsPassedOver(t *testing.T) {
	output := func(key string, megabytes int) string {
		return `{"input":"x","index":1,"position":"simple:g:B","` + key + `":["` + strings.Repeat("x", megabytes<<20) + `"]}` + "\n"
	}
	for want, input := range map[string]string{
		"simple:g:B simple:g:B simple:g:B": output("tree", 2) + output("tree", 0) + output("tree", 1),
		"limit@0":                          output("tree", 18) + output("tree", 0),
		"limit@1":                          output("x-tree", 2),
	} {
		if got := outline(input, puzzle.ReadOptions{}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
