package puzzle

import (
	"cmp"
	"context"
	"slices"
)

// Moves returns every legal move once, in a fixed order. A finished game has none.
func (p Position) Moves() []Move { return p.moves(nil) }

// WinningMoves returns the legal moves that complete a line.
func (p Position) WinningMoves() []Move {
	return slices.DeleteFunc(p.movesToGaps(), func(move Move) bool { return !p.completes(move) })
}

// DirectThreats returns the moves with which the player who is not to move would complete a line,
// if the other could pass.
func (p Position) DirectThreats() []Move {
	p.toMove = p.toMove.Other()
	return p.WinningMoves()
}

// CanWinNow reports whether some legal move completes a line.
func (p Position) CanWinNow() bool { return slices.ContainsFunc(p.movesToGaps(), p.completes) }

func (p *Position) movesToGaps() []Move {
	if gaps := p.gaps(); gaps != nil {
		return p.moves(gaps)
	}
	return nil
}

func (p Position) completes(move Move) bool { return p.apply(move) }

// moves returns the legal moves that end on one of the wanted cells, or if that is nil, all.
func (p *Position) moves(wanted []Cell) []Move {
	switch {
	case p.finished:
		return nil
	case p.Placing() && p.owned(p.toMove).size() < TilesEach: // after a pass, one hand may be empty before the other
		return p.placements(wanted)
	}
	picks := p.groups().largest()
	moves := p.movesTo(picks.all[0], wanted)
	for _, main := range picks.all[1:picks.count] {
		earlier := moves
		for _, move := range p.movesTo(main, wanted) {
			if !slices.Contains(earlier, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func (p *Position) placements(wanted []Cell) []Move {
	cells := []landing{{}} // the very first tile goes on a1
	if p.count > 0 {
		cells = p.landings(group(1)<<p.count-1, wanted)
	}
	ways := p.waysToLay()
	moves := make([]Move, 0, len(cells)*len(ways))
	for _, to := range cells {
		for _, strokes := range ways {
			moves = append(moves, Lay(to.cell, strokes))
		}
	}
	return moves
}

// waysToLay returns the different strokes that the mover can show with a tile from hand.
func (p *Position) waysToLay() []Strokes {
	if p.rules.Variant == Simple {
		return []Strokes{0}
	}
	ways := make([]Strokes, 0, allStrokes)
	for _, face := range p.Hand(p.toMove) {
		for _, strokes := range [...]Strokes{face, face.Turned()} {
			if !slices.Contains(ways, strokes) {
				ways = append(ways, strokes)
			}
		}
	}
	return ways
}

// movesTo returns the moves that are legal when the given group is the main one.
func (p *Position) movesTo(main group, wanted []Cell) []Move {
	movable, mayTurn := p.movable(main)
	landings := p.landings(main, wanted)
	moves := make([]Move, 0, movable.size()*(len(landings)+1))
	for i, tile := range p.tiles {
		if !movable.has(i) {
			continue
		}
		for _, to := range landings {
			if to.touches&^(1<<i) != 0 {
				moves = append(moves, Move{From: tile.cell(), To: to.cell})
			}
		}
		if turned := tile.strokes.Turned(); mayTurn && turned != tile.strokes && (wanted == nil || slices.Contains(wanted, tile.cell())) {
			moves = append(moves, Lay(tile.cell(), turned))
		}
	}
	return moves
}

// movable returns the tiles that the mover may lift, and whether they may turn one instead.
func (p *Position) movable(main group) (tiles group, mayTurn bool) {
	own := p.owned(p.toMove)
	if stranded := own &^ main; stranded != 0 {
		return stranded, false
	}
	return own, true
}

// landing is an empty cell, and the tiles of the main group that it touches.
type landing struct {
	cell    Cell
	touches group
}

// landings returns the wanted empty cells that touch a group, or if that is nil, all.
func (p *Position) landings(main group, wanted []Cell) []landing {
	landings := make([]landing, 0, cmp.Or(len(wanted), 3*allTiles))
	for _, cell := range wanted {
		if touches := p.touching(cell) & main; touches != 0 && p.find(cell) < 0 {
			landings = append(landings, landing{cell, touches})
		}
	}
	for left := main; wanted == nil && left != 0; left &= left - 1 {
		for _, step := range around {
			if cell := p.tiles[left.first()].cell().Add(step); p.find(cell) < 0 {
				if touches := p.touching(cell) & main; touches.first() == left.first() { // each cell once
					landings = append(landings, landing{cell, touches})
				}
			}
		}
	}
	return landings
}

// Perft counts the sequences of exactly depth legal moves. A win ends a sequence,
// so it counts only as the last move. It stops with the context's error when the
// context ends.
func (p Position) Perft(ctx context.Context, depth int) (int64, error) {
	switch {
	case depth <= 0:
		return 1, nil
	case depth == 1:
		return int64(len(p.Moves())), nil
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	var total int64
	for _, next := range p.Successors() {
		count, err := next.Perft(ctx, depth-1)
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
