package encode

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// step is one move: a piece, and the slot in which it lands. Either both are constants,
// or both are variables. The rules are stated once, for both kinds.
type step struct {
	before, after *table
	pieces        []piece // exactly one is chosen
	landed        *slot
}

// piece is what a move does, apart from where: it lays a tile, lifts one or turns one.
type piece struct {
	chosen sat.Lit
	from   int // the slot that is lifted or turned, or -1
	turns  bool
	way    puzzle.Strokes // of a tile that is laid
}

// pieces returns all that a player may be able to do.
func (t *table) pieces(player puzzle.Colour) (pieces []piece) {
	switch {
	case t.placing() && !t.advanced():
		return []piece{{from: -1}}
	case t.placing():
		for _, way := range t.hands[player].ways() {
			pieces = append(pieces, piece{from: -1, way: way})
		}
		return pieces
	}
	for i := range t.slots {
		if s := &t.slots[i]; s.colour == player && s.there != sat.False {
			if pieces = append(pieces, piece{from: i}); t.changes(s) != sat.False {
				pieces = append(pieces, piece{from: i, turns: true})
			}
		}
	}
	return pieces
}

// pieceOf returns the piece of a move, whose tile is in hand or in a fixed slot.
func (t *table) pieceOf(move puzzle.Move) piece {
	if t.placing() {
		return piece{from: -1, way: move.Strokes}
	}
	return piece{from: t.fixedOn(move.From), turns: !move.Lifts()}
}

// changes returns the gate that a turn changes a tile's strokes.
func (t *table) changes(s *slot) sat.Lit {
	var differ [4]sat.Lit
	for d := range differ {
		differ[d] = t.And(s.strokes[d], s.strokes[d^1].Not())
	}
	return t.Or(differ[:]...)
}

// targets returns the cells on which a player's next move may end.
func (t *table) targets(player puzzle.Colour) (cells []puzzle.Cell) {
	if t.down == 0 {
		return []puzzle.Cell{{}}
	}
	wider := box{t.box.corner.Add(around[0]), t.box.width + 2, t.box.height + 2}
	seen := make([]bool, wider.width*wider.height)
	add := func(c puzzle.Cell) {
		if i := wider.index(c); !seen[i] {
			seen[i] = true
			if s := t.sureOn(c); s == nil || s.colour == player && !t.placing() && t.changes(s) != sat.False {
				cells = append(cells, c)
			}
		}
	}
	for i := range t.slots {
		if s := &t.slots[i]; s.there != sat.False {
			for _, c := range s.cells() {
				add(c)
				for _, step := range around {
					add(c.Add(step))
				}
			}
		}
	}
	return cells
}

// fix plays a fixed move. A tile that it lifts or turns must be in a fixed slot.
func (t *table) fix(player puzzle.Colour, move puzzle.Move) *step {
	only := t.pieceOf(move)
	only.chosen = sat.True
	return t.play([]piece{only}, slot{colour: player, cell: move.To})
}

// vary plays a move that is one of some pieces on one of some cells, with a new variable
// for each. A piece and a cell are chosen if the guard is true.
func (t *table) vary(player puzzle.Colour, pieces []piece, cells []puzzle.Cell, guard sat.Lit) *step {
	chosen, is := make([]sat.Lit, len(pieces)), make([]sat.Lit, len(cells))
	for i := range pieces {
		if chosen[i] = sat.True; len(pieces) > 1 {
			chosen[i] = t.Var()
		}
		pieces[i].chosen = chosen[i]
	}
	for i := range is {
		is[i] = t.Var()
	}
	to := newPlace(t.Formula, cells, is)
	t.AtMostOne(chosen)
	t.AtMostOne(to.cols)
	t.AtMostOne(to.rows)
	t.Add(append(chosen, guard.Not())...)
	t.Add(append(is, guard.Not())...)
	return t.play(pieces, slot{colour: player, place: to})
}

// play works out the table after a move.
func (t *table) play(pieces []piece, landed slot) *step {
	next := *t
	next.slots = append(make([]slot, 0, len(t.slots)+1), t.slots...)
	shows := make([]sat.Lit, len(pieces))
	for d := range landed.strokes {
		for i, p := range pieces {
			switch {
			case p.from < 0:
				shows[i] = sat.Constant(p.way&along[d] != 0)
			case p.turns:
				shows[i] = t.slots[p.from].strokes[d^1]
			default:
				shows[i] = t.slots[p.from].strokes[d]
			}
			shows[i] = t.And(shows[i], p.chosen)
		}
		landed.strokes[d] = t.Or(t.Or(shows...), sat.Constant(!t.advanced()))
	}
	if t.placing() {
		next.down++
		next.hands[landed.colour] = t.hands[landed.colour].without(t.Formula, pieces)
	} else {
		next.whole = false
		for _, p := range pieces {
			next.slots[p.from].there = t.And(next.slots[p.from].there, p.chosen.Not())
		}
		if landed.place != nil {
			next.lifts++
		}
	}
	if gone := t.fixedOn(landed.cell); landed.place == nil && gone >= 0 {
		next.slots[gone].there = sat.False
	}
	landed.there = sat.True
	next.slots, next.box = append(next.slots, landed), t.box.with(landed.cells()...)
	return &step{t, next.indexed(), pieces, &next.slots[len(t.slots)]}
}

