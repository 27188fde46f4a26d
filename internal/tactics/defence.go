package tactics

import (
	"context"
	"iter"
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

// Defences yields every move of the defender, in the order in which to show them:
// first those that do not split the table. Among equals, blocks of a direct threat
// lead, by how few cells they leave to win on; then the most natural move, and
// others to its cell.
func Defences(p puzzle.Position, natural puzzle.Move) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var odd []Step
		for _, move := range likelyFirst(p, natural) {
			next, err := p.Play(move)
			if err != nil {
				continue
			}
			if step := (Step{p, move, next}); step.oddness() > 0 {
				odd = append(odd, step)
			} else if !yield(step) {
				return
			}
		}
		for _, double := range []bool{false, true} {
			for _, step := range odd {
				if step.Double() == double && !yield(step) {
					return
				}
			}
		}
	}
}

func likelyFirst(p puzzle.Position, natural puzzle.Move) []puzzle.Move {
	threatened := Cells(DirectThreats(p))
	var blocks, like, others []puzzle.Move
	cellsLeft := map[puzzle.Move]int{}
	for _, move := range p.Moves() {
		list := &others
		if slices.Contains(threatened, move.To) {
			next, _ := p.Play(move) // it is legal
			list, cellsLeft[move] = &blocks, len(Cells(next.WinningMoves()))
		} else if move.To == natural.To {
			list = &like
		}
		if move == natural {
			*list = slices.Insert(*list, 0, move)
		} else {
			*list = append(*list, move)
		}
	}
	slices.SortStableFunc(blocks, func(a, b puzzle.Move) int { return cellsLeft[a] - cellsLeft[b] })
	return slices.Concat(blocks, like, others)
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
	natural, err := Plainest(p, []puzzle.Move{move})
	if err != nil || winIn != 1 && natural.oddness() == 0 {
		return natural, err
	}
	if winIn > 0 {
		n = winIn - 1
	}
	for step := range Defences(p, move) {
		// Against a win in 1 nothing holds out, so the first block will do.
		if winIn != 1 && step.Move.To != move.To {
			continue
		}
		if wins, err := s.Wins(ctx, step.After, p.ToMove().Other(), n); err != nil || !wins {
			return step, err
		}
	}
	return natural, nil
}
