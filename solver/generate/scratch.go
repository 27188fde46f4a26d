package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// scratch is a table under change. It may break the rules until position tests it.
type scratch struct {
	*rand.Rand
	from  puzzle.Position
	mover puzzle.Colour
	tiles []puzzle.Tile
	table *tactics.Table
}

func newScratch(random *rand.Rand, p puzzle.Position) *scratch {
	return &scratch{random, p, p.ToMove(), p.Tiles(), tactics.Of(p)}
}

// position returns the table and the player to move, if that is a new, valid, unfinished one.
func (s *scratch) position() (puzzle.Position, bool) {
	p, err := s.from.Rules().Position(s.mover, s.tiles)
	_, finished := p.Winner()
	return p, err == nil && !finished && p != s.from
}

// mutate makes one small random change, most often to a tile that has no part in
// the mover's lines.
func (s *scratch) mutate() {
	advanced := s.from.Variant() == puzzle.Advanced
	switch draw := s.IntN(10); {
	case !s.from.Placing() && s.IntN(10) < 3:
		s.hang(s.remove(s.idleTile()), s.IntN(8) == 0)
	case draw < 2 && s.from.Placing():
		s.addOrRemove()
	case draw < 5 && advanced:
		s.reface(s.idleTile())
	case draw < 6:
		s.swap(s.idleTile(), s.IntN(len(s.tiles)))
	default:
		s.add(s.remove(s.idleTile()))
	}
}

// spoil puts an idle tile in the way of a move: on one of the mover's lines through its cell.
func (s *scratch) spoil(move puzzle.Move) {
	i, j := s.anyTile(s.mover.Other()), s.anyTile(s.mover.Other())
	if _, blocked := s.weigh(j, s.mover); blocked == 0 {
		i = j
	}
	tile := s.remove(i)
	var windows []tactics.Window
	for w := range tactics.Through(move.To) {
		if count, open := s.table.Count(w, s.mover); open && count >= 2 {
			windows = append(windows, w)
		}
	}
	if len(windows) > 0 {
		if cell := windows[s.IntN(len(windows))].Cells()[s.IntN(tactics.Length)]; !s.table.Taken(cell) {
			tile.Cell = cell
		}
	}
	s.put(tile)
}

// idleTile returns the one of two random tiles that matters less to the mover's lines.
func (s *scratch) idleTile() int {
	i, j := s.IntN(len(s.tiles)), s.IntN(len(s.tiles))
	if s.part(j) < s.part(i) {
		return j
	}
	return i
}

// part weighs the mover's lines that a tile belongs to.
func (s *scratch) part(i int) int {
	extended, _ := s.weigh(i, s.mover)
	return extended
}

// weigh weighs the lines of a player that a tile extends, and those that it blocks.
func (s *scratch) weigh(i int, player puzzle.Colour) (extended, blocked int) {
	s.table.Lift(s.tiles[i].Cell)
	defer s.table.Put(s.tiles[i])
	return s.table.Weigh(s.tiles[i], player)
}

// hang lays a tile where it touches just one other, which is then pinned or can strand
// it; or, if loose, where it is stranded already. Once all tiles are down it is this
// that keeps one tile from serving as well as another.
func (s *scratch) hang(tile puzzle.Tile, loose bool) puzzle.Cell {
	for range hangTries {
		tile.Cell = emptyCellBy(s.Rand, s.table, s.tiles)
		wanted := 1
		if loose {
			tile.Cell, wanted = tile.Cell.Add(puzzle.Cell{Col: s.IntN(3) - 1, Row: s.IntN(3) - 1}), 0
		}
		if !s.table.Taken(tile.Cell) && s.touching(tile.Cell) == wanted && s.fits(tile.Cell) {
			s.put(tile)
			return tile.Cell
		}
	}
	return s.drop(tile)
}

// drop lays a tile on a random cell.
func (s *scratch) drop(tile puzzle.Tile) puzzle.Cell {
	tile.Cell = emptyCellBy(s.Rand, s.table, s.tiles)
	s.put(tile)
	return tile.Cell
}

func (s *scratch) touching(cell puzzle.Cell) (count int) {
	for _, tile := range s.tiles {
		if tile.Cell.Touches(cell) {
			count++
		}
	}
	return count
}

// shiftSource has the tile that a move lifts come from elsewhere, and returns the new move.
// The table after the move stays as it was.
func (s *scratch) shiftSource(move puzzle.Move, loose bool) puzzle.Move {
	tile := s.remove(slices.IndexFunc(s.tiles, func(tile puzzle.Tile) bool { return tile.Cell == move.From }))
	if loose || s.IntN(2) == 0 {
		move.From = s.hang(tile, loose)
	} else {
		move.From = s.drop(tile)
	}
	return move
}

