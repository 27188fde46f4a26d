// Package puzzle is the tile game Le 5/5 and its files: tiles, positions, legal
// moves, symmetry, notation, puzzle files and packs.
//
// A [Position] is an immutable value. Make one with [ParsePosition] or
// [Rules.Position], list its moves with [Position.Moves], and get the next one from
// [Position.Play]. The rules are set out in docs/rules.md.
package puzzle
