package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/server"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// The hint of a game is called advice here, since its help differs from that of a puzzle.
var gameMenu = []string{"advice", "undo", "table", "resign", "help", "quit"}

// gameDialogue is a whole game between a person and the computer.
type gameDialogue struct {
	dialogue
	person puzzle.Colour
	level  int
	seed   uint64

	position puzzle.Position
	game     record.Game
	turns    []int // how many moves had been played before each of the person's
}

// playAll plays until the game or the input ends, and prints the record. That of a game that
// was cut short goes to a file first, since its terminal may be gone.
func (g *gameDialogue) playAll() error {
	folder := filepath.Join(server.DataFolder(), "games")
	if kept, _ := os.ReadDir(folder); g.typed && len(kept) > 0 { // there may be none
		g.tell("game.kept-earlier", "n", len(kept), "file", text.Printable(filepath.Join(folder, kept[len(kept)-1].Name())))
	}
	ended := g.converse()
	if len(g.game.Moves) > 0 {
		if g.ctx.Err() != nil || g.typed && errors.Is(ended, errSilent) {
			g.keep(folder)
		}
		g.out.Printf("\n%s", g.record())
	}
	if errors.Is(ended, context.DeadlineExceeded) {
		g.timedOut(g.phrase("computer-move"))
	} else if !errors.Is(ended, errLeft) {
		return ended
	}
	return nil
}

// converse plays until the game or the input ends.
func (g *gameDialogue) converse() (err error) {
	g.tell("game.welcome", "player", g.name(g.person), "level", g.level, "seed", g.seed)
	g.tell("game.commands")
	if g.position.ToMove() == g.person {
		g.showTable()
		g.paragraph(g.howToMove(g.position))
	}
	for err == nil {
		switch winner, over := g.position.Winner(); {
		case over:
			err = g.finish(winner)
		case g.position.ToMove() == g.person:
			err = g.personTurn()
		default:
			err = g.computerTurn()
		}
	}
	return err
}

func (g *gameDialogue) play(move puzzle.Move) {
	g.game.Moves = append(g.game.Moves, move)
	g.position, _ = g.position.Play(move) // it is legal
}

// showTable draws the table with some moves marked, and tells of what the rules now demand.
func (g *gameDialogue) showTable(marked ...puzzle.Move) {
	g.show(g.position, marked...)
	earlier, _ := g.game.Start.Play(g.game.Moves[:max(len(g.game.Moves)-2, 0)]...) // they have been played
	switch {
	case !tactics.ToPlay(g.position, g.person):
	case len(tactics.Stranded(g.position, g.person)) > 0:
		g.tell("game.stranded")
	case !g.position.Placing() && earlier.Placing():
		g.tell("game.hands-empty", "how", g.howToMove(g.position))
	}
}

// computerTurn plays for as long as the computer is to move.
func (g *gameDialogue) computerTurn() error {
	before := g.position
	var turn []puzzle.Move
	for tactics.ToPlay(g.position, g.person.Other()) {
		var move puzzle.Move
		if err := g.think(func(ctx context.Context) (err error) {
			move, err = play.ComputerMove(ctx, g.solver, g.position, g.level, g.seed)
			return err
		}); err != nil {
			return err
		}
		g.play(move)
		turn = append(turn, move)
	}
	g.paragraph(explain.TurnText(g.say, before, turn))
	g.showTable(turn...)
	return nil
}

// personTurn acts on one line of input.
func (g *gameDialogue) personTurn() error {
	line, err := g.ask(g.name(g.person) + ">")
	switch command, move := g.understand(line, g.position, gameMenu); command {
	case "move":
		g.turns = append(g.turns, len(g.game.Moves))
		if g.play(move); tactics.ToPlay(g.position, g.person) {
			g.tell("again")
		}
		if !tactics.ToPlay(g.position, g.person.Other()) {
			g.showTable(move)
		}
	case "advice":
		if err = g.think(g.advise); errors.Is(err, context.DeadlineExceeded) {
			g.tell("game.no-hint")
			return nil
		}
	case "undo":
		g.undo()
	case "table":
		g.showTable()
	case "resign":
		g.game.Result, err = record.Resignation(g.person), errLeft
	case "quit":
		err = errLeft
	}
	return err
}

// finish ends a game that is won, unless a person who has lost takes their move back.
func (g *gameDialogue) finish(winner puzzle.Colour) error {
	if winner == g.person {
		g.tell("game.won")
		return errLeft
	}
	if g.tell("game.lost"); !g.typed || len(g.turns) == 0 {
		return errLeft
	}
	if line, err := g.ask(g.phrase("game.undo-or-stop")); !g.means(line, "undo") {
		return cmp.Or(err, errLeft)
	}
	g.undo()
	return nil
}

func (g *gameDialogue) undo() {
	if last := len(g.turns) - 1; last < 0 {
		g.tell("no-undo")
	} else {
		g.game.Moves, g.turns = g.game.Moves[:g.turns[last]], g.turns[:last]
		g.position, _ = g.game.Start.Play(g.game.Moves...) // they have been played
		g.showTable()
	}
}

func (g *gameDialogue) advise(ctx context.Context) error {
	move, err := play.ComputerMove(ctx, g.solver, g.position, play.MaxLevel, g.seed)
	if err != nil {
		return err
	}
	value, err := g.solver.MoveValue(ctx, g.position, move, solver.DefaultMax)
	if err == nil {
		g.tell("game.hint."+value.Outcome.String(), "move", move, "opponent", g.name(g.person.Other()), "n", cmp.Or(value.In, solver.DefaultMax))
	}
	return err
}

// record returns a game that has begun, as review reads it.
func (g *gameDialogue) record() string {
	game := g.game
	if winner, over := g.position.Winner(); over {
		game.Result = record.Result{Decided: true, Winner: winner}
	}
	game.Comment = g.phrase("game.computer", "player", draw.Name(g.say, g.person.Other(), false), "level", g.level, "seed", g.seed)
	return fmt.Sprintf("# %s\n%v\n", g.phrase("game.record"), game)
}

// keep writes the record to a new file in a folder.
func (g *gameDialogue) keep(folder string) {
	path := filepath.Join(folder, fmt.Sprintf("%s-%d.txt", time.Now().Format("2006-01-02-150405"), os.Getpid()))
	if err := cmp.Or(os.MkdirAll(folder, 0o700), pack.WriteFile(path, []byte(g.record()))); err != nil {
		g.complain(locale.Error("play.game.not-kept", "cause", err))
	} else {
		g.out.Notef("%s", g.phrase("game.kept", "file", text.Printable(path)))
	}
}
