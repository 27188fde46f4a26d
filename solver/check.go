package solver

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// CheckOptions say what a puzzle must meet, beside its own claims.
type CheckOptions struct {
	// Unique is the level asked for. The default is the puzzle's own, else puzzle.LevelLine.
	Unique puzzle.Level
	// Max is the depth to solve to. The default is what the puzzle claims, else
	// DefaultMax. A claim of a deeper win is tested all the same.
	Max int
	// AllDuals lists every dual. There can be thousands, so the default is the
	// first ten, on the most natural defences.
	AllDuals bool
	// Save checks the puzzle as a save, even if it has no SaveIn.
	Save bool
	// ToStore has [Auto] prove a save in 3 by SAT whatever that costs, as for a pack.
	// Otherwise its look 4 moves ahead is held to the effort of a deeper verdict.
	ToStore bool
}

const dualsListed = 10

// Report is the verdict on a puzzle. From puzzle.LevelLine up, its Line keeps to
// defences that leave one way on, so it is fit to be the puzzle's solution.
type Report struct {
	Result
	// Unique is the highest level that the win has, or zero without a Win.
	Unique puzzle.Level
	// Required is the level that a win was held to: the one asked for, or a higher claim.
	Required puzzle.Level
	// Flaws holds what breaks the level asked for, or a claim.
	Flaws []Flaw
	// MoreDuals is set when there are duals that Flaws does not list.
	MoreDuals bool
}

// Sound reports whether the puzzle was solved to the end, and has no flaw.
func (r Report) Sound() bool { return (r.Verdict == Win || r.Verdict == Save) && len(r.Flaws) == 0 }

