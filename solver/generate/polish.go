package generate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Polish is a request for sound and economical versions of a composed puzzle.
type Polish struct {
	// Puzzle is a win, or a save if it has a SaveIn. Its key is the first move of its
	// solution or, if it has none, any one of the moves that solve it.
	Puzzle puzzle.Puzzle
	// Unique is the level to reach. The default is the puzzle's own, else puzzle.LevelLine.
	Unique puzzle.Level
	// Max is the depth to which it is solved.
	Max int
	// Keep holds the cells that stay as they are.
	Keep []puzzle.Cell
	// Count is the most versions to return.
	Count int
}

// How far polishing looks. Each round tries every change to one tile.
const (
	polishRounds   = 3
	spareVersions  = 5 // how many are compared for each that is returned
	polishEffort   = 6e6
	completeEffort = 1.5e6
)

// Do returns the versions, the best first: those with the fewest changes beside removals,
// then with the fewest tiles, then with the least obvious key. If no few changes mend the
// puzzle, it fills in a table around the kept cells. It searches, and only the engine SAT
// proves the versions again. With an error it returns those found so far.
func (r Polish) Do(ctx context.Context, s *solver.Solver) ([]Version, error) {
	level := max(cmp.Or(r.Unique, r.Puzzle.Unique, puzzle.LevelLine), puzzle.LevelKey)
	j := &judge{aim: aim{asker: &asker{ctx: ctx, solver: s.Searching(), budget: math.MaxInt64}, level: level, composed: true}, kept: r.Keep}
	found := &versions{from: r.Puzzle.Position.Tiles(), count: r.Count}
	if start, solved := r.start(j); solved {
		j.budget = j.effort + polishEffort
		found.addMends(j, start)
	}
	err := j.failure()
	if err == nil && len(found.all) == 0 {
		err = r.refill(j, found)
	}
	best := found.best()
	for i := 0; i < len(best) && err == nil && s.Engine() == solver.SAT; i++ {
		claim := puzzle.Puzzle{Position: best[i].Position, WinIn: best[i].Report.WinIn, SaveIn: best[i].Report.SaveIn}
		if best[i].Report, err = s.Check(ctx, claim, solver.CheckOptions{Unique: level}); err != nil || !best[i].Report.Sound() {
			return best[:i], cmp.Or(err, solver.ErrDisagree)
		}
	}
	return best, err
}

// refill takes the kept cells as a sketch, for a puzzle of the same phase and N. It tries
// for each of the judge's keys in turn and then, unless the composer named one, for any.
func (r Polish) refill(j *judge, found *versions) error {
	p := r.Puzzle.Position
	sketch := &puzzle.Sketch{Rules: p.Rules(), ToMove: p.ToMove()}
	for _, cell := range r.Keep {
		if tile, taken := p.At(cell); !taken {
			sketch.Empty = append(sketch.Empty, cell)
		} else if !slices.Contains(sketch.Tiles, tile) {
			sketch.Tiles = append(sketch.Tiles, tile)
		}
	}
	o := Options{Around: sketch, Phase: PhaseOf(p), Unique: j.level, WinIn: Range{j.n, j.n}}
	if j.goal == Save {
		o.WinIn, o.SaveIn = Range{}, o.WinIn
	} else if j.n == 0 {
		o.WinIn = Range{min(2, r.Max), r.Max}
	}
	var keyed []Options
	for _, key := range j.keys {
		o.Key = &key
		if settled, err := o.Settled(); err == nil {
			keyed = append(keyed, settled)
		}
	}
	o.Key = nil
	err := found.addFillings(j.ctx, j.solver, keyed...)
	if settled, refused := o.Settled(); err == nil && refused == nil && len(found.all)+len(r.Puzzle.Solution) == 0 {
		err = found.addFillings(j.ctx, j.solver, settled)
	}
	return err
}

// start settles the goal, the N and the keys that the judge holds to, and returns the first draft.
func (r Polish) start(j *judge) (draft, bool) {
	given := r.Puzzle
	p := given.Position
	if given.SaveIn > 0 {
		j.goal, j.n = Save, given.SaveIn
	} else if j.n = r.depth(j); j.n == 0 {
		return draft{}, false
	}
	moves, _ := j.solutions(p, len(p.Moves()))
	if j.keys = moves; len(given.Solution) > 0 {
		j.keys = given.Solution[:1]
	}
	if len(j.keys) == 0 || j.err != nil {
		return draft{}, false
	}
	j.suspect(moves)
	cooks := slices.DeleteFunc(slices.Clone(moves), func(move puzzle.Move) bool { return move == j.keys[0] })
	return draft{Position: p, key: j.keys[0], cooks: cooks, cost: math.MaxInt}, true
}

// depth returns the N of a win: that in which the composer's key wins, or is claimed to, or
// else that of the shortest win. It is 0 if there is none.
func (r Polish) depth(j *judge) int {
	given := r.Puzzle
	for n := 1; n <= r.Max; n++ {
		if len(given.Solution) > 0 && j.solves(given.Position, given.Solution[0], n) ||
			len(given.Solution) == 0 && j.wins(given.Position, given.Position.ToMove(), n) {
			return n
		}
	}
	if len(given.Solution) > 0 {
		return cmp.Or(given.WinIn, r.Max)
	}
	return 0
}
