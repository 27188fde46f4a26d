// Package draw is the one drawing model, so that the terminal and every export show the same tiles.
//
//	diagram.go   what is to be seen of a position, and moves with their numbers
//	terminal.go  a diagram as text
//	paint.go     a diagram as vector art, on any surface of canvas.go
//	tile.go      how a tile and its marks look
package draw
