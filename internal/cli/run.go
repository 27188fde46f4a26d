package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// status is an exit code.
type status int

const (
	exitDone        status = 0
	exitFlaw        status = 1 // a puzzle has a flaw, or a command found less than was asked for
	exitBad         status = 2 // bad usage, or an input or output that could not be read or written
	exitUndecided   status = 3 // something was left undecided by --timeout
	exitInterrupted status = 130
	exitClosedPipe  status = 141 // what a shell reports where SIGPIPE ends the program
)

// precedence lists the exit codes from the weakest to the strongest.
var precedence = []status{exitDone, exitFlaw, exitUndecided, exitBad, exitInterrupted}

// run is one run of the program: what a command is given, and how it is going.
type run struct {
	page
	// ctx ends on Ctrl-C, and when results can no longer be written.
	ctx context.Context
	// args holds the command's arguments, without its flags.
	args []string
	// asJSON is set by --json.
	asJSON bool
	// isSet reports whether the flag with this name was given.
	isSet func(name string) bool

	mu     sync.Mutex
	status status
}

type runKey struct{}

// action makes a command's action. An error that do returns is printed, and is
// exit 2; for any other exit code, do calls [run.raise].
func action(do func(r *run) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		r := c.Context.Value(runKey{}).(*run)
		r.args, r.isSet, r.asJSON = c.Args().Slice(), c.IsSet, c.Bool("json")
		err := do(r)
		if usage, ok := errors.AsType[usageError](err); ok {
			return misuse(c.Command.HelpName, usage.error)
		}
		return err
	}
}

// usageError is a mistake on the command line, for which the help is offered.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// require returns a usage error unless the named flag was given.
func (r *run) require(name string) error {
	if !r.isSet(name) {
		return usagef("--%s is needed", name)
	}
	return nil
}

// raise sets the exit code, unless one that takes precedence is already set.
func (r *run) raise(s status) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if slices.Index(precedence, s) > slices.Index(precedence, r.status) {
		r.status = s
	}
}

// complain prints an error, with whatever it quotes kept from acting on the
// terminal, and raises exit 2. The command may go on.
func (r *run) complain(err error) {
	lines := strings.Split(r.say.Tell(err), "\n")
	for i, line := range lines {
		lines[i] = text.Printable(line)
	}
	r.out.Notef("fivefive: %s", strings.Join(lines, "\n  "))
	r.raise(exitBad)
}

// watchSignals ends the run's context on Ctrl-C, SIGTERM or a hang-up, so that the command can
// tidy up. The program ends at once on a second Ctrl-C, or if it is stuck on a full pipe.
func (r *run) watchSignals(stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	first, _ := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(first, func() {
		second, _ := signal.NotifyContext(context.Background(), os.Interrupt)
		r.raise(exitInterrupted)
		stop()
		for stuck := false; second.Err() == nil && (!stuck || !r.out.writing.Load()); time.Sleep(75 * time.Millisecond) {
			stuck = r.out.writing.Load()
		}
		os.Exit(int(exitInterrupted))
	})
}

// stoppedBy reports whether an error only says that the run's context has ended.
func (r *run) stoppedBy(err error) bool {
	return r.ctx.Err() != nil && errors.Is(err, context.Canceled)
}

// finish reports how the command ended, and returns the exit code.
func (r *run) finish(err error) int {
	writeErr := r.out.Close()
	switch {
	case ClosedPipe(writeErr):
		return int(exitClosedPipe)
	case writeErr != nil:
		r.complain(locale.Error("answer.not-written", "cause", writeErr))
	case err != nil && !r.stoppedBy(err):
		r.complain(err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return int(r.status)
}

// notice says on standard error something that stops nothing.
func (r *run) notice(err error) { r.out.Notef("%s: %s", program, text.Printable(r.say.Tell(err))) }

// println prints a message as a line of the results.
func (r *run) println(id string, pairs ...any) {
	r.out.Printf("%s\n", text.Printable(r.say.Tell(locale.Error(id, pairs...))))
}

// warn is println for something that stops nothing, on standard error.
func (r *run) warn(id string, pairs ...any) { r.notice(locale.Error(id, pairs...)) }
