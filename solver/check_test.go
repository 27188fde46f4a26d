package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func kinds(report solver.Report) string {
	var all []solver.FlawKind
	for _, flaw := range report.Flaws {
		all = append(all, flaw.Kind)
	}
	return strings.Trim(fmt.Sprint(slices.Compact(all)), "[]")
}

func TestCheckCatchesEachPlantedFlaw(t *testing.T) {
	p := testpos.Position("simple:g://2G1B/2GBGB/3GB")
	sound := puzzle.Puzzle{
		Position: p, ID: p.ID(), WinIn: 3, Unique: puzzle.LevelLine,
		Solution: testpos.Moves("c6 f3 c5 c2 c7"), Game: testpos.Moves("a1 b1 b_1 a_1 _a_1 c_1 _a_2 b_2"),
	}
	type given = *puzzle.Puzzle
	for name, planted := range map[string]struct {
		want  string
		plant func(given)
	}{
		"nothing":              {"", func(given) {}},
		"the other last block": {"", func(z given) { z.Solution = testpos.Moves("c6 f3 c5 c7 c2") }},
		"a lower level":        {"", func(z given) { z.Unique = puzzle.LevelKey }},
		"no win at all":        {"no-win", func(z given) { *z = puzzle.Puzzle{Position: testpos.Position("simple:g:B")} }},
		"too few moves":        {"no-win", func(z given) { z.WinIn = 2 }},
		"too many moves":       {"shorter", func(z given) { z.WinIn = 4 }},
		"two keys":             {"cook", func(z given) { *z = puzzle.Puzzle{Position: testpos.Position("simple:b:1BBB/1GG1G")} }},
		"a higher level":       {"dual", func(z given) { z.Unique = puzzle.LevelStrict }},
		"a wrong key":          {"wrong-solution", func(z given) { z.Solution = testpos.Moves("c5 f3 c6 c2 c7") }},
		"an illegal move":      {"wrong-solution", func(z given) { z.Solution = testpos.Moves("c6 h9 c5 c2 c7") }},
		"a cut line":           {"wrong-solution", func(z given) { z.Solution = z.Solution[:3] }},
		"a move after the win": {"wrong-solution", func(z given) { z.Solution = testpos.Moves("c6 f3 c5 c2 c7 c8") }},
		"a poor defence":       {"wrong-solution", func(z given) { z.Solution = testpos.Moves("c6 g4 c5 c2 c7") }},
		"a cut game":           {"wrong-game", func(z given) { z.Game = z.Game[:7] }},
		"an illegal game":      {"wrong-game", func(z given) { z.Game = testpos.Moves("a1 c3") }},
		"a turned game":        {"wrong-game", func(z given) { z.Game = turned(z.Game) }},
		"another id":           {"wrong-id", func(z given) { z.ID = "k3q9x2m7wd" }},
	} {
		for engine, options := range engines {
			flawed := sound
			planted.plant(&flawed)
			report, err := solver.New(options).Check(t.Context(), flawed, solver.CheckOptions{})
			if got := kinds(report); err != nil || got != planted.want || report.Sound() != (got == "") {
				t.Errorf("%s, by %s: got %+v, %v; want %q", name, engine, report.Flaws, err, planted.want)
			}
		}
	}
}

func turned(game []puzzle.Move) (image []puzzle.Move) {
	for _, move := range game {
		image = append(image, puzzle.Symmetry{Turns: 1}.Move(move))
	}
	return image
}

func TestAClaimIsTestedWhateverIsAskedFor(t *testing.T) {
	given := puzzle.Puzzle{Position: testpos.Position("simple:g://2G1B/2GBGB/3GB"), WinIn: 3, Unique: puzzle.LevelStrict}
	report, err := solver.Check(t.Context(), given, solver.CheckOptions{Unique: puzzle.LevelKey, Max: 1})
	if err != nil || kinds(report) != "dual" {
		t.Errorf("got %+v, %v", report, err)
	}
	given = puzzle.Puzzle{Position: given.Position, Solution: testpos.Moves("c6 f3 c5 c2 c7")}
	if report, err = solver.Check(t.Context(), given, solver.CheckOptions{Max: 2}); err != nil || !report.Sound() {
		t.Errorf("a solution deeper than Max: got %+v, %v", report, err)
	}
}

