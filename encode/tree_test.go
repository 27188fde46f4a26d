package encode

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// beatsEveryReply reports whether the rough formula lets a move through, with all its replies.
func beatsEveryReply(t *testing.T, q search.Question, move puzzle.Move) bool {
	g := &game{T: t, f: new(sat.Formula)}
	tree := NewTree(g.f, q.Position, q.Attacker, q.N, []puzzle.Move{move})
	after, _ := q.Position.Play(move)
	for _, reply := range after.Moves() {
		tree.Root.AddReply([]puzzle.Move{reply}, false)
	}
	return g.solve()
}

// The shortcuts for the last moves hold only while tiles are laid, so the positions go up
// to the last tile. A shortcut that is too strict would prove something false.
func TestNoShortcutLosesAMoveThatWorks(t *testing.T) {
	source, tried := testpos.NewSource(2), map[bool]int{}
	for round := range testpos.Rounds(240) {
		p := source.Game(source.Variant(), source.TileSet(), 8+round%8)
		q := search.Question{Position: p, Attacker: p.ToMove().Other(), N: 2, Limit: 1}
		if round%3 == 0 && p.Rules().Variant == puzzle.Simple {
			q.Attacker, q.N = p.ToMove(), 3
		}
		moves, err := new(search.Engine).Working(t.Context(), q)
		if err != nil {
			t.Fatal(err)
		}
		if len(moves) == 0 || p.CanWinNow() {
			continue
		}
		if tried[q.Attacker == p.ToMove()]++; !beatsEveryReply(t, q, moves[0]) {
			t.Errorf("in %v with %v, %v works for %d moves, but has no model", p, p.TileSet(), moves[0], q.N)
		}
	}
	if tried[true] < 5 || tried[false] < 50 {
		t.Errorf("too few moves worked: %v", tried)
	}
}
