package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
)

// objects returns the JSON lines that a run printed.
func objects(t *testing.T, got ended) (all []map[string]any) {
	t.Helper()
	for line := range strings.Lines(got.stdout) {
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%v: %v", err, got)
		}
		all = append(all, object)
	}
	return all
}

func TestJSONKeepsControlCharactersButEscapesThem(t *testing.T) {
	const name = "é\x1b\x7f\u009b\u202e"
	got := runProgram(t, "", "solve", "--json", name)
	if answers := objects(t, got); len(answers) != 1 || answers[0]["input"] != name || strings.ContainsAny(got.stdout, name[len("é"):]) {
		t.Errorf("%q", got.stdout)
	}
}

func TestEveryInvalidVectorIsRefusedWithoutAVerdict(t *testing.T) {
	rows := testpos.Rows("invalid")
	var list strings.Builder
	for _, row := range rows {
		list.WriteString(row[0] + "\n")
	}
	for _, command := range []string{"solve", "check"} {
		got := runProgram(t, list.String(), command, "--json", "-")
		answers := objects(t, got)
		if got.code != 2 || len(answers) != len(rows) {
			t.Fatalf("%s: %v", command, got)
		}
		for i, answer := range answers {
			if answer["error"] == nil || answer["code"] == nil || answer["result"] != nil {
				t.Errorf("%s %v: %v", command, rows[i], answer)
			}
		}
	}
}

func TestNoAnswerDependsOnTheEngineOrOnJobs(t *testing.T) {
	var positions []string
	for i, row := range testpos.Rows("solve") {
		if row[1] == "2" && i%8 == 0 {
			positions = append(positions, row[0])
		}
	}
	for _, command := range []string{"solve", "check"} {
		var want []map[string]any
		for _, flags := range []string{"--jobs=1", "--jobs=3", "--jobs=100", "--engine=search", "--engine=sat"} {
			answers := objects(t, runProgram(t, strings.Join(positions, "\n"), command, flags, "--max=2", "--json", "-"))
			for _, answer := range answers {
				delete(answer, "stats")
				delete(answer, "engine")
			}
			if want == nil {
				want = answers
			}
			if len(answers) < 10 || len(answers) != len(positions) || !reflect.DeepEqual(answers, want) {
				t.Errorf("%s %s:\n got %v\nwant %v", command, flags, answers, want)
			}
		}
	}
}

