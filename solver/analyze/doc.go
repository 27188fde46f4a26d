// Package analyze grades puzzles: [Grade] gives a proved win or save its difficulty and its
// themes, and says why. docs/generating.md gives the method in words.
//
// Both come from facts of the game, and ties are broken on one chosen image of the
// position. So they do not depend on the engine, nor on how the position is shifted,
// turned, mirrored or recoloured.
//
//	grade.go  Grade, the points for each fact, and the two themes that warn of a reading of the rules
//	facts.go  what grades and themes are read from, and what each move of the main line does
//	theme.go  the themes, where each can arise, and the test of each
package analyze
