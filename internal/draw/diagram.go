package draw

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Frame is a rectangle of cells.
type Frame struct {
	TopLeft    puzzle.Cell
	Cols, Rows int
}

// Around returns the frame that holds a position's tiles, with a margin of empty
// cells all round. It depends on the tiles alone, so it gives no key away.
func Around(p puzzle.Position, margin int) Frame {
	first, _ := p.Bounds()
	cols, rows := p.Size()
	return Frame{first.Sub(puzzle.Cell{Col: margin, Row: margin}), cols + 2*margin, rows + 2*margin}
}

// Cell returns the cell in a column and a row of the frame, counted from 0.
func (f Frame) Cell(col, row int) puzzle.Cell {
	return f.TopLeft.Add(puzzle.Cell{Col: col, Row: row})
}

// Holding returns the least frame that holds both the frame and a cell.
func (f Frame) Holding(cell puzzle.Cell) Frame {
	last := f.Cell(f.Cols-1, f.Rows-1)
	first := puzzle.Cell{Col: min(f.TopLeft.Col, cell.Col), Row: min(f.TopLeft.Row, cell.Row)}
	return Frame{first, max(last.Col, cell.Col) - first.Col + 1, max(last.Row, cell.Row) - first.Row + 1}
}

// Diagram is what a drawing of a position shows.
type Diagram struct {
	Position puzzle.Position
	Frame    Frame
	// Stranded holds the cells of the tiles outside the main group.
	Stranded []puzzle.Cell
	// Line holds the cells of the winning line, from one end to the other.
	Line []puzzle.Cell
	// Bands holds the runs of cells that an explanation names, each from one end to the other.
	Bands [][]puzzle.Cell
	// Marked holds cells to draw the eye to, such as those of the last move.
	Marked []puzzle.Cell
	// Labels holds a few ASCII characters for some cells, such as a move's value or its
	// number. They are written on an empty cell, or with its tile.
	Labels map[puzzle.Cell]string
	// Lifted holds the tiles that have been moved away, on the cells that they left.
	Lifted []puzzle.Tile
}

// New returns the diagram of a position with a margin of one cell, which is enough
// to give every playable cell its coordinates.
func New(p puzzle.Position) Diagram {
	return Diagram{Position: p, Frame: Around(p, 1), Line: p.Line(), Stranded: Stranded(p)}
}

// Stranded returns the cells of the tiles outside the main group, while the game goes on.
func Stranded(p puzzle.Position) (cells []puzzle.Cell) {
	if !p.Finished() {
		for _, tile := range p.Stranded() {
			cells = append(cells, tile.Cell)
		}
	}
	return cells
}

// WithMoves returns the diagram with the cells that moves left and reached marked.
func (d Diagram) WithMoves(moves ...puzzle.Move) Diagram {
	d.Marked = slices.Clone(d.Marked)
	for _, move := range moves {
		d.Marked = append(d.Marked, move.From, move.To)
	}
	return d
}

// WithLabel returns the diagram with a label on each of some cells, which its frame
// grows to hold. A text with labels is for people, and cannot be read back.
func (d Diagram) WithLabel(label string, cells ...puzzle.Cell) Diagram {
	labels := map[puzzle.Cell]string{}
	maps.Copy(labels, d.Labels)
	for _, cell := range cells {
		labels[cell], d.Frame = label, d.Frame.Holding(cell)
	}
	d.Labels = labels
	return d
}

// Numbered returns the diagram of the table after some moves, with no margin. The cell
// that a move reached, and the one that it left, bear the number that [Moves] gives it. A tile
// that is turned later bears both.
func Numbered(p puzzle.Position, moves []puzzle.Move) (Diagram, error) {
	end, err := p.Play(moves...)
	if err != nil {
		return Diagram{}, err
	}
	d := New(end)
	d.Frame = Around(end, 0)
	attacker, number := p.ToMove(), 0
	for _, move := range moves {
		if p.ToMove() == attacker {
			number++
		}
		label := strconv.Itoa(number)
		if _, turned := p.At(move.To); turned && d.Labels[move.To] != "" {
			label = d.Labels[move.To] + "," + label
		}
		d = d.WithLabel(label, move.From, move.To)
		d.Lifted = slices.DeleteFunc(d.Lifted, func(tile puzzle.Tile) bool { return tile.Cell == move.To })
		if tile, _ := p.At(move.From); move.Lifts() {
			d.Lifted = append(d.Lifted, tile)
		}
		p, _ = p.Play(move) // the whole line is legal
	}
	return d, nil
}

// Moves writes moves from a position, numbering those of the player to move:
// "1. c6 f3 2. c5 c2 3. c7". A double move takes two numbers when it is the
// attacker's ("1. a1-c3 2. b1-d4"), and none when it is the defender's.
func Moves(p puzzle.Position, moves []puzzle.Move) string {
	return MovesFrom(p, p.ToMove(), 0, moves)
}

// MovesFrom is Moves for play that goes on after the attacker has made
// some moves. If the defender is to move, it starts like "1… f3 2. c5".
func MovesFrom(p puzzle.Position, attacker puzzle.Colour, played int, moves []puzzle.Move) string {
	return strings.Join(NumberedMoves(p, attacker, played, moves), " ")
}

// NumberedMoves returns what MovesFrom writes in pieces, each a number with its moves, for
// text that is to be wrapped. The moves must be legal.
func NumberedMoves(p puzzle.Position, attacker puzzle.Colour, played int, moves []puzzle.Move) (turns []string) {
	for _, move := range moves {
		switch {
		case p.ToMove() == attacker:
			played++
			turns = append(turns, strconv.Itoa(played)+". "+move.String())
		case len(turns) == 0:
			turns = append(turns, strconv.Itoa(max(played, 1))+"… "+move.String())
		default:
			turns[len(turns)-1] += " " + move.String()
		}
		p, _ = p.Play(move)
	}
	return turns
}
