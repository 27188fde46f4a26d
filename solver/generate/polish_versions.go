package generate

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Version is a puzzle that was polished or completed, in the coordinates of what was composed.
type Version struct {
	Position puzzle.Position
	Report   solver.Report
	Changes  []Change
	cost     int
}

// Complete returns up to Count puzzles around the options' sketch, in its own coordinates,
// those with the fewest tiles first. It searches for a few seconds of counted effort, so
// to find none proves nothing. With an error it returns those found so far.
func Complete(ctx context.Context, s *solver.Solver, o Options) ([]Version, error) {
	o, err := o.Settled()
	if err != nil || o.Around == nil {
		return nil, cmp.Or(err, contradiction("empty"))
	}
	found := &versions{from: o.Around.Tiles, count: o.Count}
	err = found.addFillings(ctx, s.Searching(), o)
	return found.best(), err
}

// versions gathers the puzzles that are made from some tiles.
type versions struct {
	from  []puzzle.Tile
	count int
	all   []Version
}

func (v *versions) enough() bool { return len(v.all)/spareVersions >= v.count }

func (v *versions) add(a aim, p puzzle.Position, key puzzle.Move) {
	if report := a.check(p); a.err == nil && report.Sound() && !slices.ContainsFunc(v.all, func(old Version) bool { return old.Position.ID() == p.ID() }) {
		v.all = append(v.all, Version{p, report, changesBetween(v.from, p.Tiles()), good.lookCost(p, a.sees(p, key))})
	}
}

func (v *versions) addMends(j *judge, start draft) {
	for d := range j.mended(start) {
		for p := range j.stripped(d) {
			if v.add(j.aim, p, d.key); v.enough() || d.Position != start.Position {
				break
			}
		}
		if v.enough() {
			return
		}
	}
}

// addFillings gives units in turn to some settled options, and to each of their N.
func (v *versions) addFillings(ctx context.Context, s *solver.Solver, sketches ...Options) error {
	for number, left := 0, int64(completeEffort); left > 0 && len(sketches) > 0 && !v.enough(); number++ {
		o := sketches[number%len(sketches)]
		lengths := o.depths()
		h, a := o.newHunt(ctx, s, unit{n: lengths.Min + number/len(sketches)%(lengths.Max-lengths.Min+1), number: int64(number)})
		h.budget = left
		if d, found := h.around(a); found {
			v.add(a, d.Position, d.key)
		}
		if left -= h.effort; h.failure() != nil {
			return h.err
		}
	}
	return nil
}

func (v *versions) best() []Version {
	slices.SortStableFunc(v.all, compareVersions)
	return v.all[:min(len(v.all), v.count)]
}

// failure returns why the questions stopped, unless the budget was spent.
func (a *asker) failure() error {
	if errors.Is(a.err, errSpent) {
		return nil
	}
	return a.err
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
