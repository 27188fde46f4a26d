package generate

import (
	"cmp"
	"context"
	"errors"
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
	Unique puzzle.Level
	// Max is the depth to which it is solved.
	Max int
	// Keep holds the cells that stay as they are.
	Keep []puzzle.Cell
	// Count is the most versions to return.
	Count int
}

// Version is a polished puzzle, in the coordinates of the composed one.
type Version struct {
	Position puzzle.Position
	Report   solver.Report
	Changes  []Change
	cost     int
}

// How far polishing looks. Each round tries every change to one tile.
const (
	polishRounds  = 3
	spareVersions = 5 // how many are compared for each that is returned
	polishEffort  = 6e6
)

// Do returns the versions, the best first: those with the fewest changes beside removals,
// then with the fewest tiles, then the nearest to [good]. There are none if the position
// has no solution, or if no few changes mend it. With an error it returns those found so far.
func (r Polish) Do(ctx context.Context, s *solver.Solver) ([]Version, error) {
	j := &judge{aim: aim{asker: &asker{ctx: ctx, solver: s, budget: math.MaxInt64}, level: r.Unique, composed: true}, kept: r.Keep}
	start, found := r.start(j)
	if !found {
		return nil, j.err
	}
	j.budget = j.effort + polishEffort
	var versions []Version
	enough := func() bool { return len(versions)/spareVersions >= r.Count }
	for d := range j.mended(start) {
		for p := range j.stripped(d) {
			if report := j.check(p); report.Sound() && !slices.ContainsFunc(versions, func(v Version) bool { return v.Position.ID() == p.ID() }) {
				versions = append(versions, Version{p, report, changesBetween(start.Position, p), good.lookCost(p, j.sees(p, d.key))})
			}
			if enough() || d.Position != start.Position {
				break
			}
		}
		if enough() {
			break
		}
	}
	slices.SortStableFunc(versions, compareVersions)
	if errors.Is(j.err, errSpent) {
		j.err = nil
	}
	return versions[:min(len(versions), r.Count)], j.err
}

// mends counts the changes that are not removals.
func (v Version) mends() int {
	return len(slices.DeleteFunc(slices.Clone(v.Changes), func(c Change) bool { return c.After == nil }))
}

func compareVersions(a, b Version) int {
	outside := func(v Version) int {
		topLeft, _ := v.Position.Bounds()
		return beyondA1(topLeft)
	}
	return cmp.Or(a.mends()-b.mends(), outside(a)-outside(b), len(a.Position.Tiles())-len(b.Position.Tiles()), a.cost-b.cost)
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
