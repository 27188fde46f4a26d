// Package tactics says what one move does, as far as that is plain without a solver. It
// serves explanations, grades and the choice among equal moves, and decides no verdict.
//
//	step.go            a move with the positions before and after it, and small questions about them
//	natural.go         the order in which a person thinks of moves
//	shallow_survey.go  what each legal move looks like at a glance
//	shallow_player.go  players that look no further than their own move
//	window*.go         how near each five cells in a row are to being a line
package tactics