// Every win among the vectors must give lines that Check accepts as solutions, and
// duals that are what they say.
func TestLinesAndDualsOfTheVectors(t *testing.T) {
	t.Parallel()
	s, spoilt := solver.New(engines["search"]), 0
	for _, row := range testpos.Rows("solve") {
		given := puzzle.Puzzle{Position: testpos.Position(row[0])}
		if _, err := fmt.Sscan(row[2], &given.WinIn); err != nil || given.WinIn == 0 {
			continue
		}
		report, err := s.Check(t.Context(), given, solver.CheckOptions{Unique: puzzle.LevelStrict})
		result, solveErr := s.Solve(t.Context(), given.Position, given.WinIn)
		if err != nil || solveErr != nil || report.Sound() != (report.Unique == puzzle.LevelStrict) {
			t.Fatalf("%s: %+v, %v, %v", row[0], report, err, solveErr)
		}
		for level, line := range map[puzzle.Level][]puzzle.Move{puzzle.LevelNone: result.Line, report.Unique: report.Line} {
			if given.Unique, given.Solution = level, line; !isSound(t, s, given) {
				t.Fatalf("%s: %v is refused at level %v", row[0], line, level)
			}
		}
		for _, flaw := range report.Flaws {
			if flaw.Kind == solver.FlawDual && checkDual(t, s, given.Position, report, flaw) {
				spoilt++
			}
		}
	}
	if spoilt == 0 {
		t.Error("no line through a dual was tried")
	}
}

func isSound(t *testing.T, s *solver.Solver, given puzzle.Puzzle) bool {
	t.Helper()
	report, err := s.Check(t.Context(), given, solver.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return report.Sound()
}

// checkDual tests a dual. If the puzzle is at level line, it also tests that a line
// through the dual is a solution at level key alone, and reports that it has.
func checkDual(t *testing.T, s *solver.Solver, p puzzle.Position, report solver.Report, dual solver.Flaw) bool {
	t.Helper()
	after, err := p.Play(dual.After...)
	if err != nil {
		t.Fatal(err)
	}
	rest, err := s.Solve(t.Context(), after, report.WinIn)
	if err != nil || len(rest.Keys) < 2 || !slices.Equal(rest.Keys, dual.Moves) {
		t.Fatalf("%v: the dual %+v is not %v, %v", p, dual, rest.Keys, err)
	}
	if report.Unique != puzzle.LevelLine {
		return false
	}
	for level, want := range map[puzzle.Level]bool{puzzle.LevelKey: true, puzzle.LevelLine: false} {
		given := puzzle.Puzzle{Position: p, WinIn: report.WinIn, Unique: level, Solution: slices.Concat(dual.After, rest.Line)}
		if isSound(t, s, given) != want {
			t.Fatalf("%v: %v at level %v: want sound %v", p, given.Solution, level, want)
		}
	}
	return true
}

func TestDefendRefutesOrHoldsOutLongest(t *testing.T) {
	s, p := solver.New(solver.Options{}), testpos.Position("simple:g://2G1B/2GBGB/3GB")
	for move, next := range p.Successors() {
		q := s.Ask(t.Context())
		defence, after := q.Defend(next, p.ToMove(), 2)
		defended, err := next.Play(defence...)
		if q.Err != nil || err != nil || len(defence) != 1 || defended != after {
			t.Fatalf("after %v: %v: %v, %v", move, defence, q.Err, err)
		}
		if result, err := s.Solve(t.Context(), defended, 2); err != nil || result.WinIn != map[string]int{"c6": 2}[move.String()] {
			t.Fatalf("after %v %v: %+v, %v", move, defence, result, err)
		}
	}
}
