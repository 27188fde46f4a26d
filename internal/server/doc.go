// Package server is the workbench of fivefive serve: the jobs of package job over HTTP,
// and the browser code in web that calls them. docs/serve.md is its manual.
//
// The browser knows no rules, and its address holds the position on show. The server
// keeps nothing between requests but the pack, which is a folder.
//
//	server.go    the routes and their limits
//	listen.go    the port
//	guard.go     keeps other web sites out, and the pack behind its key
//	call.go      one request, from taking a place to its last line
//	request.go   its fields
//	refusal.go   errors, as JSON or as a page
//	solve.go     the jobs on a text, or on the position on show
//	generate.go  making puzzles
//	export.go    making a book of them
//	pack.go      listing and editing the pack, with undo
//	intake.go    adding a file or a zip to the pack
//	table.go     what the browser draws: a game's steps, and a table that is being set up
//	open.go      pasted text
//	pages.go     the page on which puzzles are solved
//	web.go       the workbench's own page and files
package server
