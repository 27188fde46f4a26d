package cli

import "strings"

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
