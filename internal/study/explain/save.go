package explain

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/grading"
	"github.com/fivefive-puzzles/fivefive/internal/study/liking"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// mostSaveTries is how many of a save's losing defences are played out.
const mostSaveTries = 4

// analyseSave finds the threat, and the tempting defences that fail.
func (a *Analysis) analyseSave(ctx context.Context, s *solver.Solver) (err error) {
	a.Kind = KeySaves
	if a.Threat, err = findThreat(ctx, s, a.position, a.report.SaveIn); err != nil {
		return err
	}
	// The fewer of the threat's cells a move leaves, the more it tempts. A quiet move
	// that leaves them all does not tempt at all, unless there is no threat to meet.
	var tempting []ply.Step
	standing := map[ply.Step]int{}
	for _, step := range liking.Order(a.position) {
		if step.Move == a.Key || step.Double() || a.report.SaveIn > 1 && ply.LosesAtOnce(step.After, a.player()) {
			continue
		}
		if a.Threat != nil {
			if standing[step], err = a.Threat.standing(ctx, s, step.After); err != nil {
				return err
			}
			if standing[step] == len(ply.Cells(a.Threat.Moves)) && step.Move.To != a.Key.To && len(step.Threats()) == 0 {
				continue
			}
		}
		tempting = append(tempting, step)
	}
	slices.SortStableFunc(tempting, func(x, y ply.Step) int { return standing[x] - standing[y] })
	var graded []ply.Step // they come first, since the reasons for the grade name them
	for _, try := range grading.TemptingDefences(a.position, a.Key) {
		step, _ := ply.Play(a.position, try.Move) // it is legal
		graded = append(graded, step)
	}
	for _, step := range onePerCell(append(graded, tempting...), mostSaveTries) {
		if err := a.addTry(ctx, s, step, a.report.SaveIn); err != nil {
			return err
		}
	}
	return nil
}
