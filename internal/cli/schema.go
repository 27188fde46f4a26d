package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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
