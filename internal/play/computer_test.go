package play_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func choose(t *testing.T, level int, seed uint64, s *solver.Solver, p puzzle.Position) puzzle.Move {
	t.Helper()
	move, err := play.ComputerMove(t.Context(), s, p, level, seed)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return move
}

func TestTopLevelPlaysAMoveOfTheBestValue(t *testing.T) {
	s, source := solver.New(solver.Options{}), testpos.NewSource(1)
	mattered := map[solver.Outcome]int{}
	for i := range testpos.Rounds(40) {
		p := source.Game(source.Variant(), source.TileSet(), 5+source.IntN(16)).WithLoneTile(puzzle.LoneTile(i % 2))
		move := choose(t, play.MaxLevel, uint64(i), s, p)
		analysis, err := s.Analyze(t.Context(), p, 3)
		if err != nil {
			t.Fatal(err)
		}
		worse := false
		for _, each := range analysis.Moves {
			if each.Move == move && each.Value != analysis.Value {
				t.Errorf("%v: %v is worth %v, and the best move %v", p, move, each.Value, analysis.Value)
			}
			worse = worse || each.Value != analysis.Value
		}
		if worse {
			mattered[analysis.Outcome]++
		}
	}
	if len(mattered) != 3 {
		t.Errorf("the choice mattered only in %v", mattered)
	}
}

func TestOnlyLevelOneOverlooksAFour(t *testing.T) {
	s, p := solver.New(solver.Options{}), testpos.Position("simple:b:BGGGG/BB")
	for level := 1; level <= play.MaxLevel; level++ {
		overlooked := 0
		for seed := range uint64(40) {
			if choose(t, level, seed, s, p).String() != "f1" {
				overlooked++
			}
		}
		if level == 1 && overlooked < 5 || level > 1 && overlooked > 0 {
			t.Errorf("level %d overlooks the four %d times in 40", level, overlooked)
		}
	}
}

// A beginner completes a line, avoids a loss at once, and otherwise plays what looks best.
func TestABeginnerBeatsLevelOne(t *testing.T) {
	const games = 20
	s, won := solver.New(solver.Options{}), 0
	for seed := range uint64(games) {
		p, _ := puzzle.Rules{Variant: puzzle.Variant(seed / 2 % 2)}.Position(puzzle.Colour(seed%2), nil)
		for moves := 0; moves < 40 && !p.Finished(); moves++ {
			steps := slices.Collect(tactics.Natural(p, tactics.Attacking))
			move := steps[max(0, slices.IndexFunc(steps, func(step tactics.Step) bool { return !tactics.LosesAtOnce(step.After, puzzle.Blue) }))].Move
			if p.ToMove() == puzzle.Green {
				move = choose(t, 1, seed, s, p)
			} else if p.CanWinNow() {
				move = p.WinningMoves()[0]
			}
			p, _ = p.Play(move)
		}
		if winner, over := p.Winner(); over && winner == puzzle.Blue {
			won++
		}
	}
	if won < games*8/10 {
		t.Errorf("the beginner wins only %d games of %d", won, games)
	}
	t.Logf("the beginner wins %d games of %d", won, games)
}

// winnerOf plays a level, as Blue, against the one below, and returns 1, -1, or 0 for a game that goes on too long.
func winnerOf(t *testing.T, s *solver.Solver, level int, seed uint64) int {
	p, _ := puzzle.Rules{Variant: puzzle.Advanced}.Position(puzzle.Colour(seed%2), nil)
	for range 40 {
		p, _ = p.Play(choose(t, level-int(p.ToMove()), seed, s, p))
		if winner, over := p.Winner(); over {
			return 1 - 2*int(winner)
		}
	}
	return 0
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	s := solver.New(solver.Options{})
	for level := 2; level <= play.MaxLevel; level++ {
		lead := 0
		for seed := range uint64(10) {
			lead += winnerOf(t, s, level, seed)
		}
		if t.Logf("level %d leads by %d", level, lead); lead <= 0 {
			t.Errorf("level %d does not lead", level)
		}
	}
}

func TestTheSeedFixesTheMove(t *testing.T) {
	sat := solver.New(solver.Options{Jobs: 2})
	exhaustive := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }})
	for level := 1; level <= play.MaxLevel; level++ {
		p, seen := testpos.Position("simple:b:BG/GB"), map[puzzle.Move]bool{}
		for seed := range uint64(8) {
			move := choose(t, level, seed, sat, p)
			if again := choose(t, level, seed, exhaustive, p); again != move {
				t.Errorf("level %d, seed %d: %v, and then %v", level, seed, move, again)
			}
			seen[move] = true
		}
		if len(seen) < 2 {
			t.Errorf("level %d plays %v whatever the seed", level, seen)
		}
	}
}

func TestRefusals(t *testing.T) {
	s := solver.New(solver.Options{})
	for _, level := range []int{0, play.MaxLevel + 1} {
		if _, err := play.ComputerMove(t.Context(), s, testpos.Position("simple:g:B"), level, 0); err == nil {
			t.Errorf("level %d is accepted", level)
		}
	}
	if _, err := play.ComputerMove(t.Context(), s, testpos.Position("simple:g:BBBBB/GGGG"), 1, 0); !errors.Is(err, puzzle.ErrFinished) {
		t.Errorf("a finished game gives %v", err)
	}
}
