// Package puzzle is the tile game Le 5/5 and its files. The rules are set out in
// docs/rules.md, and the files in docs/files.md.
//
// A [Position] is an immutable value. Make one with [ParsePosition] or
// [Rules.Position], list its moves with [Position.Moves], and get the next one from
// [Position.Play]. [Read] reads puzzles, and [Puzzle.Marshal] writes one.
//
// The rules:
//
//	move.go, tile.go          cells and moves; colours, strokes and tile sets
//	rules.go                  what players agree on, and which tables are valid
//	position.go, notation.go  a position, and its one line
//	moves.go, play.go         listing moves, and playing one
//	groups.go, line.go        stranded tiles, and complete lines
//	symmetry.go               turns, mirrors and ids
//
// What files hold:
//
//	puzzle.go, pack.go        a puzzle with its claims, and a pack.yaml
//	keys.go                   keys, each declared once for reading and writing
//	write.go                  writing a file
//	amend.go, amend_lines.go  changing one in place
//
// Reading cuts a text into sections, gathers what each says into a draft, and settles
// the draft as a puzzle:
//
//	read.go, read_folder.go         the ways in, and their errors
//	read_sections.go                cutting a text into sections
//	read_diagram.go, read_table.go  a diagram with its captions, and its rows
//	yaml_tidy.go, yaml_parse.go     YAML or JSON, as a tree
//	read_output.go                  the program's own JSON, and CSV
//	read_draft.go                   a puzzle's keys, and settling a draft
package puzzle
