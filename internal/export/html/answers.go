package html

import (
	"context"
	"slices"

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
	explain.Marks
	// Margins is how many empty columns and rows round the first table hold every move
	// that the player can make and every reply to a right one, so that the board keeps its
	// size. They are the same on opposite sides, so as not to point at the solution.
	Margins [2]int `json:"margins"`
	// Turns holds each position that right moves lead to. The first is the start.
	Turns []turn `json:"turns"`
}

// turn is a position with the player to move.
type turn struct {
	Left     int            `json:"left"`
	Outcomes []outcome      `json:"outcomes"`
	Hints    []explain.Hint `json:"hints"`
	Best     puzzle.Move    `json:"best"`
}

// outcome is what comes of some moves. Most wrong moves fail in one of a few ways.
type outcome struct {
	Moves string `json:"moves"`
	verdict
	// Reply starts with a move of the player's own if they move again.
	Reply []puzzle.Move `json:"reply,omitempty"`
	// Stranded holds the stranded tiles after the move, and after each move of the reply.
	Stranded [][]puzzle.Cell `json:"stranded"`
	Line     []puzzle.Cell   `json:"line,omitempty"`
}

type verdict struct {
	Right bool `json:"right,omitempty"`
	// Next is the turn that a right move leads to, or 0 if it solves the puzzle.
	Next      int  `json:"next,omitempty"`
	WinsIn    int  `json:"winsIn,omitempty"`
	LosesIn   int  `json:"losesIn,omitempty"`
	Again     bool `json:"again,omitempty"`
	Revealing bool `json:"revealing,omitempty"`
}

// Answer works out a proved puzzle's answers, by trying every move in a [play.Attempt].
func Answer(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Answers, error) {
	s = s.Searching()
	lesson, err := explain.Brief(ctx, s, proved, say)
	if err != nil {
		return Answers{}, err
	}
	a := answerer{Answers: Answers{Idea: lesson.Idea, Marks: lesson.Marks, Margins: [2]int{2, 2}}, solver: s, say: say, proved: proved, places: map[gameKey]int{}}
	for a.place(play.Start(proved)); len(a.Turns) < len(a.games); {
		if len(a.games) > maxTurns {
			return Answers{}, locale.Error("export.too-many-turns", "n", maxTurns)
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
	games  []play.Attempt
	places map[gameKey]int
}

// place returns the index of a game's turn, and queues the game if it is new.
func (a *answerer) place(game play.Attempt) int {
	played, solution := len(game.Moves), a.proved.Solution
	key := gameKey{game.Position, game.Left, played <= len(solution) && slices.Equal(game.Moves, solution[:played])}
	if _, known := a.places[key]; !known {
		a.places[key] = len(a.games)
		a.games = append(a.games, game)
	}
	return a.places[key]
}

func (a *answerer) turn(ctx context.Context, game play.Attempt) (made turn, err error) {
	made.Left, game.Sight = game.Left, sight(game)
	err = game.TryAll(ctx, a.solver, func(move puzzle.Move, response play.Response) {
		o := a.outcome(game.Position, move, response)
		if i := slices.IndexFunc(made.Outcomes, o.alike); i >= 0 {
			made.Outcomes[i].Moves += " " + o.Moves
		} else {
			made.Outcomes = append(made.Outcomes, o)
		}
	})
	if err == nil {
		made.Best, err = game.Best(ctx, a.solver)
	}
	if err == nil {
		made.Hints, err = explain.Hints(ctx, a.solver, game, a.say)
	}
	return made, err
}

func (o outcome) alike(other outcome) bool {
	return o.verdict == other.verdict && slices.Equal(o.Reply, other.Reply) && slices.Equal(o.Line, other.Line) &&
		slices.EqualFunc(o.Stranded, other.Stranded, slices.Equal)
}

// sight returns how far ahead wrong moves are valued. Looking far where there are many moves, or
// at the end of a longer win, would cost most of an export's time, only to tell a slow win or loss from a failure.
func sight(game play.Attempt) int {
	const near, far = 2, 4
	if game.Left == 1 && len(game.Moves) > 0 {
		return 1
	} else if game.Position.Variant() == puzzle.Advanced {
		return near
	}
	toLay := len(game.Position.Hand(game.Position.ToMove())) - 1 // the opponent has at least so many
	return max(near, min(game.Left+1, toLay, far))
}

func (a *answerer) outcome(p puzzle.Position, move puzzle.Move, r play.Response) outcome {
	o := outcome{Moves: move.String(), Reply: slices.Concat(r.Own[1:], r.Reply)}
	o.Right, o.Revealing = r.Accepted, r.Revealing
	for i, played := range slices.Insert(slices.Clone(o.Reply), 0, move) {
		next := r.After
		if i < len(o.Reply) {
			next, _ = p.Play(played) // they have all been played
		}
		if i == 0 {
			o.Again = tactics.ToPlay(next, p.ToMove())
		}
		if i == 0 || o.Right {
			a.makeRoomFor(played.To)
		}
		p, o.Stranded = next, append(o.Stranded, draw.Stranded(next))
	}
	if p.Finished() {
		o.Line = p.Line()
	}
	switch {
	case r.Accepted && !r.Next.Solved():
		o.Next = a.place(r.Next)
	case r.Value.Outcome == solver.OutcomeWin:
		o.WinsIn = r.Value.In
	case r.Value.Outcome == solver.OutcomeLoss:
		o.LosesIn = r.Value.In
	}
	return o
}

// makeRoomFor widens the margins, as far as leaves cells that a finger can hit on a phone.
// Beyond that, the board grows when it must.
func (a *answerer) makeRoomFor(cell puzzle.Cell) {
	const mostCells = 12
	first, last := a.proved.Position.Bounds()
	for axis, at := range [2][3]int{{first.Col, cell.Col, last.Col}, {first.Row, cell.Row, last.Row}} {
		a.Margins[axis] = max(a.Margins[axis], min(max(at[0]-at[1], at[1]-at[2]), (mostCells-(at[2]-at[0]+1))/2))
	}
}
