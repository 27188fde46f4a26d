package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var puzzleMenu = menu{
	{"hint", []string{"h"}, "give a hint; each tells more, and the third is the move"},
	undoCommand,
	{"why", []string{"w"}, "show the refutation of your wrong move"},
	tableCommand,
	{"solution", []string{"show-solution", "solve"}, "show the solution, and go on to the next puzzle"},
	{"skip", []string{"s", "next", "n"}, "go on to the next puzzle"},
	{"go", []string{"goto"}, "go to a puzzle by its number, as in go 7"},
	helpCommand,
	quitCommand,
}

// attempt is the dialogue at one puzzle.
type attempt struct {
	*Puzzles
	index  int
	puzzle puzzle.Puzzle
	game   play.Game
	before []play.Game // the game before each accepted move
	hints  int         // how many hints have been given at this move
	wrong  *wrongMove  // the last one, until the game changes

	over  bool
	next  int  // the puzzle to go to when this one is over
	pause bool // whether there is something to look at first
}

// play plays one puzzle, and returns the index of the one to play next.
func (d *Puzzles) play(ctx context.Context, index int) (int, error) {
	a := &attempt{Puzzles: d, index: index, next: index + 1}
	if err := d.think(ctx, a.prepare); err != nil {
		return a.next, a.survive(ctx, err)
	}
	a.introduce()
	for !a.over {
		typed, err := d.ask(ctx, fmt.Sprintf("%d. %s> ", len(a.before)+1, a.name(a.player())))
		if err == nil {
			err = a.obey(ctx, typed)
		}
		if err != nil {
			return index, err
		}
	}
	if a.pause && d.Typed && a.next < len(d.All) {
		typed, err := d.ask(ctx, "Press Enter for the next puzzle. ")
		if err == nil && puzzleMenu.find(typed) == "quit" {
			err = errLeft
		}
		return a.next, err
	}
	return a.next, nil
}

// survive reports an error and lets the dialogue go on, unless it was interrupted.
func (a *attempt) survive(ctx context.Context, err error) error {
	if err != nil && ctx.Err() == nil {
		a.Failed(a.index, err)
	}
	return ctx.Err()
}

func (a *attempt) prepare(ctx context.Context, s *solver.Solver) (err error) {
	a.puzzle, err = job.Playable(ctx, s, a.All[a.index].Puzzle, a.Max)
	a.game = play.Start(a.puzzle)
	return err
}

// introduceChapter gives the puzzle's chapter, unless the puzzle before had the same.
func (a *attempt) introduceChapter() {
	item, last := a.All[a.index], a.chapter
	if a.chapter = nil; item.Chapter == 0 {
		return
	}
	if a.chapter = &item.Pack.Chapters[item.Chapter-1]; a.chapter == last {
		return
	}
	a.Out.Printf("\n")
	a.say("Chapter %d: %s", item.Chapter, export.Shown(a.chapter.Title))
	for _, paragraph := range export.Paragraphs(a.chapter.Introduction) {
		a.say("%s", paragraph)
	}
}

func (a *attempt) introduce() {
	a.introduceChapter()
	a.Out.Printf("\nPuzzle %d of %d", a.index+1, len(a.All))
	if a.puzzle.Title != "" {
		a.Out.Printf(": %s", export.Shown(a.puzzle.Title))
	}
	if a.puzzle.Difficulty != 0 {
		a.Out.Printf(" (difficulty %d of 5)", a.puzzle.Difficulty)
	}
	a.Out.Printf("\n")
	a.showTable()
}

func (a *attempt) player() puzzle.Colour { return a.puzzle.Position.ToMove() }

// showTable draws the game with some moves marked, and gives the task.
func (a *attempt) showTable(marked ...puzzle.Move) {
	a.show(a.game.Position, marked...)
	if how := howToMove(a.game.Position); how != a.notation && !a.game.Solved() {
		a.notation = how
		a.say("%s", how)
	}
	switch {
	case a.game.Solved():
	case a.puzzle.SaveIn == 1:
		a.say("Find the only move that does not lose at once.")
	case a.game.Save:
		a.say("Find the only move that does not lose within %d moves.", a.puzzle.SaveIn)
	case a.game.Left == 1:
		a.say("Win with this move.")
	case len(a.before) == 0:
		a.say("Win in %d moves.", a.game.Left)
	default:
		a.say("Win in %d more moves.", a.game.Left)
	}
}

func (a *attempt) goTo(game play.Game) { a.game, a.hints, a.wrong = game, 0, nil }

// obey acts on one line of input.
func (a *attempt) obey(ctx context.Context, typed string) error {
	if word, number, _ := strings.Cut(typed, " "); puzzleMenu.find(word) == "go" {
		a.jump(number)
		return nil
	}
	switch puzzleMenu.find(typed) {
	case "hint":
		return a.survive(ctx, a.think(ctx, a.hint))
	case "undo":
		a.undo()
	case "why":
		return a.survive(ctx, a.think(ctx, a.why))
	case "table":
		a.showTable()
	case "solution":
		return a.survive(ctx, a.think(ctx, a.solution))
	case "skip":
		a.over = true
	case "help":
		a.help(a.game.Position, puzzleMenu)
	case "quit":
		return errLeft
	default:
		if move, legal := a.readMove(typed, a.game.Position, puzzleMenu); legal {
			return a.survive(ctx, a.think(ctx, func(ctx context.Context, s *solver.Solver) error { return a.try(ctx, s, move) }))
		}
	}
	return nil
}

func (a *attempt) undo() {
	last := len(a.before) - 1
	if last < 0 {
		a.say("There is no move to take back.")
		return
	}
	a.goTo(a.before[last])
	a.before = a.before[:last]
	a.showTable()
}

func (a *attempt) jump(typed string) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < 1 || number > len(a.All) {
		a.say("Type go and a number from 1 to %d.", len(a.All))
		return
	}
	a.over, a.next = true, number-1
}

func (a *attempt) solution(ctx context.Context, s *solver.Solver) error {
	end, err := a.game.Finish(ctx, s)
	if err != nil {
		return err
	}
	a.show(end.Position)
	a.say("Solution: %s", draw.Moves(a.puzzle.Position, end.Moves))
	a.over, a.pause, a.spoilt[a.index] = true, true, true
	return nil
}

func (a *attempt) hint(ctx context.Context, s *solver.Solver) error {
	hints, err := a.game.Hints(ctx, s)
	if err != nil {
		return err
	}
	a.hints, a.spoilt[a.index] = min(a.hints+1, len(hints)), true
	a.say("Hint %d of %d: %s", a.hints, len(hints), explain.HintText(locale.English(), hints[a.hints-1]))
	return nil
}
