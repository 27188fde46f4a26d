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
	response, err := game.Try(t.Context(), solver.New(solver.Options{}), testpos.Moves("b3")[0])
	check(t, err)
	if want := (solver.Value{Outcome: solver.OutcomeWin, In: 4}); response.Accepted || response.Value != want {
		t.Errorf("accepted is %v, and the value %v", response.Accepted, response.Value)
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
			response, err := play.Start(puzzle.Puzzle{Position: p, WinIn: win.WinIn}).Try(t.Context(), s, step.Move)
			check(t, err)
			if response.Accepted || len(response.Reply) == 0 {
				continue
			}
			refutes := func(after puzzle.Position, made int) bool {
				winner, n := p.ToMove(), win.WinIn-1
				if response.Value.Outcome == solver.OutcomeLoss {
					winner, n = winner.Other(), response.Value.In-made
				}
				wins, err := s.Wins(t.Context(), after, winner, n)
				check(t, err)
				return wins == (winner != p.ToMove())
			}
			onKey := slices.ContainsFunc(response.Reply, func(move puzzle.Move) bool { return slices.Contains(cells, move.To) })
			if !refutes(response.After, len(response.Reply)) || onKey != response.Revealing {
				t.Errorf("%v: %v is met by %v, and revealing is %v", p, step.Move, response.Reply, response.Revealing)
			}
			for _, other := range tactics.Steps(step.After) {
				if onKey && !other.Double() && !slices.Contains(cells, other.Move.To) && refutes(other.After, 1) {
					t.Errorf("%v: %v is met by %v, though %v would do", p, step.Move, response.Reply, other.Move)
				}
			}
			seen[fmt.Sprint(response.Value.Outcome, onKey)] = true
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
		response, err := game.Try(t.Context(), s, move)
		check(t, err)
		onKey := slices.ContainsFunc(response.Reply, func(reply puzzle.Move) bool { return slices.Contains(tactics.Cells(key), reply.To) })
		if !response.Accepted && onKey != response.Revealing {
			t.Errorf("%v is met by %v, and revealing is %v", move, response.Reply, response.Revealing)
		}
	}
}

func TestAReplyKeepsOffEveryCellThatSolves(t *testing.T) {
	s, revealing := solver.New(solver.Options{}), 0
	p := testpos.Position("advanced:g://3GhvdGhuBvdu1Ghdu/3BhvuBvuBhuBhv/2GduBuGvu/2BhBhvdu1GhvGd")
	keyed, err := play.Start(puzzle.Puzzle{Position: p, WinIn: 2, Solution: testpos.Moves("e6=h b6=du f2=hvdu")}).Try(t.Context(), s, testpos.Moves("e6=h")[0])
	check(t, err)
	cells := tactics.Cells(keyed.Next.Position.WinningMoves())
	check(t, keyed.Next.TryAll(t.Context(), s, func(move puzzle.Move, response play.Response) {
		onKey := slices.ContainsFunc(response.Reply, func(reply puzzle.Move) bool { return slices.Contains(cells, reply.To) })
		if onKey != response.Revealing {
			t.Errorf("%v is met by %v, and revealing is %v", move, response.Reply, response.Revealing)
		}
		if onKey {
			revealing++
		}
	}))
	if len(cells) < 2 || revealing == 0 {
		t.Errorf("%v solve it, and %d replies go there", cells, revealing)
	}
}

func TestALosingDoubleMoveIsPlayedOut(t *testing.T) {
	p := testpos.Position("advanced:b://2Bvdu1GduGhv/3BuBduGuGhduBhv/2BhvduGvBvdBvu/2BhBhvdGhvuGvd/6Ghvdu/5Gvu")
	seen := 0
	check(t, play.Start(puzzle.Puzzle{Position: p, WinIn: 1}).TryAll(t.Context(), solver.New(solver.Options{}), func(move puzzle.Move, r play.Response) {
		end, err := p.Play(slices.Concat(r.Own, r.Reply)...)
		check(t, err)
		winner, won := end.Winner()
		if lost := r.Value.Outcome == solver.OutcomeLoss && r.Value.In == len(r.Reply); end != r.After || lost != (won && winner == puzzle.Green) {
			t.Errorf("%v is worth %v, and is followed by %v %v", move, r.Value, r.Own, r.Reply)
		}
		if r.Value.Outcome == solver.OutcomeLoss && len(r.Reply) == 0 {
			t.Errorf("%v loses, with nothing shown", move)
		}
		seen += len(r.Own) - 1
	}))
	if seen == 0 {
		t.Error("no losing move is the first half of a double move")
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
			response, err := game.Try(t.Context(), s, move)
			check(t, err)
			isKey := move == save.Keys[0]
			if response.Accepted != isKey || response.Next.Solved() != isKey || (response.Value.Outcome == solver.OutcomeLoss) == isKey {
				t.Errorf("%v: %v gives %+v", p, move, response)
			}
		}
		end, err := game.Finish(t.Context(), s)
		if check(t, err); !slices.Equal(end.Moves, save.Keys) {
			t.Errorf("%v: the solution is %v", p, end.Moves)
		}
	}
}
