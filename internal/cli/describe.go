package cli

// The commands with which the program describes itself to shells and to scripts.

import (
	"embed"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

// The scripts know no command or flag: they ask completeCommand.
//
//go:embed completion
var completionScripts embed.FS

var shells = []string{"bash", "zsh", "fish"}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print the script that lets a shell complete commands and flags",
		UsageText: "fivefive completion bash|zsh|fish",
		Description: describe("Put the first example in ~/.bashrc, or the second in ~/.zshrc after compinit.",
			`eval "$(fivefive completion bash)"`,
			`eval "$(fivefive completion zsh)"`,
			"fivefive completion fish > ~/.config/fish/completions/fivefive.fish"),
		Action: action(func(r *run) error {
			if len(r.args) != 1 || !slices.Contains(shells, r.args[0]) {
				return usagef("name one shell: %s", strings.Join(shells, ", "))
			}
			script, err := completionScripts.ReadFile("completion/fivefive." + r.args[0])
			r.out.Printf("%s", script)
			return err
		}),
	}
}

// completeCommand is given the words up to the cursor. It prints a line for each
// way to finish the last, with any description after a tab, and ":files" if the
// shell should offer files too.
func completeCommand() *cli.Command {
	return &cli.Command{
		Name:   "__complete",
		Hidden: true,
		Action: action(func(r *run) error {
			if len(r.args) == 0 {
				return nil
			}
			before, current := r.args[:len(r.args)-1], r.args[len(r.args)-1]
			offers, files := completions(rootCommand(), before, current)
			for _, offer := range offers {
				if strings.HasPrefix(offer, current) {
					r.out.Printf("%s\n", offer)
				}
			}
			if files {
				r.out.Printf(":files\n")
			}
			return nil
		}),
	}
}

func completions(root *cli.Command, before []string, current string) (offers []string, files bool) {
	before = slices.DeleteFunc(before, func(word string) bool { return word == "=" }) // bash splits --flag=value
	if len(before) > 0 && before[0] == "help" {
		before = before[1:]
	}
	command, depth, _ := findCommand(root, before) // an unfinished line is no error here
	rest := before[depth:]
	flagsEnded := slices.Contains(rest, "--")
	if last := len(rest) - 1; last >= 0 && !flagsEnded && !strings.Contains(rest[last], "=") {
		if flag := findFlag(command, rest[last]); flag != nil && takesValue(flag) {
			if value := valueOf(flag); value != nil {
				return value.choices, flag.(*cli.GenericFlag).TakesFile
			}
			return nil, true
		}
	}
	switch {
	case strings.HasPrefix(current, "-") && !flagsEnded:
		for _, flag := range allFlags(command) {
			usage := strings.ReplaceAll(flag.(cli.DocGenerationFlag).GetUsage(), "`", "")
			offers = append(offers, "--"+flag.Names()[0]+"\t"+usage)
		}
	case len(command.Subcommands) > 0 && len(rest) == 0:
		for _, sub := range command.VisibleCommands() {
			offers = append(offers, sub.Name+"\t"+sub.Usage)
		}
	case command.Name == "completion":
		return shells, false
	case strings.Contains(command.ArgsUsage+command.UsageText, "INPUT"):
		for _, name := range puzzles.Names() {
			offers = append(offers, name+"\tshipped pack")
		}
		return offers, true
	}
	return offers, false
}

func schemaCommand() *cli.Command {
	return &cli.Command{
		Name:      "schema",
		Usage:     "print the JSON Schema of a kind of file, or of a command's JSON",
		ArgsUsage: "[NAME]",
		Description: describe("With no NAME it lists the schemas.",
			"fivefive schema", "fivefive schema puzzle", "fivefive schema pack-list"),
		Action: action(func(r *run) error {
			asked := strings.ToLower(strings.Join(r.args, "-"))
			var names []string
			for _, entry := range job.Schemas() {
				switch names = append(names, entry.Name); {
				case len(r.args) == 0:
					r.out.Printf("%-12s %s\n", entry.Name, entry.About)
				case entry.Name == asked:
					described, err := entry.JSON()
					r.out.Printf("%s", described)
					return err
				}
			}
			if len(r.args) == 0 {
				return nil
			}
			_, err := text.OneOf(names...)(asked)
			return usageError{err}
		}),
	}
}
