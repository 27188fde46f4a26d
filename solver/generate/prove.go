package generate

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Use is what a puzzle is proved for.
type Use uint8

const (
	// ToShow keeps all that the puzzle states, and its coordinates.
	ToShow Use = iota
	// ToStore makes it fit for a pack: graded afresh, framed, and with a game where one
	// can be found. Search does that, and the solver's own engine checks it as it will be written.
	ToStore
	// ToPlay forgives cooks, duals and false claims. A stored solution that is proved
	// to win is taken as it stands, which is far quicker than solving: nothing is then
	// filled in.
	ToPlay
)

// CertifyOptions say what a puzzle must meet, and what it is proved for.
type CertifyOptions struct {
	Check solver.CheckOptions
	Use   Use
}

// Graded is a proved puzzle, filled in.
type Graded struct {
	puzzle.Puzzle
	// Rank is the score that the difficulty is cut from, so it is greater for a harder
	// puzzle. It is 0 where the puzzle's own advice was kept.
	Rank int
	// Keys is every first move that solves the puzzle.
	Keys []puzzle.Move
	// Precedence orders a pack before difficulty does: it is the puzzle's number in a plan,
	// from 1, or its tiles if it was made around a sketch.
	Precedence int
	// Engine is the one that proved it.
	Engine solver.EngineName
}

// Place returns what decides where the puzzle stands in a pack.
func (g Graded) Place() Place { return Place{g.Precedence, g.Difficulty, g.Rank, g.ID, g.Themes} }

// Prove checks a puzzle and, if the report is sound, fills it in. Its title, its game,
// its user's own keys and a sound solution are kept.
func Prove(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, options CertifyOptions) (Graded, solver.Report, error) {
	if options.Use == ToPlay {
		q := s.Ask(ctx)
		if wins := solutionWins(q, given); q.Err != nil {
			return Graded{}, solver.Report{}, q.Err
		} else if wins && !options.Check.Save {
			return Graded{Puzzle: given}, solver.Report{Result: solver.Result{Verdict: solver.Win, WinIn: given.WinIn, Line: given.Solution}}, nil
		}
		// Of all that could fail a check, only the goal and the depth are left.
		options.Check = solver.CheckOptions{Unique: puzzle.LevelNone, Max: cmp.Or(options.Check.Max, given.WinIn, given.SaveIn), Save: options.Check.Save || given.SaveIn != 0}
		given = puzzle.Puzzle{Position: given.Position, Title: given.Title, Author: given.Author, Translations: given.Translations, UserKeys: given.UserKeys}
	}
	if options.Use != ToStore {
		return filledIn(ctx, s, given, options.Check)
	}
	given.Difficulty, given.Themes = 0, nil
	full, report, err := filledIn(ctx, s.Searching(), given, options.Check)
	if err == nil && report.Sound() {
		full, err = certified(ctx, s, full)
		report.Engine = full.Engine
	}
	return full, report, err
}

// filledIn checks a puzzle and, if it is sound, adds what was proved, and any advice that it lacks.
func filledIn(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, check solver.CheckOptions) (Graded, solver.Report, error) {
	report, err := s.Check(ctx, given, check)
	if err != nil || !report.Sound() {
		return Graded{}, report, err
	}
	s = s.Searching()
	full := Graded{Puzzle: given, Keys: report.Keys, Engine: report.Engine}
	full.ID, full.WinIn, full.SaveIn, full.Unique = given.Position.ID(), report.WinIn, report.SaveIn, report.Unique
	if len(given.Solution) == 0 {
		full.Solution = report.Line
	} else if report.Unique == puzzle.LevelLine && report.Required < puzzle.LevelLine {
		// A solution that was held only to the level "key" may follow a defence that allows
		// a dual, even where another defence would not. Beside it, no more can be claimed.
		if again, err := s.Check(ctx, full.Puzzle, solver.CheckOptions{}); err != nil {
			return full, report, err
		} else if !again.Sound() {
			full.Unique = puzzle.LevelKey
		}
	}
	if full.Difficulty != 0 && full.Themes != nil {
		return full, report, nil
	}
	grade, err := analyze.Grade(ctx, s, given.Position, report.Result)
	if full.Difficulty == 0 {
		full.Difficulty, full.Rank = grade.Difficulty, grade.Score
	}
	if full.Themes == nil {
		full.Themes = analyze.Warn(grade.Themes, given.Position, full.Solution)
	}
	return full, report, err
}

// certified gives a puzzle its game and its frame, and proves it as it will be written. It
// takes no claim on trust from the code that made it.
func certified(ctx context.Context, s *solver.Solver, full Graded) (Graded, error) {
	if len(full.Game) == 0 {
		full.Game, _ = record.Any(full.Position)
	}
	full.Puzzle = full.Framed()
	again, err := s.Check(ctx, full.Puzzle, solver.CheckOptions{ToStore: true})
	if err == nil && !again.Sound() {
		err = unproved(full.Position, again)
	}
	full.Keys, full.Engine = again.Keys, again.Engine
	return full, err
}

// unproved is the error for a puzzle that was found to be sound, and then fails its proof.
func unproved(p puzzle.Position, report solver.Report) error {
	return fmt.Errorf("internal error: %v was found sound but fails its proof (%v); please report it", p, report.Flaws)
}

// solutionWins reports whether the solution is legal and ends in the attacker's win,
// and each of their moves in it forces a win within the moves left.
func solutionWins(q *solver.Inquiry, given puzzle.Puzzle) bool {
	steps, illegal := tactics.Along(given.Position, given.Solution)
	attacker, left := given.Position.ToMove(), given.WinIn
	for _, step := range steps {
		if step.Before.ToMove() == attacker {
			if left--; left < 0 || !q.Wins(step.After, attacker, left) {
				return false
			}
		}
	}
	return illegal == nil && len(steps) > 0 && left == 0 && steps[len(steps)-1].After.Finished()
}
