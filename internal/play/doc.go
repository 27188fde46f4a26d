// Package play is what happens at the table: a person's attempt at a puzzle, the computer
// as an opponent, and the review of a game. The terminal, the page and the workbench share it.
//
//	attempt.go   a puzzle part way through, and the defence to a right move
//	refute.go    the answer to a wrong move
//	computer.go  a player of whole games, at five levels
//	review.go    a played game with its faults, and the move that lost it
package play
