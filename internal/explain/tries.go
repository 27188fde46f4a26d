package explain

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// briefTries is how many tempting moves a lesson looks at, to find its try.
const briefTries = 16

// Try is a first move that a person would think of, and that does not lose at once. Against
// a win, it makes a direct threat or an open three, or looks as good as the key on the key's
// cell, and the replies that beat it all go to one cell. In a save, it blocks or breaks a row.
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

	escapes []puzzle.Move // in a win, every move that beats it
	within  int           // the N of that win
}

// sequel is the play that is shown after the try.
func (t Try) sequel() []puzzle.Move {
	if t.LossIn > 0 {
		return t.Punishment[1:]
	}
	return t.Refutation
}

// findTries finds the tries of a win among so many tempting moves, or among all if limit
// is 0. Those with a single refutation come first. With a limit, it keeps only the best.
func (a *Analysis) findTries(ctx context.Context, s *solver.Solver, limit int) error {
	var single, several []Try
	for _, step := range a.tempting(limit) {
		escapes, err := s.SoleDefence(ctx, step.After, a.winIn-1)
		if err != nil {
			return err
		}
		if try := (Try{Move: step.Move, escapes: escapes, within: a.winIn}); len(escapes) == 1 {
			single = append(single, try)
		} else if len(escapes) > 1 {
			several = append(several, try)
		}
		if limit > 0 && len(single) > 0 {
			break
		}
	}
	for _, try := range append(single, several...) {
		if err := a.addTry(ctx, s, try, play.Sight(a.position, a.winIn)); err != nil || limit > 0 {
			return err
		}
	}
	return nil
}

// tempting returns the wrong first moves of a win that a person would think of, the likeliest first.
func (a *Analysis) tempting(limit int) (steps []tactics.Step) {
	if a.winIn == 1 {
		return nil
	}
	var survey tactics.Survey
	survey.Load(a.position)
	asGood := survey.AsGood(a.Key)
	for step := range tactics.Natural(a.position, tactics.Attacking) {
		if step.Double() || slices.Contains(a.keys, step.Move) || tactics.LosesAtOnce(step.After, a.player()) {
			continue
		}
		if len(beatOf(step).rows()) == 0 && (!slices.Contains(asGood, step.Move) || len(a.story[0].rows()) == 0) {
			continue
		}
		if steps = append(steps, step); len(steps) == limit {
			break
		}
	}
	return steps
}

// addTry values a wrong first move, looking some moves ahead, and refutes it.
func (a *Analysis) addTry(ctx context.Context, s *solver.Solver, try Try, sight int) error {
	step, _ := tactics.Play(a.position, try.Move) // it is legal
	try.Threats = step.Threats()
	puzzle.SortMoves(try.Threats)
	value, err := s.MoveValue(ctx, a.position, step.Move, sight)
	switch {
	case err != nil:
	case value.Outcome == solver.OutcomeLoss:
		try.LossIn = value.In
		if try.Punishment, err = playOut(ctx, s, a.position, a.player().Other(), value.In, step.Move); err == nil {
			try.Refutation, try.Loses = firstTurn(step.After, a.player().Other(), try.Punishment[1:])
		}
	default:
		try.WinIn = value.In
		try.Refutation, _, err = s.DefendTurn(ctx, step.After, a.player(), max(a.winIn, value.In-1)-1)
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
