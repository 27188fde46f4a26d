// Package record reads and writes played games, and finds a game that reaches a position.
//
//	game.go      a game, how it is written, and the lines above its moves
//	read.go      reading records
//	boundary.go  the moves of a line, and whether they go on with the game above
//	remarks.go   comments, asides and results
//	store.go     the games that a pack is generated from
//	history.go   a game that reaches a position, found backwards
package record
