package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// everyStroke is what tiles show on a board under the simple rule.
const everyStroke = puzzle.Horizontal | puzzle.Vertical | puzzle.Down | puzzle.Up

// name returns a cell in the coordinates of the position that was loaded.
func (b *board) name(cell cellID) puzzle.Cell {
	return b.origin.Add(puzzle.Cell{Col: int(cell % side), Row: int(cell / side)})
}

// exportMove returns a move that is legal here in the families of package puzzle.
func (b *board) exportMove(move boardMove) puzzle.Move {
	switch move.From {
	case 0:
		return puzzle.Lay(b.name(move.To), b.shown(move.Strokes))
	case move.To:
		return puzzle.Lay(b.name(move.To), b.strokes[b.tileOn(move.To).first()].Turned())
	}
	return puzzle.Move{From: b.name(move.From), To: b.name(move.To)}
}

// importMove is the reverse of exportMove.
func (b *board) importMove(move puzzle.Move) boardMove {
	if b.isPlacing() {
		return boardMove{To: b.cellNamed(move.To), Strokes: b.strokesShown(move.Strokes)}
	}
	return boardMove{From: b.cellNamed(move.From), To: b.cellNamed(move.To)}
}

func (b *board) cellNamed(cell puzzle.Cell) cellID {
	return cellID((cell.Row-b.origin.Row)*side + cell.Col - b.origin.Col)
}

func (b *board) strokesShown(shown puzzle.Strokes) puzzle.Strokes {
	if b.advanced {
		return shown
	}
	return everyStroke
}

func (b *board) shown(strokes puzzle.Strokes) puzzle.Strokes {
	if b.advanced {
		return strokes
	}
	return 0
}
