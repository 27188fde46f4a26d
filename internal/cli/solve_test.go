package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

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
		for _, flags := range []string{"--jobs=1", "--jobs=3", "--jobs=100", "--engine=search"} {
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
	var listings [2]string
	for i, answer := range answers {
		folder, _ := answer["dump"].(string)
		entries, err := os.ReadDir(folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range entries {
			listings[i] += entry.Name() + " "
			if cnf, err := os.ReadFile(filepath.Join(folder, entry.Name())); !strings.Contains(string(cnf), "p cnf ") {
				t.Errorf("%s is no formula: %v", entry.Name(), err)
			}
		}
	}
	wellNamed := regexp.MustCompile(`^000001-(un)?sat\.cnf (\d{6}-(un)?sat\.cnf )*$`)
	if !wellNamed.MatchString(listings[0]) || !strings.Contains(listings[0], "-unsat") || listings[0] != listings[1] {
		t.Errorf("the folders hold:\n%s\n%s", listings[0], listings[1])
	}

	if got := runProgram(t, "", "solve", "--dump-cnf", dir, position); got.code != 2 || !strings.Contains(got.stderr, "not empty") {
		t.Errorf("into the same folder again: %v", got)
	}
	got := runProgram(t, "", "solve", "--dump-cnf", dir+"2", "--engine=search", position)
	if _, err := os.Stat(dir + "2"); got.code != 2 || got.stdout != "" || err == nil {
		t.Errorf("with direct search: %v", got)
	}
}
