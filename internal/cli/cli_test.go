package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the program on the PATH as "fivefive", so that tests run it as a
// process of its own.
func TestMain(m *testing.M) {
	if !strings.HasPrefix(filepath.Base(os.Args[0]), program) { // the tests, and not a run of the program
		_ = os.Setenv("LC_ALL", "C")
	}
	testscript.Main(m, map[string]func(){program: Main})
}

// TestScripts runs testdata/script/*.txtar; one runs with -run TestScripts/NAME.
// With UPDATE=1, a failed cmp rewrites the script's expected file.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE") != "",
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command "exits CODE PROGRAM ARGUMENT…": exec with an exit code.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM ARGUMENT…")
	}
	code, err := exitCode(ts.Exec(args[1], args[2:]...))
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit %d, want %s", code, args[0])
	}
}

// exitCode returns the code of a process that ran, or the reason why it did not.
func exitCode(err error) (int, error) {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}

// ended is what a run of the program left behind.
type ended struct {
	stdout, stderr string
	code           int
}

func (e ended) String() string {
	return fmt.Sprintf("exit %d\nstdout:\n%sstderr:\n%s", e.code, e.stdout, e.stderr)
}

// runProgram runs the program to its end, for tests that a script cannot express.
func runProgram(t *testing.T, stdin string, args ...string) ended {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	code, err := exitCode(cmd.Run())
	if err != nil {
		t.Fatal(err)
	}
	return ended{stdout.String(), stderr.String(), code}
}