// legal returns the gate that the move is legal if the main group is one of some picks.
// With no picks it leaves out the rules that speak of the main group.
func (s *step) legal(picks []pick) sat.Lit {
	t := s.before
	var rules, turning []sat.Lit
	for _, p := range s.pieces {
		possible := sat.True
		switch {
		case p.turns:
			from := &t.slots[p.from]
			stays := []sat.Lit{from.there, t.changes(from)}
			for _, c := range from.cells() {
				stays = append(stays, t.Or(from.on(c).Not(), s.landed.on(c)))
			}
			possible, turning = t.And(stays...), append(turning, p.chosen)
		case p.from >= 0:
			possible = t.slots[p.from].there
		case t.advanced():
			possible = t.hands[s.landed.colour].shows(t.Formula, func(way puzzle.Strokes) bool { return way == p.way })
		}
		rules = append(rules, t.Or(p.chosen.Not(), possible))
	}
	turns, all := t.Or(turning...), t.all()
	for _, c := range s.landed.cells() {
		rules = append(rules, t.Or(s.landed.on(c).Not(), turns, t.holds(c, all).Not()))
	}
	if picks == nil {
		picks = []pick{{sat.True, all}}
	}
	under := make([]sat.Lit, len(picks))
	for i, pick := range picks {
		under[i] = t.And(pick.allowed, s.legalUnder(pick.main, turns))
	}
	return t.And(append(rules, t.Or(under...))...)
}

// legalUnder returns the gate that the move meets the rules about the main group: a
// stranded tile goes first, and a tile lands beside another tile of the main group.
func (s *step) legalUnder(main []sat.Lit, turns sat.Lit) sat.Lit {
	t := s.before
	if t.down == 0 {
		return s.landed.on(puzzle.Cell{})
	}
	home, others := t.home(s.landed.colour, main), slices.Clone(main)
	rules := []sat.Lit{t.Or(turns.Not(), home)}
	for _, p := range s.pieces {
		if p.from >= 0 && !p.turns {
			rules = append(rules, t.Or(p.chosen.Not(), home, main[p.from].Not()))
			others[p.from] = t.And(main[p.from], p.chosen.Not())
		}
	}
	for _, c := range s.landed.cells() {
		rules = append(rules, t.Or(s.landed.on(c).Not(), turns, t.beside(c, others)))
	}
	return t.And(rules...)
}

// again returns the gate that the player moves twice in a row, if the move does not win.
// Unless it is exact, it may be true too often.
func (s *step) again(exact bool) sat.Lit {
	if s.before.placing() || s.before.rules.LoneTile != puzzle.LoneTileNow {
		return sat.False
	}
	alone := s.after.alone(s.landed.colour)
	if alone == sat.False || !exact {
		return alone
	}
	return s.after.And(alone, s.before.oneGroup(), s.after.oneStranded())
}

// is returns the gate that a variable move is the given one, whose tile is in hand or in a fixed slot.
func (s *step) is(move puzzle.Move) sat.Lit {
	wanted := s.before.pieceOf(move)
	for _, p := range s.pieces {
		if wanted.chosen = p.chosen; wanted == p {
			return s.before.And(p.chosen, s.landed.on(move.To))
		}
	}
	return sat.False
}

// move reads a variable move off the model. It is played in p.
func (s *step) move(p puzzle.Position) puzzle.Move {
	t := s.before
	chosen := s.pieces[slices.IndexFunc(s.pieces, func(p piece) bool { return t.Value(p.chosen) })]
	to := t.cellOf(s.landed)
	switch {
	case chosen.from < 0:
		return puzzle.Lay(to, chosen.way)
	case chosen.turns:
		tile, _ := p.At(to)
		return puzzle.Lay(to, tile.Strokes.Turned())
	}
	return puzzle.Move{From: t.cellOf(&t.slots[chosen.from]), To: to}
}

func (t *table) cellOf(s *slot) puzzle.Cell {
	cells := s.cells()
	return cells[slices.IndexFunc(cells, func(c puzzle.Cell) bool { return t.Value(s.on(c)) })]
}
