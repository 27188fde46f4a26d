package tactics

import (
	"cmp"
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Step is a move, with the positions before and after it.
type Step struct {
	Before puzzle.Position
	Move   puzzle.Move
	After  puzzle.Position
}

// Double reports whether the player who made the move moves again.
func (s Step) Double() bool { return ToPlay(s.After, s.Before.ToMove()) }

// Threats returns the direct threats that the move leaves. The first half of a
// double move has none, since the opponent is not asked to meet them.
func (s Step) Threats() []puzzle.Move {
	if s.Double() {
		return nil
	}
	return DirectThreats(s.After)
}

// Quiet reports whether the move neither wins, nor makes a direct threat, nor is
// made in the face of one, nor starts a double move.
func (s Step) Quiet() bool {
	return !Finished(s.After) && !s.Double() && len(s.Threats()) == 0 && len(DirectThreats(s.Before)) == 0
}

// oddness ranks a move by how much of the finer rules a reader needs to follow it.
func (s Step) oddness() int {
	switch {
	case s.Double():
		return 2
	case Split(s.After) && !Split(s.Before):
		return 1
	}
	return 0
}

// Steps returns the step for each legal move.
func Steps(p puzzle.Position) []Step {
	var all []Step
	for move, next := range p.Successors() {
		all = append(all, Step{p, move, next})
	}
	return all
}

// Plainest returns the first of some legal moves that neither splits the table nor
// turns a tile, or else the one that comes nearest.
func Plainest(p puzzle.Position, moves []puzzle.Move) (Step, error) {
	var best Step
	least := 0
	for i, move := range moves {
		next, err := p.Play(move)
		if err != nil {
			return Step{}, err
		}
		step := Step{p, move, next}
		rank := 2 * step.oddness()
		if Turns(p, move) {
			rank++
		}
		if i == 0 || rank < least {
			best, least = step, rank
		}
	}
	return best, nil
}

// Defences returns every move of the defender, in the order in which to show them:
// first those that do not split the table; among equals, those that leave the attacker
// the fewest cells to win on; then the most natural move, and others to its cell.
func Defences(p puzzle.Position, natural puzzle.Move) []Step {
	type ranked struct {
		step                  *Step
		oddness, unlike, wins int
	}
	steps := Steps(p)
	all := make([]ranked, len(steps))
	for i, step := range steps {
		all[i] = ranked{step: &steps[i], oddness: step.oddness()}
		switch {
		case step.Move.To != natural.To:
			all[i].unlike = 2
		case step.Move != natural:
			all[i].unlike = 1
		}
		if !step.Double() {
			all[i].wins = len(Cells(step.After.WinningMoves()))
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		return cmp.Or(a.oddness-b.oddness, a.wins-b.wins, a.unlike-b.unlike)
	})
	sorted := make([]Step, len(all))
	for i := range all {
		sorted[i] = *all[i].step
	}
	return sorted
}

// Defend returns the defender's whole turn, one move or a double move, against an
// attacker who has n moves left. It escapes if it can, and else holds out longest,
// as solver.Defend does; but it splits the table only if no move as good goes to
// the same cell without. If the defender is not to move, the turn is empty.
func Defend(ctx context.Context, s *solver.Solver, p puzzle.Position, attacker puzzle.Colour, n int) ([]puzzle.Move, puzzle.Position, error) {
	var turn []puzzle.Move
	for ToPlay(p, attacker.Other()) {
		step, err := defendOnce(ctx, s, p, n)
		if err != nil {
			return nil, p, err
		}
		turn, p = append(turn, step.Move), step.After
	}
	return turn, p, nil
}

func defendOnce(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (Step, error) {
	if wins := p.WinningMoves(); len(wins) > 0 {
		return Plainest(p, wins)
	}
	move, winIn, err := s.Defend(ctx, p, n)
	if err != nil {
		return Step{}, err
	}
	if winIn == 1 {
		return Defences(p, move)[0], nil // nothing holds out, so block what can be blocked
	}
	natural, err := Plainest(p, []puzzle.Move{move})
	if err != nil || natural.oddness() == 0 {
		return natural, err
	}
	if winIn > 0 {
		n = winIn - 1
	}
	for _, step := range Defences(p, move) {
		if step.Move.To != move.To {
			continue
		}
		if wins, err := s.Wins(ctx, step.After, p.ToMove().Other(), n); err != nil || !wins {
			return step, err
		}
	}
	return natural, nil
}
