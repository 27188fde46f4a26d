// Package record reads and writes played games, and finds a game that reaches a position.
//
//	game.go      a game, and how it is written
//	read.go      reading records
//	boundary.go  whether a line goes on with the game above it
//	passage.go   the moves and move numbers of a line
//	remarks.go   comments and asides
//	result.go    results
//	start.go     the lines above the moves
//	store.go     the games that a pack is generated from
//	history.go   a game that reaches a position, found backwards:
//	takeback.go  first by taking back moves of tiles,
//	laying.go    and then by taking the tiles off
package record
