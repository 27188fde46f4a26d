package puzzle

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Play returns the position after the given moves. The error for an illegal move
// names the rule that it breaks. Cells keep their names from move to move.
func (p Position) Play(moves ...Move) (Position, error) {
	for i, move := range moves {
		if err := p.CheckMove(move); err != nil && len(moves) > 1 {
			return Position{}, locale.Error("rule.illegal-in-list", "number", i+1, "move", move, "cause", err)
		} else if err != nil {
			return Position{}, locale.Error("rule.illegal", "move", move, "cause", err)
		}
		p = p.after(move, p.mayLeaveLoneTile())
	}
	return p, nil
}

// Successors yields each legal move, in the order of [Position.Moves], with the
// position that it leads to.
func (p Position) Successors() iter.Seq2[Move, Position] {
	return func(yield func(Move, Position) bool) {
		mayLeave := p.mayLeaveLoneTile()
		for _, move := range p.Moves() {
			if !yield(move, p.after(move, mayLeave)) {
				return
			}
		}
	}
}

// mayLeaveLoneTile reports whether the owner of a tile that the next move cuts off alone would move next.
func (p *Position) mayLeaveLoneTile() bool {
	return !p.Placing() && p.rules.LoneTile == LoneTileNow && !p.Split()
}

// after plays a move that is known to be legal.
func (p Position) after(move Move, mayLeaveLoneTile bool) Position {
	mover := p.toMove
	p.finished = p.apply(move)
	p.toMove = mover.Other()
	if mayLeaveLoneTile && move.Lifts() && !p.finished {
		if lone := p.stranded(); lone.size() == 1 {
			p.toMove = p.tiles[lone.first()].colour
		}
	}
	return p
}

// apply changes the tiles as a legal move does, and reports whether that completes a line.
func (p *Position) apply(move Move) bool {
	tile := placedOf(Tile{move.To, p.toMove, move.Strokes})
	if i := p.find(move.From); i >= 0 {
		if lifted := p.remove(i); move.Lifts() {
			tile.strokes = lifted.strokes
		}
	}
	p.insert(tile)
	_, _, length := p.lineThrough(tile)
	return length > 0
}

// CheckMove returns the rule that a move breaks, or nil if it is legal.
func (p Position) CheckMove(move Move) error {
	switch {
	case p.finished:
		return ErrFinished
	case move.Strokes > allStrokes:
		return locale.Error("rule.no-such-strokes")
	case p.rules.Variant == Simple && move.Strokes != 0:
		return locale.Error("rule.simple-strokes")
	case p.Placing():
		return p.checkPlacement(move)
	}
	i := p.find(move.From)
	switch {
	case i < 0 && !move.Lifts():
		return locale.Error("rule.must-move")
	case i < 0:
		return locale.Error("rule.no-tile", "cell", move.From)
	case p.tiles[i].colour != p.toMove:
		return locale.Error("rule.not-yours", "cell", move.From, "owner", p.toMove.Other().name(), "player", p.toMove.name())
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
		return locale.Error("rule.must-lay", "player", p.toMove.name())
	case p.find(move.To) >= 0:
		return locale.Error("rule.lay-on-taken", "cell", move.To)
	case p.count == 0 && move.To != Cell{}:
		return locale.Error("rule.first-tile")
	case p.count > 0 && p.touching(move.To) == 0:
		return locale.Error("rule.must-touch")
	case p.rules.Variant == Advanced && move.Strokes == 0:
		return locale.Error("rule.lay-strokes", "move", Lay(move.To, p.waysToLay()[0]))
	case !slices.Contains(p.waysToLay(), move.Strokes):
		return locale.Error("rule.not-in-hand", "player", p.toMove.name(), "strokes", move.Strokes)
	}
	return nil
}

// checkShape tests what a move or a turn of a tile must meet whatever the groups are.
func (p *Position) checkShape(move Move, tile placed) error {
	turned := tile.strokes.Turned()
	switch {
	case move.Lifts() && move.Strokes != 0:
		return locale.Error("rule.move-or-turn")
	case move.Lifts() && p.find(move.To) >= 0:
		return locale.Error("rule.taken", "cell", move.To)
	case move.Lifts():
		return nil
	case p.rules.Variant == Simple || move.Strokes == 0:
		return locale.Error("rule.must-leave")
	case turned == tile.strokes || move.Strokes == tile.strokes:
		return locale.Error("rule.idle-turn")
	case move.Strokes != turned:
		return locale.Error("rule.wrong-turn", "cell", move.From, "strokes", turned)
	}
	return nil
}

// checkAgainst tests a move of tile i when the given group is the main one.
func (p *Position) checkAgainst(main group, move Move, i int) error {
	movable, mayTurn := p.movable(main)
	if !movable.has(i) || !move.Lifts() && !mayTurn {
		return locale.Error("rule.stranded", "player", p.toMove.name(), "cell", p.tiles[movable.first()].cell())
	}
	if move.Lifts() && p.touching(move.To)&main&^(1<<i) == 0 {
		return locale.Error("rule.main-group")
	}
	return nil
}

// touching returns the tiles that touch a cell.
func (p *Position) touching(cell Cell) group {
	var tiles group
	for i := 0; i < int(p.count) && int(p.tiles[i].row) <= cell.Row+1; i++ {
		if p.tiles[i].cell().Touches(cell) {
			tiles |= 1 << i
		}
	}
	return tiles
}
