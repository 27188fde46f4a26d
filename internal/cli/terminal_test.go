//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
)

// terminal is a program that runs on a pseudo-terminal.
type terminal struct {
	t    *testing.T
	file *os.File
	seen string
}

func onTerminal(t *testing.T, cmd *exec.Cmd, env ...string) *terminal {
	cmd.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR="), env...)
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 50, Cols: 200})
	must(t, err)
	t.Cleanup(func() {
		_ = file.Close()
		_ = cmd.Wait()
	})
	return &terminal{t: t, file: file}
}

func (s *terminal) press(keys string) {
	_, err := s.file.WriteString(keys)
	must(s.t, err)
}

// until returns what the terminal is sent, up to and with the given text.
func (s *terminal) until(text string) string {
	s.t.Helper()
	for buffer := make([]byte, 4096); ; {
		if before, after, found := strings.Cut(s.seen, text); found {
			s.seen = after
			return before + text
		}
		n, err := s.file.Read(buffer)
		if s.seen += string(buffer[:n]); err != nil {
			s.t.Fatalf("no %q in %q: %v", text, s.seen, err)
		}
	}
}

func TestColourOnlyOnATerminalThatWantsIt(t *testing.T) {
	for setting, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		shown := onTerminal(t, patient(t, program, "show", "simple:b:BG"), setting).until("Position:")
		if strings.Contains(shown, "\x1b[") != want {
			t.Errorf("%s: %q", setting, shown)
		}
	}
	if got := runProgram(t, "", "check", "simple:b:BBBB/GGGG"); strings.Contains(got.stdout+got.stderr, "\x1b") {
		t.Errorf("into a pipe: %q", got)
	}
}

func TestALongSolveShowsItsDepthAndErasesIt(t *testing.T) {
	screen := onTerminal(t, patient(t, program, "solve", "--max", "12", endless))
	screen.until("Looking for a win in ")
	screen.until(endless)
	screen.press("\x03")
	screen.until("\r\x1b[K")
}

func TestAGameOutlivesItsTerminal(t *testing.T) {
	data := "XDG_DATA_HOME=" + t.TempDir()
	game := patient(t, program, "play", "--game", "--level", "1", "--seed", "1")
	screen := onTerminal(t, game, data, "NO_COLOR=1")
	screen.until("Blue> ")
	screen.press("a1\n")
	screen.until("Green plays ")
	reply := strings.TrimSuffix(screen.until("."), ".")
	screen.until("Blue> ")
	must(t, screen.file.Close())
	_ = game.Wait() // it was interrupted

	next := onTerminal(t, patient(t, program, "play", "--game"), data, "NO_COLOR=1")
	next.until("is kept in")
	kept := strings.TrimSpace(next.until(".txt"))
	if got := runProgram(t, "", "review", kept); !strings.Contains(got.stdout, "1. a1 "+reply) {
		t.Errorf("%s gives %+v", kept, got)
	}
}

// completionCases are lines to type, and what a Tab makes of them.
var completionCases = [][2]string{
	{"sol", "solve"},
	{"solve --eng", "solve --engine"},
	{"solve --engine se", "solve --engine search"},
	{"solve --engine=se", "solve --engine=search"},
	{"check simple:b:BG --unique st", "check simple:b:BG --unique strict"},
	{"check my-pu", "check my-puzzle.yaml"},
	{"solve --dump-cnf my-pu", "solve --dump-cnf my-puzzle.yaml"},
	{"solve --max my-pu", "solve --max my-pu"},
	{"completion z", "completion zsh"},
	{"help perf", "help perft"},
}

func shellIn(t *testing.T, shell string, args ...string) *exec.Cmd {
	cmd := patient(t, testexec.Program(t, shell), args...)
	cmd.Dir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(cmd.Dir, "my-puzzle.yaml"), nil, 0o666))
	return cmd
}

func TestCompletionInBashAndZsh(t *testing.T) {
	for shell, c := range map[string]struct{ flag, setUp string }{
		"bash": {"--norc", ""},
		"zsh":  {"-f", "bindkey -e; autoload compinit; compinit -u -D;"},
	} {
		t.Run(shell, func(t *testing.T) {
			cmd := shellIn(t, shell, c.flag, "-i")
			screen := onTerminal(t, cmd, "HOME="+cmd.Dir, "HISTFILE=")
			screen.press(c.setUp + `eval "$(fivefive completion ` + shell + `)"; PS1="ready""> "; got() { echo "got""<$*>"; }` + "\n")
			for _, line := range completionCases {
				screen.until("ready> ")
				screen.press("fivefive " + line[0] + "\t\x01got \n") // Ctrl-A goes to the start of the line
				screen.until("got<fivefive ")
				if got := screen.until(">"); got != line[1]+">" {
					t.Errorf("%s becomes %s, want %s", line[0], got, line[1])
				}
			}
		})
	}
}

func TestCompletionInFish(t *testing.T) {
	for _, line := range completionCases {
		cmd := shellIn(t, "fish", "--no-config", "-c", `fivefive completion fish | source; complete -C $argv[1]`, "fivefive "+line[0])
		cmd.Env = append(os.Environ(), "HOME="+t.TempDir())
		output, err := cmd.CombinedOutput()
		must(t, err)
		got, _, _ := strings.Cut(strings.TrimSpace(string(output)), "\t")
		want := line[1][strings.LastIndex(line[1], " ")+1:]
		if line[0] == line[1] {
			want = ""
		}
		if got != want {
			t.Errorf("%s offers %q, want %q", line[0], output, want)
		}
	}
}
