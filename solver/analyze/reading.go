package analyze

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// The themes split and double-move warn that a puzzle rests on a reading of the rule sheet.

// Warn returns the themes with split and double-move added, if a legal line of p has them.
func Warn(themes []string, p puzzle.Position, line []puzzle.Move) []string {
	steps, _ := tactics.Along(p, line) // an illegal line has no steps
	if slices.ContainsFunc(steps, func(s tactics.Step) bool { return tactics.Split(s.Before) || tactics.Split(s.After) }) {
		themes = with(themes, Split)
	}
	if slices.ContainsFunc(steps, tactics.Step.Double) {
		themes = with(themes, DoubleMove)
	}
	return themes
}

func with(themes []string, name string) []string {
	return slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(themes), name))))
}

// warnOfEveryKey applies Warn to the main line from each of several keys, since which
// of them is the first depends on how the table is turned.
func warnOfEveryKey(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result, themes []string) ([]string, error) {
	if len(win.Keys) == 1 || inHand(p) >= 2*win.WinIn-1 {
		return themes, nil
	}
	for _, key := range win.Keys {
		if slices.Contains(themes, Split) && slices.Contains(themes, DoubleMove) {
			break
		}
		line, err := lineFrom(ctx, s, p, win, key)
		if err != nil {
			return nil, err
		}
		themes = Warn(themes, p, line)
	}
	return themes, nil
}

// restsOnReading reports whether a win or a save has another answer under the other
// reading of the lone tile: another N, other keys, another level, or, for a save, a
// key that holds under only one of them.
func restsOnReading(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result) (bool, error) {
	// A reading says who moves after a tile is moved, so it has no say in the last move that is looked at.
	moves := 2*result.WinIn - 1
	if result.SaveIn > 0 {
		moves = 2 * (result.SaveIn + 1)
	}
	if inHand(p) >= moves-1 {
		return false, nil
	}
	other := p.WithLoneTile(puzzle.LoneTileNextTurn)
	if other == p {
		other = p.WithLoneTile(puzzle.LoneTileNow)
	}
	if result.SaveIn > 0 {
		return saveDiffers(ctx, s, p, other, result)
	}
	return winDiffers(ctx, s, p, other, result)
}

func saveDiffers(ctx context.Context, s *solver.Solver, p, other puzzle.Position, save solver.Result) (bool, error) {
	there, err := s.FindSave(ctx, other, save.SaveIn)
	if err != nil || there.SaveIn != save.SaveIn || !slices.Equal(there.Keys, save.Keys) {
		return err == nil, err
	}
	here, err := s.FindSave(ctx, p, save.SaveIn)
	return here.Holds != there.Holds, err
}

func winDiffers(ctx context.Context, s *solver.Solver, p, other puzzle.Position, win solver.Result) (bool, error) {
	keys, err := s.Keys(ctx, other, win.WinIn)
	if err != nil || len(keys) != len(win.Keys) || slices.ContainsFunc(keys, func(key puzzle.Move) bool { return !slices.Contains(win.Keys, key) }) {
		return err == nil, err
	}
	if sooner, err := s.Wins(ctx, other, p.ToMove(), win.WinIn-1); err != nil || sooner {
		return sooner, err
	}
	if len(keys) > 1 || win.WinIn <= 2 { // the keys settle the level
		return false, nil
	}
	var levels [2]puzzle.Level
	for i, position := range [2]puzzle.Position{p, other} {
		report, err := s.Check(ctx, puzzle.Puzzle{Position: position, WinIn: win.WinIn}, solver.CheckOptions{Unique: puzzle.LevelNone})
		if err != nil {
			return false, err
		}
		levels[i] = report.Unique
	}
	return levels[0] != levels[1], nil
}

func inHand(p puzzle.Position) int { return 2*puzzle.TilesEach - len(p.Tiles()) }
