package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// arrange rewrites a command line as "COMMAND --flag=value… -- ARGUMENT…", the one
// form that urfave/cli reads as meant. It refuses unknown commands and flags, a
// flag that lacks its value, and a second value that would replace the first.
func arrange(root *cli.Command, words []string) ([]string, error) {
	for len(words) > 0 && (words[0] == "help" || words[0] == "version") {
		words = append(slices.Clone(words[1:]), "--"+words[0])
	}
	command, depth, err := findCommand(root, words)
	path, rest := slices.Clone(words[:depth]), words[depth:]
	if err == nil {
		rest, err = flagsFirst(command, cmp.Or(strings.Join(path, " "), program), rest)
	}
	if err != nil {
		return nil, misuse(strings.Join(append([]string{program}, path...), " "), err)
	}
	return append(path, rest...), nil
}

// findCommand returns the command that the first words name, and how many they are.
func findCommand(command *cli.Command, words []string) (_ *cli.Command, depth int, _ error) {
	for ; len(command.Subcommands) > 0; depth++ {
		var names []string
		for _, sub := range command.VisibleCommands() {
			names = append(names, sub.Name)
		}
		rest := words[depth:]
		switch {
		case len(rest) == 0 && depth == 0, len(rest) > 0 && findFlag(command, rest[0]) != nil:
			return command, depth, nil
		case len(rest) == 0 || isFlag(rest[0]) && text.Suggest(flagName(rest[0]), flagNames(command)) == "":
			return command, depth, fmt.Errorf("a command must come first: %s", strings.Join(names, ", "))
		case isFlag(rest[0]):
			return command, depth, nil
		case command.Command(rest[0]) == nil:
			return command, depth, fmt.Errorf("%q is not a command%s", rest[0], didYouMean("", rest[0], names))
		}
		command = command.Command(rest[0])
	}
	return command, depth, nil
}

func flagsFirst(command *cli.Command, title string, words []string) ([]string, error) {
	var flags, args []string
	if end := slices.Index(words, "--"); end >= 0 {
		words, args = words[:end], words[end+1:]
	}
	if slices.ContainsFunc(words, func(word string) bool { return findFlag(command, word) == cli.HelpFlag }) {
		return []string{"--help"}, nil
	}
	var before []string
	given := map[cli.Flag]string{}
	for i := 0; i < len(words); i++ {
		word := words[i]
		if !isFlag(word) {
			before = append(before, word)
			continue
		}
		flag := findFlag(command, word)
		if flag == nil {
			name, _, _ := strings.Cut(word, "=")
			return nil, fmt.Errorf("%s is not a flag of %s%s", name, title, didYouMean("--", flagName(word), flagNames(command)))
		}
		if takesValue(flag) && !strings.Contains(word, "=") {
			if i++; i == len(words) || strings.HasPrefix(words[i], "--") || findFlag(command, words[i]) != nil {
				return nil, fmt.Errorf("%s needs a value", word)
			}
			word += "=" + words[i]
		}
		_, value, _ := strings.Cut(word, "=")
		if first, repeated := given[flag]; repeated && first != value && !slices.Contains(gathering, flag.Names()[0]) {
			return nil, fmt.Errorf("--%s is given twice, as %q and %q: give it once", flag.Names()[0], first, value)
		}
		given[flag], flags = value, append(flags, word)
	}
	return slices.Concat(flags, []string{"--"}, before, args), nil
}

func isFlag(word string) bool { return len(word) > 1 && word[0] == '-' }

func flagName(word string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(word[1:], "-"), "=")
	return name
}

// findFlag returns the command's flag that a word names, or nil.
func findFlag(command *cli.Command, word string) cli.Flag {
	if !isFlag(word) {
		return nil
	}
	for _, flag := range allFlags(command) {
		if slices.Contains(flag.Names(), flagName(word)) {
			return flag
		}
	}
	return nil
}

func allFlags(command *cli.Command) []cli.Flag {
	return append(slices.Clip(command.Flags), cli.HelpFlag)
}

func flagNames(command *cli.Command) (names []string) {
	for _, flag := range allFlags(command) {
		names = append(names, flag.Names()[0])
	}
	return names
}

func takesValue(flag cli.Flag) bool { return flag.(cli.DocGenerationFlag).TakesValue() }

// gathering names the flags that keep all their values.
var gathering = []string{"theme", "without-theme", "exclude", "from", "keep"}

// didYouMean returns the end of a sentence that offers the nearest name, or "".
func didYouMean(prefix, word string, names []string) string {
	if name := text.Suggest(word, names); name != "" {
		return fmt.Sprintf(": did you mean %s%s?", prefix, name)
	}
	return ""
}
