package generate

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// asker puts questions to a solver, and counts the effort.
//
// Once the solver has failed or the budget is spent, err holds why, every question
// is answered "no", and the loops stop. So the steps need not each pass an error on.
type asker struct {
	ctx    context.Context
	solver *solver.Solver
	survey tactics.Survey

	effort, budget int64
	err            error
}

// wins reports whether the attacker wins within n, whoever is to move.
func (a *asker) wins(p puzzle.Position, attacker puzzle.Colour, n int) bool {
	if !a.afford(question(p, n)) {
		return false
	}
	var wins bool
	wins, a.err = a.solver.Wins(a.ctx, p, attacker, n)
	return wins && a.err == nil
}

// countKeys counts the moves that win within n, up to limit.
func (a *asker) countKeys(p puzzle.Position, n, limit int) (count int) {
	if a.afford(question(p, n)) {
		count, a.err = a.solver.CountKeys(a.ctx, p, n, limit)
	}
	return count
}

// holding lists the moves that do not lose within n. Of a list that reaches the limit
// only the length may be used: which moves it holds depends on the engine.
func (a *asker) holding(p puzzle.Position, n, limit int) (moves []puzzle.Move) {
	if a.afford(int64(limit) * question(p, n)) {
		moves, a.err = a.solver.Holding(a.ctx, p, n, limit)
	}
	return moves
}

// aim is the puzzle that a position is to become: a win or a save in exactly n.
type aim struct {
	*asker
	objective
	goal  Goal
	n     int
	level puzzle.Level
	// composed is set for a composer's puzzle, which cannot be dropped for another: every
	// defence is tried, and a shorter win is a cook to be mended.
	composed bool
}

// sight is how far a proof must look: a save must hold a move longer than its N.
func (a aim) sight() int {
	if a.goal == Save {
		return a.n + 1
	}
	return a.n
}

// readings returns a position under each reading that it must be sound under. They
// differ only once a tile has been moved.
func (a aim) readings(p puzzle.Position) []puzzle.Position {
	plies := 2*a.n - 2 // before the move that wins
	if a.goal == Save {
		plies += 3
	}
	if !a.eitherReading || len(p.Tiles())+plies <= allTiles {
		return []puzzle.Position{p}
	}
	return []puzzle.Position{p, p.WithLoneTile(puzzle.LoneTileNextTurn - p.Rules().LoneTile)}
}

// solves reports whether a move is legal, and wins within n or does not lose within n.
func (a aim) solves(p puzzle.Position, move puzzle.Move, n int) bool {
	next, err := p.Play(move)
	if a.goal == Save {
		return err == nil && !a.wins(next, p.ToMove().Other(), n) && a.err == nil
	}
	return err == nil && a.wins(next, p.ToMove(), n-1)
}

// isKey reports whether a move solves p under every reading.
func (a aim) isKey(p puzzle.Position, move puzzle.Move, n int) bool {
	return !slices.ContainsFunc(a.readings(p), func(p puzzle.Position) bool { return !a.solves(p, move, n) })
}

// reallySaves reports whether the key of a save holds, and is no loss as far as a strong
// player looks: 5 moves ahead under the simple rule, and 4 under the advanced.
func (a aim) reallySaves(p puzzle.Position, key puzzle.Move) bool {
	horizon := [...]int{puzzle.Simple: 5, puzzle.Advanced: 4}[p.Variant()]
	if !a.isKey(p, key, a.sight()) {
		return false
	}
	next, _ := p.Play(key)
	for n := a.sight() + 1; n <= horizon; n++ { // a short loss is far quicker to find
		if a.wins(next, p.ToMove().Other(), n) || a.err != nil {
			return false
		}
	}
	return true
}

// isCook reports whether a move solves p under some reading.
func (a aim) isCook(p puzzle.Position, move puzzle.Move) bool {
	return slices.ContainsFunc(a.readings(p), func(p puzzle.Position) bool { return a.solves(p, move, a.n) })
}

// tooShort reports whether, under some reading, p has a shorter win; or, for a save,
// any win or a shorter save.
func (a aim) tooShort(p puzzle.Position) bool {
	return slices.ContainsFunc(a.readings(p), func(p puzzle.Position) bool {
		if a.goal == Save {
			return a.n > 1 && len(a.holding(p, a.n-1, 2)) < 2 || a.wins(p, p.ToMove(), a.n)
		}
		return a.wins(p, p.ToMove(), a.n-1)
	})
}

// solutions returns every move that solves p under its own reading, or false if there
// are more than most. It is the one costly question, since it must refute all the rest.
func (a aim) solutions(p puzzle.Position, most int) (moves []puzzle.Move, few bool) {
	if a.goal == Save {
		moves = a.holding(p, a.n, most+1)
		return moves, len(moves) <= most && a.err == nil
	}
	if a.countKeys(p, a.n, most+1) > most || a.err != nil {
		return nil, false
	}
	moves, a.err = a.solver.Keys(a.ctx, p, a.n)
	return moves, a.err == nil
}

// sees returns how the shallow players fare against a key.
func (a *asker) sees(p puzzle.Position, key puzzle.Move) tactics.Findings {
	a.afford(surveyEffort)
	a.survey.Load(p)
	return a.survey.Findings(key)
}

// hasNearMiss reports whether one of the tries that look better than the key fails to exactly one defence.
func (a aim) hasNearMiss(p puzzle.Position, key puzzle.Move) bool {
	a.survey.Load(p)
	return slices.ContainsFunc(a.survey.Rivals(tactics.Plain, triesWanted, key), func(try puzzle.Move) bool {
		next, _ := p.Play(try)
		return next.ToMove() != p.ToMove() && len(a.holding(next, a.n-1, 2)) == 1
	})
}
