package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"
)

// eachCommand visits every command that a person is shown, with the words that name it.
func eachCommand(command *cli.Command, path []string, visit func(*cli.Command, []string)) {
	visit(command, path)
	for _, sub := range command.VisibleCommands() {
		eachCommand(sub, append(slices.Clip(path), sub.Name), visit)
	}
}

func TestEveryHelpHasAnExampleOfItsCommand(t *testing.T) {
	eachCommand(rootCommand(), nil, func(_ *cli.Command, path []string) {
		name := strings.Join(append([]string{program}, path...), " ")
		got := runProgram(t, "", append(path, "--help")...)
		_, examples, _ := strings.Cut(got.stdout, "\nExamples:\n")
		examples, _, _ = strings.Cut(examples, "\nFlags:")
		if got.code != 0 || got.stderr != "" || !strings.Contains(examples, name) {
			t.Errorf("%s --help has no example:\n%v", name, got)
		}
		if again := runProgram(t, "", append([]string{"help"}, path...)...); again != got {
			t.Errorf("help %v differs from --help:\n%v", path, again)
		}
	})
}

func TestExamplesNameRealCommandsAndFlags(t *testing.T) {
	eachCommand(rootCommand(), nil, func(command *cli.Command, _ []string) {
		_, examples, _ := strings.Cut(command.Description, "Examples:\n")
		for example := range strings.Lines(examples) {
			if words := strings.Fields(example); len(words) > 0 && words[0] == program {
				if _, err := arrange(rootCommand(), words[1:]); err != nil {
					t.Errorf("%s: %v", strings.TrimSpace(example), err)
				}
			}
		}
	})
}

// The library's number flags read "010" as 8, and its Required prints the help on
// standard output.
func TestCommandsUseOnlySafeFlags(t *testing.T) {
	eachCommand(rootCommand(), nil, func(command *cli.Command, path []string) {
		for _, flag := range command.Flags {
			switch flag.(type) {
			case *cli.BoolFlag, *cli.StringFlag, *cli.StringSliceFlag, *cli.GenericFlag:
			default:
				t.Errorf("%v: --%s is a %T: use parsedFlag or numberFlag", path, flag.Names()[0], flag)
			}
			if flag.(cli.RequiredFlag).IsRequired() {
				t.Errorf("%v: --%s is Required: use run.require", path, flag.Names()[0])
			}
		}
	})
}

func TestUsageErrorsGoToStandardErrorWithExit2(t *testing.T) {
	eachCommand(rootCommand(), nil, func(command *cli.Command, path []string) {
		mistakes := []string{"--no-such-flag"}
		for _, flag := range command.Flags {
			if !takesValue(flag) {
				mistakes = append(mistakes, "--"+flag.Names()[0]+"=maybe") // the library finds this one
			}
		}
		for _, mistake := range mistakes {
			got := runProgram(t, "", append(path, mistake)...)
			if got.code != 2 || got.stdout != "" || !strings.Contains(got.stderr, "--help") {
				t.Errorf("%v %s:\n%v", path, mistake, got)
			}
		}
	})
}

func TestExitCodePrecedence(t *testing.T) {
	strongestFirst := []status{130, 2, 3, 1, 0}
	for i, stronger := range strongestFirst {
		for _, weaker := range strongestFirst[i:] {
			for _, order := range [][2]status{{stronger, weaker}, {weaker, stronger}} {
				var r run
				r.raise(order[0])
				if r.raise(order[1]); r.status != stronger {
					t.Errorf("%v gives exit %d", order, r.status)
				}
			}
		}
	}
}
