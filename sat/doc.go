// Package sat builds Boolean circuits, turns the parts that are needed into clauses, solves
// them incrementally, and writes them for other solvers. It knows nothing of the game, and
// it is the only importer of gini, whose traps it fences in.
//
//	formula.go  literals, and the clauses that a gate becomes
//	gate.go     and, or and counting, with constants folded and equal gates shared
//	solve.go    the calls of gini
//	dimacs.go   DIMACS and QDIMACS
package sat
