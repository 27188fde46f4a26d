// Package pdf sets puzzles as a book or a handout to print. Lengths are in millimetres.
//
//	booklet.go    the layout, and the order of the parts
//	front.go      the cover and the contents
//	rules.go      what it takes to play: the rules, and tiles to cut out
//	puzzles.go    the puzzles, in their chapters
//	solutions.go  the hints and the solutions
//	page.go       pages, with their paragraphs, footers, bookmarks and links
//	canvas.go     drawing, through fpdf
package pdf
