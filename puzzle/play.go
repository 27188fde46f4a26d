package puzzle

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Play returns the position after the given moves. The error for an illegal move
// names the rule that it breaks. Cells keep their names from move to move.
func (p Position) Play(moves ...Move) (Position, error) {
	for i, move := range moves {
		if err := p.checkMove(move); err != nil {
			if len(moves) > 1 {
				return Position{}, fmt.Errorf("move %d, %v, is illegal: %w", i+1, move, err)
			}
			return Position{}, fmt.Errorf("%v is illegal: %w", move, err)
		}
		p = p.after(move)
	}
	return p, nil
}

// Successors yields each legal move, in the order of [Position.Moves], with the
// position that it leads to.
func (p Position) Successors() iter.Seq2[Move, Position] {
	return func(yield func(Move, Position) bool) {
		for _, move := range p.Moves() {
			if !yield(move, p.after(move)) {
				return
			}
		}
	}
}

// after plays a move that is known to be legal.
func (p Position) after(move Move) Position {
	mover := p.toMove
	mayStrand := move.Lifts() && p.rules.LoneTile == LoneTileNow && p.groups().count == 1
	p.finished = p.inLine(p.apply(move))
	p.toMove = mover.Other()
	if mayStrand && !p.finished {
		if lone := p.loneTile(); lone >= 0 {
			p.toMove = p.tiles[lone].colour
		}
	}
	return p
}

// apply changes the tiles as a legal move does, and returns the tile that was played.
func (p *Position) apply(move Move) placed {
	tile := placedOf(Tile{move.To, p.toMove, move.Strokes})
	if i := p.find(move.From); i >= 0 {
		if lifted := p.remove(i); move.Lifts() {
			tile.strokes = lifted.strokes
		}
	}
	p.insert(tile)
	return tile
}

// checkMove returns the rule that a move breaks, or nil if it is legal.
func (p *Position) checkMove(move Move) error {
	switch {
	case p.finished:
		return ErrFinished
	case move.Strokes > allStrokes:
		return errors.New("there are no such strokes")
	case p.rules.Variant == Simple && move.Strokes != 0:
		return errors.New("tiles have no strokes under the simple rule")
	case p.Placing():
		return p.checkPlacement(move)
	}
	i := p.find(move.From)
	switch {
	case i < 0 && !move.Lifts():
		return errors.New("both hands are empty, so a tile must be moved, as in c3-d4")
	case i < 0:
		return fmt.Errorf("there is no tile on %v", move.From)
	case p.tiles[i].colour != p.toMove:
		return fmt.Errorf("the tile on %v is %s's, and %s is to move", move.From, p.toMove.Other().name(), p.toMove.name())
	}
	if err := p.checkShape(move, p.tiles[i]); err != nil {
		return err
	}
	var err error
	picks := p.groups().largest()
	for _, main := range picks.all[:picks.count] {
		if err = p.checkAgainst(main, move, i); err == nil {
			break
		}
	}
	return err
}

func (p *Position) checkPlacement(move Move) error {
	switch {
	case move.Lifts():
		return fmt.Errorf("%s still has a tile in hand, and must lay one", p.toMove.name())
	case p.find(move.To) >= 0:
		return fmt.Errorf("%v is taken, and a tile in hand must be laid on an empty cell", move.To)
	case p.count == 0 && move.To != Cell{}:
		return errors.New("the very first tile goes on a1")
	case p.count > 0 && p.touching(move.To) == 0:
		return errors.New("a new tile must touch a tile on the table")
	case p.rules.Variant == Advanced && move.Strokes == 0:
		return fmt.Errorf("a tile is laid with its strokes under the advanced rule, as in %v=%v", move.To, p.waysToLay()[0])
	case !slices.Contains(p.waysToLay(), move.Strokes):
		return fmt.Errorf("%s has no tile %v in hand", p.toMove.name(), move.Strokes)
	}
	return nil
}

// checkShape tests what a move or a turn of a tile must meet whatever the groups are.
func (p *Position) checkShape(move Move, tile placed) error {
	turned := tile.strokes.Turned()
	switch {
	case move.Lifts() && move.Strokes != 0:
		return errors.New("a tile is moved or turned, not both")
	case move.Lifts() && p.find(move.To) >= 0:
		return fmt.Errorf("%v is taken", move.To)
	case move.Lifts():
		return nil
	case p.rules.Variant == Simple || move.Strokes == 0:
		return errors.New("both hands are empty, so a tile must go to a different cell, as in c3-d4")
	case turned == tile.strokes || move.Strokes == tile.strokes:
		return errors.New("a turn must change the tile's strokes")
	case move.Strokes != turned:
		return fmt.Errorf("the tile on %v shows %v when turned", move.From, turned)
	}
	return nil
}

// checkAgainst tests a move of tile i when the given group is the main one.
func (p *Position) checkAgainst(main group, move Move, i int) error {
	movable, mayTurn := p.movable(main)
	if !movable.has(i) || !move.Lifts() && !mayTurn {
		return fmt.Errorf("%s has a stranded tile, on %v, and must move a stranded tile",
			p.toMove.name(), p.tiles[movable.first()].cell())
	}
	if move.Lifts() && p.touching(move.To)&main&^(1<<i) == 0 {
		return errors.New("the tile must touch another tile of the main group")
	}
	return nil
}

// touching returns the tiles that touch a cell.
func (p *Position) touching(cell Cell) group {
	var tiles group
	for i := range p.count {
		if p.tiles[i].cell().Touches(cell) {
			tiles |= 1 << i
		}
	}
	return tiles
}
