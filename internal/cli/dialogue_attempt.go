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
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

var puzzleMenu = menu{"hint", "undo", "why", "table", "solution", "skip", "go", "help", "quit"}

// attemptDialogue is the dialogue at one puzzle.
type attemptDialogue struct {
	*puzzleDialogue
	index   int
	puzzle  puzzle.Puzzle
	attempt play.Attempt
	before  []play.Attempt // before each accepted move
	hints   int            // how many hints have been given at this move
	wrong   *wrongMove     // the last one, until the attempt changes

	over  bool
	next  int  // the puzzle to go to when this one is over
	pause bool // whether there is something to look at first
}

// play plays one puzzle, and returns the index of the one to play next.
func (d *puzzleDialogue) play(ctx context.Context, index int) (int, error) {
	a := &attemptDialogue{puzzleDialogue: d, index: index, next: index + 1}
	if err := d.think(ctx, a.prepare); err != nil {
		return a.next, a.survive(ctx, err)
	}
	a.introduce()
	for !a.over {
		typed, err := d.ask(ctx, fmt.Sprintf("%d. %s>", len(a.before)+1, a.name(a.player())))
		if err == nil {
			err = a.obey(ctx, typed)
		}
		if err != nil {
			return index, err
		}
	}
	if a.pause && d.typed && a.next < len(d.all) {
		typed, err := d.ask(ctx, d.phrase("press-enter"))
		if err == nil && d.command(puzzleMenu, typed) == "quit" {
			err = errLeft
		}
		return a.next, err
	}
	return a.next, nil
}

// survive reports an error and lets the dialogue go on, unless it was interrupted.
func (a *attemptDialogue) survive(ctx context.Context, err error) error {
	if err != nil && ctx.Err() == nil {
		a.failed(a.index, err)
	}
	return ctx.Err()
}

func (a *attemptDialogue) prepare(ctx context.Context) (err error) {
	a.puzzle, err = job.Playable(ctx, a.solver, a.all[a.index].Puzzle, a.maxN)
	a.attempt = play.Start(a.puzzle)
	return err
}

// introduceChapter gives the puzzle's chapter, unless the puzzle before had the same.
func (a *attemptDialogue) introduceChapter() {
	item, last := a.all[a.index], a.chapter
	if a.chapter = nil; item.Chapter == 0 {
		return
	}
	if a.chapter = &item.Pack.Chapters[item.Chapter-1]; a.chapter == last {
		return
	}
	chapter := item.Pack.Translated(a.words.Lang).Chapters[item.Chapter-1]
	a.out.Printf("\n")
	a.say("titled", "heading", a.words.Say("game.chapter", "n", item.Chapter), "title", export.Shown(chapter.Title))
	for _, paragraph := range export.Paragraphs(chapter.Introduction) {
		a.write(paragraph)
	}
}

func (a *attemptDialogue) introduce() {
	a.introduceChapter()
	heading := a.phrase("puzzle", "number", a.index+1, "all", len(a.all))
	if title := a.puzzle.Translated(a.words.Lang).Title; title != "" {
		heading = a.phrase("titled", "heading", heading, "title", export.Shown(title))
	}
	if a.puzzle.Difficulty != 0 {
		heading += " " + a.phrase("difficulty", "n", a.puzzle.Difficulty)
	}
	a.out.Printf("\n%s\n", heading)
	a.showTable()
}

func (a *attemptDialogue) player() puzzle.Colour { return a.puzzle.Position.ToMove() }

// showTable draws the table with some moves marked, and gives the task.
func (a *attemptDialogue) showTable(marked ...puzzle.Move) {
	if a.show(a.attempt.Position, marked...); a.attempt.Solved() {
		return
	}
	if how := a.howToMove(a.attempt.Position); how != a.notation {
		a.notation = how
		a.write(how)
	}
	switch {
	case a.attempt.Save:
		a.say("task.save", "n", a.puzzle.SaveIn)
	case len(a.before) == 0:
		a.say("task.win", "n", a.attempt.Left)
	default:
		a.say("task.more", "n", a.attempt.Left)
	}
}

func (a *attemptDialogue) goTo(attempt play.Attempt) { a.attempt, a.hints, a.wrong = attempt, 0, nil }

// obey acts on one line of input.
func (a *attemptDialogue) obey(ctx context.Context, typed string) error {
	if word, number, _ := strings.Cut(typed, " "); a.command(puzzleMenu, word) == "go" {
		a.jump(number)
		return nil
	}
	switch a.command(puzzleMenu, typed) {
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
		a.help(a.attempt.Position, puzzleMenu, "about.puzzle-hint")
	case "quit":
		return errLeft
	default:
		if move, legal := a.readMove(typed, a.attempt.Position, puzzleMenu); legal {
			return a.survive(ctx, a.think(ctx, func(ctx context.Context) error { return a.try(ctx, move) }))
		}
	}
	return nil
}

func (a *attemptDialogue) undo() {
	last := len(a.before) - 1
	if last < 0 {
		a.say("no-undo")
		return
	}
	a.goTo(a.before[last])
	a.before = a.before[:last]
	a.showTable()
}

func (a *attemptDialogue) jump(typed string) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < 1 || number > len(a.all) {
		a.say("go-where", "all", len(a.all))
		return
	}
	a.over, a.next = true, number-1
}

func (a *attemptDialogue) solution(ctx context.Context) error {
	end, err := a.attempt.Finish(ctx, a.solver)
	if err != nil {
		return err
	}
	a.show(end.Position)
	a.spoilt[a.index] = true
	return a.conclude(ctx, "solution", end)
}

// conclude ends the puzzle with the moves of an attempt that solves it, and its idea.
func (a *attemptDialogue) conclude(ctx context.Context, id string, end play.Attempt) error {
	a.say(id, "line", draw.Moves(a.puzzle.Position, end.Moves))
	a.over, a.pause = true, true
	lesson, err := explain.Brief(ctx, a.solver, puzzle.Puzzle{Position: a.puzzle.Position, SaveIn: end.SaveIn, Solution: end.Moves}, a.words)
	if err == nil {
		a.say("idea", "idea", lesson.Idea)
	}
	return err
}

func (a *attemptDialogue) hint(ctx context.Context) error {
	hints, err := explain.Hints(ctx, a.solver, a.attempt, a.words)
	if err != nil {
		return err
	}
	a.hints, a.spoilt[a.index] = min(a.hints+1, len(hints)), true
	a.say("hint", "number", a.hints, "all", len(hints), "hint", hints[a.hints-1].Text)
	return nil
}
