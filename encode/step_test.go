package encode

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// game is some moves of the player to move as variables, with fixed moves of the opponent
// between them, beside the position that one choice of the variables leads to.
type game struct {
	*testing.T
	f       *sat.Formula
	at      *table
	p       puzzle.Position
	chooser puzzle.Colour
}

// watch returns an input that equals a gate, so that a model gives its value.
func (g *game) watch(gate sat.Lit) sat.Lit {
	input := g.f.Var()
	g.f.Add(input.Not(), gate)
	g.f.Add(input, gate.Not())
	return input
}

func (g *game) solve() bool {
	satisfiable, err := g.f.Solve(g.Context(), new(sat.Work))
	if err != nil {
		g.Fatal(err)
	}
	return satisfiable
}

func (g *game) legal(s *step) sat.Lit {
	picks, _ := s.before.picks(true)
	return s.legal(picks)
}

// pin makes a variable move take a given value.
func (g *game) pin(move puzzle.Move) {
	s := g.at.vary(g.chooser, g.at.pieces(g.chooser), g.at.targets(g.chooser), sat.True)
	g.f.Add(g.legal(s))
	g.f.Add(s.landed.on(move.To))
	for _, p := range s.pieces {
		if p.from < 0 && p.way != move.Strokes || p.from >= 0 && p.turns == move.Lifts() {
			g.f.Add(p.chosen.Not())
		} else if p.from >= 0 {
			g.f.Add(p.chosen.Not(), g.at.slots[p.from].on(move.From))
		}
	}
	g.at = s.after
}

// outcome watches all that a step leads to, and returns the check of a model against the rules.
func (g *game) outcome(s *step) func(before, after puzzle.Position) {
	t, player := s.after, s.landed.colour
	line, again, mayAgain := g.watch(t.line(player)), g.watch(s.again(true)), g.watch(s.again(false))
	there, strokes := make([]sat.Lit, len(t.slots)), make([][4]sat.Lit, len(t.slots))
	for i, slot := range t.slots {
		there[i] = g.watch(slot.there)
		for d, stroke := range slot.strokes {
			strokes[i][d] = g.watch(stroke)
		}
	}
	opponent := g.chooser.Other()
	seldom, often := g.watch(t.winsNow(opponent, tooSeldom)), [2]sat.Lit{g.watch(t.winsNow(g.chooser, tooOften)), g.watch(t.winsNow(g.chooser, farTooOften))}
	return func(before, after puzzle.Position) {
		var tiles []puzzle.Tile
		for i := range t.slots {
			if tile := (puzzle.Tile{Colour: t.slots[i].colour}); g.f.Value(there[i]) {
				tile.Cell = t.cellOf(&t.slots[i])
				for d, stroke := range along {
					if t.advanced() && g.f.Value(strokes[i][d]) {
						tile.Strokes |= stroke
					}
				}
				tiles = append(tiles, tile)
			}
		}
		_, won := after.Winner()
		next := player.Other()
		if g.f.Value(again) && !won {
			next = player
		}
		got, err := after.Rules().Position(next, tiles)
		wins := after.CanWinNow()
		switch {
		case err != nil || got != after || g.f.Value(line) != won:
			g.Fatalf("%v leads to %v; the formula gives %v, %v, with a line: %v", before, after, got, err, g.f.Value(line))
		case g.f.Value(again) && !g.f.Value(mayAgain):
			g.Fatalf("%v leads to %v, and the rough gate misses the double move", before, after)
		case won:
		case next == opponent && (g.f.Value(seldom) && !wins || after.Placing() && g.f.Value(seldom) != wins):
			g.Fatalf("in %v the gate of the opponent's win at once is wrong", after)
		case next == g.chooser && wins && (!g.f.Value(often[0]) || !g.f.Value(often[1])):
			g.Fatalf("in %v the gate of the chooser's win at once misses it", after)
		}
	}
}

