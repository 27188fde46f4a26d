package explain

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

func TestAnIllegalMoveIsToldItsRule(t *testing.T) {
	const (
		split = "simple:b:2B1G/4G/GGGBG/GBBG/1BBGB/3BB"
		whole = "advanced:g:4Bhvdu/3Bv/2BdGhuGhv/2GhvduBvdGhvdBhvu/1GhGhduGu1Bdu/1BvuBhvGdu/Gvu1Bhdu"
	)
	for _, c := range []struct{ position, move, rule string }{
		{"simple:g:B", "b1=h", "strokes"},
		{"simple:g:B", "a1-b1", "must-lay"},
		{"simple:b:", "c3", "first"},
		{"simple:g:B", "a1", "touch"},
		{"simple:g:B", "c1", "touch"},
		{"advanced:b:", "a1", "hand"},
		{"advanced:b:BhGh", "c1=v", "hand"},
		{split, "a2", "must-move"},
		{split, "e1-a2", "not-own"},
		{split, "a1-a2", "not-own"},
		{split, "b4-a2", "stranded"},
		{split, "c1-a1", "land"},
		{whole, "e3=hv", "turn"},
	} {
		p, move := testpos.Position(c.position), testpos.Moves(c.move)[0]
		if _, err := p.Play(move); err == nil || brokenRule(p, move, p.Moves()) != c.rule || !locale.English().Has("explain.illegal."+c.rule) {
			t.Errorf("%+v: got %s for %v", c, brokenRule(p, move, p.Moves()), err)
		}
	}
}
