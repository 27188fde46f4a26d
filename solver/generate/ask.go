package generate

import (
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// asker puts questions to a solver, and counts the effort.
//
// Once the solver has failed or the budget is spent, Err holds why, every question
// is answered "no", and the loops stop. So the steps need not each pass an error on.
type asker struct {
	*solver.Inquiry
	survey tactics.Survey

	effort, budget int64
}

// Effort is counted from what is asked, never from the clock or from what a solver
// did or had in its caches, so it is the same on every machine. Its unit is the
// making of one changed position; the other weights are rough.
const (
	mutantEffort = 1
	surveyEffort = 2
	gameEffort   = 10
	proofEffort  = 100 // to prove and grade a puzzle, beside a few questions
)

// costlyQuestion is the effort from which one proof costs more than a whole climb of a short win.
const costlyQuestion = 1000

var errSpent = errors.New("the unit's budget is spent")

// question is the effort of asking whether there is a win in n. Each move more
// multiplies it, by more where there is more choice.
func question(p puzzle.Position, n int) int64 {
	const ceiling = 1 << 40
	effort, tiles := int64(1), len(p.Tiles())
	for move := 1; move < n; move++ {
		switch {
		case tiles+2*move >= allTiles:
			effort *= 20
		case p.Variant() == puzzle.Advanced:
			effort *= 12
		default:
			effort *= 5
		}
		effort = min(effort, ceiling)
	}
	return effort
}

// afford counts an effort, and reports whether the search may go on to make it.
func (a *asker) afford(effort int64) bool {
	if a.effort += effort; a.effort > a.budget && a.Err == nil {
		a.Err = errSpent
	}
	return a.Err == nil
}

// failure returns why the questions stopped, unless the budget was spent.
func (a *asker) failure() error {
	if errors.Is(a.Err, errSpent) {
		return nil
	}
	return a.Err
}

// wins reports whether the attacker wins within n, whoever is to move.
func (a *asker) wins(p puzzle.Position, attacker puzzle.Colour, n int) bool {
	return a.afford(question(p, n)) && a.Wins(p, attacker, n)
}

// winning lists the moves that win within n. Of a list that reaches the limit only the
// length may be used: which moves it holds depends on the engine.
func (a *asker) winning(p puzzle.Position, n, limit int) []puzzle.Move {
	a.afford(question(p, n))
	return a.SomeKeys(p, n, limit)
}

// holding is winning, for the moves that do not lose within n.
func (a *asker) holding(p puzzle.Position, n, limit int) []puzzle.Move {
	a.afford(int64(limit) * question(p, n))
	return a.Holding(p, n, limit)
}

// sees returns how the shallow players fare against a key.
func (a *asker) sees(p puzzle.Position, key puzzle.Move) tactics.Findings {
	a.afford(surveyEffort)
	a.survey.Load(p)
	return a.survey.Findings(key)
}

// sight is how far a proof must look: a save must hold a move longer than its N.
func (j *judge) sight() int {
	if j.goal == Save {
		return j.n + 1
	}
	return j.n
}

// readings returns a position under each reading that it must be sound under. They
// differ only once a tile has been moved.
func (j *judge) readings(p puzzle.Position) []puzzle.Position {
	plies := 2*j.n - 2 // before the move that wins
	if j.goal == Save {
		plies += 3
	}
	if !j.eitherReading || plies <= p.InHand() {
		return []puzzle.Position{p}
	}
	return []puzzle.Position{p, p.WithLoneTile(p.Rules().LoneTile.Other())}
}

// solves reports whether a move is legal, and wins within n or does not lose within n.
func (j *judge) solves(p puzzle.Position, move puzzle.Move, n int) bool {
	next, err := p.Play(move)
	if j.goal == Save {
		return err == nil && !j.wins(next, p.ToMove().Other(), n) && j.Err == nil
	}
	return err == nil && j.wins(next, p.ToMove(), n-1)
}

// isKey reports whether a move solves p under every reading.
func (j *judge) isKey(p puzzle.Position, move puzzle.Move, n int) bool {
	return !slices.ContainsFunc(j.readings(p), func(p puzzle.Position) bool { return !j.solves(p, move, n) })
}

// isReal reports whether the puzzle is a win, or else a save whose key holds, and is no loss as
// far as a strong player looks: 5 moves ahead under the simple rule, and 4 under the advanced.
func (j *judge) isReal(p puzzle.Position, key puzzle.Move) bool {
	if j.goal == Win {
		return true
	}
	horizon, holds := [...]int{puzzle.Simple: 5, puzzle.Advanced: 4}[p.Variant()], j.isKey(p, key, j.sight())
	for n := j.sight() + 1; n <= horizon && holds; n++ { // a short loss is far quicker to find
		holds = j.solves(p, key, n)
	}
	return holds
}

// isCook reports whether a move solves p under some reading.
func (j *judge) isCook(p puzzle.Position, move puzzle.Move) bool {
	return slices.ContainsFunc(j.readings(p), func(p puzzle.Position) bool { return j.solves(p, move, j.n) })
}

// tooShort reports whether, under some reading, p has a shorter win; or, for a save,
// any win or a shorter save.
func (j *judge) tooShort(p puzzle.Position) bool {
	return slices.ContainsFunc(j.readings(p), func(p puzzle.Position) bool {
		if j.goal == Save {
			return j.n > 1 && len(j.holding(p, j.n-1, 2)) < 2 || j.wins(p, p.ToMove(), j.n)
		}
		return j.wins(p, p.ToMove(), j.n-1)
	})
}

// solutions returns every move that solves p under its own reading, or false if there
// are more than most. It is the one costly question, since it must refute all the rest.
func (j *judge) solutions(p puzzle.Position, most int) (moves []puzzle.Move, few bool) {
	if j.goal == Save {
		moves = j.holding(p, j.n, most+1)
	} else {
		moves = j.winning(p, j.n, most+1)
	}
	return moves, len(moves) <= most && j.Err == nil
}

// holds reports whether the key of a save is no loss a move later either.
func (j *judge) holds(d draft) bool { return j.goal == Win || j.isKey(d.Position, d.key, j.sight()) }

// check proves a position.
func (j *judge) check(p puzzle.Position) (report solver.Report) {
	if j.afford(question(p, j.n)) {
		report, j.Err = j.Solver.Check(j.Ctx, j.claim(p), solver.CheckOptions{Unique: j.level})
	}
	return report
}

// claim returns the puzzle that p is meant to be.
func (j *judge) claim(p puzzle.Position) puzzle.Puzzle {
	if j.goal == Save {
		return puzzle.Puzzle{Position: p, SaveIn: j.n}
	}
	return puzzle.Puzzle{Position: p, WinIn: j.n}
}
