package cli

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
)

// quickPack is a request for many puzzles that are found in a moment.
func quickPack(dir string, more ...string) []string {
	args := append([]string{"generate", "--out", dir, "--variant", "advanced", "--win-in", "1", "--seed", "7", "--engine", "search"}, more...)
	if !slices.Contains(more, "--count") {
		args = append(args, "--count", "24")
	}
	return args
}

func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		files[entry.Name()] = string(data)
	}
	return files
}

func mustSucceed(t *testing.T, args ...string) ended {
	t.Helper()
	end := runProgram(t, "", args...)
	if end.code != 0 {
		t.Fatalf("%v: %v", args, end)
	}
	return end
}

// startUntilFirstPuzzle starts a run, and returns once it has written a puzzle.
func startUntilFirstPuzzle(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(stdout).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	return cmd
}

func TestGenerateResumesToTheSameBytes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs signals and ulimit")
	}
	unbroken := t.TempDir()
	mustSucceed(t, quickPack(unbroken, "--jobs", "3")...)
	want := filesIn(t, unbroken)
	signalled := func(signal os.Signal, code int) func(*testing.T, string) {
		return func(t *testing.T, dir string) {
			cmd := startUntilFirstPuzzle(t, quickPack(dir, "--jobs", "1")...)
			_ = cmd.Process.Signal(signal) // on a fast machine the run may be over
			if got, err := exitCode(cmd.Wait()); err != nil || got != code && got != 0 {
				t.Errorf("exit %d, %v", got, err)
			}
		}
	}
	for name, breakRun := range map[string]func(*testing.T, string){
		"Ctrl-C":  signalled(os.Interrupt, 130),
		"kill -9": signalled(os.Kill, -1),
		"time limit": func(t *testing.T, dir string) {
			if end := runProgram(t, "", quickPack(dir, "--time-limit", "60ms")...); end.code > 1 {
				t.Error(end)
			}
		},
		"failed write": func(t *testing.T, dir string) { // the journal outgrows a limit on the size of files
			script := []string{"-c", `trap '' XFSZ; ulimit -f 2; exec "$@"`, "sh", program}
			out, err := exec.CommandContext(t.Context(), "sh", append(script, quickPack(dir)...)...).CombinedOutput()
			if code, _ := exitCode(err); code != 2 || !strings.Contains(string(out), "cannot write") {
				t.Errorf("%v: %s", err, out)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			breakRun(t, dir)
			for name, text := range filesIn(t, dir) {
				if name != "pack.yaml" && name[0] != '.' && text != want[name] {
					t.Errorf("%s is not a file of the unbroken run", name)
				}
			}
			mustSucceed(t, quickPack(dir, "--jobs", "2")...)
			if got := filesIn(t, dir); !maps.Equal(got, want) {
				t.Errorf("resumed to %v", slices.Sorted(maps.Keys(got)))
			}
		})
	}
}

func TestGenerateRefusesAFolderInUse(t *testing.T) {
	endless := quickPack(t.TempDir(), "--count", "40000", "--jobs", "1")
	first := startUntilFirstPuzzle(t, endless...)
	defer func() { _, _ = first.Process.Kill(), first.Wait() }()
	if end := runProgram(t, "", endless...); end.code != 2 || !strings.Contains(end.stderr, "another run is writing") {
		t.Error(end)
	}
}

// TestShardsUnderParallel runs the commands of docs/generating.md.
func TestShardsUnderParallel(t *testing.T) {
	parallel, dir := testexec.Program(t, "parallel"), t.TempDir()
	cmd := exec.CommandContext(t.Context(), parallel, slices.Concat(
		[]string{"--will-cite", program}, quickPack("part{}", "--phase", "moving", "--count", "4", "--jobs", "1", "--shard", "{}/3"), []string{":::", "1", "2", "3"})...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "PARALLEL_HOME="+t.TempDir())
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	build := []string{"pack", "build", "--varied", "--out", filepath.Join(dir, "all")}
	for i := 1; i <= 3; i++ {
		build = append(build, filepath.Join(dir, fmt.Sprint("part", i)))
	}
	if end := mustSucceed(t, build...); !strings.Contains(end.stdout, "holds 12 puzzles; 0 left out") {
		t.Error(end)
	}
	mustSucceed(t, "check", filepath.Join(dir, "all"))

	joined := filesIn(t, filepath.Join(dir, "all"))
	for name, text := range filesIn(t, filepath.Join(dir, "part2")) {
		if name != "pack.yaml" && joined[name] != text {
			t.Errorf("%s was changed by joining:\n%s", name, joined[name])
		}
	}
}

func TestPackBuildKeepsTheUsersKeysAndFindsAGame(t *testing.T) {
	dir := t.TempDir()
	end := runProgram(t, "title: Été\nx-author: Ada\nposition: simple:g:G1B/GBGB/1GB\n", "pack", "build", "--out", dir, "-")
	for name, text := range filesIn(t, dir) {
		for _, want := range []string{"Été", "\nx-author: Ada\n", "\nid: ", "\nwin_in: 3\n", "\nsolution: [c6, ", "\ngame: [a1, ", "\ndifficulty: "} {
			if name != "pack.yaml" && !strings.Contains(text, want) {
				t.Errorf("no %q in:\n%s", want, text)
			}
		}
	}
	if end.code != 0 || len(filesIn(t, dir)) != 2 {
		t.Error(end)
	}
}
