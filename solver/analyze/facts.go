package analyze

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// facts is what difficulty and themes are read from. For a save the line is the key
// alone, and the "attacker" is the player who must find it.
type facts struct {
	n        int
	save     bool
	solution []puzzle.Move
	line     []move // the main line; with several keys, from the one that is first in the canonical view
	attack   []move // the attacker's moves in it
	defence  []move // the defender's

	findings   tactics.Findings
	shortFinds bool          // whether a solver that looks one move short finds a key
	tries      []puzzle.Move // the first moves that tempt and fail, the most tempting first
	later      []puzzle.Move // the attacker's moves between the key and the win that no shallow player finds
	sameCell   []puzzle.Move // the other moves to the key's cell that look as good, and are no keys
	zugzwang   bool          // whether a move of the attacker wins with no threat
}

func gather(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result) (f *facts, err error) {
	f = &facts{n: max(result.WinIn, result.SaveIn), save: result.SaveIn > 0}
	first := surveyFirstMoves(p, result.Keys)
	if err := f.follow(ctx, s, p, result, first.firstKey()); err != nil {
		return nil, err
	}
	f.findings = first.survey.Findings(first.keys...)
	f.sameCell = slices.DeleteFunc(first.asGood(), func(m puzzle.Move) bool { return slices.Contains(result.Keys, m) })
	if f.save {
		f.tries = first.temptingDefences()
		f.shortFinds, err = first.foundOneShort(ctx, s, tactics.Blocker, f.n)
		return f, err
	}
	if f.shortFinds, err = first.foundOneShort(ctx, s, tactics.Plain, f.n); err != nil {
		return nil, err
	}
	if f.tries, err = first.temptingTries(ctx, s, f.n); err != nil {
		return nil, err
	}
	if f.later, err = f.findHiddenMoves(ctx, s, &first.survey); err != nil {
		return nil, err
	}
	f.zugzwang, err = f.findZugzwang(ctx, s)
	return f, err
}

// follow sets the solution, and the line from a key.
func (f *facts) follow(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result, key puzzle.Move) (err error) {
	switch f.solution = result.Line; {
	case f.save:
		f.solution = []puzzle.Move{key}
	case len(f.solution) == 0:
		if f.solution, err = s.MainLine(ctx, p, result.Keys, f.n); err != nil {
			return err
		}
	}
	moves := f.solution
	if key != moves[0] {
		if moves, err = lineFrom(ctx, s, p, result, key); err != nil {
			return err
		}
	}
	steps, err := tactics.Along(p, moves)
	for _, step := range steps {
		m := describe(step)
		if f.line = append(f.line, m); step.Before.ToMove() == p.ToMove() {
			f.attack = append(f.attack, m)
		} else {
			f.defence = append(f.defence, m)
		}
	}
	return err
}

// lineFrom returns the main line that a win would have if one of its several keys were the first.
func lineFrom(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result, key puzzle.Move) ([]puzzle.Move, error) {
	return s.MainLine(ctx, p, append([]puzzle.Move{key}, win.Keys...), win.WinIn)
}

func (f *facts) key() move               { return f.line[0] }
func (f *facts) win() move               { return f.line[len(f.line)-1] }
func (f *facts) attacker() puzzle.Colour { return f.key().Before.ToMove() }

// buildUp returns the attacker's moves, but for one that wins.
func (f *facts) buildUp() []move {
	if f.save {
		return f.attack
	}
	return f.attack[:len(f.attack)-1]
}

func (f *facts) findHiddenMoves(ctx context.Context, s *solver.Solver, survey *tactics.Survey) (hidden []puzzle.Move, err error) {
	for i := 1; i < f.n-1 && len(hidden) < mostLater; i++ {
		m := f.attack[i]
		if survey.Load(m.Before); survey.Findings(m.Move).Obvious() {
			continue
		}
		ways, err := s.Keys(ctx, m.Before, f.n-i)
		if err != nil {
			return nil, err
		}
		if !survey.Findings(ways...).Obvious() {
			hidden = append(hidden, m.Move)
		}
	}
	return hidden, nil
}

// findZugzwang does not look where the game ends with tiles in hand under the simple
// rule. A tile laid there all but never harms its owner, and to make sure is slow.
func (f *facts) findZugzwang(ctx context.Context, s *solver.Solver) (bool, error) {
	for i, m := range f.buildUp() {
		left := f.n - 1 - i
		if m.Double() || m.forcing() || m.After.Variant() == puzzle.Simple && inHand(m.After) >= 2*left {
			continue
		}
		if threatens, err := solver.Threatens(ctx, s, m.After, left); err != nil || !threatens {
			return err == nil, err
		}
	}
	return false, nil
}
