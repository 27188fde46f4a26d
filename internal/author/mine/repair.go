package mine

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/retro"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// draft is a win in exactly n under repair.
type draft struct {
	puzzle.Position
	keys []puzzle.Move
	// faults says how far it is from a sound puzzle, which has none.
	faults int
}

const (
	noGameFault = 1    // it is sound, but no careful game was found to reach it
	cookFault   = 1000 // for each key beyond the first; all the duals together weigh less
)

const (
	repairTries    = 100
	repairableKeys = 12 // a win with more is dropped
)

// repair walks from a win in exactly n towards one that is as unique as asked. It
// changes a tile at a time, and keeps each change that adds no fault.
func (s *search) repair(p puzzle.Position, n int, level puzzle.Level) (puzzle.Position, bool) {
	best, ok := s.measure(p, n, level, repairableKeys)
	if !ok {
		return p, false
	}
	for try := 0; try < repairTries && best.faults > 0 && s.err == nil; try++ {
		q, ok := s.mutant(best.Position)
		if !ok || s.wins(q, n-1) || !s.spoilsCook(q, best, n) {
			continue
		}
		if next, ok := s.measure(q, n, level, len(best.keys)); ok && next.faults <= best.faults {
			best = next
		}
	}
	return best.Position, best.faults == 0 && s.err == nil
}

// spoilsCook tries only the draft's keys on a changed position, which costs far less
// than trying every move. A change is worth measuring if it spoils some keys but not
// all; and now and then if it spoils none, so that the walk does not stand still.
func (s *search) spoilsCook(q puzzle.Position, from draft, n int) bool {
	wander := len(from.keys) == 1 || s.random.IntN(4) == 0
	var kept, spoilt bool
	for _, key := range from.keys {
		next, err := q.Play(key)
		works := err == nil && s.winsFor(next, q.ToMove(), n-1)
		if kept, spoilt = kept || works, spoilt || !works; kept && (spoilt || wander) {
			return true
		}
	}
	return false
}

// measure finds the faults of a position that has no win in fewer than n. It reports
// false unless there is a win in n, with no more than the given number of keys.
func (s *search) measure(p puzzle.Position, n int, level puzzle.Level, mostKeys int) (draft, bool) {
	if !s.afford(question(p, n)) {
		return draft{}, false
	}
	var count int
	if count, s.err = s.solver.CountKeys(s.ctx, p, n, mostKeys+1); count == 0 || count > mostKeys {
		return draft{}, false
	}
	d := draft{Position: p, faults: (count - 1) * cookFault}
	d.keys, s.err = s.solver.Keys(s.ctx, p, n)
	if !slices.ContainsFunc(d.keys, func(key puzzle.Move) bool { return s.allowsKey(p, key) }) || !s.keepsEnding(p, n) {
		return d, false
	}
	if d.faults == 0 {
		d.faults = s.duals(p, n, level)
	}
	if d.faults == 0 {
		if _, found := retro.Careful(p); !found {
			d.faults = noGameFault
		}
	}
	return d, s.err == nil
}

// duals weighs what keeps a win with one key below a level: at LevelStrict all the
// duals, and at LevelLine the one that is nearest to being mended.
func (s *search) duals(p puzzle.Position, n int, level puzzle.Level) int {
	if n <= 2 || level == puzzle.LevelKey {
		return 0
	}
	if !s.afford(question(p, n)) {
		return cookFault - 1
	}
	var report solver.Report
	if report, s.err = s.solver.Check(s.ctx, puzzle.Puzzle{Position: p, WinIn: n}, solver.CheckOptions{Unique: level}); report.Sound() {
		return 0
	}
	fewest, all := cookFault, 0
	for _, flaw := range report.Flaws {
		fewest = min(fewest, len(flaw.Moves))
		all += len(flaw.Moves)
	}
	if level == puzzle.LevelStrict {
		return min(all, cookFault-1)
	}
	return min(fewest, cookFault-1)
}
