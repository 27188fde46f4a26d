// Package job holds each job of the program as a function from a request to its
// results. It knows no terminal, and names a flag only where an error gives advice. The
// command line and the server both call it, and print its result types as their JSON.
//
// A job that works on positions takes them as items, from package pack, and yields
// one [Answer] for each, in order. A [Pool] says how they are solved. If the context
// ends, the answers stop early, so a caller looks at ctx.Err after its loop.
package job
