// Package cli is the command line: flags and text over package job. Each command has a
// file of its own, but rules.go holds moves, perft and show. The commands share these:
//
//	cli.go                  the list of commands, and Main
//	app.go, args.go         fence in the traps of urfave/cli, and shape the help
//	flags.go                flags whose values are checked before any work
//	inputs.go               the flags that say how inputs are read and solved
//	run.go                  one run: its signals, errors and exit code
//	answer.go, page.go      ask a job, and print its answers as JSON or for people
//	console*.go             standard output and error, colour and progress
//	dialogue*.go            the questions and answers of play
package cli
