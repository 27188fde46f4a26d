// Package cli is the command line: flags and text over package job. Each command has a file of
// its own, but rules.go holds moves, perft, show and encode, and describe.go completion and
// schema. The commands share these:
//
//	cli.go                  the list of commands, Main, and the form of the help
//	args.go                 a command line, in the one form that urfave/cli reads as meant
//	flags.go                flags whose values are checked before any work
//	inputs.go               the flags that say how inputs are read and solved
//	run.go                  one run: its signals, errors and exit code
//	answer.go               asks a job, and prints its answers as JSON or for people
//	page.go                 the layout of text for people
//	console*.go             standard output and error, colour and progress
//	dialogue*.go            the questions and answers of play
package cli
