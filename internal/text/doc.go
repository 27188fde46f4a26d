// Package text reads text as people save it, and makes their words safe and helpful
// in messages. It knows nothing of the game.
//
//	lines.go   bytes to text, and text to lines
//	words.go   cleaning, matching and parsing a user's words, and guessing what was meant
//	output.go  names, causes, paragraphs and JSON, fit for a terminal
package text
