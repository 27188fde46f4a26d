// Package html writes puzzles as one web page that works offline. The page knows no
// rules: what comes of every legal move is worked out beforehand, and only looked up.
//
//	answers.go  what comes of every move
//	page.go     the page, from page.html, page.css and script/, and the data that its script reads
//	board.go    the code in board/, which shows a table and reports what a person does
//	            on it. The workbench shares it.
package html
