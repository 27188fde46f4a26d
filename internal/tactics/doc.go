// Package tactics holds the terms in which a problemist speaks of a move: threats,
// splits, defences and refutations. Grading, explaining and playing share them.
package tactics
