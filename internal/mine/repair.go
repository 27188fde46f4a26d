package mine

import (
	"math"

	"github.com/fivefive-puzzles/fivefive/internal/history"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// A position's faults say how far it is from a sound puzzle; 0 is sound.
const (
	noGameFault = 1    // it is sound, but no careful game was found to reach it
	cookFault   = 1000 // for each key beyond the first; duals weigh less
	hopeless    = math.MaxInt
)

var MostKeys = 12

// repair walks from a win in exactly n towards one that is as unique as asked. It
// changes a tile at a time, and keeps each change that adds no fault.
func (s *search) repair(p puzzle.Position, n int, level puzzle.Level) (puzzle.Position, bool) {
	faults := s.faults(p, n, level, MostKeys*cookFault)
	for try := 0; try < RepairTries && faults > 0 && faults != hopeless && s.err == nil; try++ {
		q, ok := s.mutant(p)
		if !ok || s.wins(q, n-1) {
			continue
		}
		if now := s.faults(q, n, level, faults); now <= faults {
			p, faults = q, now
		}
	}
	return p, faults == 0 && s.err == nil
}

// faults measures a position that has no win in fewer than n. It stops counting
// keys once there are more faults than most.
func (s *search) faults(p puzzle.Position, n int, level puzzle.Level, most int) int {
	if s.err != nil {
		return hopeless
	}
	limit := most/cookFault + 2
	s.charge(n)
	var keys int
	switch keys, s.err = s.solver.CountKeys(s.ctx, p, n, limit); {
	case keys == 0 || keys == limit:
		return hopeless
	case keys > 1:
		return (keys - 1) * cookFault
	}
	if duals := s.duals(p, n, level); duals > 0 {
		return duals
	}
	if _, found := history.Careful(p); !found {
		return noGameFault
	}
	return 0
}

func (s *search) duals(p puzzle.Position, n int, level puzzle.Level) int {
	if n <= 2 || level == puzzle.LevelKey {
		return 0
	}
	var report solver.Report
	s.charge(n)
	if report, s.err = s.solver.Check(s.ctx, puzzle.Puzzle{Position: p, WinIn: n}, solver.CheckOptions{Unique: level}); s.err != nil {
		return hopeless
	}
	if report.Sound() {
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
