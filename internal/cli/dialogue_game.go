package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var gameMenu = menu{"hint", "undo", "table", "resign", "help", "quit"}

// gameDialogue is a whole game between a person and the computer.
type gameDialogue struct {
	dialogue
	start  puzzle.Position
	person puzzle.Colour
	level  int
	seed   uint64

	position puzzle.Position
	steps    []tactics.Step
	resigned bool
	cutShort bool // whether it was interrupted, or its terminal went away
}

// run plays until the game or the input ends.
func (g *gameDialogue) run(ctx context.Context) (err error) {
	g.position = g.start
	g.say("game.welcome", "player", g.name(g.person), "level", g.level, "seed", g.seed)
	g.say("game.commands")
	if g.start.ToMove() == g.person {
		g.showTable()
		g.write(g.howToMove(g.position))
	}
	for err == nil {
		if err = g.computerTurn(ctx); err == nil {
			err = g.personTurn(ctx)
		}
	}
	if g.cutShort = ctx.Err() != nil || g.typed && errors.Is(err, errSilent); errors.Is(err, errLeft) {
		return nil
	}
	return err
}

func (g *gameDialogue) play(move puzzle.Move) {
	step, _ := tactics.Play(g.position, move) // it is legal
	g.steps, g.position = append(g.steps, step), step.After
}

// showTable draws the table with some moves marked, and tells of what the rules now demand.
func (g *gameDialogue) showTable(marked ...puzzle.Move) {
	g.show(g.position, marked...)
	mine := func(tile puzzle.Tile) bool { return tile.Colour == g.person }
	switch last := len(g.steps) - 1; {
	case !tactics.ToPlay(g.position, g.person):
	case slices.ContainsFunc(g.position.Stranded(), mine):
		g.say("game.stranded")
	case !g.position.Placing() && last >= 0 && g.steps[max(last-1, 0)].Before.Placing():
		g.say("game.hands-empty", "how", g.howToMove(g.position))
	}
}

// choose returns the move of a level.
func (g *gameDialogue) choose(ctx context.Context, level int) (puzzle.Move, error) {
	player, err := play.New(level, g.seed, g.solver)
	if err != nil {
		return puzzle.Move{}, err
	}
	return player.Move(ctx, g.position)
}

// computerTurn plays for as long as the computer is to move.
func (g *gameDialogue) computerTurn(ctx context.Context) error {
	before := g.position
	var turn []puzzle.Move
	for tactics.ToPlay(g.position, g.person.Other()) {
		err := g.think(ctx, func(ctx context.Context) error {
			move, err := g.choose(ctx, g.level)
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
		g.write(explain.TurnText(g.words, before, turn))
		g.showTable(turn...)
	}
	return nil
}

// personTurn acts on one line of input.
func (g *gameDialogue) personTurn(ctx context.Context) error {
	if winner, over := g.position.Winner(); over {
		return g.finish(ctx, winner)
	}
	typed, err := g.ask(ctx, g.name(g.person)+">")
	if err != nil {
		return err
	}
	switch g.command(gameMenu, typed) {
	case "hint":
		if err = g.think(ctx, g.hint); errors.Is(err, context.DeadlineExceeded) {
			g.say("game.no-hint")
			return nil
		}
	case "undo":
		g.undo()
	case "table":
		g.showTable()
	case "resign":
		g.resigned, err = true, errLeft
	case "help":
		g.help(g.position, gameMenu, "about.game-hint")
	case "quit":
		err = errLeft
	default:
		g.move(typed)
	}
	return err
}

func (g *gameDialogue) move(typed string) {
	move, legal := g.readMove(typed, g.position, gameMenu)
	if !legal {
		return
	}
	g.play(move)
	if tactics.ToPlay(g.position, g.person) {
		g.say("again")
	}
	if !tactics.ToPlay(g.position, g.person.Other()) {
		g.showTable(move)
	}
}

// finish ends a game that is won, unless a person who has lost takes their move back.
func (g *gameDialogue) finish(ctx context.Context, winner puzzle.Colour) error {
	if winner == g.person {
		g.say("game.won")
		return errLeft
	}
	g.say("game.lost")
	if !g.typed || g.lastOwnStep() < 0 {
		return errLeft
	}
	typed, err := g.ask(ctx, g.phrase("game.undo-or-stop"))
	if err == nil && g.command(gameMenu, typed) != "undo" {
		err = errLeft
	}
	if err == nil {
		g.undo()
	}
	return err
}

// lastOwnStep returns the index of the person's last move, or -1.
func (g *gameDialogue) lastOwnStep() int {
	last := len(g.steps) - 1
	for last >= 0 && g.steps[last].Before.ToMove() != g.person {
		last--
	}
	return last
}

func (g *gameDialogue) undo() {
	last := g.lastOwnStep()
	if last < 0 {
		g.say("no-undo")
		return
	}
	g.position, g.steps = g.steps[last].Before, g.steps[:last]
	g.showTable()
}

func (g *gameDialogue) hint(ctx context.Context) error {
	move, err := g.choose(ctx, play.MaxLevel)
	if err != nil {
		return err
	}
	value, err := g.solver.MoveValue(ctx, g.position, move, solver.DefaultMax)
	if err == nil {
		g.say("game.hint."+value.Outcome.String(), "move", move, "opponent", g.name(g.person.Other()), "n", cmp.Or(value.In, solver.DefaultMax))
	}
	return err
}
