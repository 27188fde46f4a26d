// Package encode states the rules of Le 5/5 as formulas.
//
// [QDIMACS] and [DIMACS] write a whole question for another solver. [Choice] is the
// formula for one move, which the SAT engine of package solver works with.
// docs/encoding.md explains both, and why they are sound.
package encode
