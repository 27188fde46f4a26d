package search

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// referee decides short wins by trying every move on a board, which is many times as
// quick as the exhaustive solver, and so meets many more positions.
type referee struct {
	*board
	killers [2][4]boardMove
}

func (r *referee) moves() (moves []boardMove) {
	var own []cellID
	for tile := range (owned(r.toMove) & r.down).all() {
		own = append(own, r.cellOf(tile))
	}
	for _, to := range append(r.appendLandings(nil, r.down), own...) {
		for way := range r.waysOf(r.toMove).all() {
			moves = append(moves, boardMove{To: to, Strokes: way})
		}
		for i := 0; i < len(own) && !r.isPlacing(); i++ {
			moves = append(moves, boardMove{From: own[i], To: to})
		}
	}
	return slices.DeleteFunc(moves, func(move boardMove) bool { return !r.isLegal(move) })
}

func (r *referee) wins(attacker puzzle.Colour, n int) bool {
	attacking := r.toMove == attacker
	if r.canWinNow() {
		return attacking
	}
	if attacking {
		if n--; n == 0 {
			return false
		}
	}
	killer := &r.killers[r.toMove][n]
	works := func(move boardMove) bool {
		defer r.takeBack(r.play(move))
		if r.wins(attacker, n) != attacking {
			return false
		}
		*killer = move
		return true
	}
	return (r.isLegal(*killer) && works(*killer) || slices.ContainsFunc(r.moves(), works)) == attacking
}

// sequelRule is a rule that rules out moves by a fixed reply.
type sequelRule struct {
	exclude func(*choice, boardMove)
	// holds reports whether the rule's claim is true once the chooser's move and the reply are played.
	holds func(r *referee, chooser puzzle.Colour) bool
}

var sequelRules = map[string]sequelRule{
	"answer": {(*choice).excludeAnswered, func(r *referee, chooser puzzle.Colour) bool { return r.wins(chooser.Other(), 1) }},
	"block":  {(*choice).excludeBlocked, func(r *referee, chooser puzzle.Colour) bool { return !r.wins(chooser, 1) }},
	"parry":  {(*choice).excludeParried, func(r *referee, chooser puzzle.Colour) bool { return !r.wins(chooser, 2) }},
}

// refutes reports whether a reply to a move does what a rule says.
func (rule sequelRule) refutes(r *referee, move, reply boardMove) bool {
	chooser := r.toMove
	defer r.takeBack(r.play(move))
	if reply == (boardMove{}) {
		return r.toMove == chooser && rule.holds(r, chooser)
	}
	if r.toMove == chooser || !r.isLegal(reply) {
		return false
	}
	if r.canWinNow() {
		return true
	}
	defer r.takeBack(r.play(reply))
	return rule.holds(r, chooser)
}

// check offers a rule some replies, and holds a sample of the moves that each rules out
// against the referee. It returns the size of the sample.
func (rule sequelRule) check(source testpos.Source, b *board, c *choice, sample int) (checked int, err error) {
	r := &referee{board: b}
	moves := r.moves()
	undo := b.play(moves[source.IntN(len(moves))])
	replies := r.moves()
	source.Shuffle(len(replies), func(i, j int) { replies[i], replies[j] = replies[j], replies[i] })
	b.takeBack(undo)
	replies[0] = boardMove{}
	for _, reply := range replies {
		c.defend(b, 3)
		before := c.left
		if rule.exclude(c, reply); c.left == before {
			continue
		}
		for _, i := range source.Perm(len(moves)) {
			if move := moves[i]; before.meets(c.familyOf(move)) && !c.allows(move) && source.IntN(4) == 0 {
				if checked++; !rule.refutes(r, move, reply) {
					return checked, fmt.Errorf("%v\t%v", b.exportMove(move), replyName(b, reply))
				}
			}
		}
		if checked >= sample {
			break
		}
	}
	return checked, nil
}

// replyName writes a reply. A turn goes from its cell to the same one.
func replyName(b *board, reply boardMove) string {
	switch {
	case reply == boardMove{}:
		return "none"
	case reply.From == 0:
		return b.exportMove(reply).String()
	}
	return fmt.Sprintf("%v-%v", b.name(reply.From), b.name(reply.To))
}

var sequelKinds = map[string]func(testpos.Source, puzzle.Rules) puzzle.Position{
	"placing": func(s testpos.Source, r puzzle.Rules) puzzle.Position {
		return s.Game(r.Variant, r.TileSet, 6+s.IntN(9))
	},
	"last tiles": func(s testpos.Source, r puzzle.Rules) puzzle.Position {
		return s.Game(r.Variant, r.TileSet, 14+s.IntN(4))
	},
	"moving": func(s testpos.Source, r puzzle.Rules) puzzle.Position {
		return s.Game(r.Variant, r.TileSet, 18+s.IntN(9))
	},
	"odd": func(s testpos.Source, r puzzle.Rules) puzzle.Position {
		return s.Odd(testpos.Shape(s.IntN(int(testpos.LastTiles))), r)
	},
}

func TestRepliesRefuteWhatTheyRuleOut(t *testing.T) {
	for name, rule := range sequelRules {
		for kind, position := range sequelKinds {
			for _, rules := range []puzzle.Rules{{}, {Variant: puzzle.Advanced}, {LoneTile: puzzle.LoneTileNextTurn}, {Variant: puzzle.Advanced, LoneTile: puzzle.LoneTileNextTurn}} {
				t.Run(fmt.Sprint(name, " ", kind, " ", rules.Variant, " ", rules.LoneTile), func(t *testing.T) {
					source, b, c, checked := testpos.NewSource(8), new(board), new(choice), 0
					for range testpos.Rounds(16) {
						rules.TileSet = source.TileSet()
						p := position(source, rules).WithLoneTile(rules.LoneTile)
						if p.CanWinNow() {
							continue
						}
						count, err := rule.check(source, load(t, b, p), c, 25)
						if checked += count; err != nil {
							t.Fatalf("%v with tiles %v: this move is not refuted by this reply: %v", p, p.TileSet(), err)
						}
					}
					// A player with tiles in hand can nearly always complete a four first.
					rare := name == "answer" && kind == "placing" && rules.Variant == puzzle.Advanced
					if checked == 0 && !rare {
						t.Fatal("no move was ruled out")
					}
				})
			}
		}
	}
}
