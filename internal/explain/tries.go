package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// mostRefutingCells is on how many cells a move may be refuted, and be a try for that alone.
const mostRefutingCells = 2

// briefTries is how many moves a brief analysis looks at, to find the best try.
const briefTries = 8

// Try is a first move that tempts but fails. Against a win, either it threatens to
// complete a line and does not lose at once, or the single moves that refute it go to
// one or two cells. In a save, it does something about the threat.
type Try struct {
	Move puzzle.Move `json:"move"`
	// Threats holds the moves with which it threatens to complete a line.
	Threats []puzzle.Move `json:"threats,omitempty"`
	// Refutation is the opponent's turn, after which there is no win in the moves left.
	Refutation []puzzle.Move `json:"refutation"`
	// Loses is set if the refutation completes a line.
	Loses bool `json:"loses,omitempty"`
	// WinIn is set if the try is found to win more slowly, and LossIn if it is found to
	// lose. Punishment is then the try, and best play to the opponent's win.
	WinIn      int           `json:"win_in,omitempty"`
	LossIn     int           `json:"loss_in,omitempty"`
	Punishment []puzzle.Move `json:"punishment,omitempty"`
}

// sequel is the play that is shown after the try.
func (t Try) sequel() []puzzle.Move {
	if t.LossIn > 0 {
		return t.Punishment[1:]
	}
	return t.Refutation
}

// candidate is a try that is yet to be refuted.
type candidate struct {
	tactics.Step
	rank int // the lower, the more tempting
}

// findTries finds the tries of a win, the most tempting first.
func (a *Analysis) findTries(ctx context.Context, s *solver.Solver, brief bool) error {
	if a.report.WinIn == 1 {
		return nil
	}
	steps := slices.DeleteFunc(tactics.Order(a.position), func(step tactics.Step) bool {
		return step.Double() || slices.Contains(a.report.Keys, step.Move) || brief && tactics.LosesAtOnce(step.After, a.player())
	})
	if brief {
		steps = onePerCell(steps, briefTries)
	}
	candidates, err := a.candidates(ctx, s, steps)
	if err != nil {
		return err
	}
	switch {
	case !brief:
		slices.SortFunc(candidates, func(x, y candidate) int {
			return cmp.Or(x.rank-y.rank, strings.Compare(x.Move.String(), y.Move.String()))
		})
	case len(candidates) > 0:
		candidates = []candidate{slices.MinFunc(candidates, func(x, y candidate) int { return x.rank - y.rank })}
	case len(steps) > 0:
		candidates = []candidate{{Step: steps[0]}}
	}
	for _, c := range candidates {
		if err := a.addTry(ctx, s, c.Step, play.Sight(a.position, a.report.WinIn)); err != nil {
			return err
		}
	}
	return nil
}

// onePerCell returns the first step to each cell, up to a limit.
func onePerCell(steps []tactics.Step, limit int) (first []tactics.Step) {
	cells := map[puzzle.Cell]bool{}
	for _, step := range steps {
		if !cells[step.Move.To] && len(first) < limit {
			cells[step.Move.To], first = true, append(first, step)
		}
	}
	return first
}

// candidates returns the steps that are tries.
func (a *Analysis) candidates(ctx context.Context, s *solver.Solver, steps []tactics.Step) (found []candidate, _ error) {
	for _, step := range steps {
		cells, err := refutingCells(ctx, s, step.After, a.report.WinIn-1)
		if err != nil {
			return nil, err
		}
		loses := tactics.LosesAtOnce(step.After, a.player())
		if cells > mostRefutingCells && (loses || len(step.Threats()) == 0) {
			continue
		}
		c := candidate{Step: step}
		if !slices.Contains(tactics.Cells(a.report.Keys), step.Move.To) {
			c.rank = 1 + cells
		}
		if loses {
			c.rank += 2 + mostRefutingCells
		}
		found = append(found, c)
	}
	return found, nil
}

// addTry values a wrong first move, looking some moves ahead, and refutes it.
func (a *Analysis) addTry(ctx context.Context, s *solver.Solver, step tactics.Step, sight int) error {
	try := Try{Move: step.Move, Threats: step.Threats()}
	puzzle.SortMoves(try.Threats)
	value, err := s.MoveValue(ctx, a.position, step.Move, sight)
	switch {
	case err != nil:
	case value.Outcome == solver.OutcomeLoss:
		try.LossIn = value.In
		if try.Punishment, err = play.PlayOut(ctx, s, a.position, a.player().Other(), value.In, step.Move); err == nil {
			try.Refutation, try.Loses = firstTurn(step.After, a.player().Other(), try.Punishment[1:])
		}
	default:
		try.WinIn = value.In
		try.Refutation, err = a.escape(ctx, s, step)
	}
	a.Tries = append(a.Tries, try)
	return err
}

// firstTurn returns the moves that a player makes at the start of a legal variation, and
// whether they complete a line.
func firstTurn(p puzzle.Position, player puzzle.Colour, line []puzzle.Move) (turn []puzzle.Move, wins bool) {
	made := 0
	for ; tactics.ToPlay(p, player); made++ {
		p, _ = p.Play(line[made])
	}
	return line[:made:made], tactics.Finished(p)
}

// refutingCells counts the cells on which a single move of the defender escapes a
// win within n. It stops when they are too many for a try.
func refutingCells(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (int, error) {
	cells := map[puzzle.Cell]bool{}
	for move, next := range p.Successors() {
		if cells[move.To] || tactics.ToPlay(next, p.ToMove()) {
			continue
		}
		wins, err := s.Wins(ctx, next, p.ToMove().Other(), n)
		if err != nil {
			return 0, err
		}
		if !wins {
			cells[move.To] = true
		}
		if len(cells) > mostRefutingCells {
			break
		}
	}
	return len(cells), nil
}

// escape returns the turn that refutes a try which does not lose. It prefers an earlier
// try's, on the same cell, so that the two can be shown together.
func (a *Analysis) escape(ctx context.Context, s *solver.Solver, try tactics.Step) ([]puzzle.Move, error) {
	n := a.report.WinIn - 1
	turn, after, err := solver.Defend(ctx, s, try.After, a.player(), n)
	if err != nil || len(turn) > 1 {
		return turn, err
	}
	for _, other := range a.Tries {
		if len(other.Refutation) > 1 || other.Refutation[0].To != turn[0].To {
			continue
		}
		next, illegal := try.After.Play(other.Refutation...)
		if illegal != nil || !tactics.ToPlay(next, a.player()) || tactics.Split(next) && !tactics.Split(after) {
			continue
		}
		if wins, err := s.Wins(ctx, next, a.player(), n); err != nil || !wins {
			return other.Refutation, err
		}
	}
	return turn, nil
}
