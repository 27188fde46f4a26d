package dialogue

import (
	"context"
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/study/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// attempt is the dialogue at one puzzle.
type attempt struct {
	*Dialogue
	index  int
	puzzle puzzle.Puzzle
	game   play.Game
	before []play.Game // the game before each accepted move
	hints  int         // how many hints have been given at this move
	// refuted is the table after the last wrong move, until the game changes.
	refuted *draw.Diagram

	over  bool
	next  int  // the puzzle to go to when this one is over
	pause bool // whether there is something to look at first
}

// play plays one puzzle, and returns the index of the one to play next.
func (d *Dialogue) play(ctx context.Context, index int) (int, error) {
	a := &attempt{Dialogue: d, index: index, next: index + 1}
	if err := d.think(ctx, a.prepare); err != nil {
		return a.next, a.survive(ctx, err)
	}
	a.introduce()
	for !a.over {
		typed, err := d.ask(ctx, fmt.Sprintf("%d. %s> ", a.played()+1, a.name(a.player())))
		if err == nil {
			err = a.obey(ctx, typed)
		}
		if err != nil {
			return index, err
		}
	}
	if a.pause && d.Typed && a.next < len(d.Puzzles) {
		typed, err := d.ask(ctx, "Press Enter for the next puzzle. ")
		if err == nil && find(typed).name == "quit" {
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

func (a *attempt) prepare(ctx context.Context) (err error) {
	a.puzzle, err = play.Prepare(ctx, a.Solver, a.Puzzles[a.index], a.Max)
	a.game = play.Start(a.puzzle)
	return err
}

func (a *attempt) introduce() {
	a.Out.Printf("\nPuzzle %d of %d", a.index+1, len(a.Puzzles))
	if a.puzzle.Title != "" {
		a.Out.Printf(": %s", text.Printable(a.puzzle.Title))
	}
	if a.puzzle.Difficulty != 0 {
		a.Out.Printf(" (difficulty %d of 5)", a.puzzle.Difficulty)
	}
	a.Out.Printf("\n")
	a.showTable()
}

func (a *attempt) player() puzzle.Colour       { return a.puzzle.Position.ToMove() }
func (a *attempt) played() int                 { return a.puzzle.WinIn - a.game.Left }
func (a *attempt) name(c puzzle.Colour) string { return draw.ColouredName(c, a.Out.Colour()) }

func (a *attempt) say(format string, args ...any) { a.Out.Printf(format+"\n", args...) }

func (a *attempt) show(diagram draw.Diagram) {
	a.Out.Printf("%s", diagram.Terminal(draw.TerminalOptions{Colour: a.Out.Colour()}))
}

// showTable draws the game with some moves marked, and gives the task.
func (a *attempt) showTable(marked ...puzzle.Move) {
	a.show(draw.New(a.game.Position).WithMoves(marked...))
	switch {
	case a.game.Solved():
	case a.game.Left == 1:
		a.say("Win with this move.")
	case a.played() == 0:
		a.say("Win in %d moves.", a.game.Left)
	default:
		a.say("Win in %d more moves.", a.game.Left)
	}
}

func (a *attempt) goTo(game play.Game) { a.game, a.hints, a.refuted = game, 0, nil }

// try judges a legal move, and answers it.
func (a *attempt) try(ctx context.Context, move puzzle.Move) error {
	outcome, err := a.game.Try(ctx, a.Solver, move)
	if err != nil {
		return err
	}
	if !outcome.Accepted {
		a.refuse(move, outcome)
		return nil
	}
	a.before = append(a.before, a.game)
	a.goTo(outcome.Next)
	switch {
	case a.game.Solved():
		a.showTable()
		a.say("Solved! %s", draw.Line(a.puzzle.Position, a.game.Moves))
		a.solved[a.index] = a.solved[a.index] || !a.spoilt[a.index]
		a.over, a.pause = true, true
	case len(outcome.Reply) == 0:
		a.say("Right. That leaves one of your tiles alone, so you move again.")
		a.showTable(move)
	default:
		a.say("Right. %s replies %s.", a.name(a.player().Other()), spell(outcome.Reply))
		a.showTable(outcome.Reply...)
	}
	return nil
}

func (a *attempt) refuse(move puzzle.Move, outcome play.Outcome) {
	opponent, left := a.name(a.player().Other()), a.game.Left-1
	switch {
	case ply.Finished(outcome.After):
		a.say("No: %s replies %s, and wins.", opponent, spell(outcome.Reply))
	case left == 0:
		a.say("No: %v does not complete a line.", move)
	case len(outcome.Reply) == 0:
		a.say("No: you would move again, but have no win in %d.", left)
	default:
		a.say("No: %s replies %s, and you have no win in %d.", opponent, spell(outcome.Reply), left)
	}
	a.say("Your move is taken back. Try again, or type why to see the table.")
	diagram := draw.New(outcome.After).WithMoves(append([]puzzle.Move{move}, outcome.Reply...)...)
	a.refuted, a.spoilt[a.index] = &diagram, true
}

// spell writes a turn: "d4", or "a1-c3 and, moving twice, b1-d4".
func spell(turn []puzzle.Move) string { return text.Join(turn, " and, moving twice, ") }
