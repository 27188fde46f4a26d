package tactics

import "github.com/fivefive-puzzles/fivefive/puzzle"

// View is one way to look at a table: a symmetry, and then a shift.
type View struct {
	symmetry puzzle.Symmetry
	shift    puzzle.Cell
}

// CanonicalView returns the view in which a position is cropped and has the least
// notation. Every image of the position looks the same in its own canonical view, so
// a choice made there does not depend on how the table is turned.
func CanonicalView(p puzzle.Position) View {
	var best View
	least := ""
	for _, symmetry := range p.Symmetries() {
		if symmetry.Exchange != (p.ToMove() == puzzle.Green) {
			continue // the least notation has Blue to move
		}
		image, origin := symmetry.Position(p).Crop()
		if text := image.String(); least == "" || text < least {
			best, least = View{symmetry, opposite(origin)}, text
		}
	}
	return best
}

// Inverse returns the view that undoes v.
func (v View) Inverse() View {
	back := v.symmetry // a mirror with any turn is a reflection, and undoes itself
	if !back.Mirror {
		back.Turns = 4 - back.Turns
	}
	return View{back, opposite(back.Cell(v.shift))}
}

// Position returns the image of a position.
func (v View) Position(p puzzle.Position) puzzle.Position {
	return v.symmetry.Position(p).Shift(v.shift)
}

// Colour returns the image of a player.
func (v View) Colour(player puzzle.Colour) puzzle.Colour {
	if v.symmetry.Exchange {
		return player.Other()
	}
	return player
}

// Moves returns the images of some moves.
func (v View) Moves(moves []puzzle.Move) []puzzle.Move {
	images := make([]puzzle.Move, len(moves))
	for i, move := range moves {
		move = v.symmetry.Move(move)
		images[i] = puzzle.Move{From: move.From.Add(v.shift), To: move.To.Add(v.shift), Strokes: move.Strokes}
	}
	return images
}

func opposite(cell puzzle.Cell) puzzle.Cell { return puzzle.Cell{Col: -cell.Col, Row: -cell.Row} }
