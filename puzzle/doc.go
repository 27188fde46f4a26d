// Package puzzle is the tile game Le 5/5 and its files. The rules are set out in
// docs/rules.md, and the files in docs/files.md.
//
// A [Position] is an immutable value. Make one with [ParsePosition] or
// [Rules.Position], list its moves with [Position.Moves], and get the next one from
// [Position.Play]. [Read] reads puzzles, and [Puzzle.Marshal] writes one.
//
// The rules:
//
//	cell.go, tile.go, tileset.go  what lies on the table
//	rules.go, valid.go            what players agree on, and which tables are valid
//	position.go, notation.go      a position, and its one line
//	move.go, movelist.go          a move, and lists of them
//	moves.go, play.go, perft.go   listing moves, and playing one
//	groups.go, line.go            stranded tiles, and complete lines
//	symmetry.go                   turns, mirrors and ids
//
// What files hold:
//
//	puzzle.go, level.go, sketch.go       a puzzle, its claims, and a part of one
//	pack.go, chapter.go, translation.go  a pack.yaml
//	write.go, yaml_write.go              writing a file
//	amend.go, amend_lines.go             changing one in place
//
// Reading cuts a text into sections, gathers what each says into a draft, and settles
// the draft as a puzzle:
//
//	read.go, read_error.go, read_folder.go           the ways in, and their errors
//	read_sections.go, read_classify.go               cutting a text into sections
//	read_diagram.go                                  a diagram, with its captions
//	read_table.go, read_row.go, read_spacing.go      its rows
//	yaml_tidy.go, yaml_parse.go                      YAML or JSON, as a tree
//	read_document.go, read_schema.go, read_field.go  its keys and values
//	read_output.go, read_sheet.go                    the program's own JSON, and CSV
//	read_draft.go                                    settling a draft
package puzzle
