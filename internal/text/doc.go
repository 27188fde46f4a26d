// Package text reads text as people save it, and makes their words safe and helpful
// in messages. It knows nothing of the game.
//
//	lines.go     bytes to text, and text to lines
//	words.go     cleaning a user's words, and guessing what was meant
//	messages.go  lists and causes for messages
//	wrap.go      wrapping for a terminal
//	json.go      JSON that is safe for a terminal
package text
