package testexec

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
)

// The exit codes by which SAT and QBF solvers give their verdicts.
const (
	exitTrue  = 10
	exitFalse = 20
)

// Decide runs a solver such as cadical or depqbf on a formula, and returns its
// verdict and its output. It returns the context's error if the context ends first.
func Decide(ctx context.Context, program string, formula []byte) (verdict bool, output []byte, err error) {
	command := exec.CommandContext(ctx, program)
	command.Stdin = bytes.NewReader(formula)
	output, err = command.CombinedOutput()
	var exit *exec.ExitError
	if errors.As(err, &exit) && (exit.ExitCode() == exitTrue || exit.ExitCode() == exitFalse) {
		return exit.ExitCode() == exitTrue, output, nil
	}
	if ctx.Err() != nil {
		return false, output, ctx.Err()
	}
	return false, output, errors.Join(fmt.Errorf("%s gave no verdict: %s", program, output), err)
}
