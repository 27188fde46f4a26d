package puzzle_test

import (
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func ExampleParsePosition() {
	p, err := puzzle.ParsePosition("simple:g:.B/BG")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p, p.ToMove(), len(p.Moves()))
	// Output: simple:g:1B/BG green 12
}

func ExampleParseMoves() {
	fmt.Println(puzzle.ParseMoves("1. D4=UH e5=v 2. c3 – d4"))
	// Output: [d4=hu e5=v c3-d4] <nil>
}

func ExampleRead() {
	const file = `
title: Two against one
table: |
  . B
  B G
---
position: simple:b:BG
win-inn: 3
`
	for p, err := range puzzle.Read("club.yaml", strings.NewReader(file), puzzle.ReadOptions{}) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(p.Title, p.Position)
	}
	// Output:
	// Two against one simple:g:1B/BG
	// club.yaml:8: unknown key "win-inn": did you mean win_in?
}

func ExamplePuzzle_Marshal() {
	position, err := puzzle.ParsePosition("simple:b:BBBB/GGGG")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.ParseMoves("e1")
	if err != nil {
		log.Fatal(err)
	}
	file, err := puzzle.Puzzle{Position: position, WinIn: 1, Solution: solution}.Marshal()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(file))
	// Output:
	// format: 1
	// variant: simple
	// to_move: blue
	// table: |
	//   . . . . . . . .
	//   . . . . . . . .
	//   . . B B B B . .
	//   . . G G G G . .
	//   . . . . . . . .
	//   . . . . . . . .
	// win_in: 1
	// solution: [g3]
}

func ExampleReadFolder() {
	folder, err := puzzle.ReadFolder(fstest.MapFS{ // or os.DirFS("my-pack")
		"pack.yaml": {Data: []byte("title: Two\npuzzles: [z.yaml, a.yaml]")},
		"a.yaml":    {Data: []byte("position: simple:b:BG")},
		"z.yaml":    {Data: []byte("position: simple:g:B")},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(folder.Pack.Title, folder.Files)
	for p, err := range folder.Puzzles(puzzle.ReadOptions{}) {
		fmt.Println(p.Position, err)
	}
	// Output:
	// Two [z.yaml a.yaml]
	// simple:g:B <nil>
	// simple:b:BG <nil>
}