// Check solves a puzzle, and tests every claim that it makes.
func Check(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (Report, error) {
	return New(Options{}).Check(ctx, given, options)
}

// Check solves a puzzle, and tests every claim that it makes. With an error the
// verdict is [Unknown], and the report holds only the flaws that need no solving.
func (s *Solver) Check(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (Report, error) {
	report, err := s.report(ctx, given.Position, options.ToStore, func(q *Inquiry) Report {
		if options.Save || given.SaveIn != 0 {
			return q.checkSave(given, options)
		}
		return q.checkWin(given, options)
	})
	report.checkGameAndID(given)
	return report, err
}

func (q *Inquiry) checkWin(given puzzle.Puzzle, options CheckOptions) Report {
	p := given.Position
	r := Report{Result: q.shortestWin(p, depthToCheck(given, options.Max))}
	switch {
	case r.Verdict != Win:
		r.flag(FlawNoWin, locale.Error("flaw.no-win", "n", r.NoWinWithin))
		return r
	case given.WinIn > r.WinIn:
		r.flag(FlawShorter, locale.Error("flaw.shorter", "n", r.WinIn, "claimed", given.WinIn, "keys", text.Join(r.Keys, ", ")), r.Keys...)
	case given.WinIn != 0 && given.WinIn < r.WinIn:
		r.flag(FlawNoWin, locale.Error("flaw.longer", "claimed", given.WinIn, "n", r.WinIn))
	}
	r.Unique = q.level(p, r.Keys, r.WinIn, puzzle.LevelStrict)
	r.Line = q.MainLine(p, r.Keys[0], r.WinIn, r.Unique >= puzzle.LevelLine)
	if r.Required = max(cmp.Or(options.Unique, given.Unique, puzzle.LevelLine), given.Unique); r.Unique < r.Required {
		q.listAlternatives(p, options.AllDuals, &r)
	}
	if len(given.Solution) > 0 {
		r.flag(FlawWrongSolution, q.solutionFault(p, given.Solution, r.WinIn, min(r.Required, r.Unique)))
	}
	return r
}

func depthToCheck(given puzzle.Puzzle, asked int) int {
	if given.WinIn != 0 {
		return max(asked, given.WinIn)
	}
	steps, _ := tactics.Along(given.Position, given.Solution) // as far as it is legal
	attack := slices.DeleteFunc(steps, func(step tactics.Step) bool { return step.Before.ToMove() != given.Position.ToMove() })
	return max(cmp.Or(asked, DefaultMax), min(len(attack), puzzle.MaxWinIn))
}

// listAlternatives adds the cook, or else the duals, to a report.
func (q *Inquiry) listAlternatives(p puzzle.Position, all bool, r *Report) {
	if len(r.Keys) > 1 {
		r.flag(FlawCook, locale.Error("flaw.cook", "count", len(r.Keys), "n", r.WinIn, "keys", text.Join(r.Keys, ", ")), r.Keys...)
		return
	}
	listed := 0
	q.duals(p, r.Keys[0], r.WinIn, nil, func(after, moves []puzzle.Move) bool {
		if listed++; listed > dualsListed && !all {
			r.MoreDuals = true
			return false
		}
		r.flag(FlawDual, locale.Error("flaw.dual", "after", names(after), "count", len(moves), "moves", text.Join(moves, ", ")), moves...)
		r.Flaws[len(r.Flaws)-1].After = after
		return true
	})
}

// checkGameAndID tests the claims that need no solving.
func (r *Report) checkGameAndID(given puzzle.Puzzle) {
	if len(given.Game) > 0 {
		r.flag(FlawWrongGame, gameFault(given.Position, given.Game))
	}
	if given.ID != "" && given.ID != given.Position.ID() {
		r.flag(FlawWrongID, locale.Error("flaw.wrong-id", "id", given.Position.ID(), "claimed", strconv.Quote(given.ID)))
	}
}

// gameFault says why a game does not reach a position, or returns nil.
func gameFault(p puzzle.Position, game []puzzle.Move) error {
	start, _ := p.Rules().Position(puzzle.Blue, nil) // an empty table is valid
	end, err := start.Play(game...)
	if err != nil {
		return locale.Error("flaw.game.illegal", "cause", err)
	}
	if end.ToMove() != p.ToMove() {
		end = puzzle.Symmetry{Exchange: true}.Position(end) // so Green started
	}
	end, _ = end.Crop()
	if want, _ := p.Crop(); end != want {
		return locale.Error("flaw.game.elsewhere", "position", end)
	}
	return nil
}

// solutionFault says why a solution is not a main line of p's win in n that keeps the
// given level, or returns nil.
func (q *Inquiry) solutionFault(p puzzle.Position, solution []puzzle.Move, n int, level puzzle.Level) error {
	attacker := p.ToMove()
	for i, move := range solution {
		next, illegal := p.Play(move)
		if illegal != nil {
			return locale.Error("flaw.solution.illegal", "n", i+1, "cause", illegal)
		}
		switch attacking, sooner := p.ToMove() == attacker, q.Wins(next, attacker, n-1); {
		case attacking && !sooner:
			return locale.Error("flaw.solution.no-win", "place", i+1, "move", move, "n", n)
		case !attacking && sooner:
			return locale.Error("flaw.solution.weak", "place", i+1, "move", move)
		case attacking && i > 0 && n > 1 && level >= puzzle.LevelLine && len(q.SomeKeys(p, n, 2)) > 1:
			return locale.Error("flaw.solution.dual", "place", i+1, "move", move)
		}
		p, n = next, leftAfter(p, attacker, n)
	}
	if !p.Finished() {
		return locale.Error("flaw.solution.short")
	}
	return nil
}

// FlawKind is a fixed word for a kind of flaw.
type FlawKind string

// The kinds of flaw.
const (
	FlawNoWin         FlawKind = "no-win"         // there is no win within the N claimed
	FlawShorter       FlawKind = "shorter"        // there is a win in fewer moves than claimed
	FlawCook          FlawKind = "cook"           // there are several keys
	FlawDual          FlawKind = "dual"           // there are several ways on after the key
	FlawWrongSolution FlawKind = "wrong-solution" // the solution is not a main line that keeps the level
	FlawWrongGame     FlawKind = "wrong-game"     // the game does not reach the position
	FlawNoSave        FlawKind = "no-save"        // there is no save within the N claimed
	FlawDoesNotHold   FlawKind = "does-not-hold"  // the key of a save loses one move later
	FlawMissingFile   FlawKind = "missing-file"   // of a collection, which Check does not see
	FlawUnlistedFile  FlawKind = "unlisted-file"  // likewise
	FlawDuplicate     FlawKind = "duplicate"      // likewise
	FlawWrongID       FlawKind = "wrong-id"       // the id is not the position's
)

// Flaw is something that breaks the level asked for, or a claim.
type Flaw struct {
	Kind FlawKind `json:"kind"`
	// After holds the moves that lead to a dual.
	After []puzzle.Move `json:"after,omitempty"`
	// Moves holds the winning moves of a cook, a dual or a shorter win.
	Moves []puzzle.Move `json:"moves,omitempty"`
	// Of and OfIndex name the input of which a puzzle is a duplicate.
	Of      string `json:"of,omitempty"`
	OfIndex int    `json:"of_index,omitempty"`
	// Detail says what is wrong, in an English sentence for a person. Its wording may change.
	Detail string `json:"detail"`
	// Reason is that sentence as an error, which the program can put in other languages.
	Reason error `json:"-"`
}

// Because returns a flaw of this kind.
func (kind FlawKind) Because(reason error) Flaw {
	return Flaw{Kind: kind, Detail: reason.Error(), Reason: reason}
}

// flag adds a flaw with its moves, if there is a reason.
func (r *Report) flag(kind FlawKind, reason error, moves ...puzzle.Move) {
	if reason != nil {
		r.Flaws = append(r.Flaws, Flaw{Kind: kind, Moves: moves, Detail: reason.Error(), Reason: reason})
	}
}
