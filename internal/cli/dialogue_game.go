package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var gameMenu = menu{
	{"hint", []string{"h"}, "suggest the move that the strongest level would play"},
	undoCommand,
	tableCommand,
	{"resign", nil, "give up the game"},
	helpCommand,
	quitCommand,
}

// Game is a whole game between a person and the computer.
type Game struct {
	Terminal
	Start  puzzle.Position
	Person puzzle.Colour
	Level  int
	Seed   uint64

	position puzzle.Position
	steps    []tactics.Step
	resigned bool
}

// Run plays until the game or the input ends. However it ends, the last thing that it
// prints is the record.
func (g *Game) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	g.listen(ctx)
	g.position = g.Start
	g.say("You play %s, against the computer at level %d (seed %d).", g.name(g.Person), g.Level, g.Seed)
	g.say("Type a move, or hint, undo, resign, help or quit.")
	if g.Start.ToMove() == g.Person {
		g.showTable()
		g.say("%s", howToMove(g.position))
	}
	var err error
	for err == nil {
		if err = g.computerTurn(ctx); err == nil {
			err = g.personTurn(ctx)
		}
	}
	g.printRecord()
	if errors.Is(err, errLeft) {
		return nil
	}
	return err
}

func (g *Game) play(move puzzle.Move) {
	step, _ := tactics.Play(g.position, move) // it is legal
	g.steps, g.position = append(g.steps, step), step.After
}

// showTable draws the table with some moves marked, and tells of what the rules now demand.
func (g *Game) showTable(marked ...puzzle.Move) {
	g.show(g.position, marked...)
	mine := func(tile puzzle.Tile) bool { return tile.Colour == g.Person }
	switch last := len(g.steps) - 1; {
	case !tactics.ToPlay(g.position, g.Person):
	case slices.ContainsFunc(g.position.Stranded(), mine):
		g.say("You must bring back one of your stranded tiles.")
	case !g.position.Placing() && last >= 0 && g.steps[max(last-1, 0)].Before.Placing():
		g.say("Both hands are empty. %s", howToMove(g.position))
	}
}

// choose returns the move of a level.
func (g *Game) choose(ctx context.Context, s *solver.Solver, level int) (puzzle.Move, error) {
	player, err := play.New(level, g.Seed, s)
	if err != nil {
		return puzzle.Move{}, err
	}
	return player.Move(ctx, g.position)
}

// computerTurn plays for as long as the computer is to move.
func (g *Game) computerTurn(ctx context.Context) error {
	before := g.position
	var turn []puzzle.Move
	for tactics.ToPlay(g.position, g.Person.Other()) {
		err := g.think(ctx, func(ctx context.Context, s *solver.Solver) error {
			move, err := g.choose(ctx, s, g.Level)
			if err == nil {
				g.play(move)
				turn = append(turn, move)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if len(turn) > 0 {
		g.say("%s", explain.TurnText(locale.English(), before, turn))
		g.showTable(turn...)
	}
	return nil
}

// personTurn acts on one line of input.
func (g *Game) personTurn(ctx context.Context) error {
	if winner, over := g.position.Winner(); over {
		return g.finish(ctx, winner)
	}
	typed, err := g.ask(ctx, g.name(g.Person)+"> ")
	if err != nil {
		return err
	}
	switch gameMenu.find(typed) {
	case "hint":
		if err = g.think(ctx, g.hint); errors.Is(err, context.DeadlineExceeded) {
			g.say("There is no hint: the --timeout ran out.")
			return nil
		}
	case "undo":
		g.undo()
	case "table":
		g.showTable()
	case "resign":
		g.resigned, err = true, errLeft
	case "help":
		g.help(g.position, gameMenu)
	case "quit":
		err = errLeft
	default:
		g.move(typed)
	}
	return err
}

func (g *Game) move(typed string) {
	move, legal := g.readMove(typed, g.position, gameMenu)
	if !legal {
		return
	}
	g.play(move)
	if tactics.ToPlay(g.position, g.Person) {
		g.say("That leaves one of your tiles alone, so you move again.")
	}
	if !tactics.ToPlay(g.position, g.Person.Other()) {
		g.showTable(move)
	}
}

// finish ends a game that is won, unless a person who has lost takes their move back.
func (g *Game) finish(ctx context.Context, winner puzzle.Colour) error {
	if winner == g.Person {
		g.say("You win!")
		return errLeft
	}
	g.say("The computer wins.")
	if !g.Typed || g.lastOwnStep() < 0 {
		return errLeft
	}
	typed, err := g.ask(ctx, "Type undo to try another move, or press Enter to stop. ")
	if err == nil && gameMenu.find(typed) != "undo" {
		err = errLeft
	}
	if err == nil {
		g.undo()
	}
	return err
}

// lastOwnStep returns the index of the person's last move, or -1.
func (g *Game) lastOwnStep() int {
	last := len(g.steps) - 1
	for last >= 0 && g.steps[last].Before.ToMove() != g.Person {
		last--
	}
	return last
}

func (g *Game) undo() {
	last := g.lastOwnStep()
	if last < 0 {
		g.say("There is no move to take back.")
		return
	}
	g.position, g.steps = g.steps[last].Before, g.steps[:last]
	g.showTable()
}

func (g *Game) hint(ctx context.Context, s *solver.Solver) error {
	move, err := g.choose(ctx, s, play.MaxLevel)
	if err != nil {
		return err
	}
	switch value, err := s.MoveValue(ctx, g.position, move, solver.DefaultMax); {
	case err != nil:
		return err
	case value.Outcome == solver.OutcomeWin:
		g.say("Hint: %v wins in %d.", move, value.In)
	case value.Outcome == solver.OutcomeLoss:
		g.say("Hint: %s can win in %d whatever you do. Try %v.", g.name(g.Person.Other()), value.In, move)
	default:
		g.say("Hint: try %v. It does not lose within %d.", move, solver.DefaultMax)
	}
	return nil
}

func (g *Game) printRecord() {
	if len(g.steps) == 0 {
		return
	}
	result := "Unfinished"
	if winner, over := g.position.Winner(); over {
		result = draw.ColouredName(winner, false) + " wins"
	} else if g.resigned {
		result = draw.ColouredName(g.Person, false) + " resigns"
	}
	game := record.Game{Start: g.Start}
	for _, step := range g.steps {
		game.Moves = append(game.Moves, step.Move)
	}
	game.Comment = fmt.Sprintf("%s. %s is level %d, seed %d.", result, draw.ColouredName(g.Person.Other(), false), g.Level, g.Seed)
	g.Out.Printf("\n# The record of the game, for fivefive review:\n%v\n", game)
}
