package analyze_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

const (
	openFour     = "simple:b:B1BB/1G/GG"
	underThreat  = "simple:b:BG1BBG/BB1BG/BG1GGG/BG1GB"
	twoBorrowed  = "advanced:b://3BhvdBhdBhvGv/3BhduGvduGhvdu/2BdGvuBvd/2Bdu1GhvGhvuGvd"
	quietThree   = "simple:b:GB/GGB/BB/1G"
	lastTileLaid = "simple:g:GGBG/G1B/BBBG/BBGGB"
)

var themeCases = map[string]struct{ example, nearMiss, why string }{
	"borrowed-line": {
		"advanced:g://3Bvu/2GhvuBhvduGhvdu/4Bdu/4Bvd2GvduGhd/5BdGvBhvu1Gdu/6BvduGhv", twoBorrowed,
		"only two tiles of the line are the defender's",
	},
	"clearance": {
		"simple:g:2G1G/B2B/BGGB/2GB/GBBG/1G1BG/5B", "simple:b:1B1B/B1GBGB/GB1B/GBGGG/1GGB",
		"a tile moves twice, but none goes to a cell that was left",
	},
	"counter-threat": {"simple:b:1GGB/2G/1BGG/B1BB", underThreat, "the defender's threat is there from the start"},
	"double-move": {
		"simple:b:1GBB/BG/BBGG/GGGB/G1GB/2BB", "simple:g:1GB/GGGBG/BBBGB/GGG/B2B/B",
		"the lone tile is the defender's",
	},
	"double-threat": {
		openFour, "advanced:b:1Bv/2Bvu1Gv/1Bd2BhvduBhvBhvd/Gvu3BvduGvduGhvd/3GdGdu/3BduGvdGhvGhvduBvd",
		"several tiles threaten, but on one cell",
	},
	"forced-block": {"simple:b:3B/3GG/1BGGGG/2BGGB/B1BGB/2BB", underThreat, "other tiles block too"},
	"forcing":      {"simple:b:2B/GGBGB/1GB2B/1GG", "simple:b:1G1G/BGBB/GBGB/BGG/BG1B", "only the key makes a threat"},
	"fork":         {"simple:g://4B/2GGGB/2GBBB/3GB/4G/5B", openFour, "both threats run the same way"},
	"gap":          {"simple:b:1B1G/G1G/1B1G/B1B1B/1B1G1G/4G", openFour, "the key fills a gap, but the win is at an end"},
	"last-tile":    {"simple:g:GBBG/1GG1G/BBGGBB/G1BBB", lastTileLaid, "the last tile in hand wins"},
	"quiet-key":    {quietThree, "simple:g:1BGB/G1GB/3BB/2GBGG/3G1B", "the key makes no threat, but meets one"},
	"split":        {underThreat, "simple:g:5G1B/6B/3G1G/2BGG/1B1G1G/B1GB1GB/1B1B", "only needless moves split the table"},
	"turn": {
		"advanced:b://6Bv/5Bdu/3GvGduBhvGhvd/4GvduGhvBhdGd/3Bu1BhvduBvduBhvd/2Ghvdu1Gvd", twoBorrowed,
		"a tile is laid turned, which is written alike",
	},
	"zugzwang": {
		"simple:g://2B1G2G/3GG1BB/3BG1BGB/4BGB/3G2G/7B",
		"advanced:g:Gvu/Ghvdu1BdGhduBhvdu/Ghv1BhBhduGdGduGhvu/1Bvu2GvBhvd1Bhv/Bhu4Bdu/4Ghu",
		"the key is quiet, but threatens a win in 2",
	},
}

func TestEachThemeHasAnExampleAndANearMiss(t *testing.T) {
	docs, err := os.ReadFile("../../docs/grading.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, theme := range analyze.Themes() {
		t.Run(theme, func(t *testing.T) {
			c, found := themeCases[theme]
			if !found {
				t.Fatal("no test case")
			}
			if got := grade(t, testpos.Position(c.example)); !slices.Contains(got.Themes, theme) {
				t.Errorf("%s has %v, with the line %v", c.example, got.Themes, got.Solution)
			}
			if got := grade(t, testpos.Position(c.nearMiss)); slices.Contains(got.Themes, theme) {
				t.Errorf("%s has it, with the line %v, though %s", c.nearMiss, got.Solution, c.why)
			}
			if !strings.Contains(string(docs), "| `"+theme+"` |") || !strings.Contains(string(docs), c.example) {
				t.Error("docs/grading.md lacks it, or its example")
			}
		})
	}
}