// models checks that the models of one more variable move are the legal moves, and lead where those do.
func (g *game) models() {
	s := g.at.vary(g.chooser, g.at.pieces(g.chooser), g.at.targets(g.chooser), sat.True)
	g.f.Add(g.legal(s))
	cheap, others := g.at.picks(false)
	rough := g.watch(g.f.And(s.legal(nil), g.f.Or(others, s.legal(cheap))))
	check, left := g.outcome(s), g.p.Moves()
	for g.solve() {
		move := s.move(g.p)
		i := slices.Index(left, move)
		if i < 0 || !g.f.Value(rough) {
			g.Fatalf("in %v, %v is illegal, found twice, or refused by a rough rule", g.p, move)
		}
		after, _ := g.p.Play(move)
		check(g.p, after)
		chosen := s.pieces[slices.IndexFunc(s.pieces, func(p piece) bool { return g.f.Value(p.chosen) })]
		g.f.Add(chosen.chosen.Not(), s.landed.on(move.To).Not())
		left = slices.Delete(left, i, i+1)
	}
	if len(left) > 0 {
		g.Fatalf("in %v, %v have no model", g.p, left)
	}
}

// replies checks some fixed moves, legal or not.
func (g *game) replies(moves []puzzle.Move) {
	var checks []func()
	for _, move := range moves {
		s := g.at.fix(g.chooser.Other(), move)
		cheap, _ := g.at.picks(false)
		legal, surely, outcome := g.watch(g.legal(s)), g.watch(s.legal(cheap)), g.outcome(s)
		checks = append(checks, func() {
			after, err := g.p.Play(move)
			if g.f.Value(legal) != (err == nil) || g.f.Value(surely) && err != nil {
				g.Fatalf("in %v the formula is wrong about %v: %v", g.p, move, err)
			}
			if err == nil {
				outcome(g.p, after)
			}
		})
	}
	if !g.solve() {
		g.Fatalf("the moves that lead to %v have no model", g.p)
	}
	for _, check := range checks {
		check()
	}
}

// proposals returns moves of the player to move that land near the tiles, many of them illegal.
func proposals(source testpos.Source, p puzzle.Position) (moves []puzzle.Move) {
	legal, tiles := p.Moves(), p.Tiles()
	for range 5 {
		move, tile := legal[source.IntN(len(legal))], tiles[source.IntN(len(tiles))]
		moves = append(moves, move)
		move.To = tile.Cell.Add(around[source.IntN(len(around))])
		if p.Placing() {
			move.From = move.To
		} else if move.Strokes = 0; tile.Colour == p.ToMove() {
			moves, move.From = append(moves, puzzle.Lay(tile.Cell, tile.Strokes.Turned())), tile.Cell
		}
		if _, taken := p.At(move.To); !taken {
			moves = append(moves, move)
		}
	}
	return moves
}

func TestMovesAndTheirResultsAreThoseOfTheRules(t *testing.T) {
	source, seen := testpos.NewSource(1), map[string]int{}
	for round := range testpos.Rounds(160) {
		p, rules := source.Position(), source.Rules()
		if round == 0 {
			p = testpos.Position("advanced:b:")
		} else if round%3 > 0 {
			p = source.Odd(testpos.Shape(source.IntN(int(testpos.Shapes))), rules)
		}
		g := &game{T: t, f: new(sat.Formula), p: p, chooser: p.ToMove()}
		g.at = newTable(g.f, p)
		for range round % 5 {
			moves := slices.DeleteFunc(g.p.Moves(), func(move puzzle.Move) bool { return slices.Contains(g.p.WinningMoves(), move) })
			move := moves[source.IntN(len(moves))]
			if g.p.ToMove() == g.chooser {
				g.pin(move)
			} else {
				g.at = g.at.fix(g.chooser.Other(), move).after
			}
			before := g.p
			if g.p, _ = g.p.Play(move); g.p.ToMove() == before.ToMove() {
				seen["a double move"]++
			} else if before.Placing() && !g.p.Placing() {
				seen["the last tile"]++
			}
		}
		if largest := slices.MaxFunc(append(g.p.Groups(), nil), func(a, b []puzzle.Tile) int { return len(a) - len(b) }); len(largest) < half && !g.p.Placing() {
			seen["a small main group"]++
		} else if len(g.p.Groups()) > 1 && len(g.p.Stranded()) == 0 {
			seen["a tie"]++
		}
		if g.p.ToMove() == g.chooser {
			g.models()
		} else {
			g.replies(proposals(source, g.p))
		}
	}
	if len(seen) < 4 {
		t.Errorf("only these kinds were met: %v", seen)
	}
}
