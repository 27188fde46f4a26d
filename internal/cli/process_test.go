//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// endless is a position that is not solved to depth 12 within any test's patience.
const endless = "simple:b:BG"

// patience is how long a test waits for what should take a moment.
const patience = 60 * time.Second

// process is the program while it runs, with pipes to talk to it.
type process struct {
	*exec.Cmd
	t      *testing.T
	in     io.WriteCloser
	pipe   io.Closer
	out    *bufio.Reader
	stderr bytes.Buffer
}

func patient(t *testing.T, name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, name, args...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startProgram(t *testing.T, args ...string) *process {
	p := &process{Cmd: patient(t, program, args...), t: t}
	p.Stderr = &p.stderr
	in, err := p.StdinPipe()
	must(t, err)
	out, err := p.StdoutPipe()
	must(t, err)
	p.in, p.pipe, p.out = in, out, bufio.NewReader(out)
	must(t, p.Start())
	return p
}

func (p *process) send(line string) {
	_, err := io.WriteString(p.in, line+"\n")
	must(p.t, err)
}

func (p *process) expect(part string) {
	p.t.Helper()
	if line, err := p.out.ReadString('\n'); !strings.Contains(line, part) {
		p.t.Fatalf("got %q, %v; want %s", line, err, part)
	}
}

// interrupt sends Ctrl-C, and expects a quiet exit 130.
func (p *process) interrupt() {
	p.t.Helper()
	must(p.t, p.Process.Signal(os.Interrupt))
	if code, err := exitCode(p.Wait()); code != 130 || p.stderr.Len() > 0 {
		p.t.Errorf("exit %d, %v, stderr %q", code, err, &p.stderr)
	}
}

// flood sends positions until the program has gone.
func (p *process) flood() {
	for {
		if _, err := io.WriteString(p.in, "simple:g:B\n"); err != nil {
			return
		}
	}
}

func TestAnswersAppearWhileInputIsOpenAndCtrlCEndsTheWait(t *testing.T) {
	for _, args := range [][]string{{"solve"}, {"check"}, {"moves"}, {"show"}, {"perft", "--depth", "1"}} {
		p := startProgram(t, append(args, "--json", "-")...)
		p.send("simple:g:B")
		p.expect(`"index":1`)
		p.send("simple:b:BG")
		p.expect(`"index":2`)
		p.interrupt()
	}
}

func TestAnAnswerAppearsDuringTheNextSolveAndCtrlCEndsIt(t *testing.T) {
	for _, engine := range []string{"sat", "search"} {
		p := startProgram(t, "solve", "--json", "--max", "12", "--jobs", "1", "--engine", engine, "simple:b:BBBB/GGGG", endless)
		p.expect(`"win_in":1`)
		p.interrupt()
	}
}

func TestCtrlCEndsPerft(t *testing.T) {
	p := startProgram(t, "perft", "--depth", "12", "simple:g:BBBBB/GGGG", endless)
	p.expect("0 sequences")
	p.interrupt()
}

func TestCtrlCEndsTheWaitForANamedPipe(t *testing.T) {
	fifo := filepath.Join(t.TempDir(), "fifo")
	must(t, syscall.Mkfifo(fifo, 0o600))
	p := startProgram(t, "moves", "simple:b:", fifo)
	p.expect("1 move")
	p.interrupt()
}

func TestCtrlCEndsAWriteToAFullPipe(t *testing.T) {
	p := startProgram(t, "moves", "-")
	go p.flood()
	p.expect("8 moves")
	time.Sleep(300 * time.Millisecond) // for the pipe to fill
	p.interrupt()
}

func TestAClosedPipeEndsTheProgramQuietly(t *testing.T) {
	p := startProgram(t, "moves", "-")
	go p.flood()
	p.expect("8 moves")
	must(t, p.pipe.Close())
	_ = p.Wait()
	if state := p.ProcessState.Sys().(syscall.WaitStatus); state.Signal() != syscall.SIGPIPE || p.stderr.Len() > 0 {
		t.Errorf("%v, stderr %q", p.ProcessState, &p.stderr)
	}
}

func TestAnyOtherFailedWriteIsExit2(t *testing.T) {
	readOnly, err := os.Open(os.DevNull)
	must(t, err)
	defer func() { _ = readOnly.Close() }()
	for _, args := range [][]string{
		{"moves", "simple:b:"}, {"--version"}, {"solve", "--help"}, {"completion", "zsh"},
		{"solve", "--max", "12", "simple:b:BBBB/GGGG", endless},
	} {
		var stderr bytes.Buffer
		cmd := patient(t, program, args...)
		cmd.Stdout, cmd.Stderr = readOnly, &stderr
		if code, err := exitCode(cmd.Run()); code != 2 || strings.Count(stderr.String(), "could not be written") != 1 {
			t.Errorf("%v: exit %d, %v, stderr %q", args, code, err, &stderr)
		}
	}
}

func TestAFileNameStaysText(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "a\x1b[2J.yaml"), []byte("title: \"b\\e[2J\"\nposition: simple:b:BBBB/GGGG\n"), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "c\x1b[2J.yaml"), []byte("position: simple:b:BBBB/GGGG\n"), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "d\x1b[2J.yaml"), []byte("position: simple:b:BBB\n"), 0o666))
	for _, command := range []string{"solve", "check", "moves", "show"} {
		got := runProgram(t, "", command, dir, "e\x1b[2J")
		if all := got.stdout + got.stderr; strings.Contains(all, "\x1b") || !strings.Contains(all, `a\x1b[2J.yaml (b\x1b[2J)`) {
			t.Errorf("%s: %q", command, all)
		}
	}
}