const hangTries = 20

// fits reports whether a tile on the cell would leave the table no wider than is allowed.
func (s *scratch) fits(cell puzzle.Cell) bool {
	return !slices.ContainsFunc(s.tiles, func(tile puzzle.Tile) bool {
		cols, rows := tile.Cell.Col-cell.Col, tile.Cell.Row-cell.Row
		return max(cols, -cols, rows, -rows) >= widestTable
	})
}

func (s *scratch) remove(i int) puzzle.Tile {
	tile := s.tiles[i]
	s.tiles = slices.Delete(s.tiles, i, i+1)
	s.table.Lift(tile.Cell)
	return tile
}

// add lays a tile on the better for its owner of two random cells.
func (s *scratch) add(tile puzzle.Tile) {
	other := tile
	tile.Cell, other.Cell = emptyCellBy(s.Rand, s.table, s.tiles), emptyCellBy(s.Rand, s.table, s.tiles)
	if worth(s.table, other) > worth(s.table, tile) {
		tile = other
	}
	s.put(tile)
}

func (s *scratch) put(tile puzzle.Tile) {
	s.tiles = append(s.tiles, tile)
	s.table.Put(tile)
}

func (s *scratch) swap(i, j int) {
	s.tiles[i].Cell, s.tiles[j].Cell = s.tiles[j].Cell, s.tiles[i].Cell
	s.redraw(i)
	s.redraw(j)
}

// redraw has the table show a tile that has changed.
func (s *scratch) redraw(i int) {
	s.table.Lift(s.tiles[i].Cell)
	s.table.Put(s.tiles[i])
}

// reface turns a tile, or exchanges it for one in its owner's hand.
func (s *scratch) reface(i int) {
	tile := &s.tiles[i]
	if hand := s.from.Hand(tile.Colour); len(hand) > 0 && s.IntN(3) > 0 {
		tile.Strokes = eitherWay(s.Rand, hand[s.IntN(len(hand))])
	} else {
		tile.Strokes = tile.Strokes.Turned()
	}
	s.redraw(i)
}

// addOrRemove changes the number of tiles by one, in the way that leaves the same player to move.
func (s *scratch) addOrRemove() {
	next, last := s.mover, s.mover.Other()
	if len(s.tiles)%2 == 0 { // the mover started, so one more tile means that the opponent did
		next, last = last, next
	}
	if hand := s.from.Hand(next); len(hand) > 0 && s.IntN(2) == 0 {
		s.add(puzzle.Tile{Colour: next, Strokes: eitherWay(s.Rand, hand[s.IntN(len(hand))])})
		return
	}
	if len(s.tiles) > fewestTiles {
		s.remove(s.anyTile(last))
	}
}

// anyTile returns a random tile of a colour that is on the table.
func (s *scratch) anyTile(colour puzzle.Colour) int {
	for {
		if i := s.IntN(len(s.tiles)); s.tiles[i].Colour == colour {
			return i
		}
	}
}

// busyTile returns the one of two random tiles of a colour that does more to a player's lines, for or against.
func (s *scratch) busyTile(colour, player puzzle.Colour) int {
	weight := func(i int) int {
		extended, blocked := s.weigh(i, player)
		return extended + blocked
	}
	i, j := s.anyTile(colour), s.anyTile(colour)
	if weight(j) > weight(i) {
		return j
	}
	return i
}

// takeBack undoes a move that may have brought a tile to its cell, and returns that
// move; the tile's owner is then to move.
func (s *scratch) takeBack(i int) puzzle.Move {
	tile := s.remove(i)
	s.mover = tile.Colour
	if s.from.Placing() {
		return puzzle.Lay(tile.Cell, tile.Strokes)
	}
	from := tile
	if from.Strokes = tile.Strokes.Turned(); from.Strokes != tile.Strokes && s.IntN(6) == 0 {
		s.put(from)
		return puzzle.Lay(tile.Cell, tile.Strokes)
	}
	// It is likely to have come from between the groups.
	from = tile
	if stranded := s.from.Stranded(); len(stranded) > 0 && s.IntN(4) > 0 {
		for range hangTries {
			if from.Cell = emptyCellBy(s.Rand, s.table, s.tiles); from.Cell.Touches(stranded[0].Cell) && s.touching(from.Cell) > 1 {
				s.put(from)
				return puzzle.Move{From: from.Cell, To: tile.Cell}
			}
		}
	}
	return puzzle.Move{From: s.drop(tile), To: tile.Cell}
}
