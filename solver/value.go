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
	moves := p.Moves()
	puzzle.SortMoves(moves)
	values := make(map[puzzle.Move]Value, len(moves))
	err := s.settle(ctx, p, n, moves, values)
	analysis := Analysis{Moves: make([]MoveValue, len(moves))}
	for i, move := range moves {
		value, settled := values[move]
		if !settled && err == nil {
			value.Outcome = OutcomeOpen
		}
		analysis.Moves[i] = MoveValue{move, value}
		if i == 0 || value.Compare(analysis.Value) > 0 {
			analysis.Value = value
		}
	}
	return analysis, err
}

// settle finds the wins and the losses, one depth after another. At each depth two
// questions cover all the moves that are left: which win, and which do not lose.
func (s *Solver) settle(ctx context.Context, p puzzle.Position, n int, moves []puzzle.Move, values map[puzzle.Move]Value) error {
	var settled []puzzle.Move
	for depth := 1; depth <= n && len(settled) < len(moves); depth++ {
		s.startDepth(depth)
		wins, err := s.engine.Working(ctx, question{Position: p, Attacker: p.ToMove(), N: depth, Except: settled})
		for _, move := range wins { // each is proved, even if the list was cut short
			values[move] = Value{OutcomeWin, depth}
		}
		if err != nil {
			return err
		}
		settled = append(settled, wins...)
		holding, err := s.engine.Working(ctx, question{Position: p, Attacker: p.ToMove().Other(), N: depth, Except: settled})
		if err != nil {
			return err
		}
		holds := make(map[puzzle.Move]bool, len(holding))
		for _, move := range holding {
			holds[move] = true
		}
		for _, move := range moves {
			if _, known := values[move]; !known && !holds[move] {
				values[move], settled = Value{OutcomeLoss, depth}, append(settled, move)
			}
		}
	}
	return nil
}

// MoveValue gives the value of one move, looking n moves ahead.
func (s *Solver) MoveValue(ctx context.Context, p puzzle.Position, move puzzle.Move, n int) (Value, error) {
	next, err := p.Play(move)
	if err = cmp.Or(err, checkDepth(n)); err != nil {
		return Value{}, err
	}
	for depth := 1; depth <= n; depth++ {
		if wins, err := s.Wins(ctx, next, p.ToMove(), depth-1); err != nil {
			return Value{}, err
		} else if wins {
			return Value{OutcomeWin, depth}, nil
		}
		if loses, err := s.Wins(ctx, next, p.ToMove().Other(), depth); err != nil {
			return Value{}, err
		} else if loses {
			return Value{OutcomeLoss, depth}, nil
		}
	}
	return Value{Outcome: OutcomeOpen}, nil
}

// Holding returns the moves that are not a loss within n, sorted by notation. If limit
// is positive and there are more than that, it returns any limit of them.
func (s *Solver) Holding(ctx context.Context, p puzzle.Position, n, limit int) ([]puzzle.Move, error) {
	if err := checkProblem(p, n); err != nil {
		return nil, err
	}
	moves, err := s.engine.Working(ctx, question{Position: p, Attacker: p.ToMove().Other(), N: n, Limit: limit})
	if err != nil {
		return nil, err
	}
	puzzle.SortMoves(moves)
	if limit > 0 {
		moves = moves[:min(limit, len(moves))]
	}
	return moves, nil
}
