package explain

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Danger is what a player with no forced win has to fear. Its JSON is part of the
// output of explain.
type Danger struct {
	// Threat is what the opponent would do after a pass.
	Threat *Threat `json:"threat,omitempty"`
	// Holding is the moves that do not lose within the depth.
	Holding []puzzle.Move `json:"holding"`
	// Losing is all the others, the slowest losses first.
	Losing []Losses `json:"losing"`

	position puzzle.Position
	depth    int
}

// Losses is the moves that lose equally fast.
type Losses struct {
	Moves []puzzle.Move `json:"moves"`
	In    int           `json:"in"`
	// Punishment is one of the moves, and best play to the opponent's win.
	Punishment []puzzle.Move `json:"punishment"`
}

// FindDanger looks n moves ahead for the danger. It returns nil if the player wins within n.
func FindDanger(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (*Danger, error) {
	values, err := s.Analyze(ctx, p, n)
	if err != nil || values.Outcome == solver.OutcomeWin {
		return nil, err
	}
	losingIn := map[int][]puzzle.Move{0: {}}
	for _, each := range values.Moves {
		losingIn[each.In] = append(losingIn[each.In], each.Move)
	}
	d := &Danger{Holding: losingIn[0], Losing: []Losses{}, position: p, depth: n}
	q := s.Ask(ctx)
	likely := slices.Collect(tactics.Natural(p, tactics.Defending))
	for in := n; in > 0; in-- {
		if example, found := first(likely, func(step tactics.Step) bool { return slices.Contains(losingIn[in], step.Move) }); found {
			d.Losing = append(d.Losing, Losses{losingIn[in], in, q.PlayOut(p, p.ToMove().Other(), in, example.Move)})
		}
	}
	// While tiles are in hand, a slow threat is one that wins after most moves.
	if p.Placing() && len(d.Holding) >= (len(values.Moves)+1)/2 {
		n = 1
	}
	d.Threat = findThreat(q, p, n)
	return solver.Settled(q, d)
}
