package tactics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// lines counts a player's unblocked lines of five tiles, four, three and two, cell by cell.
func lines(p puzzle.Position, player puzzle.Colour) []int {
	counts, seen := make([]int, 4), map[tactics.Window]bool{}
	for _, tile := range p.Tiles() {
		i := 0
		for w := range tactics.Through(tile.Cell) {
			stroke := puzzle.Strokes(1) << (i / tactics.Length)
			if i++; seen[w] {
				continue
			}
			seen[w] = true
			marks := 0
			for _, cell := range w.Cells() {
				if there, found := p.At(cell); found && (there.Strokes&stroke != 0 || there.Strokes == 0 && there.Colour == player) {
					marks++
				} else if found {
					marks -= tactics.Length
				}
			}
			if marks >= 2 {
				counts[tactics.Length-marks]++
			}
		}
	}
	return counts
}

func TestEachPlayerFollowsItsDefinition(t *testing.T) {
	source := testpos.NewSource(1)
	var survey tactics.Survey
	for tested := 0; tested < 30; {
		p := source.Position()
		if p.CanWinNow() || len(p.Moves()) > 300 {
			continue
		}
		tested++
		var best [tactics.Players][]int
		var choices [tactics.Players][]puzzle.Move
		for move, next := range p.Successors() {
			if tactics.LosesAtOnce(next, p.ToMove()) {
				continue
			}
			own, theirs := lines(next, p.ToMove()), lines(next, p.ToMove().Other())
			for player, look := range [tactics.Players][]int{
				tactics.Fours: own[1:2], tactics.Threes: own[2:3], tactics.Plain: own,
				tactics.Blocker: append([]int{-theirs[1], -theirs[2]}, own...),
			} {
				if order := slices.Compare(look, best[player]); order > 0 {
					best[player], choices[player] = look, []puzzle.Move{move}
				} else if order == 0 {
					choices[player] = append(choices[player], move)
				}
			}
		}
		survey.Load(p)
		for _, move := range p.Moves() {
			for player, finding := range survey.Findings(move) {
				want := 0.0
				if slices.Contains(choices[player], move) {
					want = 1 / float64(len(choices[player]))
				}
				if math.Abs(finding.Chance-want) > 1e-9 {
					t.Fatalf("%v: player %d plays %v with the chance %v, not %v", p, player, move, finding.Chance, want)
				}
			}
		}
	}
}

func TestRivalsAndCellsBeforeAKey(t *testing.T) {
	var survey tactics.Survey
	survey.Load(testpos.Position("simple:b:B1BB/1G/GG"))
	key := testpos.Moves("e1")[0] // it makes one four, where b1 makes two
	if got := survey.Rivals(tactics.Plain, 5, key); !slices.Equal(got, testpos.Moves("b1")) {
		t.Errorf("the rivals are %v", got)
	}
	if got := survey.Findings(key)[tactics.Plain]; got != (tactics.Finding{Chance: 0, Before: 1}) {
		t.Errorf("got %+v", got)
	}
	if !survey.Findings(testpos.Moves("e1 b1")...).Obvious() {
		t.Error("the better of two keys does not count")
	}
}

func TestTemptingDefences(t *testing.T) {
	var survey tactics.Survey
	survey.Load(testpos.Position("simple:b:///4GGG/4BG/3BB"))
	got := survey.TemptingDefences(testpos.Moves("d4")[0])
	if !slices.Equal(got, testpos.Moves("h4")) { // c4 and i4 touch no tile
		t.Errorf("got %v", got)
	}
}

func BenchmarkSurvey(b *testing.B) {
	for name, text := range map[string]string{
		"simple-placing":   "simple:b:2B/GGBGB/1GB2B/1GG",
		"simple-moving":    "simple:b:2BGBG/G1GB/BG2BG/1B1B1G/1G1B1G/2B",
		"advanced-placing": "advanced:b:3Bhvu/2GduGvd/3GhvBhduBh/GvuBhdGdBdu1Bd/Bhv1Ghvdu1Gv",
		"advanced-moving":  "advanced:g://3GduGhu/2BvduBhvGhvduBhvduBd/4BvGvduBvdGhvd/4BhdGhGu1Ghv/3BhvdGhdBdu",
	} {
		b.Run(name, func(b *testing.B) {
			p := testpos.Position(text)
			key := p.Moves()[0]
			var survey tactics.Survey
			for b.Loop() {
				survey.Load(p)
				survey.Findings(key)
			}
		})
	}
}
