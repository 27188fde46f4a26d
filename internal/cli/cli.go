package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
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
	r := &run{ctx: ctx, page: page{say: locale.OfUser(), out: New(os.Stdout, os.Stderr, stop)}}
	r.watchSignals(stop)
	os.Exit(r.finish(r.start(os.Args[1:])))
}

// The rest of this file, and args.go, fence in the traps of urfave/cli for every command.

const program = "fivefive"

// start runs the command that the words name.
func (r *run) start(words []string) error {
	root := rootCommand()
	words, err := arrange(root, words)
	if err != nil {
		return err
	}
	for _, word := range words { // early, so that an error in another flag speaks it too
		if word == "--" {
			break
		}
		_, code, _ := strings.Cut(strings.ToLower(word), "=")
		if say, err := locale.For(code); err == nil && flagName(word) == "lang" {
			r.say = say
		}
	}
	app := &cli.App{
		Name:                  program,
		Usage:                 root.Usage,
		Description:           root.Description,
		Version:               job.Release,
		Commands:              root.Subcommands,
		CustomAppHelpTemplate: helpTemplate,
		Writer:                r.out,
		ErrWriter:             io.Discard,
		HideHelpCommand:       true,
		OnUsageError:          onUsageError,
		// The library would exit, with codes of its own. Errors go to run.finish.
		ExitErrHandler: func(*cli.Context, error) {},
		// EnableBashCompletion stays off: after "--" it would run the command.
	}
	cli.VersionPrinter = func(*cli.Context) { r.out.Printf("%s %s\n", program, job.Release) }
	return app.RunContext(context.WithValue(r.ctx, runKey{}, r), append([]string{program}, words...))
}

// rootCommand returns the program as a command that holds the others.
func rootCommand() *cli.Command {
	root := &cli.Command{
		Name:        program,
		Usage:       "solve, check, generate and print puzzles for the tile game Le 5/5",
		Description: programHelp,
		Flags:       []cli.Flag{cli.VersionFlag},
		Subcommands: commands(),
	}
	fence(root)
	return root
}

// fence keeps usage errors off standard output, and lets a file be named "help".
func fence(command *cli.Command) {
	command.OnUsageError = onUsageError
	command.HideHelpCommand = true
	command.CustomHelpTemplate = helpTemplate
	if command.Action != nil && !slices.ContainsFunc(command.Flags, func(f cli.Flag) bool { return f.Names()[0] == "lang" }) {
		command.Flags = append(command.Flags, langFlag())
	}
	for _, sub := range command.Subcommands {
		fence(sub)
	}
}

// onUsageError gets back the cause of a refused value, which the flag package turns into text.
func onUsageError(c *cli.Context, err error, _ bool) error {
	for _, flag := range c.Command.Flags {
		if value := valueOf(flag); value != nil && value.refused != nil {
			err = locale.Error("input.place", "name", "--"+flag.Names()[0], "line", "", "cause", value.refused)
		}
	}
	return misuse(c.Command.HelpName, err)
}

// misuse adds to an error where to find the command's help.
func misuse(command string, err error) error {
	return fmt.Errorf("%w\nSee '%s --help'", err, command)
}

const helpTemplate = `{{.HelpName}}: {{.Usage}}

Usage:
  {{if .UsageText}}{{.UsageText}}{{else}}{{.HelpName}}{{if .VisibleCommands}} COMMAND{{end}} [FLAG…]{{with .ArgsUsage}} {{.}}{{end}}{{end}}
{{with .VisibleCommands}}
Commands:{{range .}}
  {{.Name}}{{"\t"}}{{.Usage}}{{end}}
{{end}}{{with .Description}}
{{.}}
{{end}}
Flags:{{range .VisibleFlags}}
  {{.}}{{end}}
`

var programHelp = describe(`An INPUT is a one-line position, a puzzle file, a text file of positions, a
folder, the name of a shipped pack such as course, or - for standard input.`,
	"fivefive solve simple:g://2G1B/2GBGB/3GB",
	"fivefive generate --out my-pack",
	"fivefive help check",
)

// describe returns a command's Description: some lines about it, which may be
// empty, and then its examples.
func describe(about string, examples ...string) string {
	return strings.TrimSpace(about + "\n\nExamples:\n  " + strings.Join(examples, "\n  "))
}
