// Package encode states the rules of Le 5/5 as formulas.
//
// [QDIMACS] and [DIMACS] write a whole question for another solver.
// docs/encoding.md explains them.
package encode
