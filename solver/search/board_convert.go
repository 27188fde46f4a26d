package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// EveryStroke is what tiles show on a board under the simple rule.
const EveryStroke = puzzle.Horizontal | puzzle.Vertical | puzzle.Down | puzzle.Up

// Name returns a cell in the coordinates of the position that was loaded.
func (b *Board) Name(cell Cell) puzzle.Cell {
	return b.origin.Add(puzzle.Cell{Col: int(cell % side), Row: int(cell / side)})
}

// Export returns a move that is legal here in the terms of package puzzle.
func (b *Board) Export(move Move) puzzle.Move {
	switch move.From {
	case 0:
		return puzzle.Lay(b.Name(move.To), b.shown(move.Strokes))
	case move.To:
		return puzzle.Lay(b.Name(move.To), b.strokes[b.On(move.To).First()].Turned())
	}
	return puzzle.Move{From: b.Name(move.From), To: b.Name(move.To)}
}

// Import is the reverse of Export.
func (b *Board) Import(move puzzle.Move) Move {
	if b.Placing() {
		return Move{To: b.cellOf(move.To), Strokes: b.strokesOf(move.Strokes)}
	}
	return Move{From: b.cellOf(move.From), To: b.cellOf(move.To)}
}

// Position returns the board as a position.
func (b *Board) Position() (puzzle.Position, error) {
	var tiles []puzzle.Tile
	for tile := range b.down.All() {
		tiles = append(tiles, puzzle.Tile{Cell: b.Name(b.cell[tile]), Colour: tile.Colour(), Strokes: b.shown(b.strokes[tile])})
	}
	return b.rules.Position(b.toMove, tiles)
}

func (b *Board) cellOf(cell puzzle.Cell) Cell {
	return Cell((cell.Row-b.origin.Row)*side + cell.Col - b.origin.Col)
}

func (b *Board) strokesOf(shown puzzle.Strokes) puzzle.Strokes {
	if b.advanced {
		return shown
	}
	return EveryStroke
}

func (b *Board) shown(strokes puzzle.Strokes) puzzle.Strokes {
	if b.advanced {
		return strokes
	}
	return 0
}
