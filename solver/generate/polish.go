package generate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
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

// DefaultVersions is the Count of a [Polish] that gives none.
const DefaultVersions = 3

// Version is a puzzle that was polished or completed, in the coordinates of what was composed.
type Version struct {
	Position puzzle.Position
	Report   solver.Report
	Changes  []Change
	cost     int
}

// How far polishing looks.
const (
	spareVersions  = 5 // how many are compared for each that is returned
	polishEffort   = 6e6
	completeEffort = 1.5e6
)

// Do returns the versions, the best first: those with the fewest changes beside removals,
// then with the fewest tiles, then with the least obvious key. If no few changes mend the
// puzzle, it fills in a table around the kept cells. It searches, and only the engine SAT
// proves the versions again. With an error it returns those found so far.
func (r Polish) Do(ctx context.Context, s *solver.Solver) ([]Version, error) {
	if r.Puzzle.Position.Finished() {
		return nil, puzzle.ErrFinished
	}
	r.Puzzle.Solution = r.Puzzle.Solution[:min(len(r.Puzzle.Solution), 1)]
	if _, err := r.Puzzle.Position.Play(r.Puzzle.Solution...); err != nil {
		return nil, locale.Error("compose.illegal-key", "cause", err)
	}
	j := &judge{asker: &asker{Inquiry: s.Searching().Ask(ctx), budget: math.MaxInt64}, goal: Win, level: r.level(), composed: true, kept: r.Keep}
	found := &versions{from: r.Puzzle.Position.Tiles(), count: cmp.Or(r.Count, DefaultVersions)}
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
		if best[i].Report, err = s.Check(ctx, claim, solver.CheckOptions{Unique: j.level}); err != nil || !best[i].Report.Sound() {
			return nil, cmp.Or(err, unproved(claim.Position, best[i].Report))
		}
	}
	return best, err
}

func (r Polish) level() puzzle.Level {
	return max(cmp.Or(r.Unique, r.Puzzle.Unique, puzzle.LevelLine), puzzle.LevelKey)
}

// start settles the goal, the N and the keys that the judge holds to, and returns the first
// draft. The N of a win is that in which the composer's key wins, or is claimed to, or else
// that of the shortest win. It is 0 if there is none.
func (r Polish) start(j *judge) (draft, bool) {
	p, key := r.Puzzle.Position, r.Puzzle.Solution
	if j.n = r.Puzzle.SaveIn; j.n > 0 {
		j.goal = Save
	}
	for n := 1; n <= r.Max && j.n == 0; n++ {
		if len(key) > 0 && j.solves(p, key[0], n) || len(key) == 0 && j.wins(p, p.ToMove(), n) {
			j.n = n
		}
	}
	if len(key) > 0 {
		j.n = cmp.Or(j.n, r.Puzzle.WinIn, r.Max)
	} else if j.n == 0 {
		return draft{}, false
	}
	moves, _ := j.solutions(p, len(p.Moves()))
	if j.keys = moves; len(key) > 0 {
		j.keys = key
	}
	if len(j.keys) == 0 || j.Err != nil {
		return draft{}, false
	}
	j.suspect(moves)
	return draft{Position: p, key: j.keys[0], cooks: without(moves, j.keys[:1])}, true
}

// refill takes the kept cells as a sketch, for a puzzle of the same phase and N. It tries
// for each of the judge's keys in turn and then, unless the composer named one, for any.
func (r Polish) refill(j *judge, found *versions) error {
	p := r.Puzzle.Position
	sketch := &puzzle.Sketch{Rules: p.Rules(), ToMove: p.ToMove(), Tiles: j.keptOf(p)}
	sketch.Empty = slices.DeleteFunc(slices.Clone(r.Keep), tactics.Of(p).Taken)
	o := r.around(sketch, j.goal == Save, j.n)
	o.Phase = PhaseOf(p)
	var keyed []Options
	for _, key := range j.keys {
		o.Key = &key
		if settled, err := o.Settled(); err == nil {
			keyed = append(keyed, settled)
		}
	}
	o.Key = nil
	err := found.addFillings(j.Ctx, j.Solver, keyed...)
	if settled, refused := o.Settled(); err == nil && refused == nil && len(found.all)+len(r.Puzzle.Solution) == 0 {
		err = found.addFillings(j.Ctx, j.Solver, settled)
	}
	return err
}

// around returns the options that fill in a sketch, for an N of n or, if that is 0, from 2 to Max.
func (r Polish) around(sketch *puzzle.Sketch, save bool, n int) Options {
	depths := Range{cmp.Or(n, min(2, r.Max)), cmp.Or(n, r.Max)}
	if save {
		return Options{Around: sketch, SaveIn: depths}
	}
	return Options{Around: sketch, WinIn: depths, Unique: r.level()}
}

// Complete is Do for a sketch, in place of the Puzzle. It returns those with the fewest tiles
// first. It searches for a few seconds of counted effort, so to find none proves nothing.
func (r Polish) Complete(ctx context.Context, s *solver.Solver, sketch puzzle.Sketch, save bool) ([]Version, error) {
	found := &versions{from: sketch.Tiles, count: cmp.Or(r.Count, DefaultVersions)}
	o, err := r.around(&sketch, save, 0).Settled()
	if err == nil {
		err = found.addFillings(ctx, s.Searching(), o)
	}
	return found.best(), err
}

// versions gathers the puzzles that are made from some tiles.
type versions struct {
	from  []puzzle.Tile
	count int
	all   []Version
}

func (v *versions) enough() bool { return len(v.all)/spareVersions >= v.count }

func (v *versions) add(j *judge, p puzzle.Position, key puzzle.Move) {
	known := slices.ContainsFunc(v.all, func(old Version) bool { return old.Position.ID() == p.ID() })
	if report := j.check(p); j.Err == nil && report.Sound() && !known {
		v.all = append(v.all, Version{p, report, changesBetween(v.from, p.Tiles()), good.lookCost(p, j.sees(p, key))})
	}
}

func (v *versions) addMends(j *judge, start draft) {
	for d := range j.mended(start) {
		for p := range j.stripped(d) {
			if v.add(j, p, d.key); v.enough() {
				return
			} else if d.Position != start.Position {
				break
			}
		}
	}
}

// addFillings gives units in turn to some settled options, and to each of their N.
func (v *versions) addFillings(ctx context.Context, s *solver.Solver, sketches ...Options) error {
	for number, left := 0, int64(completeEffort); left > 0 && len(sketches) > 0 && !v.enough(); number++ {
		o := sketches[number%len(sketches)]
		lengths := o.depths()
		h := o.newHunt(ctx, s, unit{n: lengths.Min + number/len(sketches)%(lengths.Max-lengths.Min+1), number: int64(number)})
		h.budget = left
		if d, found := h.find(); found && h.isReal(d.Position, d.key) {
			v.add(&h.judge, d.Position, d.key)
		}
		if left -= h.effort; h.failure() != nil {
			return h.Err
		}
	}
	return nil
}

func (v *versions) best() []Version {
	outside := func(v Version) int {
		topLeft, _ := v.Position.Bounds()
		return beyondA1(topLeft)
	}
	slices.SortStableFunc(v.all, func(a, b Version) int {
		return cmp.Or(a.mends()-b.mends(), outside(a)-outside(b), len(a.Position.Tiles())-len(b.Position.Tiles()), a.cost-b.cost)
	})
	return v.all[:min(len(v.all), v.count)]
}

// mends counts the changes that are not removals.
func (v Version) mends() int {
	return count(v.Changes, func(c Change) bool { return c.After != nil })
}
