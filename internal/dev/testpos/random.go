package testpos

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Source makes positions from a seed.
type Source struct{ *rand.Rand }

// NewSource returns the source for a seed.
func NewSource(seed uint64) Source { return Source{rand.New(rand.NewPCG(seed, 55))} }

// Variant returns either variant.
func (s Source) Variant() puzzle.Variant { return puzzle.Variant(s.IntN(2)) }

// TileSet returns the standard set two times in three, and else nine random faces.
func (s Source) TileSet() puzzle.TileSet {
	if s.IntN(3) > 0 {
		return puzzle.TileSet{}
	}
	var faces []string
	for range puzzle.TilesEach {
		faces = append(faces, puzzle.Strokes(1+s.IntN(15)).String())
	}
	return must(puzzle.ParseTileSet(strings.Join(faces, ",")))
}

// Game returns the unfinished position after a random game of the given number of
// moves. Players like to extend rows, and mostly avoid leaving a win in 1, so that
// deeper wins are common.
func (s Source) Game(variant puzzle.Variant, faces puzzle.TileSet, moves int) puzzle.Position {
	for {
		p := must(puzzle.Rules{Variant: variant, TileSet: faces}.Position(puzzle.Colour(s.IntN(2)), nil))
		going := true
		for i := 0; i < moves && going; i++ {
			p, going = s.step(p)
		}
		if going {
			return p
		}
	}
}

func (s Source) step(p puzzle.Position) (best puzzle.Position, found bool) {
	moves, bestScore := p.Moves(), 0
	for try := 0; try < 3 || bestScore < safe && try < 40; try++ {
		move := moves[s.IntN(len(moves))]
		next, err := p.Play(move)
		if err != nil || next.Finished() {
			continue
		}
		score := 1 + friends(next, move.To)
		if !next.CanWinNow() {
			score += safe
		}
		if score > bestScore {
			best, bestScore, found = next, score, true
		}
	}
	return best, found
}

// safe is the score of a move that leaves no win in 1.
const safe = 100

// friends counts the tiles within two steps of a cell that could share a line with its tile.
func friends(p puzzle.Position, cell puzzle.Cell) int {
	tile, _ := p.At(cell)
	count := 0
	for i, step := range puzzle.Directions {
		for _, n := range []int{-2, -1, 1, 2} {
			other, found := p.At(cell.Add(puzzle.Cell{Col: n * step.Col, Row: n * step.Row}))
			if found && (other.Strokes&tile.Strokes&(1<<i) != 0 || tile.Strokes == 0 && other.Colour == tile.Colour) {
				count++
			}
		}
	}
	return count
}

// Scattered returns an unfinished position with all 18 tiles dropped near each
// other in short rows, so that split tables, ties and lone tiles are common.
func (s Source) Scattered(variant puzzle.Variant, faces puzzle.TileSet) puzzle.Position {
	for {
		p := must(puzzle.Rules{Variant: variant, TileSet: faces}.Position(puzzle.Colour(s.IntN(2)), s.scatter(variant, faces)))
		if !p.Finished() {
			return p
		}
	}
}

func (s Source) scatter(variant puzzle.Variant, faces puzzle.TileSet) []puzzle.Tile {
	side := 6 + s.IntN(7)
	taken := map[puzzle.Cell]bool{}
	var tiles []puzzle.Tile
	var cell, step puzzle.Cell
	for colour := range puzzle.Colour(2) {
		for _, i := range s.Perm(puzzle.TilesEach) {
			for cell = cell.Add(step); taken[cell] || len(tiles) == 0 || s.IntN(3) == 0; {
				cell = puzzle.Cell{Col: s.IntN(side), Row: s.IntN(side)}
				step = puzzle.Cell{Col: s.IntN(3) - 1, Row: s.IntN(3) - 1}
				if !taken[cell] {
					break
				}
			}
			taken[cell] = true
			tile := puzzle.Tile{Cell: cell, Colour: colour}
			if variant == puzzle.Advanced {
				if tile.Strokes = faces.Faces()[i]; s.IntN(2) == 0 {
					tile.Strokes = tile.Strokes.Turned()
				}
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// Rules returns either variant, any tile set and either reading.
func (s Source) Rules() puzzle.Rules {
	return puzzle.Rules{Variant: s.Variant(), TileSet: s.TileSet(), LoneTile: puzzle.LoneTile(s.IntN(2))}
}

// Position returns a position of any kind: either variant, any tile set, from a
// game in either phase or scattered.
func (s Source) Position() puzzle.Position {
	variant, faces := s.Variant(), s.TileSet()
	if s.IntN(3) == 0 {
		return s.Scattered(variant, faces)
	}
	return s.Game(variant, faces, 4+s.IntN(24))
}

// Rounds returns how many positions a property test should try: the usual number,
// times FIVEFIVE_EFFORT if that is set.
func Rounds(usual int) int {
	if effort, err := strconv.Atoi(os.Getenv("FIVEFIVE_EFFORT")); err == nil && effort > 1 {
		return usual * effort
	}
	return usual
}
