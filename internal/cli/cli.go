package cli

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// commands lists every command, in the order of the help.
func commands() []*cli.Command {
	return []*cli.Command{
		// The three main jobs.
		generateCommand(),
		solveCommand(),
		checkCommand(),

		// Studying and playing.
		analyzeCommand(),
		explainCommand(),
		playCommand(),
		reviewCommand(),

		// Making a book.
		polishCommand(),
		packCommand(),
		exportCommand(),
		serveCommand(),

		// For scripts and shells.
		showCommand(),
		movesCommand(),
		encodeCommand(),
		perftCommand(),
		schemaCommand(),
		completionCommand(),
		completeCommand(),
	}
}

// Main runs the command that the program's arguments name, and exits.
func Main() {
	debug.SetGCPercent(400) // a proof makes thousands of small solvers, over a small heap
	ctx, stop := context.WithCancel(context.Background())
	r := &run{ctx: ctx, say: locale.OfUser(), out: New(os.Stdout, os.Stderr, stop)}
	r.watchSignals(stop)
	os.Exit(r.finish(r.start(os.Args[1:])))
}
