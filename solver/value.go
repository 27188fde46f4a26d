package solver

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Outcome is what a move comes to for its player, looking some moves ahead.
type Outcome uint8

const (
	// OutcomeUnknown means that the solver was stopped before it could tell.
	OutcomeUnknown Outcome = iota
	// OutcomeWin means that the player forces a win.
	OutcomeWin
	// OutcomeLoss means that the opponent does.
	OutcomeLoss
	// OutcomeOpen means that neither does, within the depth asked for.
	OutcomeOpen
)

// String returns "unknown", "win", "loss" or "open".
func (o Outcome) String() string {
	return [...]string{"unknown", "win", "loss", "open"}[o&3]
}

// MarshalText returns the outcome's String.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// Value is the worth of a move, or of a position, to the player to move.
type Value struct {
	Outcome Outcome `json:"result"`
	// In is the least number of moves that the winner needs, or 0 if there is none.
	// A win counts the move itself.
	In int `json:"in,omitempty"`
}

// Compare orders values from the worst to the best: losses, the quickest first, then
// open, unknown, and wins, the quickest last.
func (v Value) Compare(other Value) int { return cmp.Compare(v.rank(), other.rank()) }

func (v Value) rank() int {
	const far = 2 * puzzle.MaxWinIn
	switch v.Outcome {
	case OutcomeWin:
		return far - v.In
	case OutcomeLoss:
		return v.In - far
	case OutcomeOpen:
		return 0
	}
	return 1
}

// MoveValue is a move with its value.
type MoveValue struct {
	Move puzzle.Move `json:"move"`
	Value
}

// Analysis is the value of a position, which is that of its best move.
type Analysis struct {
	Value
	// Moves holds every legal move, sorted by notation.
	Moves []MoveValue `json:"moves"`
}

// Analyze gives the value of every legal move, looking n moves ahead.
func Analyze(ctx context.Context, p puzzle.Position, n int) (Analysis, error) {
	return New(Options{}).Analyze(ctx, p, n)
}

// Analyze gives the value of every legal move, looking n moves ahead. With an error
// it still gives the values that were settled, and the rest are [OutcomeUnknown].
func (s *Solver) Analyze(ctx context.Context, p puzzle.Position, n int) (Analysis, error) {
	if err := checkProblem(p, n); err != nil {
		return Analysis{}, err
	}
	moves, q := p.Moves(), s.Ask(ctx)
	puzzle.SortMoves(moves)
	values := q.settle(p, n, moves)
	analysis := Analysis{Moves: make([]MoveValue, len(moves))}
	for i, move := range moves {
		value, settled := values[move]
		if !settled && q.Err == nil {
			value.Outcome = OutcomeOpen
		}
		analysis.Moves[i] = MoveValue{move, value}
		if i == 0 || value.Compare(analysis.Value) > 0 {
			analysis.Value = value
		}
	}
	return analysis, q.Err
}

// settle finds the wins and the losses, one depth after another. At each depth two questions
// cover all the moves that are left: which win, and which do not lose. Each value that it
// returns is proved, even after an error.
func (q *Inquiry) settle(p puzzle.Position, n int, moves []puzzle.Move) map[puzzle.Move]Value {
	values := make(map[puzzle.Move]Value, len(moves))
	var settled []puzzle.Move
	for depth := 1; depth <= n && len(settled) < len(moves) && q.Err == nil; depth++ {
		q.startDepth(depth)
		for _, move := range q.working(question{Position: p, Attacker: p.ToMove(), N: depth, Except: settled}) {
			values[move], settled = Value{OutcomeWin, depth}, append(settled, move)
		}
		holds := make(map[puzzle.Move]bool, len(moves))
		for _, move := range q.working(question{Position: p, Attacker: p.ToMove().Other(), N: depth, Except: settled}) {
			holds[move] = true
		}
		for _, move := range moves {
			if _, known := values[move]; !known && !holds[move] && q.Err == nil {
				values[move], settled = Value{OutcomeLoss, depth}, append(settled, move)
			}
		}
	}
	return values
}

// MoveValue gives the value of one move, looking n moves ahead.
func (s *Solver) MoveValue(ctx context.Context, p puzzle.Position, move puzzle.Move, n int) (Value, error) {
	q := s.Ask(ctx)
	return Settled(q, q.Value(p, move, n))
}

// Value is [Solver.MoveValue].
func (q *Inquiry) Value(p puzzle.Position, move puzzle.Move, n int) Value {
	next, illegal := p.Play(move)
	q.Keep(cmp.Or(illegal, checkDepth(n)))
	for depth := 1; depth <= n && q.Err == nil; depth++ {
		if q.Wins(next, p.ToMove(), depth-1) {
			return Value{OutcomeWin, depth}
		}
		if q.Wins(next, p.ToMove().Other(), depth) {
			return Value{OutcomeLoss, depth}
		}
	}
	open, _ := Settled(q, Value{Outcome: OutcomeOpen})
	return open
}
