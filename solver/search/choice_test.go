package search

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func load(t *testing.T, b *board, p puzzle.Position) *board {
	t.Helper()
	if err := b.load(p); err != nil {
		t.Fatal(err)
	}
	return b
}

// drain returns every move that is left in a choice.
func drain(t *testing.T, c *choice) map[puzzle.Move]bool {
	t.Helper()
	all := map[puzzle.Move]bool{}
	for {
		move, found := c.next()
		if !found && c.nextPage() {
			continue
		}
		if !found {
			return all
		}
		if !c.isLegal(move) || all[c.exportMove(move)] {
			t.Fatalf("the move %v is illegal, or came twice", c.exportMove(move))
		}
		all[c.exportMove(move)] = true
	}
}

func finished(p puzzle.Position) bool {
	_, over := p.Winner()
	return over
}

// anyPosition is a seeded position, or the one after a random move: those are rich
// in threats, lone tiles and double moves.
func anyPosition(source testpos.Source) puzzle.Position {
	p := source.Position().WithLoneTile(puzzle.LoneTile(source.IntN(2)))
	if source.IntN(2) == 0 {
		p = source.Odd(testpos.Shape(source.IntN(int(testpos.NearZugzwang))), source.Rules())
	}
	moves := p.Moves()
	if next, err := p.Play(moves[source.IntN(len(moves))]); err == nil && !finished(next) && source.IntN(2) == 0 {
		return next
	}
	return p
}

func TestSpaceHasExactlyTheLegalMoves(t *testing.T) {
	source, b, c := testpos.NewSource(1), new(board), new(choice)
	for i := range testpos.Rounds(300) {
		var p puzzle.Position // the empty table comes first
		if i > 0 {
			p = anyPosition(source)
		}
		got := map[puzzle.Move]bool{}
		for c.defend(load(t, b, p), 1); ; {
			c.left = c.legal()
			for move, found := c.next(); found; move, found = c.next() {
				got[b.exportMove(move)] = true
			}
			if !c.nextPage() {
				break
			}
		}
		if want := p.Moves(); len(got) != len(want) || slices.ContainsFunc(want, func(m puzzle.Move) bool { return !got[m] }) {
			t.Fatalf("%v: the moves are %v, want %v", p, got, want)
		}
	}
}

func TestOutcomesMatchPlayingEachMove(t *testing.T) {
	source, b, c := testpos.NewSource(2), new(board), new(choice)
	for range testpos.Rounds(300) {
		p := anyPosition(source)
		c.defend(load(t, b, p), 1)
		for move, next := range p.Successors() {
			if c.familyOf(b.importMove(move)).empty() {
				continue // it is on another page
			}
			holding := slices.DeleteFunc(slices.Clone(c.outcomes()), func(o outcome) bool { return o.and(c.familyOf(b.importMove(move))).empty() })
			if len(holding) != 1 {
				t.Fatalf("%v: %v is in %d outcomes", p, move, len(holding))
			}
			o, groups := holding[0], next.Groups()
			size := len(slices.MaxFunc(groups, func(a, b []puzzle.Tile) int { return len(a) - len(b) }))
			picks := len(slices.DeleteFunc(groups, func(group []puzzle.Tile) bool { return len(group) < size }))
			if o.next != next.ToMove() && !finished(next) || o.whole != (size == len(next.Tiles())) ||
				!o.whole && (len(o.mains) != picks || o.mains[0].count() != size) {
				t.Fatalf("%v: the outcome of %v is not %+v", p, move, o)
			}
		}
	}
}

func TestCanWinNowMatchesTryingEveryMove(t *testing.T) {
	source, b, c := testpos.NewSource(3), new(board), new(choice)
	seen := map[bool]int{} // wins, by whether the chooser moves twice
	for range testpos.Rounds(600) {
		p := anyPosition(source)
		c.defend(load(t, b, p), 1)
		var wins moveSet
		for player := range puzzle.Colour(2) {
			c.addWins(&wins, player, c.appendFours(nil, player, b.appendWindows(nil, player, 3)), c.outcomes())
		}
		for move, next := range p.Successors() {
			want := len(next.WinningMoves()) > 0
			if got := wins.meets(c.familyOf(b.importMove(move))); got != want && !c.familyOf(b.importMove(move)).empty() && !finished(next) {
				t.Fatalf("%v after %v: the set says %v", p, move, got)
			}
			if want {
				seen[next.ToMove() == p.ToMove()]++
			}
		}
	}
	if seen[true] == 0 || seen[false] == 0 {
		t.Fatalf("the positions lack a kind of win: %v", seen)
	}
}

func TestDefencesAreExactlyTheMovesThatDoNotLoseAtOnce(t *testing.T) {
	source, b, c := testpos.NewSource(4), new(board), new(choice)
	for range testpos.Rounds(400) {
		p := anyPosition(source)
		c.defend(load(t, b, p), 1)
		got := drain(t, c)
		for move, next := range p.Successors() {
			loses := next.ToMove() != p.ToMove() && len(next.WinningMoves()) > 0
			if got[move] == loses && !finished(next) {
				t.Fatalf("%v: %v is kept: %v; it loses at once: %v", p, move, got[move], loses)
			}
		}
	}
}
