package encode_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var variants = []puzzle.Variant{puzzle.Simple, puzzle.Advanced}

func TestCaDiCaLFindsAWinInOneExactlyWhereThereIsOne(t *testing.T) {
	cadical, source := testexec.Program(t, "cadical"), testpos.NewSource(1)
	for _, variant := range variants {
		for _, placing := range []bool{true, false} {
			for seen := (map[bool]int{}); seen[true] < 5 || seen[false] < 5; {
				p := source.Position()
				if next, err := p.Play(p.Moves()[0]); err == nil && next.Line() == nil {
					p = next
				}
				wins := p.WinningMoves()
				if p.Variant() != variant || p.Placing() != placing || seen[len(wins) > 0] >= 5 {
					continue
				}
				seen[len(wins) > 0]++
				cnf, err := encode.DIMACS(p)
				if err != nil {
					t.Fatal(err)
				}
				verdict, output, err := testexec.Decide(t.Context(), cadical, cnf)
				if err != nil || verdict != (len(wins) > 0) {
					t.Fatalf("%v: cadical says %v, %v; the wins are %v", p, verdict, err, wins)
				}
				if moves := chosenMoves(t, cnf, output); verdict && (len(moves) != 1 || !slices.Contains(wins, moves[0])) {
					t.Fatalf("%v: the model names %v; the wins are %v", p, moves, wins)
				}
			}
		}
	}
}

// chosenMoves reads a model through the formula's comments.
func chosenMoves(t *testing.T, cnf, output []byte) (moves []puzzle.Move) {
	t.Helper()
	var model []string
	for _, line := range regexp.MustCompile(`(?m)^v .*`).FindAll(output, -1) {
		model = append(model, strings.Fields(string(line))...)
	}
	for _, comment := range regexp.MustCompile(`(?m)^c move (\d+) (\S+)$`).FindAllStringSubmatch(string(cnf), -1) {
		move, err := puzzle.ParseMove(comment[2])
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(model, comment[1]) {
			moves = append(moves, move)
		}
	}
	return moves
}

func checkQBF(t *testing.T, depqbf string, p puzzle.Position, n int, want bool) {
	t.Helper()
	qbf, err := encode.QDIMACS(p, n)
	if err != nil {
		t.Fatal(err)
	}
	if got, _, err := testexec.Decide(t.Context(), depqbf, qbf); err != nil || got != want {
		t.Fatalf("%v with tiles %v, within %d: depqbf says %v, %v; want %v", p, p.TileSet(), n, got, err, want)
	}
}

func TestDepQBFAgreesWithTheEngineOnWinsInTwo(t *testing.T) {
	depqbf, source, s := testexec.Program(t, "depqbf"), testpos.NewSource(2), solver.New(solver.Options{Engine: solver.Search})
	for _, variant := range variants {
		each := testpos.Rounds(5)
		for seen := (map[bool]int{}); seen[true] < each || seen[false] < each; {
			p := source.Game(variant, source.TileSet(), 7+source.IntN(9))
			want, err := s.Wins(t.Context(), p, p.ToMove(), 2)
			if err != nil {
				t.Fatal(err)
			}
			if len(p.WinningMoves()) == 0 && seen[want] < each {
				seen[want]++
				checkQBF(t, depqbf, p, 2, want)
			}
		}
	}
}

func TestDepQBFOnChosenPositions(t *testing.T) {
	depqbf := testexec.Program(t, "depqbf")
	for _, row := range [][]string{
		{"simple:b:", "2", "false"},
		{"simple:b:BBB1BB/GG1GG1G", "1", "true"},
		{"simple:g://2G1B/2GBGB/3GB", "2", "false"},
		{"simple:g://2G1B/2GBGB/3GB", "3", "true"},
	} {
		p, err := puzzle.ParsePosition(row[0])
		n, badN := strconv.Atoi(row[1])
		if err != nil || badN != nil {
			t.Fatal(err, badN)
		}
		checkQBF(t, depqbf, p, n, row[2] == "true")
	}
}

func TestQDIMACSNeedsATileForEveryMove(t *testing.T) {
	p := testpos.NewSource(3).Game(puzzle.Simple, puzzle.TileSet{}, 15)
	if _, err := encode.QDIMACS(p, 2); err != nil {
		t.Errorf("three tiles in hand, win in 2: %v", err)
	}
	if _, err := encode.QDIMACS(p, 3); !errors.Is(err, encode.ErrNotAllPlacements) {
		t.Errorf("three tiles in hand, win in 3: got %v", err)
	}
}