func TestInputOverALimitIsRefusedAndTheRestIsAnswered(t *testing.T) {
	for name, text := range map[string]string{
		"a wide table":    "simple:b:64B\n",
		"a tall table":    "simple:b:" + strings.Repeat("/", 64) + "B\n",
		"a long line":     "simple:b:" + strings.Repeat(" ", 1<<20) + "BG\n",
		"a deep win":      "position: simple:b:BG\nwin_in: 13\n",
		"a long document": "position: simple:b:BG\nx-list:\n" + strings.Repeat("  - "+strings.Repeat("a", 1000)+"\n", 1100),
		"deep nesting":    "position: simple:b:BG\nx-deep: " + strings.Repeat("[", 100) + strings.Repeat("]", 100) + "\n",
	} {
		got := runProgram(t, text+"---\nsimple:b:BBBB/GGGG\n", "solve", "--json", "-")
		if answers := objects(t, got); got.code != 2 || len(answers) != 2 || answers[0]["code"] != "limit" || answers[1]["result"] != "win" {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestDumpHasAWholeFolderForEachPosition(t *testing.T) {
	const position = "simple:g://2G1B/2GBGB/3GB"
	dir := filepath.Join(t.TempDir(), "dump")
	answers := objects(t, runProgram(t, "", "solve", "--json", "--jobs=1", "--dump-cnf", dir, position, position))
	if len(answers) != 2 || answers[0]["dump"] == answers[1]["dump"] {
		t.Fatal(answers)
	}
	if first, second := certificate(t, answers[0]), certificate(t, answers[1]); len(first) != len(second) {
		t.Errorf("the folders hold %d and %d formulas", len(first), len(second))
	}

	if got := runProgram(t, "", "solve", "--dump-cnf", dir, position); got.code != 2 || !strings.Contains(got.stderr, "not empty") {
		t.Errorf("into the same folder again: %v", got)
	}
	got := runProgram(t, "", "solve", "--dump-cnf", dir+"2", "--engine=search", position)
	if _, err := os.Stat(dir + "2"); got.code != 2 || got.stdout != "" || err == nil {
		t.Errorf("with direct search: %v", got)
	}
}

// certificate returns the formulas of an answer by their claims, having checked that the index lists them all.
func certificate(t *testing.T, answer map[string]any) map[string][]byte {
	t.Helper()
	folder, _ := answer["dump"].(string)
	index, err := os.ReadFile(filepath.Join(folder, "index.tsv"))
	must(t, err)
	rows, formulas := slices.Collect(strings.Lines(string(index)))[1:], map[string][]byte{}
	for _, row := range rows {
		name, _, _ := strings.Cut(row, "\t")
		formulas[row], err = os.ReadFile(filepath.Join(folder, name))
		if must(t, err); !strings.HasSuffix(name, "-unsat.cnf") {
			t.Errorf("the index lists %s", name)
		}
	}
	if entries, err := os.ReadDir(folder); err != nil || len(entries) != len(rows)+1 || len(entries) > 100 || answer["engine"] != "sat" {
		t.Errorf("%v: %d files, of which the index lists %d: %v", answer, len(entries), len(rows), err)
	}
	return formulas
}

func TestCaDiCaLRefutesTheCertificates(t *testing.T) {
	t.Parallel()
	cadical, dir := testexec.Program(t, "cadical"), filepath.Join(t.TempDir(), "proof")
	answers := objects(t, runProgram(t, "", "check", "--json", "--dump-cnf", dir,
		"simple:g://2G1B/2GBGB/3GB",
		"simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B",
		"advanced:b:2Bhvu/GhvGhvduGhdu/BhvduGhuBvdGhd/Gdu1Bvdu/1BduBu/Ghvu",
		"advanced:b:2GvduBduGv/1Gdu2Bhvd/GhuGhvdu1Ghvd2Bhv/2BvduBvdBhGhvBhvdu/5Gd/1Bvu3Bd/Gvu",
	))
	var claims strings.Builder
	for _, answer := range answers {
		for claim, cnf := range certificate(t, answer) {
			claims.WriteString(claim)
			if satisfiable, _, err := testexec.Decide(t.Context(), cadical, cnf); err != nil || satisfiable {
				t.Errorf("cadical says %v, %v of %s", satisfiable, err, claim)
			}
		}
	}
	for _, want := range []string{"no move wins within 2", "no other legal move wins within 3, apart from c6", "after c6: with blue to move", "completes a line"} {
		if len(answers) != 4 || !strings.Contains(claims.String(), want) {
			t.Errorf("of %d answers, none claims %q", len(answers), want)
		}
	}
}

func TestAVerdictThatRestsOnTheReadingSaysSo(t *testing.T) {
	const position = "simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B"
	for _, command := range []string{"solve", "check"} {
		other, _ := objects(t, runProgram(t, "", command, "--json", position))[0]["other_reading"].(map[string]any)
		if other["reading"] != "next-turn" || other["result"] != "none" {
			t.Errorf("%s: %v", command, other)
		}
		for lang, want := range map[string]string{"en": "With --lone-tile next-turn: Green has no forced win", "fr": "Vert n’a pas de gain forcé"} {
			if got := runProgram(t, "", command, "--lang", lang, position); !strings.Contains(strings.ReplaceAll(got.stdout, "\n", " "), want) {
				t.Errorf("%s in %s: %v", command, lang, got)
			}
		}
	}
}

func TestTheLocaleGivesTheLanguage(t *testing.T) {
	t.Setenv("LC_ALL", "fr_CA.UTF-8")
	got := runProgram(t, "", "check", "simple:b:BBBB/GGGG", "simple:b:B1G")
	if !strings.Contains(got.stdout, "cook\u00a0: 2 clés gagnent en 1\u00a0: _a1, e1") || !strings.Contains(got.stderr, "tuile") {
		t.Error(got)
	}
	if got := runProgram(t, "", "check", "--json", "simple:b:BBBB/GGGG"); !strings.Contains(got.stdout, "2 keys win in 1") {
		t.Error(got)
	}
	if got := runProgram(t, "", "solve", "--lang", "en", "simple:b:BBBB/GGGG"); !strings.Contains(got.stdout, "Blue wins in 1") {
		t.Error(got)
	}
}
