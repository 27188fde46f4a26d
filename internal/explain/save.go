package explain

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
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
	var tempting []tactics.Step
	standing := map[tactics.Step]int{}
	for _, step := range tactics.Order(a.position) {
		if step.Move == a.Key || step.Double() || a.report.SaveIn > 1 && tactics.LosesAtOnce(step.After, a.player()) {
			continue
		}
		if a.Threat != nil {
			if standing[step], err = a.Threat.standing(ctx, s, step.After); err != nil {
				return err
			}
			if standing[step] == len(tactics.Cells(a.Threat.Moves)) && step.Move.To != a.Key.To && len(step.Threats()) == 0 {
				continue
			}
		}
		tempting = append(tempting, step)
	}
	slices.SortStableFunc(tempting, func(x, y tactics.Step) int { return standing[x] - standing[y] })
	var graded []tactics.Step // they come first, since the reasons for the grade name them
	for _, try := range analyze.TemptingDefences(a.position, a.Key) {
		step, _ := tactics.Play(a.position, try.Move) // it is legal
		graded = append(graded, step)
	}
	for _, step := range onePerCell(append(graded, tempting...), mostSaveTries) {
		if err := a.addTry(ctx, s, step, a.report.SaveIn); err != nil {
			return err
		}
	}
	return nil
}
