// Package grading gives a proved puzzle its difficulty and its themes, and says why.
//
// Both come from facts of the game, and ties are broken on one chosen image of the
// position. So they do not depend on the engine, nor on how the position is shifted,
// turned, mirrored or recoloured. docs/grading.md gives the method in words.
package grading

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/difficulty"
	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/game/theme"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Grading is advice about a puzzle.
type Grading struct {
	// Difficulty runs from 1 to Max.
	Difficulty int
	// Score is the finer measure that Difficulty is cut from.
	Score int
	// Themes is sorted, and Idea is the most telling of them.
	Themes []string
	Idea   string
	// Solution is the main line.
	Solution []puzzle.Move
}

// Grade grades a position that is proved to be a win or a save. The result's Line is
// either the main line, or empty.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result) (g Grading, err error) {
	if win.SaveIn > 0 {
		return Grading{Difficulty: min(win.SaveIn, Max), Score: 10 * win.SaveIn, Themes: []string{}, Solution: win.Keys}, nil
	}
	if win.WinIn < 1 || len(win.Keys) == 0 {
		return Grading{}, errors.New("only a forced win or a save can be graded")
	}
	solution := win.Line
	if len(solution) == 0 {
		if solution, err = s.MainLine(ctx, p, win.Keys, win.WinIn); err != nil {
			return Grading{}, err
		}
	}
	view := ply.CanonicalView(p)
	keys := view.Moves(win.Keys)
	graded := solution
	if len(keys) > 1 { // which key is first depends on the image
		puzzle.SortMoves(keys)
		if graded, err = s.MainLine(ctx, p, view.Inverse().Moves(keys), win.WinIn); err != nil {
			return Grading{}, err
		}
	}
	line, err := ply.Along(view.Position(p), view.Moves(graded))
	if err != nil {
		return Grading{}, err
	}
	facts, err := gather(ctx, s, line, keys)
	if err != nil {
		return Grading{}, err
	}
	g = Grading{Score: facts.score(), Themes: facts.themes(), Solution: solution}
	g.Difficulty, g.Idea = difficulty.Of(g.Score), theme.Leading(g.Themes)
	if len(keys) > 1 {
		g.Themes, err = warnOfEveryKey(ctx, s, p, win, g.Themes)
	}
	return g, err
}

// Warn returns the themes with split and double-move added, if a legal line of p has them.
func Warn(themes []string, p puzzle.Position, line []puzzle.Move) []string {
	steps, _ := ply.Along(p, line) // an illegal line has no steps
	themes = slices.Clone(themes)
	if slices.ContainsFunc(steps, isSplit) {
		themes = append(themes, theme.Split)
	}
	if slices.ContainsFunc(steps, ply.Step.Double) {
		themes = append(themes, theme.DoubleMove)
	}
	slices.Sort(themes)
	return slices.Compact(themes)
}

// warnOfEveryKey applies Warn to the main line from each key, since any of them is
// the first in some image of the position.
func warnOfEveryKey(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result, themes []string) ([]string, error) {
	if inHand(p) >= 2*win.WinIn-1 {
		return themes, nil
	}
	for _, key := range win.Keys {
		if slices.Contains(themes, theme.Split) && slices.Contains(themes, theme.DoubleMove) {
			break
		}
		line, err := s.MainLine(ctx, p, slices.Insert(slices.Clone(win.Keys), 0, key), win.WinIn)
		if err != nil {
			return nil, err
		}
		themes = Warn(themes, p, line)
	}
	return themes, nil
}

func inHand(p puzzle.Position) int { return 2*puzzle.TilesEach - len(p.Tiles()) }
