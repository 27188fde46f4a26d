package play_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestASlowerWinIsCalledOne(t *testing.T) {
	game := play.Start(puzzle.Puzzle{Position: testpos.Position(sample), WinIn: 3})
	outcome, err := game.Try(t.Context(), solver.New(solver.Options{}), testpos.Moves("b3")[0])
	check(t, err)
	if want := (solver.Value{Outcome: solver.OutcomeWin, In: 4}); outcome.Accepted || outcome.Value != want {
		t.Errorf("accepted is %v, and the value %v", outcome.Accepted, outcome.Value)
	}
}

// A reply keeps the opponent's win, and is on a key's cell only if no other will do.
func TestRefutations(t *testing.T) {
	s, source, seen := solver.New(solver.Options{}), testpos.NewSource(2), map[string]bool{}
	for _, win := range testpos.Wins(2) {
		p, cells := win.Position, tactics.Cells(win.Keys)
		steps := tactics.Steps(p)
		source.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
		for _, step := range steps[:3] {
			outcome, err := play.Start(puzzle.Puzzle{Position: p, WinIn: win.WinIn}).Try(t.Context(), s, step.Move)
			check(t, err)
			if outcome.Accepted || len(outcome.Reply) == 0 {
				continue
			}
			refutes := func(after puzzle.Position, made int) bool {
				winner, n := p.ToMove(), win.WinIn-1
				if outcome.Value.Outcome == solver.OutcomeLoss {
					winner, n = winner.Other(), outcome.Value.In-made
				}
				wins, err := s.Wins(t.Context(), after, winner, n)
				check(t, err)
				return wins == (winner != p.ToMove())
			}
			onKey := slices.ContainsFunc(outcome.Reply, func(move puzzle.Move) bool { return slices.Contains(cells, move.To) })
			if !refutes(outcome.After, len(outcome.Reply)) || onKey != outcome.Revealing {
				t.Errorf("%v: %v is met by %v, and revealing is %v", p, step.Move, outcome.Reply, outcome.Revealing)
			}
			for _, other := range tactics.Steps(step.After) {
				if onKey && !other.Double() && !slices.Contains(cells, other.Move.To) && refutes(other.After, 1) {
					t.Errorf("%v: %v is met by %v, though %v would do", p, step.Move, outcome.Reply, other.Move)
				}
			}
			seen[fmt.Sprint(outcome.Value.Outcome, onKey)] = true
		}
	}
	if len(seen) < 5 {
		t.Errorf("saw only %v", seen)
	}
}

func TestAReplyKeepsOffBothHalvesOfADoubleMove(t *testing.T) {
	s, p, key := solver.New(solver.Options{}), testpos.Position("simple:b:1GBB/BG/BBGG/GGGB/G1GB/2BB"), testpos.Moves("c1-d7 d1-d8")
	game := play.Start(puzzle.Puzzle{Position: p, WinIn: 2, Solution: key})
	for _, move := range p.Moves() {
		outcome, err := game.Try(t.Context(), s, move)
		check(t, err)
		onKey := slices.ContainsFunc(outcome.Reply, func(reply puzzle.Move) bool { return slices.Contains(tactics.Cells(key), reply.To) })
		if !outcome.Accepted && onKey != outcome.Revealing {
			t.Errorf("%v is met by %v, and revealing is %v", move, outcome.Reply, outcome.Revealing)
		}
	}
}

func TestASaveAcceptsOnlyItsKey(t *testing.T) {
	s, source, saves := solver.New(solver.Options{}), testpos.NewSource(3), map[int]int{}
	for saves[1] < 2 || saves[2] < 2 {
		p := source.Game(puzzle.Simple, puzzle.TileSet{}, 7+source.IntN(9))
		save, err := s.FindSave(t.Context(), p, 2)
		check(t, err)
		if save.Verdict != solver.Save {
			continue
		}
		saves[save.SaveIn]++
		game := play.Start(puzzle.Puzzle{Position: p, SaveIn: save.SaveIn})
		for _, move := range p.Moves() {
			outcome, err := game.Try(t.Context(), s, move)
			check(t, err)
			isKey := move == save.Keys[0]
			if outcome.Accepted != isKey || outcome.Next.Solved() != isKey || (outcome.Value.Outcome == solver.OutcomeLoss) == isKey {
				t.Errorf("%v: %v gives %+v", p, move, outcome)
			}
		}
		end, err := game.Finish(t.Context(), s)
		if check(t, err); !slices.Equal(end.Moves, save.Keys) {
			t.Errorf("%v: the solution is %v", p, end.Moves)
		}
	}
}
