package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/server"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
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
	steps    []tactics.Step
	resigned bool
}

// run plays until the game or the input ends.
func (g *gameDialogue) run() (err error) {
	g.tell("game.welcome", "player", g.name(g.person), "level", g.level, "seed", g.seed)
	g.tell("game.commands")
	if g.position.ToMove() == g.person {
		g.showTable()
		g.sayf("%s", g.howToMove(g.position))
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
		g.tell("game.stranded")
	case !g.position.Placing() && last >= 0 && g.steps[max(last-1, 0)].Before.Placing():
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
	g.sayf("%s", explain.TurnText(g.say, before, turn))
	g.showTable(turn...)
	return nil
}

// personTurn acts on one line of input.
func (g *gameDialogue) personTurn() error {
	line, err := g.ask(g.name(g.person) + ">")
	switch command, move := g.understand(line, g.position, gameMenu); command {
	case "move":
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
		g.resigned, err = true, errLeft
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
	if g.tell("game.lost"); !g.typed || g.lastOwnStep() < 0 {
		return errLeft
	}
	if line, err := g.ask(g.phrase("game.undo-or-stop")); !g.means(line, "undo") {
		return cmp.Or(err, errLeft)
	}
	g.undo()
	return nil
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
	if last := g.lastOwnStep(); last < 0 {
		g.tell("no-undo")
	} else {
		g.position, g.steps = g.steps[last].Before, g.steps[:last]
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
	game := record.Game{Start: g.steps[0].Before}
	for _, step := range g.steps {
		game.Moves = append(game.Moves, step.Move)
	}
	if winner, over := g.position.Winner(); over {
		game.Result = record.Result{Decided: true, Winner: winner}
	} else if g.resigned {
		game.Result = record.Resignation(g.person)
	}
	game.Comment = g.phrase("game.computer", "player", draw.Name(g.say, g.person.Other(), false), "level", g.level, "seed", g.seed)
	return fmt.Sprintf("# %s\n%v\n", g.phrase("game.record"), game)
}

// keepGame writes a record to a new file in the data folder, and returns its path.
func keepGame(record string) (string, error) {
	path := filepath.Join(server.DataFolder(), "games", fmt.Sprintf("%s-%d.txt", time.Now().Format("2006-01-02-150405"), os.Getpid()))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, pack.WriteFile(path, []byte(record))
}

// keptGames returns how many files keepGame has written, and the latest.
func keptGames() (count int, latest string) {
	data := server.DataFolder()
	files, _ := os.ReadDir(filepath.Join(data, "games")) // there may be none
	if len(files) == 0 {
		return 0, ""
	}
	return len(files), filepath.Join(data, "games", files[len(files)-1].Name())
}
