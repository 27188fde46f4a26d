// Package job holds each job of the program as a function from a request to its
// results. It knows no terminal, and names a flag only where an error gives advice. The
// command line and the server both call it, and print its result types as their JSON.
//
// A job that works on positions takes them as items, from package pack, and yields
// one [Answer] for each, in order. A [Pool] says how they are solved. If the context
// ends, the answers stop early, so a caller looks at ctx.Err after its loop.
//
//	pool.go, worker.go, answer.go   many items on many cores, the request, and what every result holds
//	solve.go, check.go, analyze.go  the solver's verdicts, and dump.go their certificates
//	rules.go                        moves, perft and show
//	explain.go, play.go             solutions, puzzles in play, and reviews
//	generate.go, polish.go          new puzzles
//	pack*.go, filter.go             packs, and the puzzles that go in them
//	export.go, book.go              pages, booklets, pictures, rows and archives
//	workbench.go                    what only the server asks
//	schema.go                       the JSON Schemas
package job
