package generate

import (
	"math"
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
		tile := s.remove(s.idleTile())
		if hand := s.from.Hand(tile.Colour); len(hand) > 0 && s.IntN(3) > 0 {
			tile.Strokes = s.anyOf(tile.Colour, hand).Strokes
		} else {
			tile.Strokes = tile.Strokes.Turned()
		}
		s.put(tile)
	case draw < 6:
		i, j := s.idleTile(), s.IntN(len(s.tiles))
		s.tiles[i].Cell, s.tiles[j].Cell = s.tiles[j].Cell, s.tiles[i].Cell
		s.table.Put(s.tiles[i])
		s.table.Put(s.tiles[j])
	default:
		s.put(s.bestCell(s.remove(s.idleTile()), 2, s.worth))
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
		if cell := oneOf(s.Rand, windows).Cells()[s.IntN(tactics.Length)]; !s.table.Taken(cell) {
			tile.Cell = cell
		}
	}
	s.put(tile)
}

// idleTile returns the one of two random tiles that matters less to the mover's lines.
func (s *scratch) idleTile() int {
	i, j := s.IntN(len(s.tiles)), s.IntN(len(s.tiles))
	first, _ := s.weigh(i, s.mover)
	if second, _ := s.weigh(j, s.mover); second < first {
		return j
	}
	return i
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
	const tries = 20
	for range tries {
		tile.Cell = s.emptyCell()
		wanted := 1
		if loose {
			tile.Cell, wanted = s.near(tile.Cell), 0
		}
		if !s.table.Taken(tile.Cell) && touching(s.tiles, tile.Cell) == wanted && s.fits(tile.Cell) {
			s.put(tile)
			return tile.Cell
		}
	}
	return s.drop(tile)
}

// drop lays a tile on a random cell.
func (s *scratch) drop(tile puzzle.Tile) puzzle.Cell {
	tile.Cell = s.emptyCell()
	s.put(tile)
	return tile.Cell
}

func touching(tiles []puzzle.Tile, cell puzzle.Cell) int {
	return count(tiles, func(tile puzzle.Tile) bool { return tile.Cell.Touches(cell) })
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

// fits reports whether a tile on the cell would leave the table no wider than is allowed.
func (s *scratch) fits(cell puzzle.Cell) bool {
	return !slices.ContainsFunc(s.tiles, func(tile puzzle.Tile) bool { return tile.Cell.Distance(cell) >= widestTable })
}

func (s *scratch) remove(i int) puzzle.Tile {
	tile := s.tiles[i]
	s.tiles = slices.Delete(s.tiles, i, i+1)
	s.table.Lift(tile.Cell)
	return tile
}

func (s *scratch) put(tile puzzle.Tile) {
	s.tiles = append(s.tiles, tile)
	s.table.Put(tile)
}

// emptyCell returns a random one that touches a tile, if there is any. Cells that touch
// many tiles come more often, which keeps tables compact.
func (s *scratch) emptyCell() puzzle.Cell {
	for len(s.tiles) > 0 {
		if cell := s.near(oneOf(s.Rand, s.tiles).Cell); !s.table.Taken(cell) {
			return cell
		}
	}
	return puzzle.Cell{}
}

// near returns a cell or one of the eight around it.
func (s *scratch) near(cell puzzle.Cell) puzzle.Cell {
	return cell.Add(puzzle.Cell{Col: s.IntN(3) - 1, Row: s.IntN(3) - 1})
}

// bestCell returns a tile on the best of a few random cells.
func (s *scratch) bestCell(tile puzzle.Tile, choices int, worth func(puzzle.Tile) int) (best puzzle.Tile) {
	most := math.MinInt
	for range choices {
		tile.Cell = s.emptyCell()
		if gain := worth(tile); gain > most {
			best, most = tile, gain
		}
	}
	return best
}

// worth is what a tile on an empty cell does for its owner's lines and against the opponent's.
func (s *scratch) worth(tile puzzle.Tile) int {
	const richLine = 50 // the next tile of a longer row of strokes would hand the opponent the win
	extended, blocked := s.table.Weigh(tile, tile.Colour)
	if tile.Strokes != 0 { // lines belong to both players
		return min(extended, richLine) + blocked/2
	}
	_, blocked = s.table.Weigh(tile, tile.Colour.Other())
	return extended + blocked
}

// anyOf returns a random tile of a hand, turned either way.
func (s *scratch) anyOf(colour puzzle.Colour, hand []puzzle.Strokes) puzzle.Tile {
	face := oneOf(s.Rand, hand)
	return puzzle.Tile{Colour: colour, Strokes: oneOf(s.Rand, []puzzle.Strokes{face, face.Turned()})}
}

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// addOrRemove changes the number of tiles by one, in the way that leaves the same player to move.
func (s *scratch) addOrRemove() {
	next, last := s.mover, s.mover.Other()
	if len(s.tiles)%2 == 0 { // the mover started, so one more tile means that the opponent did
		next, last = last, next
	}
	if hand := s.from.Hand(next); len(hand) > 0 && s.IntN(2) == 0 {
		s.put(s.bestCell(s.anyOf(next, hand), 2, s.worth))
	} else if len(s.tiles) > fewestTiles {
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

// takeBack undoes a move that may have brought a tile of a colour to its cell, and returns
// that move. Of two random tiles it takes the one that does more for or against a player's lines.
func (s *scratch) takeBack(colour, player puzzle.Colour) puzzle.Move {
	weight := func(i int) int {
		extended, blocked := s.weigh(i, player)
		return extended + blocked
	}
	tile := s.remove(slices.MaxFunc([]int{s.anyTile(colour), s.anyTile(colour)}, func(i, j int) int { return weight(i) - weight(j) }))
	if s.mover = colour; s.from.Placing() {
		return puzzle.Lay(tile.Cell, tile.Strokes)
	}
	if turned := tile.Strokes.Turned(); turned != tile.Strokes && s.IntN(6) == 0 {
		s.put(puzzle.Tile{Cell: tile.Cell, Colour: colour, Strokes: turned})
		return puzzle.Lay(tile.Cell, tile.Strokes)
	}
	from := s.bestCell(tile, 1, s.worth)
	if stranded := s.from.Stranded(); len(stranded) > 0 && s.IntN(4) > 0 { // it is likely to have come from between the groups
		from = s.bestCell(tile, 20, func(at puzzle.Tile) int { return min(touching(s.tiles, at.Cell), 2) * touching(stranded[:1], at.Cell) })
	}
	s.put(from)
	return puzzle.Move{From: from.Cell, To: tile.Cell}
}
