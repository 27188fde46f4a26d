// Package server is the workbench of fivefive serve: the jobs of package job over HTTP,
// and the browser code in web that calls them. docs/serve.md is its manual.
//
// The browser knows no rules, and its address holds the position on show. The server
// keeps nothing between requests but the pack, which is a folder.
//
//	server.go    the port, the routes and their limits
//	guard.go     keeps other web sites out, and the pack behind its key
//	call.go      one request, from taking a place to its last line or its error
//	request.go   its fields
//	solve.go     the jobs on a text, or on the position on show
//	generate.go  making puzzles
//	export.go    making a book of them
//	pack.go      listing the pack, adding to it and editing it, with undo
//	table.go     what the browser draws: a game's steps, and a table that is being set up
//	open.go      pasted text
//	web.go       the workbench's own page and files, and the page on which puzzles are solved
package server
