package search

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// referee decides short wins by trying every move on a board, which is many times as
// quick as solver/search, and so meets many more positions.
type referee struct {
	*Board
	killers [2][4]Move
}

func (r *referee) moves() (moves []Move) {
	var own []Cell
	for tile := range (Owned(r.ToMove()) & r.Down()).All() {
		own = append(own, r.CellOf(tile))
	}
	for _, to := range append(r.AppendLandings(nil, r.Down()), own...) {
		for way := range r.Ways(r.ToMove()).All() {
			moves = append(moves, Move{To: to, Strokes: way})
		}
		for i := 0; i < len(own) && !r.Placing(); i++ {
			moves = append(moves, Move{From: own[i], To: to})
		}
	}
	return slices.DeleteFunc(moves, func(move Move) bool { return !r.Legal(move) })
}

func (r *referee) wins(attacker puzzle.Colour, n int) bool {
	attacking := r.ToMove() == attacker
	if r.CanWinNow() {
		return attacking
	}
	if attacking {
		if n--; n == 0 {
			return false
		}
	}
	killer := &r.killers[r.ToMove()][n]
	works := func(move Move) bool {
		defer r.Undo(r.Play(move))
		if r.wins(attacker, n) != attacking {
			return false
		}
		*killer = move
		return true
	}
	return (r.Legal(*killer) && works(*killer) || slices.ContainsFunc(r.moves(), works)) == attacking
}

// sequelRule is a rule that rules out moves by a fixed reply.
type sequelRule struct {
	exclude func(*Choice, Move)
	// holds reports whether the rule's claim is true once the chooser's move and the reply are played.
	holds func(r *referee, chooser puzzle.Colour) bool
}

var sequelRules = map[string]sequelRule{
	"answer": {(*Choice).excludeAnswered, func(r *referee, chooser puzzle.Colour) bool { return r.wins(chooser.Other(), 1) }},
	"block":  {(*Choice).excludeBlocked, func(r *referee, chooser puzzle.Colour) bool { return !r.wins(chooser, 1) }},
	"parry":  {(*Choice).excludeParried, func(r *referee, chooser puzzle.Colour) bool { return !r.wins(chooser, 2) }},
}

// refutes reports whether a reply to a move does what a rule says.
func (rule sequelRule) refutes(r *referee, move, reply Move) bool {
	chooser := r.ToMove()
	defer r.Undo(r.Play(move))
	if reply == (Move{}) {
		return r.ToMove() == chooser && rule.holds(r, chooser)
	}
	if r.ToMove() == chooser || !r.Legal(reply) {
		return false
	}
	if r.CanWinNow() {
		return true
	}
	defer r.Undo(r.Play(reply))
	return rule.holds(r, chooser)
}

// check offers a rule some replies, and holds a sample of the moves that each rules out
// against the referee. It returns the size of the sample.
func (rule sequelRule) check(source testpos.Source, b *Board, c *Choice, sample int) (checked int, err error) {
	r := &referee{Board: b}
	moves := r.moves()
	undo := b.Play(moves[source.IntN(len(moves))])
	replies := r.moves()
	source.Shuffle(len(replies), func(i, j int) { replies[i], replies[j] = replies[j], replies[i] })
	b.Undo(undo)
	replies[0] = Move{}
	for _, reply := range replies {
		c.Defend(b, 3)
		before := c.left
		if rule.exclude(c, reply); c.left == before {
			continue
		}
		for _, i := range source.Perm(len(moves)) {
			if move := moves[i]; before.meets(c.term(move)) && !c.Allows(move) && source.IntN(4) == 0 {
				if checked++; !rule.refutes(r, move, reply) {
					return checked, fmt.Errorf("%v\t%v", b.Export(move), replyName(b, reply))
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
func replyName(b *Board, reply Move) string {
	switch {
	case reply == Move{}:
		return "none"
	case reply.From == 0:
		return b.Export(reply).String()
	}
	return fmt.Sprintf("%v-%v", b.Name(reply.From), b.Name(reply.To))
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
					source, b, c, checked := testpos.NewSource(8), new(Board), new(Choice), 0
					for range testpos.Rounds(24) {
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
