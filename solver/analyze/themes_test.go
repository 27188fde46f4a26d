package analyze_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

const (
	openFour      = "simple:b:B1BB/1G/GG"
	solidThree    = "simple:g:1G/1GB/1G/B/1B"
	twoThrees     = "simple:b:GG1BB/GGB1B"
	fourThree     = "simple:b:2B/GGBGB/1GB2B/1GG"
	underThreat   = "simple:b:BG1BBG/BB1BG/BG1GGG/BG1GB"
	twoBorrowed   = "advanced:b://3BhvdBhdBhvGv/3BhduGvduGhvdu/2BdGvuBvd/2Bdu1GhvGhvuGvd"
	extraMove     = "simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B"
	stranding     = "simple:b:2BGBG/G1GB/BG2BG/1B1B1G/1G1B1G/2B"
	pinned        = "simple:g://4B1B/5G/6G/3GG2G/2BGBGBBB/5GGB/7B"
	blockOfFour   = "simple:b:1B/BGB/1G/1G/1G"
	rightBlock    = "simple:b:B1B1B/1GGG/1GB/1G"
	counterattack = "simple:g:1G1G/GGGBG/1BBBG/BBB"
	missingStroke = "advanced:g://3Gdu1GhuBhv/2BvBhvduBhvdGhvGv/2BvduGhvdGhdGhvduBvu/4Bdu1Bhu/5Gd"
)

var themeCases = map[string]struct{ example, nearMiss, why string }{
	"five": {"simple:b:BBBBG/3GG/4G", openFour, "it takes two moves"},
	"gap": {
		"simple:b:1B1G/G1G/1B1G/B1B1B/1B1G1G/4G", openFour,
		"the key fills a gap, but the win is at an end",
	},
	"open-four": {solidThree, "simple:b://4BG/3G1BG/2GBBG2B/2B2BBGG/4BGG", "its two threats lie on two lines"},
	"double-threat": {
		openFour, "advanced:b:1Bv/2Bvu1Gv/1Bd2BhvduBhvBhvd/Gvu3BvduGvduGhvd/3GdGdu/3BduGvdGhvGhvduBvd",
		"several tiles threaten, but on one cell",
	},
	"fork":         {"simple:g://4B/2GGGB/2GBBB/3GB/4G/5B", openFour, "both threats run the same way"},
	"broken-three": {openFour, solidThree, "the key goes at the end of the three"},
	"open-three":   {"simple:b:1G/1GB/GBGBG/BBG/BBG/1B/1G/1G", twoThrees, "the key makes two"},
	"two-threes":   {twoThrees, fourThree, "one of the key's two lines is a four"},
	"four-three": {
		fourThree, "simple:b:1G2B/G1BBB/GGBB/1GB/GG",
		"the key makes a four, but the three was there before",
	},
	"run-of-threes": {"simple:b://2B/2GGBBG/4GB", twoThrees, "one move makes both threes"},
	"forcing":       {fourThree, "simple:b:1G1G/BGBB/GBGB/BGG/BG1B", "only the key makes a threat"},
	"tempo":         {"simple:g://5BB/3G1G/2BBG/2G/2GB/3B", fourThree, "the next move is a direct threat too"},
	"quiet-key": {
		"advanced:b:3Bhvu/2GduGvd/3GhvBhduBh/GvuBhdGdBdu1Bd/Bhv1Ghvdu1Gv", twoThrees,
		"the key makes no four, but obvious threes",
	},
	"forced-block":     {"simple:b:3B/3GG/1BGGGG/2BGGB/B1BGB/2BB", underThreat, "other tiles block too"},
	"block-and-attack": {"simple:b:BBG/2G/1B/GBGB/1G", blockOfFour, "the block makes nothing"},
	"counter-threat":   {"simple:b:1GGB/2G/1BGG/B1BB", underThreat, "the defender's threat is there from the start"},
	"zugzwang": {
		"simple:g://2B1G2G/3GG1BB/3BG1BGB/4BGB/3G2G/7B", "advanced:g:Gvu/Ghvdu1BdGhduBhvdu/Ghv1BhBhduGdGduGhvu/1Bvu2GvBhvd1Bhv/Bhu4Bdu/4Ghu",
		"the key is quiet, but threatens a win in 2",
	},
	"last-tile":   {"simple:g:GBBG/1GG1G/BBGGBB/G1BBB", "simple:g:GGBG/G1B/BBBG/BBGGB", "the last tile in hand wins"},
	"right-tile":  {"simple:b://4BG/3G1BG/2GBBG2B/2B2BBGG/4BGG", openFour, "tiles in hand are all alike"},
	"pinned-tile": {pinned, "simple:g:1BGBBB/B1G1B/1BGG/GGBG/1GB/G", "it is the key that splits the table"},
	"sacrifice":   {stranding, pinned, "the key's tile is in no three"},
	"clearance": {
		"simple:b://3B//2BBG/3BG/2BBG1GG/5BBBG/3G2GG", "simple:b:1B1B/B1GBGB/GB1B/GBGGG/1GGB",
		"a tile moves twice, but none goes to a cell that was left",
	},
	"decoy": {
		"advanced:g://3Gvdu1GvGhd/3GduBhvduGhvuBhdu/3BhdBhuBhvd1Bdu/2BdGuGhvBhGhu/2Bhv", stranding,
		"a tile must leave, but its cell is not used",
	},
	"stranding":  {stranding, extraMove, "the lone tile is the attacker's"},
	"comeback":   {"simple:b:B/1G1G/4BB/1GGGGBBB/4GGBB/4GB", extraMove, "the tile is stranded only by the key"},
	"extra-move": {extraMove, stranding, "the lone tile is the defender's"},
	"turn": {
		"advanced:b://6Bv/5Bdu/3GvGduBhvGhvd/4GvduGhvBhdGd/3Bu1BhvduBvduBhvd/2Ghvdu1Gvd", twoBorrowed,
		"a tile is laid turned, which is written alike",
	},
	"borrowed-line": {
		"advanced:g://3Bvu/2GhvuBhvduGhvdu/4Bdu/4Bvd2GvduGhd/5BdGvBhvu1Gdu/6BvduGhv", twoBorrowed,
		"only two tiles of the line are the defender's",
	},
	"missing-stroke": {
		missingStroke, "advanced:g://3GduGhu/2BvduBhvGhvduBhvduBd/4BvGvduBvdGhvd/4BhdGhGu1Ghv/3BhvdGhdBdu",
		"the defender has the stroke, but only a turn completes the line",
	},
	"used-up-stroke": {
		"advanced:b:GvdBvdu3Ghvdu/1GdBhvdGhvuBhdBv/Gv1BhuGvduGhdBhvdu/3Bu", missingStroke,
		"the stroke is gone from the start",
	},
	"kept-tile": {
		"advanced:g://3GduGhu/2BvduBhvGhvduBhvduBd/4BvGvduBvdGhvd/4BhdGhGu1Ghv/3BhvdGhdBdu", missingStroke,
		"the other move to the key's cell lays the same tile",
	},
	"helping-tile": {
		"advanced:b://5Bdu/2BdBvdBhvduBhvu/2BhvGhdGvdGvduGhvBvu/4GhvdGvGhvdu/4Gu", missingStroke,
		"the defender's tiles in the line were there from the start",
	},
	"block":            {blockOfFour, counterattack, "the key makes a four elsewhere"},
	"tempting-defence": {rightBlock, blockOfFour, "every other move loses at once"},
	"right-block":      {rightBlock, counterattack, "no block holds"},
	"double-block":     {"simple:b:BBG/1BBG/GGG/1B1G/1B1G", rightBlock, "the key blocks only one of two threes"},
	"counterattack":    {counterattack, rightBlock, "the key makes a four, but blocks too"},
	"prevention": {
		"advanced:b:3Gvu/3GhvGhuBhd/3BhduGhvduBh/GhBhuBhvduBu/BhvuGdGvdu/2Ghvd", counterattack,
		"the key makes a direct threat",
	},
	"double-move": {pinned, stranding, "the defender's lone tile comes back in its turn under either reading"},
	"split": {
		underThreat, "simple:g:5G1B/6B/3G1G/2BGG/1B1G1G/B1GB1GB/1B1B",
		"only needless moves split the table",
	},
}

