package analyze

import "github.com/fivefive-puzzles/fivefive/puzzle"

// view is an image of a position, with the way there and back.
type view struct {
	image    puzzle.Position
	symmetry puzzle.Symmetry
	origin   puzzle.Cell // the cell that cropping, after the symmetry, made a1
}

// canonicalView returns the cropped image whose notation is least, which is the
// same for every image of a position.
func canonicalView(p puzzle.Position) view {
	var best view
	least := ""
	for _, symmetry := range p.Symmetries() {
		image, origin := symmetry.Position(p).Crop()
		if text := image.String(); least == "" || text < least {
			best, least = view{image, symmetry, origin}, text
		}
	}
	return best
}

func (v view) move(move puzzle.Move) puzzle.Move {
	return shift(v.symmetry.Move(move), puzzle.Cell{Col: -v.origin.Col, Row: -v.origin.Row})
}

func (v view) moveBack(move puzzle.Move) puzzle.Move {
	back := v.symmetry // a mirror with any turn is a reflection, and undoes itself
	if !back.Mirror {
		back.Turns = 4 - back.Turns
	}
	return back.Move(shift(move, v.origin))
}

func shift(move puzzle.Move, by puzzle.Cell) puzzle.Move {
	move.From, move.To = move.From.Add(by), move.To.Add(by)
	return move
}
