package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheProgramReadsItsOwnOutput(t *testing.T) {
	const frozen = "../../puzzle/testdata/"
	inputs := []string{
		"simple:g://2G1B/2GBGB/3GB", frozen + "format1/other-tiles.yaml", frozen + "format2/save.yaml",
		"position: advanced:g://2Gv/2BhvdBdu/2GduGhv/2BhvduBhuGhd/3Gvd1Gd//4Bu1GhvuBvdu/5GvduGhvduBvuBhv/6Bv\nwin_in: 2\n",
		"position: simple:b:GBBBB/GGG\nlone_tile: next-turn\n",
	}
	positions := func(stdin string, args ...string) (all []string) {
		end := runProgram(t, stdin, append([]string{"show"}, args...)...)
		for line := range strings.Lines(end.stdout + end.stderr) {
			if name, _, _ := strings.Cut(line, ": "); slices.Contains([]string{"Position", "Tiles", "Lone tile", program}, name) {
				all = append(all, line)
			}
		}
		return all
	}
	want := positions("", inputs...)
	if len(want) != len(inputs)+2 {
		t.Fatalf("the inputs hold %q", want)
	}
	for _, command := range []string{
		"show", "show --lang fr",
		"solve --json --tree", "check --json", "explain --json", "analyze --json --max 1", "moves --json", "perft --json --depth 1",
		"show --json", "pack list --json", "export --format jsonl", "export --format csv",
	} {
		output := runProgram(t, "", append(strings.Fields(command), inputs...)...)
		if got := positions(output.stdout, "-"); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q\n%s", command, got, want, output.stderr)
		}
	}
	for _, command := range []string{"solve", "check", "explain", "analyze --max 1", "polish --count 1", "moves", "perft --depth 1"} {
		for _, lang := range []string{"en", "fr"} {
			output := runProgram(t, "", append(strings.Fields(command), "--lang", lang, inputs[0])...)
			if end := runProgram(t, output.stdout, "show", "-"); end.stdout != "" || !strings.Contains(end.stderr, "--json") {
				t.Errorf("the text of %s, in %s, gives %s%s", command, lang, end.stdout, end.stderr)
			}
		}
	}
}

func TestResultsAreNotAddedToAnInput(t *testing.T) {
	const position = "simple:g:B\n"
	list := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(list, []byte(position), 0o666); err != nil {
		t.Fatal(err)
	}
	out, err := os.OpenFile(list, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = out.Close() }()
	cmd := exec.CommandContext(t.Context(), program, "show", "--json", list)
	cmd.Stdout = out
	code, _ := exitCode(cmd.Run())
	if after, _ := os.ReadFile(list); code != 2 || string(after) != position {
		t.Errorf("exit %d, and the input holds %q", code, after)
	}
}
