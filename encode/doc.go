// Package encode states the rules of Le 5/5 as formulas. It takes nothing from the search.
// docs/encoding.md explains the formulas, and why they are sound.
//
// A [Tree] asks whether a player can beat some fixed replies; package solver grows it into
// a proof. [QDIMACS] and [DIMACS] write a whole question for another solver.
//
//	table.go     the tiles as slots, whose cells and strokes may be variables
//	hand.go      the tiles that are left to lay
//	step.go      one move, fixed or variable: when it is legal, and the table after it
//	groups.go    groups, the picks of the main group, and the lone tile
//	lines.go     complete lines, and the lines that one more move completes
//	tree.go      one player's variable moves against the other's fixed replies
//	question.go  both players' moves as variables, for a QBF solver
package encode
