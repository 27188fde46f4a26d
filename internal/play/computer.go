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

// Player chooses moves. The solver tells the computer which moves win and which lose, as far
// ahead as its level sees, and among the others it plays what looks best. Nothing is timed, so
// the level, the seed and the position fix the move.
type Player interface {
	// Move returns a legal move for the player to move. A double move takes two calls.
	Move(ctx context.Context, p puzzle.Position) (puzzle.Move, error)
}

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

type player struct {
	skill
	seed   uint64
	solver *solver.Solver
}

// New returns the player of a level.
func New(level int, seed uint64, s *solver.Solver) (Player, error) {
	if level < 1 || level > MaxLevel {
		return nil, fmt.Errorf("there is no level %d: the levels run from 1 to %d", level, MaxLevel)
	}
	return player{skills[level-1], seed, s}, nil
}

func (c player) Move(ctx context.Context, p puzzle.Position) (puzzle.Move, error) {
	if tactics.Finished(p) {
		return puzzle.Move{}, puzzle.ErrFinished
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(p.String())) // a hash takes everything
	chance := rand.New(rand.NewPCG(c.seed, hash.Sum64()))
	steps := slices.Collect(tactics.Natural(p, func(g tactics.Glance) int64 { return tactics.Attacking(g) + chance.Int64N(c.noise) }))
	for n := 1; n <= c.attack; n++ {
		keys, err := c.solver.Keys(ctx, p, n)
		if err != nil {
			return puzzle.Move{}, err
		}
		if i := slices.IndexFunc(steps, func(step tactics.Step) bool { return slices.Contains(keys, step.Move) }); i >= 0 {
			return steps[i].Move, nil
		}
	}
	if chance.IntN(100) < c.lapses {
		c.defence--
	}
	return c.safest(ctx, steps)
}

// safest returns the first of the moves that hold out longest.
func (c player) safest(ctx context.Context, steps []tactics.Step) (puzzle.Move, error) {
	opponent := steps[0].Before.ToMove().Other()
	// The moves before steps[next] lose within n, and so within any more.
	best, next := steps[0], 0
	for n := 1; n <= c.defence && next < len(steps); {
		loses, err := c.solver.Wins(ctx, steps[next].After, opponent, n)
		switch {
		case err != nil:
			return puzzle.Move{}, err
		case loses:
			next++
		default:
			best, n = steps[next], n+1
		}
	}
	return best.Move, nil
}
