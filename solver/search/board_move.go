package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// Move is a move on a board. A tile from hand has no From, and shows Strokes. A tile
// on the table goes From one cell To another, or is turned if the two are the same.
type Move struct {
	From, To Cell
	Strokes  puzzle.Strokes
}

// Undo takes a move back.
type Undo struct {
	state
	tile    Tile
	from    Cell
	strokes puzzle.Strokes
}

// Legal reports whether a move, perhaps from another position, can be played here.
func (b *Board) Legal(move Move) bool {
	if Owned(b.toMove)&^b.down != 0 {
		reachable := b.Touching(move.To) != 0 || b.down == 0 && move.To == b.cellOf(puzzle.Cell{})
		return move.From == 0 && reachable && b.On(move.To) == 0 && b.ways[b.toMove]>>move.Strokes&1 != 0
	}
	tile := b.On(move.From) & Owned(b.toMove)
	if tile == 0 || move.To != move.From && b.On(move.To) != 0 {
		return false
	}
	var buffer GroupBuffer
	for _, main := range b.Mains(&buffer) {
		movable, mayTurn := Movable(b.toMove, main)
		if move.To == move.From {
			if mayTurn && tile&b.Turnable() != 0 {
				return true
			}
		} else if (tile & movable).ThatReach(b.Touching(move.To)&main) != 0 {
			return true
		}
	}
	return false
}

// Play makes a legal move that does not complete a line.
func (b *Board) Play(move Move) Undo {
	undo := b.apply(b.toMove, move)
	b.toMove = b.toMove.Other()
	switch {
	case move.From == 0:
		b.main = b.down
	case move.From != move.To:
		b.findMain()
		if stranded := b.down &^ b.main; !b.Alternates() && undo.main == b.down && stranded != 0 && !stranded.Several() {
			b.toMove = stranded.First().Colour()
		}
	}
	return undo
}

// Suppose changes the tiles as a player's move would, if they have that tile to play and
// its cell is empty. It heeds neither the turn nor the groups, and until the move is
// undone only the tiles and the windows may be asked about.
func (b *Board) Suppose(player puzzle.Colour, move Move) (undo Undo, possible bool) {
	if Owned(player)&^b.down != 0 {
		possible = move.From == 0 && b.ways[player]>>move.Strokes&1 != 0 && b.On(move.To) == 0
	} else if tile := b.On(move.From) & Owned(player); move.From == move.To {
		possible = tile&b.Turnable() != 0
	} else {
		possible = tile != 0 && b.On(move.To) == 0
	}
	if possible {
		undo = b.apply(player, move)
	}
	return undo, possible
}

func (b *Board) apply(player puzzle.Colour, move Move) Undo {
	undo := Undo{state: b.state, from: move.From}
	if move.From == 0 {
		undo.tile, undo.strokes = b.NextInHand(player), move.Strokes
		b.changeHand(player, move.Strokes, -1)
		b.put(undo.tile, move.To, move.Strokes)
		return undo
	}
	undo.tile = b.On(move.From).First()
	undo.strokes = b.strokes[undo.tile]
	b.lift(undo.tile)
	if move.From == move.To {
		b.put(undo.tile, move.To, undo.strokes.Turned())
	} else {
		b.put(undo.tile, move.To, undo.strokes)
	}
	return undo
}

// Undo takes back the last move played.
func (b *Board) Undo(undo Undo) {
	b.lift(undo.tile)
	if undo.from == 0 {
		b.changeHand(undo.tile.Colour(), undo.strokes, +1)
	} else {
		b.put(undo.tile, undo.from, undo.strokes)
	}
	b.state = undo.state
}
