package puzzle

import "slices"

// Moves returns every legal move once, in a fixed order. A finished game has none.
func (p Position) Moves() []Move {
	return p.moves(func(Cell) bool { return true })
}

// WinningMoves returns the legal moves that complete a line.
func (p Position) WinningMoves() []Move {
	if !p.mayHoldFour() {
		return nil
	}
	// Lifting a tile completes nothing, so only a cell with the rest of a line
	// already round it can be the destination of a win.
	candidates := p.moves(func(to Cell) bool {
		return slices.ContainsFunc(directions[:], func(along direction) bool { return p.spans(to, p.toMove, along) })
	})
	return slices.DeleteFunc(candidates, func(move Move) bool { return !p.after(move).finished })
}

// moves returns the legal moves whose destination is wanted.
func (p *Position) moves(wanted func(to Cell) bool) []Move {
	switch {
	case p.finished:
		return nil
	case p.Placing():
		return p.placements(wanted)
	}
	var moves []Move
	picks := p.groups().largest()
	for _, main := range picks.all[:picks.count] {
		earlier := moves
		for _, move := range p.movesTo(main, wanted) {
			if !slices.Contains(earlier, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func (p *Position) placements(wanted func(to Cell) bool) []Move {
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
	var ways []Strokes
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
func (p *Position) movesTo(main group, wanted func(to Cell) bool) []Move {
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
		if turned := tile.strokes.Turned(); mayTurn && turned != tile.strokes && wanted(tile.cell()) {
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

// landings returns the wanted empty cells that touch a group.
func (p *Position) landings(main group, wanted func(Cell) bool) []landing {
	landings := make([]landing, 0, 48)
	for i, tile := range p.tiles[:p.count] {
		if !main.has(i) {
			continue
		}
		for _, step := range around {
			cell := tile.cell().Add(step)
			if p.find(cell) >= 0 {
				continue
			}
			if known := slices.IndexFunc(landings, func(l landing) bool { return l.cell == cell }); known >= 0 {
				landings[known].touches |= 1 << i
			} else {
				landings = append(landings, landing{cell, 1 << i})
			}
		}
	}
	return slices.DeleteFunc(landings, func(l landing) bool { return !wanted(l.cell) })
}
