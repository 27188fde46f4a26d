package testpos

import (
	"embed"
	"strings"
)

//go:embed testdata/*.tsv
var files embed.FS

// Rows returns the rows of a set of vectors: "moves", "perft", "play", "solve" or
// "invalid". The first line of each file in testdata names its columns.
func Rows(set string) [][]string {
	text, err := files.ReadFile("testdata/" + set + ".tsv")
	if err != nil {
		panic(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}
