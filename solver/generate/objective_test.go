package generate

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

func searching() *solver.Solver { return solver.New(solver.Options{Engine: solver.Search}) }

// standsWith reports whether a position is the same puzzle as p: the same N and key, and no lower level.
func standsWith(t *testing.T, s *solver.Solver, p puzzle.Puzzle, table puzzle.Position) bool {
	t.Helper()
	report, err := s.Check(t.Context(), puzzle.Puzzle{Position: table, WinIn: p.WinIn, SaveIn: p.SaveIn, Unique: p.Unique}, solver.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return report.Sound() && report.Keys[0] == p.Solution[0]
}

// hasIdlePair reports whether a puzzle can do without two of some tiles.
func hasIdlePair(t *testing.T, p puzzle.Puzzle, tiles []puzzle.Tile) bool {
	t.Helper()
	s := searching()
	for _, blue := range tiles {
		for _, green := range tiles {
			table, valid := changed(p.Position, []puzzle.Tile{blue, green})
			if !p.Position.Placing() || !valid || blue.Colour >= green.Colour {
				continue
			}
			if next, err := table.Play(p.Solution[0]); err != nil {
				continue
			} else if wins, _ := s.Wins(t.Context(), next, table.ToMove(), p.WinIn-1); (wins || p.SaveIn > 0) && standsWith(t, s, p, table) {
				return true
			}
		}
	}
	return false
}

func plainFinds(p puzzle.Puzzle) bool {
	var survey tactics.Survey
	survey.Load(p.Position)
	return survey.Findings(p.Solution[0]).Finds(tactics.Plain)
}

func losesLater(t *testing.T, save puzzle.Puzzle) bool {
	t.Helper()
	next, _ := save.Position.Play(save.Solution[0])
	loses, err := searching().Wins(t.Context(), next, save.Position.ToMove().Other(), 5-int(next.Variant()))
	if err != nil {
		t.Fatal(err)
	}
	return loses
}

func checkQuality(t *testing.T, p puzzle.Puzzle) {
	t.Helper()
	switch {
	case hasIdlePair(t, p, p.Position.Tiles()):
		t.Errorf("%v has an idle pair", p.Position)
	case p.WinIn >= 3 && plainFinds(p):
		t.Errorf("%v has an obvious key", p.Position)
	case span(p.Position) > 7:
		t.Errorf("%v is wide", p.Position)
	case !standsWith(t, searching(), p, p.Position.WithLoneTile(puzzle.LoneTileNextTurn)):
		t.Errorf("%v is another puzzle when turns alternate", p.Position)
	case p.SaveIn >= 2 && !slices.Contains(p.Themes, analyze.TemptingDefence):
		t.Errorf("%v has no tempting defence", p.Position)
	case p.SaveIn > 0 && losesLater(t, p):
		t.Errorf("%v is no real save", p.Position)
	}
}

func TestItIsTheObjectiveThatMakesPuzzlesGood(t *testing.T) {
	o := settled(t, Options{Phase: Placing, WinIn: Range{Min: 4}})
	count := func(aimed objective) (idle, obvious int) {
		s := searching()
		for number, found := int64(0), 0; found < 4; number++ {
			h := o.newHunt(t.Context(), s, unit{n: 4, number: number})
			h.objective = aimed
			if d, ok := h.find(); ok {
				p := puzzle.Puzzle{Position: d.Position, WinIn: 4, Solution: []puzzle.Move{d.key}}
				if found++; hasIdlePair(t, p, p.Position.Tiles()) {
					idle++
				}
				if plainFinds(p) {
					obvious++
				}
			}
		}
		return idle, obvious
	}
	if idle, obvious := count(good); idle+obvious > 0 {
		t.Errorf("%d good puzzles have idle pairs, and %d obvious keys", idle, obvious)
	}
	if idle, obvious := count(objective{surprise: -good.surprise}); idle == 0 || obvious < 2 {
		t.Errorf("asked for obvious keys and no economy, %d have idle pairs and %d obvious keys", idle, obvious)
	}
}
