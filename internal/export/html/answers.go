package html

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// maxTurns bounds the positions that a player can reach in one puzzle. A puzzle at
// the level "line" has one for each move; only duals make more.
const maxTurns = 2000

// Answers is everything that can happen in one puzzle. script/data.js declares the same.
type Answers struct {
	Idea string `json:"idea"`
	// Margin is how many empty cells round the first table hold every later tile, so
	// that the board keeps its size. It is the same on each side, and points nowhere.
	Margin int `json:"margin"`
	// Turns holds each position that right moves lead to. The first is the start.
	Turns []turn `json:"turns"`
}

// turn is a position with the player to move.
type turn struct {
	Left     int         `json:"left"`
	Outcomes []outcome   `json:"outcomes"`
	Hints    []hint      `json:"hints"`
	Best     puzzle.Move `json:"best"`
}

// outcome is what comes of some moves. Most wrong moves fail in one of a few ways.
type outcome struct {
	Moves string `json:"moves"`
	Right bool   `json:"right,omitempty"`
	// Next is the turn that a right move leads to, or 0 if it solves the puzzle.
	Next      int           `json:"next,omitempty"`
	WinsIn    int           `json:"winsIn,omitempty"`
	LosesIn   int           `json:"losesIn,omitempty"`
	Again     bool          `json:"again,omitempty"`
	Reply     []puzzle.Move `json:"reply,omitempty"`
	Revealing bool          `json:"revealing,omitempty"`
	// Stranded holds the stranded tiles after the move, and after each move of the reply.
	Stranded [][]string `json:"stranded"`
	Line     []string   `json:"line,omitempty"`
}

type hint struct {
	Text  string   `json:"text"`
	Cells []string `json:"cells,omitempty"`
}

// Answer works out a proved puzzle's answers, by trying every move in a [play.Game].
func Answer(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Answers, error) {
	idea, err := explain.Idea(ctx, s, proved, say)
	if err != nil {
		return Answers{}, err
	}
	a := answerer{Answers: Answers{Idea: idea, Margin: 2}, solver: s, say: say, proved: proved, places: map[gameKey]int{}}
	for a.place(play.Start(proved)); len(a.Turns) < len(a.games); {
		if len(a.games) > maxTurns {
			return Answers{}, fmt.Errorf("its ways to win lead to over %d positions, too many for a web page", maxTurns)
		}
		next, err := a.turn(ctx, a.games[len(a.Turns)])
		if err != nil {
			return Answers{}, err
		}
		a.Turns = append(a.Turns, next)
	}
	return a.Answers, nil
}

// gameKey holds all that a game's future depends on, so that move orders share turns.
type gameKey struct {
	position   puzzle.Position
	left       int
	onSolution bool
}

type answerer struct {
	Answers
	solver *solver.Solver
	say    *locale.Words
	proved puzzle.Puzzle
	games  []play.Game
	places map[gameKey]int
}

// place returns the index of a game's turn, and queues the game if it is new.
func (a *answerer) place(game play.Game) int {
	played, solution := len(game.Moves), a.proved.Solution
	key := gameKey{game.Position, game.Left, played <= len(solution) && slices.Equal(game.Moves, solution[:played])}
	if _, known := a.places[key]; !known {
		a.places[key] = len(a.games)
		a.games = append(a.games, game)
	}
	return a.places[key]
}

func (a *answerer) turn(ctx context.Context, game play.Game) (turn, error) {
	made, alike := turn{Left: game.Left}, map[string]int{}
	moves := game.Position.Moves()
	game.Sight, game.Likely = sight(game), nil
	puzzle.SortMoves(moves)
	for _, move := range moves {
		o, err := a.outcome(ctx, game, move)
		if err != nil {
			return turn{}, err
		}
		if len(o.Reply) == 1 && !o.Right && o.LosesIn == 0 && !slices.Contains(game.Likely, o.Reply[0]) {
			game.Likely = append(game.Likely, o.Reply[0])
		}
		key := fmt.Sprint(o)
		if _, known := alike[key]; !known {
			alike[key], made.Outcomes = len(made.Outcomes), append(made.Outcomes, o)
		}
		shared := &made.Outcomes[alike[key]]
		shared.Moves = strings.TrimSpace(shared.Moves + " " + move.String())
	}
	hints, err := game.Hints(ctx, a.solver)
	for _, given := range hints {
		made.Best = given.Move
		made.Hints = append(made.Hints, hint{explain.HintText(a.say, given), names(hinted(given, moves))})
	}
	return made, err
}

// sight returns how far ahead wrong moves are valued. Looking far where there are many
// moves would cost most of an export's time, only to tell a slow win or loss from a failure.
func sight(game play.Game) int {
	const near, far = 2, 4
	if game.Position.Variant() == puzzle.Advanced {
		return near
	}
	toLay := len(game.Position.Hand(game.Position.ToMove())) - 1 // the opponent has at least so many
	return max(near, min(game.Left+1, toLay, far))
}

func (a *answerer) outcome(ctx context.Context, game play.Game, move puzzle.Move) (outcome, error) {
	tried, err := game.Try(ctx, a.solver, move)
	if err != nil {
		return outcome{}, err
	}
	steps, err := tactics.Along(game.Position, slices.Insert(slices.Clone(tried.Reply), 0, move))
	if err != nil {
		return outcome{}, err
	}
	o := outcome{Right: tried.Accepted, Again: steps[0].Double(), Reply: tried.Reply, Revealing: tried.Revealing, Line: names(tried.After.Line())}
	for _, step := range steps {
		o.Stranded = append(o.Stranded, names(draw.New(step.After).Stranded))
		a.makeRoomFor(step.Move.To)
	}
	switch {
	case tried.Accepted && !tried.Next.Solved():
		o.Next = a.place(tried.Next)
	case tried.Value.Outcome == solver.OutcomeWin:
		o.WinsIn = tried.Value.In
	case tried.Value.Outcome == solver.OutcomeLoss:
		o.LosesIn = tried.Value.In
	}
	return o, nil
}

func (a *answerer) makeRoomFor(cell puzzle.Cell) {
	first, last := a.proved.Position.Bounds()
	a.Margin = max(a.Margin, first.Col-cell.Col, first.Row-cell.Row, cell.Col-last.Col, cell.Row-last.Row)
}

// hinted returns the cells that a hint points at.
func hinted(given play.Hint, legal []puzzle.Move) []puzzle.Cell {
	from, to := given.Move.From, given.Move.To
	switch given.Kind {
	case play.HintLift, play.HintCell:
		return []puzzle.Cell{from}
	case play.HintMove:
		return slices.Compact([]puzzle.Cell{from, to})
	case play.HintRow:
		return slices.DeleteFunc(tactics.Cells(legal), func(cell puzzle.Cell) bool { return cell.Row != to.Row })
	}
	return nil
}

func names[T fmt.Stringer](items []T) []string {
	var all []string
	for _, item := range items {
		all = append(all, item.String())
	}
	return all
}
