package search

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Random positions seldom need the conditions that fence in each pruning rule. Each of
// these loses a winning move, or a defence, if its condition is dropped.

func parse(t *testing.T, faces, text string) puzzle.Position {
	t.Helper()
	var set puzzle.TileSet
	var err error
	if faces != "" {
		if set, err = puzzle.ParseTileSet(faces); err != nil {
			t.Fatal(err)
		}
	}
	p, err := set.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const everyStroke = "hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu"

func TestGuardsOfTheAttackersRules(t *testing.T) {
	const zugzwang = "advanced:b:BhvduGhvduBhvdu/GhvduBhvduGhvdu/BhvduGhvdu"
	for guard, row := range map[string]struct {
		faces, position string
		n               int
		key             string
	}{
		"the defender runs out of tiles": {"", "simple:b:3BB/G1B1G/1G1BBGBB/1GG1G/1G2B", 3, "c1"},
		"the free tile holds a gap":      {"", "simple:b:4B/1BBBGB/B5B/7G/4B1G/4GB1G/4G3G/3G/2G", 2, "g3-c3"},
		"the block makes a four": {
			"", "advanced:b:Ghvdu6Ghdu/1BduBvd3Bd/1BhvBhvuGhvu1Gh/3GvuBhvdu1Bv/3GdGhv/3BhduGdu4Gvd/9Bvu", 2, "j7-e2",
		},
		"the mark to take holds a gap": {
			"", "advanced:b:4Bh/2GhdBhdGhduGduGhvGv/2GhvuGvdBhvd2Bhu/2BhvBhdu3Gd/BduBuBhvdu1Ghvdu", 2, "a5-g1",
		},
		"two threats to turn": {
			"", "advanced:b:3Gvu/3Bhv/3Bh/Gvdu2Bhvdu/1GhvuBvuBhu/2BhvdGvGdu/1GhvBduBd/GhuBvduGhvduGd", 2, "d5=vd",
		},
		"no cell is quiet":                {everyStroke, zugzwang, 2, "c3=hvdu"},
		"no cell is quiet for a win in 3": {everyStroke, zugzwang, 3, "c3=hvdu"},
	} {
		c := new(Choice)
		c.Attack(load(t, new(Board), parse(t, row.faces, row.position)), row.n)
		if key, err := puzzle.ParseMove(row.key); err != nil || !models(t, c)[key] {
			t.Errorf("%s: %s is pruned: %v", guard, row.key, err)
		}
	}
}

func TestEachGuardKeepsItsMove(t *testing.T) {
	text, err := os.ReadFile("testdata/guards.tsv")
	if err != nil {
		t.Fatal(err)
	}
	b, c := new(Board), new(Choice)
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		row := strings.Split(line, "\t")
		reading, err := puzzle.ParseLoneTile(row[5])
		if err != nil {
			t.Fatal(err)
		}
		p := parse(t, strings.Trim(row[4], "-"), row[3]).WithLoneTile(reading)
		r := &referee{Board: load(t, b, p)}
		move := b.Import(testpos.Moves(row[6])[0])
		var needed bool
		if rule, found := sequelRules[row[0]]; found {
			reply := parseReply(t, b, row[7])
			c.Defend(b, 3)
			rule.exclude(c, reply)
			needed = !rule.refutes(r, move, reply)
		} else {
			n := map[string]int{"win-in-two": 2, "strokes-in-hand": 3}[row[0]]
			c.Attack(b, n)
			undo := b.Play(move)
			needed = r.wins(p.ToMove(), n-1)
			b.Undo(undo)
		}
		if !c.Allows(move) || needed != (row[2] == "needed") {
			t.Errorf("%s, %s: %s is kept: %v; it has to be: %v", row[0], row[1], row[6], c.Allows(move), needed)
		}
	}
}

// parseReply is the reverse of replyName.
func parseReply(t *testing.T, b *Board, name string) Move {
	t.Helper()
	if name == "none" {
		return Move{}
	}
	from, to, lifts := strings.Cut(name, "-")
	if !lifts {
		return b.Import(testpos.Moves(name)[0])
	}
	cells := testpos.Moves(from + " " + to)
	return Move{From: b.Import(cells[0]).To, To: b.Import(cells[1]).To}
}

func TestStrokesInHandNeedTheAttackerToLayThreeTiles(t *testing.T) {
	p := testpos.Position("advanced:b:1Bhv1Ghdu1Bhdu/1GhvBhvd1Bvu1Ghvu/1Bhu1GhdGhvdu/Bu1Bv/2Gv/3Gu") // a win in 3
	if !new(Choice).Attack(load(t, new(Board), p), 3) {
		t.Error("every move is pruned")
	}
}

// What the rule for a win in 2 takes a free tile to be: after any move of the outcome it
// can be played, never twice in a row, and somewhere that brings no window to four marks.
func TestAFreeTileHasAHarmlessMove(t *testing.T) {
	source, b, c := testpos.NewSource(10), new(Board), new(Choice)
	for range testpos.Rounds(60) {
		p := source.Game(source.Variant(), source.TileSet(), 17+source.IntN(8))
		c.Defend(load(t, b, p), 1)
		for _, o := range c.outcomes() {
			for tile := range Owned(p.ToMove().Other()).All() {
				if free, _ := c.freeAmong(tile.Set(), &o); free == 0 || o.next == p.ToMove() {
					continue
				}
				for _, move := range p.Moves() {
					if !o.and(c.term(b.Import(move))).empty() && !slices.Contains(p.WinningMoves(), move) && source.IntN(4) == 0 {
						undo := b.Play(b.Import(move))
						if !playsHarmlessly(b, tile) {
							t.Fatalf("%v with tiles %v after %v: %v is not free", p, p.TileSet(), move, b.Name(b.CellOf(tile)))
						}
						b.Undo(undo)
					}
				}
			}
		}
	}
}

func playsHarmlessly(b *Board, tile Tile) (harmless bool) {
	attacker := tile.Colour().Other()
	for _, to := range b.AppendLandings(nil, b.Down()) {
		move := Move{From: b.CellOf(tile), To: to}
		if !b.Legal(move) {
			continue
		}
		undo := b.Play(move)
		twice := b.ToMove() != attacker
		makesFour := slices.ContainsFunc(b.AppendWindows(nil, attacker, 4), func(w Window) bool { return w.Marks&tile.Set() != 0 })
		if b.Undo(undo); twice && b.Advanced() {
			return false
		}
		harmless = harmless || !makesFour
	}
	return harmless
}
