package analyze

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Grading is advice about a puzzle; a later release may grade differently. Its moves are in
// the position's own coordinates.
type Grading struct {
	// Difficulty runs from 1 to Max.
	Difficulty int
	// Score is the finer measure that Difficulty is cut from: the sum of the Reasons' points.
	Score   int
	Reasons []Reason
	// Themes holds the tags of [Themes] that apply, sorted.
	Themes []string
}

var errNoResult = errors.New("only a forced win or a save, with its line, can be graded")

// Grade grades a position that is proved to be a win or a save. The result comes from the solver's
// Solve, FindSave or Check. It only searches, whatever the solver's engine.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result) (Grading, error) {
	if max(result.WinIn, result.SaveIn) < 1 || len(result.Keys) == 0 || len(result.Line) == 0 {
		return Grading{}, errNoResult
	}
	f := &facts{Inquiry: s.Searching().Ask(ctx), position: p, result: result, n: max(result.WinIn, result.SaveIn), save: result.SaveIn > 0}
	if f.gather(); f.Err != nil {
		return Grading{}, f.Err
	}
	g := Grading{Reasons: f.reasons(), Themes: f.warned(f.ideas())}
	g.Score = total(g.Reasons)
	g.Difficulty = gradeOf(g.Score)
	return g, f.Err
}

// Warn returns the themes with split and double-move added, if a legal line of p has them.
// These two warn that a puzzle rests on a reading of the rule sheet.
func Warn(themes []string, p puzzle.Position, line []puzzle.Move) []string {
	steps, _ := tactics.Along(p, line) // it is legal
	if slices.ContainsFunc(steps, func(s tactics.Step) bool { return s.Before.Split() || s.After.Split() }) {
		themes = with(themes, Split)
	}
	if slices.ContainsFunc(steps, tactics.Step.Double) {
		themes = with(themes, DoubleMove)
	}
	return themes
}

// warned applies Warn to the main line from each key, since which of them is the first depends
// on how the table is turned. It also warns of an answer that depends on the lone tile.
func (f *facts) warned(themes []string) []string {
	themes = Warn(themes, f.position, f.result.Line)
	for _, key := range f.result.Keys {
		both := slices.Contains(themes, Split) && slices.Contains(themes, DoubleMove)
		if !both && key != f.result.Line[0] && inHand(f.position) < 2*f.n-1 {
			themes = Warn(themes, f.position, f.lineFrom(key))
		}
	}
	if !slices.Contains(themes, DoubleMove) && f.restsOnReading() {
		return with(themes, DoubleMove)
	}
	return themes
}

// restsOnReading reports whether the two readings of the lone tile give another N, other keys,
// another level, or a save that holds under only one. Unlike [solver.OtherReading] it never gives up.
func (f *facts) restsOnReading() bool {
	// A reading says who moves after a tile is moved, so it has no say in the last move that is looked at.
	moves := 2*f.n - 2
	if f.save {
		moves = 2*f.n + 1
	}
	if inHand(f.position) >= moves {
		return false
	}
	under := func(reading puzzle.LoneTile) solver.Report {
		claim := puzzle.Puzzle{Position: f.position.WithLoneTile(reading), WinIn: f.result.WinIn, SaveIn: f.result.SaveIn}
		report, err := f.Solver.Check(f.Ctx, claim, solver.CheckOptions{Unique: puzzle.LevelNone})
		f.Keep(err)
		return report
	}
	a, b := under(puzzle.LoneTileNow), under(puzzle.LoneTileNextTurn)
	return a.WinIn != b.WinIn || a.SaveIn != b.SaveIn || a.Holds != b.Holds || a.Unique != b.Unique || !slices.Equal(a.Keys, b.Keys)
}

func inHand(p puzzle.Position) int { return 2*puzzle.TilesEach - len(p.Tiles()) }
