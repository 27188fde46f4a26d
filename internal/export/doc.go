// Package export holds a book of proved puzzles, and writes it as pictures and rows. The
// packages below it write the web page and the booklet.
//
//	book.go       the book, and the words, users' texts and diagrams that every format shares
//	font.go       the font of booklets and pictures: what it can show, and wrapping
//	picture.go    one puzzle or its solution, on the canvas of svg.go or png.go
//	rows.go       CSV and JSON Lines
//	recognise.go  whether a file is an export
package export
