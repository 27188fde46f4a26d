// Package pack reads a command's inputs, and writes packs safely.
//
// Reading:
//
//	input_*.go   arguments, files, folders and shipped packs, as one stream of items
//
// Writing, where every change to a pack goes through an [Editor]:
//
//	editor.go    opening a pack, and committing to it
//	journal.go   the order of writing that no crash can spoil
//	changes.go   adding, moving and wording puzzles and chapters
//	removed.go   taking puzzles and headings out, and getting them back
//	names.go     the puzzles, chapters and places that a person names
//	contents.go  the list of files, cut at its chapters
//	run.go       a pack that a command makes, and that the same command resumes or mends
//	write.go     one writer at a time, and files that are written whole or not at all
package pack
