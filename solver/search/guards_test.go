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

const fullFaces = "hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu"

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
		"no cell is quiet":                {fullFaces, zugzwang, 2, "c3=hvdu"},
		"no cell is quiet for a win in 3": {fullFaces, zugzwang, 3, "c3=hvdu"},
	} {
		c := new(choice)
		c.attack(load(t, new(board), parse(t, row.faces, row.position)), row.n)
		if key, err := puzzle.ParseMove(row.key); err != nil || !drain(t, c)[key] {
			t.Errorf("%s: %s is pruned: %v", guard, row.key, err)
		}
	}
}

func TestEachGuardKeepsItsMove(t *testing.T) {
	text, err := os.ReadFile("testdata/guards.tsv")
	if err != nil {
		t.Fatal(err)
	}
	b, c := new(board), new(choice)
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		row := strings.Split(line, "\t")
		reading, err := puzzle.ParseLoneTile(row[5])
		if err != nil {
			t.Fatal(err)
		}
		p := parse(t, strings.Trim(row[4], "-"), row[3]).WithLoneTile(reading)
		r := &referee{board: load(t, b, p)}
		move := b.importMove(testpos.Moves(row[6])[0])
		var needed bool
		if rule, found := sequelRules[row[0]]; found {
			reply := parseReply(t, b, row[7])
			c.defend(b, 3)
			rule.exclude(c, reply)
			needed = !rule.refutes(r, move, reply)
		} else {
			n := map[string]int{"win-in-two": 2, "strokes-in-hand": 3}[row[0]]
			c.attack(b, n)
			undo := b.play(move)
			needed = r.wins(p.ToMove(), n-1)
			b.takeBack(undo)
		}
		if !c.allows(move) || needed != (row[2] == "needed") {
			t.Errorf("%s, %s: %s is kept: %v; it has to be: %v", row[0], row[1], row[6], c.allows(move), needed)
		}
	}
}

// parseReply is the reverse of replyName.
func parseReply(t *testing.T, b *board, name string) boardMove {
	t.Helper()
	if name == "none" {
		return boardMove{}
	}
	from, to, lifts := strings.Cut(name, "-")
	if !lifts {
		return b.importMove(testpos.Moves(name)[0])
	}
	cells := testpos.Moves(from + " " + to)
	return boardMove{From: b.importMove(cells[0]).To, To: b.importMove(cells[1]).To}
}

func TestStrokesInHandNeedTheAttackerToLayThreeTiles(t *testing.T) {
	p := testpos.Position("advanced:b:1Bhv1Ghdu1Bhdu/1GhvBhvd1Bvu1Ghvu/1Bhu1GhdGhvdu/Bu1Bv/2Gv/3Gu") // a win in 3
	if !new(choice).attack(load(t, new(board), p), 3) {
		t.Error("every move is pruned")
	}
}

// What the rule for a win in 2 takes a free tile to be: after any move of the outcome it
// can be played, never twice in a row, and somewhere that brings no window to four marks.
func TestAFreeTileHasAHarmlessMove(t *testing.T) {
	source, b, c := testpos.NewSource(10), new(board), new(choice)
	for range testpos.Rounds(60) {
		p := source.Game(source.Variant(), source.TileSet(), 17+source.IntN(8))
		c.defend(load(t, b, p), 1)
		for _, o := range c.outcomes() {
			for tile := range owned(p.ToMove().Other()).all() {
				if free, _ := c.freeAmong(tile.mask(), &o); free == 0 || o.next == p.ToMove() {
					continue
				}
				for _, move := range p.Moves() {
					if !o.and(c.familyOf(b.importMove(move))).empty() && !slices.Contains(p.WinningMoves(), move) && source.IntN(4) == 0 {
						undo := b.play(b.importMove(move))
						if !playsHarmlessly(b, tile) {
							t.Fatalf("%v with tiles %v after %v: %v is not free", p, p.TileSet(), move, b.name(b.cellOf(tile)))
						}
						b.takeBack(undo)
					}
				}
			}
		}
	}
}

func playsHarmlessly(b *board, tile tileID) (harmless bool) {
	attacker := tile.colour().Other()
	for _, to := range b.appendLandings(nil, b.down) {
		move := boardMove{From: b.cellOf(tile), To: to}
		if !b.isLegal(move) {
			continue
		}
		undo := b.play(move)
		twice := b.toMove != attacker
		makesFour := slices.ContainsFunc(b.appendWindows(nil, attacker, 4), func(w window) bool { return w.marks&tile.mask() != 0 })
		if b.takeBack(undo); twice && b.advanced {
			return false
		}
		harmless = harmless || !makesFour
	}
	return harmless
}
