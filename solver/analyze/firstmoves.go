package analyze

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// cellsTried is how many of the best-looking cells are put to the solver.
const cellsTried = 6

// firstMoves surveys the canonical image of a position, so that moves which look alike
// come in the same order in every image. Its methods return moves of the position itself,
// about which the solver already has proofs.
type firstMoves struct {
	position puzzle.Position
	back     tactics.View
	survey   tactics.Survey
	keys     []puzzle.Move // of the image, sorted
}

func surveyFirstMoves(p puzzle.Position, keys []puzzle.Move) *firstMoves {
	view := tactics.CanonicalView(p)
	f := &firstMoves{position: p, back: view.Inverse(), keys: view.Moves(keys)}
	puzzle.SortMoves(f.keys)
	f.survey.Load(view.Position(p))
	return f
}

func (f *firstMoves) firstKey() puzzle.Move { return f.back.Moves(f.keys[:1])[0] }
func (f *firstMoves) asGood() []puzzle.Move { return f.back.Moves(f.survey.AsGood(f.keys[0])) }

func (f *firstMoves) temptingDefences() []puzzle.Move {
	tries := f.back.Moves(f.survey.TemptingDefences(f.keys[0]))
	return tries[:min(len(tries), mostTries)]
}

// foundOneShort reports whether a player comes to a key first, once it sees every loss within n-1 moves.
func (f *firstMoves) foundOneShort(ctx context.Context, s *solver.Solver, player tactics.Player, n int) (bool, error) {
	contenders := f.back.Moves(f.survey.Contenders(player, cellsTried+1, f.keys...))
	if len(contenders) > cellsTried {
		return false, nil
	}
	for _, move := range contenders {
		next, _ := f.position.Play(move) // it is legal
		if loses, err := s.Wins(ctx, next, f.position.ToMove().Other(), n-1); err != nil || !loses {
			return false, err
		}
	}
	return true, nil
}

// temptingTries returns the tempting tries of a win in n, the most tempting first: moves that
// look better to the plain player than any key, and fail to replies on one cell only.
func (f *firstMoves) temptingTries(ctx context.Context, s *solver.Solver, n int) (tries []puzzle.Move, err error) {
	for _, move := range f.back.Moves(f.survey.Rivals(tactics.Plain, cellsTried, f.keys...)) {
		next, _ := f.position.Play(move) // it is legal
		if !tactics.ToPlay(next, f.position.ToMove().Other()) {
			continue
		}
		escapes, err := s.SoleDefence(ctx, next, n-1)
		if err != nil {
			return nil, err
		}
		if len(escapes) > 0 {
			tries = append(tries, move)
		}
		if len(tries) == mostTries {
			break
		}
	}
	return tries, nil
}
