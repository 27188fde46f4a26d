package puzzle

import (
	"crypto/sha256"
	"encoding/base32"
)

// Symmetry is a way to see the same puzzle afresh: first an optional mirror, left
// to right about column a, then quarter turns clockwise about a1, a shift, and an
// optional exchange of colours. The zero value changes nothing.
type Symmetry struct {
	Mirror   bool
	Turns    int
	Shift    Cell
	Exchange bool
}

// Cell returns the image of a cell.
func (s Symmetry) Cell(cell Cell) Cell {
	if s.Mirror {
		cell.Col = -cell.Col
	}
	for range s.Turns & 3 {
		cell = Cell{-cell.Row, cell.Col}
	}
	return cell.Add(s.Shift)
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry {
	back := Symmetry{Mirror: s.Mirror, Turns: s.Turns, Exchange: s.Exchange}
	if !s.Mirror { // a mirror with any turn is a reflection, and undoes itself
		back.Turns = 4 - s.Turns
	}
	back.Shift = back.Cell(s.Shift.times(-1))
	return back
}

func (s Symmetry) strokes(strokes Strokes) Strokes {
	if s.Mirror {
		strokes = strokes.mirrored()
	}
	if s.Turns&1 != 0 {
		strokes = strokes.Turned()
	}
	return strokes
}

// Colour returns the image of a player.
func (s Symmetry) Colour(colour Colour) Colour {
	if s.Exchange {
		return colour.Other()
	}
	return colour
}

// Move returns the image of a move.
func (s Symmetry) Move(move Move) Move {
	return Move{s.Cell(move.From), s.Cell(move.To), s.strokes(move.Strokes)}
}

// Moves returns the images of some moves.
func (s Symmetry) Moves(moves []Move) (images []Move) {
	for _, move := range moves {
		images = append(images, s.Move(move))
	}
	return images
}

// Position returns the image of a position. A mirror also mirrors the tile set.
func (s Symmetry) Position(p Position) Position {
	image := Position{rules: p.rules, toMove: s.Colour(p.toMove), finished: p.finished}
	if s.Mirror && p.rules.TileSet != (TileSet{}) {
		image.rules.TileSet = p.rules.TileSet.mirrored()
	}
	for _, tile := range p.tiles[:p.count] {
		image.insert(placedOf(Tile{s.Cell(tile.cell()), s.Colour(tile.colour), s.strokes(tile.strokes)}))
	}
	return image
}

// Symmetries returns the symmetries whose images are played with the position's
// own tile set: all sixteen, or the eight with no mirror if the mirrored tile set
// is a different one. The first changes nothing.
func (p Position) Symmetries() []Symmetry {
	count := 16
	if p.rules.TileSet.mirrored() != p.rules.TileSet {
		count = 8
	}
	all := make([]Symmetry, count)
	for i := range all {
		all[i] = Symmetry{Mirror: i&8 != 0, Turns: i & 3, Exchange: i&4 != 0}
	}
	return all
}

// Canonical returns the symmetry whose image of the position has Blue to move, is cropped, and has
// the least notation. Every image of a position has the same canonical one, so a choice that is
// made there does not depend on how the table is turned.
func (p Position) Canonical() (best Symmetry) {
	least := ""
	for _, symmetry := range p.Symmetries() {
		if symmetry.Colour(p.toMove) != Blue {
			continue
		}
		image, origin := symmetry.Position(p).Crop()
		if text := image.String(); least == "" || text < least {
			symmetry.Shift = origin.times(-1)
			best, least = symmetry, text
		}
	}
	return best
}

// idLetters is Crockford's base 32, which leaves out letters that look like others.
var idLetters = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

// idLength letters hold 60 bits: among a million puzzles, the odds that any two
// different ones share an id are under one in two million.
const idLength = 12

// ID returns a short name that depends only on the position and its tile set, up
// to shift and [Position.Symmetries].
//
// Stored puzzles hold ids, so the method is frozen: to the canonical image in notation add a
// space and the tile set, unless it is the standard one; hash with SHA-256; keep twelve letters.
func (p Position) ID() string {
	least := p.Canonical().Position(p).String()
	if p.rules.TileSet != (TileSet{}) {
		least += " " + p.rules.TileSet.String()
	}
	sum := sha256.Sum256([]byte(least))
	return idLetters.EncodeToString(sum[:10])[:idLength]
}
