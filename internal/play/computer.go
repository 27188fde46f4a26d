package play

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// MaxLevel is the strongest level. The weakest is 1.
const MaxLevel = len(skills)

// skill is how well a level plays.
type skill struct {
	attack  int   // it finds every win in so many moves
	defence int   // it avoids every loss in so many moves that can be avoided
	lapses  int   // the percentage of moves at which its defence sees one move less
	noise   int64 // the most that chance adds to how good a move looks
}

var skills = [...]skill{
	{attack: 1, defence: 1, lapses: 50, noise: 600},
	{attack: 1, defence: 1, noise: 400},
	{attack: 2, defence: 2, lapses: 40, noise: 150},
	{attack: 3, defence: 2, noise: 70},
	{attack: 3, defence: 3, noise: 8},
}

// ComputerMove returns the computer's move at a level. A double move takes two calls. The solver
// tells it which moves win and which lose, as far ahead as the level sees, and among the others it
// plays what looks best. Nothing is timed, so the level, the seed and the position fix the move.
func ComputerMove(ctx context.Context, s *solver.Solver, p puzzle.Position, level int, seed uint64) (puzzle.Move, error) {
	switch {
	case level < 1 || level > MaxLevel:
		return puzzle.Move{}, fmt.Errorf("there is no level %d: the levels run from 1 to %d", level, MaxLevel)
	case p.Finished():
		return puzzle.Move{}, puzzle.ErrFinished
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(p.String())) // a hash takes everything
	q, skill, chance := s.Ask(ctx), skills[level-1], rand.New(rand.NewPCG(seed, hash.Sum64()))
	steps := slices.Collect(tactics.Natural(p, func(g tactics.Glance) int64 { return tactics.Attacking(g) + chance.Int64N(skill.noise) }))
	keys, _ := q.Quickest(p, skill.attack)
	if i := slices.IndexFunc(steps, func(step tactics.Step) bool { return slices.Contains(keys, step.Move) }); i >= 0 {
		return steps[i].Move, q.Err
	}
	if chance.IntN(100) < skill.lapses {
		skill.defence--
	}
	// It plays the first of the moves that hold out longest. Those before steps[next] lose
	// within n, and so within any more.
	best, next := steps[0], 0
	for n := 1; n <= skill.defence && next < len(steps); {
		if q.Wins(steps[next].After, p.ToMove().Other(), n) {
			next++
		} else {
			best, n = steps[next], n+1
		}
	}
	return best.Move, q.Err
}
