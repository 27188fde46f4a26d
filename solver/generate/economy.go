package generate

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// stripped yields what is left of a sound puzzle once it has no idle tiles, for each way
// to take them off. Tiles are idle if the puzzle has the same N, key and level without
// them. They go in pairs of a blue and a green one and, for a composer, also singly where
// the same player is then to move. With all tiles down, all are needed.
func (j *judge) stripped(d draft) iter.Seq[puzzle.Position] {
	return func(yield func(puzzle.Position) bool) {
		stands := map[puzzle.Position]bool{}
		var strip func(p puzzle.Position) bool
		strip = func(p puzzle.Position) bool {
			lean := true
			for q := range j.removals(p) {
				sound, seen := stands[q]
				if !seen {
					sound = j.stands(q, d.key)
					if stands[q] = sound; sound && !strip(q) {
						return false
					}
				}
				lean = lean && !sound
			}
			return j.err == nil && (!lean || yield(p))
		}
		strip(d.Position)
	}
}

// removals yields each valid position that has a pair of tiles less or, for a composer, one tile.
func (j *judge) removals(p puzzle.Position) iter.Seq[puzzle.Position] {
	return func(yield func(puzzle.Position) bool) {
		if !p.Placing() {
			return
		}
		tiles := j.free(p)
		var sets [][]puzzle.Tile
		for i, first := range tiles {
			for _, second := range tiles[:i] {
				if first.Colour != second.Colour {
					sets = append(sets, []puzzle.Tile{first, second})
				}
			}
		}
		if j.composed {
			sets = slices.AppendSeq(sets, slices.Chunk(tiles, 1))
		}
		for _, gone := range sets {
			if q, ok := changed(p, gone); ok && !yield(q) {
				return
			}
		}
	}
}

// free returns the tiles that may be changed.
func (j *judge) free(p puzzle.Position) []puzzle.Tile {
	return slices.DeleteFunc(p.Tiles(), func(tile puzzle.Tile) bool { return slices.Contains(j.kept, tile.Cell) })
}

// stands reports whether p is a sound puzzle with this key, under its own reading.
func (j *judge) stands(p puzzle.Position, key puzzle.Move) bool {
	own := j.aim
	own.eitherReading = false
	isCook := func(move puzzle.Move) bool { return move != key && own.isCook(p, move) }
	if !own.solves(p, key, j.n) || own.tooShort(p) || slices.ContainsFunc(j.suspects, isCook) {
		return false
	}
	_, unique := own.solutions(p, 1)
	return unique && j.check(p).Sound()
}

// check holds a position to the aim.
func (a aim) check(p puzzle.Position) (report solver.Report) {
	if a.afford(question(p, a.n)) {
		report, a.err = a.solver.Check(a.ctx, a.claim(p), solver.CheckOptions{Unique: a.level})
	}
	return report
}

// claim returns the puzzle that p is meant to be.
func (a aim) claim(p puzzle.Position) puzzle.Puzzle {
	if a.goal == Save {
		return puzzle.Puzzle{Position: p, SaveIn: a.n}
	}
	return puzzle.Puzzle{Position: p, WinIn: a.n}
}

// changed returns a position less some tiles and with others, if that is valid and unfinished.
func changed(p puzzle.Position, gone []puzzle.Tile, added ...puzzle.Tile) (puzzle.Position, bool) {
	tiles := slices.DeleteFunc(p.Tiles(), func(tile puzzle.Tile) bool { return slices.Contains(gone, tile) })
	q, err := p.Rules().Position(p.ToMove(), append(tiles, added...))
	_, finished := q.Winner()
	return q, err == nil && !finished
}
