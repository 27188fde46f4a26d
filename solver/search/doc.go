// Package search decides forced wins by a pruned depth-first search. It shares only the
// rules, package puzzle, with the SAT engine, so that each can catch the other's mistakes.
//
// The search:
//
//	engine.go      Engine and Question, the package's face
//	searcher.go    the recursion, on one core
//	hunt.go        shares the moves of one position among cores
//	classes.go     groups moves by the reply that refutes them, as hints for the SAT engine
//	proofs.go      the table of what has been proved
//	hunches.go     moves that worked before
//	ranking.go     guesses at a move that works and is cheap to prove
//
// The moves of one position, as sets:
//
//	choice.go      the moves that are left to try
//	space.go       names each move as a piece and a target
//	moveset.go     families of moves, and their unions
//	outcome.go     the groups and the turn after a family of moves
//	four.go        the fours after a family of moves
//	win.go         the moves after which a player can complete a line
//	sequel.go      the table after any move and one fixed reply
//
// Each rule that rules moves out has a file, rule_*.go, which opens with why it is sound;
// free_tile.go and parry_*.go hold their parts. The position itself is in board*.go.
package search
