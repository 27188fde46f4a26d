//go:build unix

package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const top = "../.."

var codeBlock = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")

func pages(t *testing.T) []string {
	pages, err := filepath.Glob(filepath.Join(top, "docs", "*.md"))
	must(t, err)
	return append(pages, filepath.Join(top, "README.md"))
}

// TestManual tries the code blocks of each page, in order, in an empty folder. One
// page runs with -run TestManual/NAME. docs/development.md says what each kind of block must do.
func TestManual(t *testing.T) {
	tries := map[string]func(t *testing.T, dir, block string){
		"sh": runLines, "console": runTranscript, "yaml": checkSample, "json": checkJSON, "go": runGo, "text": nil,
	}
	unused := maps.Clone(tries)
	for _, page := range pages(t) {
		content, err := os.ReadFile(page)
		must(t, err)
		blocks := codeBlock.FindAllStringSubmatch(string(content), -1)
		for _, block := range blocks {
			if _, known := tries[block[1]]; !known {
				t.Errorf("%s has a block of the unknown kind %s", page, block[1])
			}
			delete(unused, block[1])
		}
		t.Run(strings.TrimSuffix(filepath.Base(page), ".md"), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, block := range blocks {
				if try := tries[block[1]]; try != nil {
					try(t, dir, block[2])
				}
			}
		})
	}
	for kind := range unused {
		t.Errorf("no page has a %s block, so that check never runs", kind)
	}
}

// runGo builds and runs a whole program against this module.
func runGo(t *testing.T, dir, source string) {
	file, built := filepath.Join(dir, "main.go"), filepath.Join(dir, "example")
	must(t, os.WriteFile(file, []byte(source), 0o666))
	if output, err := exec.CommandContext(t.Context(), testexec.Program(t, "go"), "build", "-o", built, file).CombinedOutput(); err != nil {
		t.Fatalf("%s%v\n%s", source, err, output)
	}
	if output, code := runShell(t, dir, "./example"); code != 0 {
		t.Errorf("%sexit %d\n%s", source, code, output)
	}
}

var outsideProgram = regexp.MustCompile(`(?:^|\| |do )(cadical|depqbf|parallel|pdftotext|pdfinfo|unzip)\b`)

func runShell(t *testing.T, dir, command string) (output string, code int) {
	for _, name := range outsideProgram.FindAllStringSubmatch(command, -1) {
		testexec.Program(t, name[1])
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", strings.Replace(command, "go run ./cmd/fivefive", program, 1))
	cmd.Dir = dir
	printed, err := cmd.CombinedOutput()
	code, err = exitCode(err)
	must(t, err)
	return string(printed), code
}

// needsSource matches the commands that work on the repository, which CI runs itself.
var needsSource = regexp.MustCompile(`^(\w+=\S+ )*(go (test|install|build|doc|get|run \./internal)|(bash )?\.ci/)`)

func runLines(t *testing.T, dir, block string) {
	const satisfiable, unsatisfiable = 10, 20 // how SAT and QBF solvers exit
	for command := range strings.Lines(strings.ReplaceAll(block, "\\\n", " ")) {
		if needsSource.MatchString(command) {
			continue
		}
		if output, code := runShell(t, dir, command); code != 0 && code != satisfiable && code != unsatisfiable {
			t.Errorf("%sexit %d\n%s", command, code, output)
		}
	}
}

// exitShown is how a transcript gives an exit code. Without it the code must be 0.
const exitShown = "echo $?"

func runTranscript(t *testing.T, dir, transcript string) {
	steps := regexp.MustCompile(`(?m)^\$ `).Split(strings.ReplaceAll(transcript, "\\\n", " "), -1)
	if steps[0] != "" {
		t.Errorf("a console block must start with a command:\n%s", transcript)
	}
	for i, step := range steps[1:] {
		command, want, _ := strings.Cut(step, "\n")
		if command == exitShown {
			continue
		}
		wantCode := "0\n"
		if i+2 < len(steps) && strings.HasPrefix(steps[i+2], exitShown+"\n") {
			wantCode = strings.TrimPrefix(steps[i+2], exitShown+"\n")
		}
		if name, shown := strings.CutPrefix(command, "cat "); shown && !strings.ContainsAny(name, " *") {
			if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
				must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
				must(t, os.WriteFile(filepath.Join(dir, name), []byte(want), 0o666))
			}
		}
		pattern := regexp.MustCompile(`(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + `$`)
		got, code := runShell(t, dir, command)
		if !pattern.MatchString(got) {
			t.Errorf("$ %s\n%sbut the manual has:\n%s", command, got, want)
		}
		if fmt.Sprintln(code) != wantCode {
			t.Errorf("$ %s\nexits with %d, but the manual has %s", command, code, wantCode)
		}
	}
}

// checkSample reads a sample pack.yaml, or checks a sample puzzle file and its advice.
func checkSample(t *testing.T, _, sample string) {
	if !regexp.MustCompile(`(?m)^[ -]*(table|position):`).MatchString(sample) {
		if _, err := puzzle.ReadPack("the sample", strings.NewReader(sample)); err != nil {
			t.Errorf("%v\n%s", err, sample)
		}
		return
	}
	for given, err := range puzzle.Read("the sample", strings.NewReader(sample), puzzle.ReadOptions{}) {
		must(t, err)
		graded, report, err := generate.Prove(t.Context(), solver.New(solver.Options{Engine: solver.Search}), given, generate.CertifyOptions{Use: generate.ToStore})
		must(t, err)
		if !report.Sound() || given.Difficulty != 0 && given.Difficulty != graded.Difficulty || given.Themes != nil && !slices.Equal(given.Themes, graded.Themes) {
			t.Errorf("%shas the flaws %v, difficulty %d and themes %v", sample, report.Flaws, graded.Difficulty, graded.Themes)
		}
	}
}

// checkJSON holds each value against the program's schemas, with no field to spare.
func checkJSON(t *testing.T, _, block string) {
	for values := json.NewDecoder(strings.NewReader(block)); values.More(); {
		var value any
		if err := values.Decode(&value); err != nil {
			t.Fatalf("%v\n%s", err, block)
		}
		if !slices.ContainsFunc(job.Schemas(), func(s job.Schema) bool { return strictSchema(t, s.Name).Validate(value) == nil }) {
			t.Errorf("no schema allows:\n%s", block)
		}
	}
}

func TestTheManualsLinks(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(#[^)]*)?\)`)
	for _, page := range pages(t) {
		content, err := os.ReadFile(page)
		must(t, err)
		for _, found := range link.FindAllStringSubmatch(string(content), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); err != nil || found[2] != "" && !anchors(t, target)[found[2]] {
				t.Errorf("%s: %s%s leads nowhere", page, found[1], found[2])
			}
		}
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(t *testing.T, page string) map[string]bool {
	content, err := os.ReadFile(page)
	must(t, err)
	names, punctuation := map[string]bool{}, regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(string(content), -1) {
		names["#"+strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")] = true
	}
	return names
}
