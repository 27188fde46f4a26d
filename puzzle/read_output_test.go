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

func TestFaultsInOutputAreStillErrors(t *testing.T) {
	const (
		start   = `{"input":"x","index":1,"position":"simple:g:B",`
		diagram = "Simple rule. Green to move.\n   a  b\n1  B  +2\n2  .  =\n"
	)
	for input, want := range map[string]string{
		start + `"later":{"a":[1]}}`:                           "simple:g:B",
		start + `"win_inn":2}`:                                 "unknown-key@1",
		`{"position":"simple:g:B","keys":[]}`:                  "unknown-key@1",
		`{"input":"x","index":1,"error":"no"}`:                 "bad-value@1",
		"#,position\n# A note\n#N/A,simple:g:B":                "simple:g:B",
		"position,title,titre\nsimple:g:B,,A":                  "simple:g:B",
		"position,titel\nsimple:g:B,A":                         "unknown-key@2",
		"position,title\nsimple:g:B,A,B\n,A\nsimple:g:B":       "syntax@2 bad-value@3 simple:g:B",
		"position,title\nsimple:g:B,\"A\nsimple:b:":            "syntax@2",
		diagram + "\nGreen wins.\n  b3\nThemes: x\nsimple:b:":  "simple:g:B simple:b:",
		diagram + "\nGreen wins.\nposition: simple:b:\nnam: A": "simple:g:B unknown-key@8",
		diagram + "oops, a typo\n3  .  .":                      "syntax@5",
		strings.Replace(diagram, "=", "X", 1):                  "invalid-position@4",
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

func TestShortVerdictsGiveTheirPositions(t *testing.T) {
	const (
		win     = "p/a.yaml (A: b; #1): sound, a win in 3, line; Position: simple:g:B\n"
		flawed  = "\n# p/b.yaml\nSimple rule. Blue to move.\n   a  b\n1  B  G\n\nNot sound:\n  no-win: none\n\n"
		summary = "\nChecked 3 puzzles: 2 sound, 1 flawed.\n  p/b.yaml: no-win\n"
	)
	for input, want := range map[string]string{
		win + flawed + win + summary:                                       "simple:g:B simple:b:BG simple:g:B",
		"a: sound, a save in 2\n" + win:                                    "bad-value@1 simple:g:B",
		"a: sound, a save in 2; Position: simple:b:; Lone tyle: next-turn": "syntax@1",
		"position: simple:b:\ntitle: |\n  " + win:                          "simple:b:",
	} {
		if got := outline(input, puzzle.ReadOptions{}); got != want {
			t.Errorf("%q gives %s, want %s", input, got, want)
		}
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
