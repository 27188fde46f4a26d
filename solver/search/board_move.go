package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// boardMove is a move on a board. A tile from hand has no From, and shows Strokes. A tile
// on the table goes From one cell To another, or is turned if the two are the same.
type boardMove struct {
	From, To cellID
	Strokes  puzzle.Strokes
}

// undoLog holds what is needed to take a move back.
type undoLog struct {
	state
	tile    tileID
	from    cellID
	strokes puzzle.Strokes
}

// isLegal reports whether a move, perhaps from another position, can be played here.
func (b *board) isLegal(move boardMove) bool {
	if owned(b.toMove)&^b.down != 0 {
		reachable := b.touching(move.To) != 0 || b.down == 0 && move.To == b.cellNamed(puzzle.Cell{})
		return move.From == 0 && reachable && b.tileOn(move.To) == 0 && b.ways[b.toMove]>>move.Strokes&1 != 0
	}
	tile := b.tileOn(move.From) & owned(b.toMove)
	if tile == 0 || move.To != move.From && b.tileOn(move.To) != 0 {
		return false
	}
	var buffer groupBuffer
	for _, main := range b.mainGroups(&buffer) {
		movable, mayTurn := movableBy(b.toMove, main)
		if move.To == move.From {
			if mayTurn && tile&b.turnable() != 0 {
				return true
			}
		} else if (tile & movable).thatReach(b.touching(move.To)&main) != 0 {
			return true
		}
	}
	return false
}

// play makes a legal move that does not complete a line.
func (b *board) play(move boardMove) undoLog {
	undo := b.apply(b.toMove, move)
	b.toMove = b.toMove.Other()
	switch {
	case move.From == 0:
		b.main = b.down
	case move.From != move.To:
		b.findMain()
		if stranded := b.down &^ b.main; !b.alternates() && undo.main == b.down && stranded != 0 && !stranded.several() {
			b.toMove = stranded.first().colour()
		}
	}
	return undo
}

// suppose changes the tiles as a player's move would, if they have that tile to play and
// its cell is empty. It heeds neither the turn nor the groups, and until the move is
// undone only the tiles and the windows may be asked about.
func (b *board) suppose(player puzzle.Colour, move boardMove) (undo undoLog, possible bool) {
	if owned(player)&^b.down != 0 {
		possible = move.From == 0 && b.ways[player]>>move.Strokes&1 != 0 && b.tileOn(move.To) == 0
	} else if tile := b.tileOn(move.From) & owned(player); move.From == move.To {
		possible = tile&b.turnable() != 0
	} else {
		possible = tile != 0 && b.tileOn(move.To) == 0
	}
	if possible {
		undo = b.apply(player, move)
	}
	return undo, possible
}

func (b *board) apply(player puzzle.Colour, move boardMove) undoLog {
	b.work++
	undo := undoLog{state: b.state, from: move.From}
	if move.From == 0 {
		undo.tile, undo.strokes = b.nextInHand(player), move.Strokes
		b.changeHand(player, move.Strokes, -1)
		b.put(undo.tile, move.To, move.Strokes)
		return undo
	}
	undo.tile = b.tileOn(move.From).first()
	undo.strokes = b.strokes[undo.tile]
	b.lift(undo.tile)
	if move.From == move.To {
		b.put(undo.tile, move.To, undo.strokes.Turned())
	} else {
		b.put(undo.tile, move.To, undo.strokes)
	}
	return undo
}

// takeBack takes back the last move played.
func (b *board) takeBack(undo undoLog) {
	b.lift(undo.tile)
	if undo.from == 0 {
		b.changeHand(undo.tile.colour(), undo.strokes, +1)
	} else {
		b.put(undo.tile, undo.from, undo.strokes)
	}
	b.state = undo.state
}
