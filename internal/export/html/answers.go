package html

import (
	"context"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export/locale"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/internal/study/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// maxNodes bounds the positions that a player can reach in one puzzle. A puzzle at
// the level "line" has one for each move; only duals make more.
const maxNodes = 2000

// Answers is everything that can happen in one puzzle: each position that right
// moves lead to, with what comes of each of its legal moves. The first is the start.
type Answers struct{ nodes []node }

// Answer works out a proved puzzle's answers, by trying every move in a [play.Game].
func Answer(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Answers, error) {
	a := answerer{solver: s, say: say, solution: proved.Solution, places: map[gameKey]int{}}
	a.place(play.Start(proved))
	var nodes []node
	for len(nodes) < len(a.games) {
		if len(a.games) > maxNodes {
			return Answers{}, fmt.Errorf("its ways to win lead to over %d positions, too many for a web page", maxNodes)
		}
		next, err := a.node(ctx, a.games[len(nodes)])
		if err != nil {
			return Answers{}, err
		}
		nodes = append(nodes, next)
	}
	return Answers{nodes}, nil
}

// gameKey holds all that a game's future depends on, so that move orders share nodes.
type gameKey struct {
	position   puzzle.Position
	left       int
	onSolution bool
}

type answerer struct {
	solver   *solver.Solver
	say      *locale.Words
	solution []puzzle.Move
	games    []play.Game
	places   map[gameKey]int
}

// place returns the index of a game's node, and queues the game if it is new.
func (a *answerer) place(game play.Game) int {
	played := len(game.Moves)
	key := gameKey{game.Position, game.Left, played <= len(a.solution) && slices.Equal(game.Moves, a.solution[:played])}
	if _, known := a.places[key]; !known {
		a.places[key] = len(a.games)
		a.games = append(a.games, game)
	}
	return a.places[key]
}

func (a *answerer) node(ctx context.Context, game play.Game) (node, error) {
	n := newNode(game.Position, game.Left)
	for _, legal := range game.Position.Moves() {
		tried, err := game.Try(ctx, a.solver, legal)
		if err != nil {
			return node{}, err
		}
		n.record(game.Position, legal, a.outcome(tried))
	}
	hints, err := game.Hints(ctx, a.solver)
	if err != nil {
		return node{}, err
	}
	for _, given := range hints {
		worded, err := wordHint(a.say, given, game.Position)
		if err != nil {
			return node{}, err
		}
		n.Hints, n.Best = append(n.Hints, worded), moveOf(given.Move)
	}
	return n, nil
}

func (a *answerer) outcome(tried play.Outcome) outcome {
	after := draw.New(tried.After)
	o := outcome{Right: tried.Accepted, Stranded: cellsOf(after.Stranded), Line: cellsOf(after.Line)}
	for _, reply := range tried.Reply {
		o.Reply = append(o.Reply, moveOf(reply))
	}
	if tried.Accepted && !tried.Next.Solved() {
		o.Next = a.place(tried.Next)
	}
	return o
}

// wordHint puts a hint into words, with the cells that it points at.
func wordHint(say *locale.Words, given play.Hint, p puzzle.Position) (hint, error) {
	sentence, known := map[play.HintKind]string{
		play.HintWin: say.Hints.Win, play.HintDoubleMove: say.Hints.DoubleMove, play.HintBlock: say.Hints.Block,
		play.HintDoubleThreat: say.Hints.DoubleThreat, play.HintThreat: say.Hints.Threat, play.HintQuiet: say.Hints.Quiet,
		play.HintLift: say.Hints.Lift, play.HintTurn: say.Hints.Turn, play.HintCell: say.Hints.Cell,
		play.HintRow: say.Hints.Row, play.HintMove: say.Hints.Move,
	}[given.Kind]
	if !known {
		return hint{}, fmt.Errorf("internal error: the hint %q has no words", given.Kind)
	}
	from, to := given.Move.From, given.Move.To
	var cells []puzzle.Cell
	switch given.Kind {
	case play.HintLift, play.HintCell:
		cells = []puzzle.Cell{from}
	case play.HintMove:
		cells = slices.Compact([]puzzle.Cell{from, to})
	case play.HintRow:
		for _, legal := range p.Moves() {
			if legal.To.Row == to.Row {
				cells = append(cells, legal.To)
			}
		}
	}
	return hint{locale.Fill(sentence, "from", from, "to", to, "row", to.RowName(), "move", given.Move), cellsOf(cells)}, nil
}
