// Package analyze grades puzzles: [Grade] gives a proved win or save its difficulty and its
// themes, and says why. docs/grading.md gives the method in words.
//
// Both come from facts of the game, and ties are broken on one chosen image of the
// position. So they do not depend on the engine, nor on how the position is shifted,
// turned, mirrored or recoloured.
//
//	grade.go        Grade
//	facts.go        what grades and themes are read from
//	firstmoves.go   how the shallow players fare, and which tries tempt
//	move.go         what one move of the main line does to the lines
//	score.go        the points for each fact, and the grades that they make
//	theme.go        the themes' names, and where each can arise
//	themes.go       the test for each theme; strokes.go has those of the advanced rule
//	reading.go      the two themes that warn of a reading of the rules
//	words.go        reasons and themes in a language
package analyze
