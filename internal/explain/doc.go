// Package explain says why a puzzle works, as a problemist would. It finds facts about the
// position, with search where the table does not show them, and puts them into the words
// of any language. The terminal, the booklet, the page, the workbench and the rows share it.
//
// The facts:
//
//	row.go         tiles on their way to being a line
//	story.go       what each of the attacker's moves does along a line of play
//	plight.go      what the defender may play then, and what would stop the threats
//	save.go        a save's threat, how its key meets it, and the blocks that fail
//	explain.go     a whole analysis, and threats
//	variations.go  the defences to a key, grouped by their answers
//	tries.go       the wrong first moves that tempt
//	danger.go      a position with no win
//	judge.go       one move
//
// The words, which are in internal/locale/messages/explain.LANG.yaml:
//
//	deeds.go       the phrases for what a move does, and for rows
//	idea.go        the idea of a win or a save
//	lesson.go      what is printed under a diagram, and three hints
//	sentences.go   the key, the defences and the tries
//	report.go      the text of the explain command
//	coach.go       what is said of a person's moves, in play and in a review
//	voice.go       one language, about one player, and the names of sets of moves in it
package explain
