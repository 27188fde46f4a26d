// Package sat builds Boolean circuits as CNF, solves them incrementally, and
// writes them as DIMACS or QDIMACS. It knows nothing of the game, and it is the
// only importer of gini, whose traps it fences in.
package sat