func TestEachThemeHasAnExampleAndANearMiss(t *testing.T) {
	for _, name := range analyze.Themes() {
		t.Run(name, func(t *testing.T) {
			c, found := themeCases[name]
			if !found {
				t.Fatal("no test case")
			}
			if got, result := grade(t, testpos.Position(c.example)); !slices.Contains(got.Themes, name) {
				t.Errorf("%s has %v, with the line %v", c.example, got.Themes, result.Line)
			}
			if got, result := grade(t, testpos.Position(c.nearMiss)); slices.Contains(got.Themes, name) {
				t.Errorf("%s has it, with the line %v, though %s", c.nearMiss, result.Line, c.why)
			}
		})
	}
}

func TestTheManualDefinesEachTheme(t *testing.T) {
	manual, err := os.ReadFile("../../docs/generating.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range analyze.Themes() {
		row := "\n- `" + name + "`: "
		if !strings.Contains(string(manual), row) {
			t.Errorf("docs/generating.md does not define %s", name)
		}
	}
}

func TestThemesAriseOnlyWhereTheyAreSaidTo(t *testing.T) {
	for _, p := range puzzles(t) {
		g, result := grade(t, p)
		if analyze.Leading(g.Themes) == "" {
			t.Errorf("%v has no idea among %v", p, g.Themes)
		}
		for _, name := range g.Themes {
			info, _ := analyze.Of(name)
			if result.WinIn > 0 && result.WinIn < info.LeastN || info.Is(analyze.Advanced) && p.Variant() == puzzle.Simple {
				t.Errorf("%v, a win in %d, has the theme %+v", p, result.WinIn, info)
			}
		}
	}
}
