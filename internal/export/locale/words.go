// Package locale holds every sentence of the exports, in each language.
//
// A sentence names its variable parts in braces, such as {player}. Fill replaces
// them in Go, and the web page's script does the same.
package locale

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Words is one language. Arrays of two are indexed by colour or by variant.
type Words struct {
	Lang                 string
	DefaultTitle         string
	Tagline              string
	Players, Hands       [2]string
	Variants             [2]string
	WinInOne, WinIn      string
	OnePuzzle, Puzzles   string
	Puzzle               string
	Difficulty, Stranded string
	Rules                []Section
	Booklet              Booklet
	Page                 Page
	Hints                Hints
}

// Section is a paragraph under a heading.
type Section struct{ Heading, Text string }

// Booklet holds what only the PDF says.
type Booklet struct {
	Rules, Solutions, CutOut    string
	Notation                    Section
	CutOutHelp, CutOutSet       string
	OnlyWinInOne, OnlyKey       string
	SeveralKeys, AndMore        string
	KeyLevel, LineLevel, Strict string
	DoubleMove, OtherTiles      string
}

// Page holds what only the web page says.
type Page struct {
	HowToPlay, AllPuzzles, Table, NeedsScript, OldBrowser string
	Controls                                              []Section
	Hint, Undo, Restart, ShowSolution                     string
	Previous, Next, Turn, TakeBack, Forget, ForgetAsk     string
	Progress, MarkSolved, MarkSeen                        string
	Lay, ChooseAndLay, Move, MoveOrTurn, MustBringBack    string
	Selected, NotThere, NotThatTile, ChooseFirst          string
	Good, Replied, RepliedTwice, MoveAgain                string
	OneMoveLeft, MovesLeft                                string
	Refuted, Loses, NoLine, NoWinAfter                    string
	Solved, Shown                                         string
	Empty, Playable                                       string
	Strokes                                               [4]string
}

// Hints holds the web page's hints, one for each kind that package play gives.
type Hints struct {
	Win, DoubleMove, Block, DoubleThreat, Threat, Quiet string
	Lift, Turn, Cell, Row, Move                         string
}

// For returns the language with the code "en" or "fr".
func For(code string) (*Words, error) {
	switch code {
	case "en":
		return &english, nil
	case "fr":
		return &french, nil
	}
	return nil, fmt.Errorf("%q is not a language of the exports: write en or fr", code)
}

// Fill replaces names in braces with values, which are given in pairs.
func Fill(sentence string, pairs ...any) string {
	replacements := make([]string, len(pairs))
	for i, item := range pairs {
		replacements[i] = fmt.Sprint(item)
		if i%2 == 0 {
			replacements[i] = "{" + replacements[i] + "}"
		}
	}
	return strings.NewReplacer(replacements...).Replace(sentence)
}

// Task returns what the solver of a puzzle is asked to do.
func (w *Words) Task(p puzzle.Puzzle) string {
	sentence := w.WinIn
	if p.WinIn == 1 {
		sentence = w.WinInOne
	}
	return Fill(sentence, "player", w.Players[p.Position.ToMove()], "n", p.WinIn)
}

// Count returns a number of puzzles, such as "20 puzzles".
func (w *Words) Count(n int) string {
	if n == 1 {
		return w.OnePuzzle
	}
	return Fill(w.Puzzles, "n", n)
}

// Heading returns a puzzle's number with its title, or with a plain word for none.
func (w *Words) Heading(number int, title string) string {
	if title == "" {
		return Fill(w.Puzzle, "n", number)
	}
	return strconv.Itoa(number) + ". " + title
}
