// Package pdf sets puzzles as a book or a handout to print. Lengths are in millimetres.
//
//	booklet.go  the layout, and the order of the parts
//	front.go, rules.go, puzzles.go, hints.go, solutions.go, cutout.go  the parts
//	page.go     pages, with their footers, bookmarks and links
//	text.go     paragraphs
//	canvas.go   drawing, through fpdf
package pdf
