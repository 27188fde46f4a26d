package generate

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// objective says what the search climbs towards, beside a sound puzzle. The zero value
// asks for nothing more. A weight is what the full lack of a quality costs, on a
// scale where a cook costs [cookCost].
type objective struct {
	// economy takes off every pair of tiles that the puzzle can do without.
	economy bool
	// eitherReading wants the same puzzle under both readings of the lone-tile rule.
	eitherReading bool
	// surprise weighs how likely the shallow players are to play the key. A negative
	// weight asks for a key that they do play.
	surprise int
	// temptation weighs the lack of tries that look better than the key, and of one
	// among them that fails to a single defence.
	temptation int
	// compactness weighs a table that is wide, thin, or split from the start.
	compactness int
}

// good is the objective of every hunt for a puzzle to print.
var good = objective{economy: true, eitherReading: true, surprise: 240, temptation: 60, compactness: 40}

const (
	cookCost    = 100
	dualCost    = 150
	triesWanted = 3 // cells that look better than the key; more add nothing
	snugSpan    = 6 // rows or columns that cost nothing
)

// lookCost is the part of the cost that needs no solver.
func (o objective) lookCost(p puzzle.Position, seen tactics.Findings) int {
	found, untried := int(100*seen[tactics.Plain].Chance), 0 // the likeliest beginner counts twice
	for _, player := range seen {
		found += int(100 * player.Chance)
		untried += triesWanted - min(player.Before, triesWanted)
	}
	const alwaysFound = 100 * (tactics.Players + 1)
	if o.surprise < 0 {
		found -= alwaysFound
	}
	cols, rows := p.Size()
	sprawl := 2*(max(cols-snugSpan, 0)+max(rows-snugSpan, 0)+len(p.Stranded())) + max(thinness(p), 0)
	return o.surprise*found/alwaysFound + (o.temptation-o.nearMissCost())*untried/(triesWanted*tactics.Players) + o.compactness*sprawl/12
}

// nearMissCost is the cost of having no try that fails to a single defence.
func (o objective) nearMissCost() int { return o.temptation / 3 }

// thinness is how many pairs of touching tiles a table lacks, against one from a plain game.
func thinness(p puzzle.Position) int {
	tiles := p.Tiles()
	lacking := 2*len(tiles) - 6
	for i, tile := range tiles {
		lacking -= touching(tiles[:i], tile.Cell)
	}
	return lacking
}

// span returns the greater side of a table.
func span(p puzzle.Position) int {
	cols, rows := p.Size()
	return max(cols, rows)
}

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
			for _, q := range j.removals(p) {
				sound, seen := stands[q]
				if !seen {
					sound = j.stands(q, d.key)
					if stands[q] = sound; sound && !strip(q) {
						return false
					}
				}
				lean = lean && !sound
			}
			return j.Err == nil && (!lean || yield(p))
		}
		strip(d.Position)
	}
}

// removals returns each valid position that has a pair of tiles less or, for a composer, one tile.
func (j *judge) removals(p puzzle.Position) (smaller []puzzle.Position) {
	if !p.Placing() {
		return nil
	}
	remove := func(gone ...puzzle.Tile) {
		if q, ok := changed(p, gone); ok {
			smaller = append(smaller, q)
		}
	}
	tiles := j.loose(p)
	for i, first := range tiles {
		for _, second := range tiles[:i] {
			if first.Colour != second.Colour {
				remove(first, second)
			}
		}
		if j.composed {
			remove(first)
		}
	}
	return smaller
}

// keptOf returns the tiles that may not be changed, and loose the others.
func (j *judge) keptOf(p puzzle.Position) []puzzle.Tile { return without(p.Tiles(), j.loose(p)) }

func (j *judge) loose(p puzzle.Position) []puzzle.Tile {
	return slices.DeleteFunc(p.Tiles(), func(tile puzzle.Tile) bool { return slices.Contains(j.kept, tile.Cell) })
}

// stands reports whether p is a sound puzzle with this key, under its own reading.
func (j *judge) stands(p puzzle.Position, key puzzle.Move) bool {
	own := *j
	own.eitherReading = false
	isCook := func(move puzzle.Move) bool { return move != key && own.isCook(p, move) }
	if !own.solves(p, key, j.n) || own.tooShort(p) || slices.ContainsFunc(j.suspects, isCook) {
		return false
	}
	_, unique := own.solutions(p, 1)
	return unique && j.check(p).Sound()
}

// changed returns a position less some tiles and with others, if that is valid and unfinished.
func changed(p puzzle.Position, gone []puzzle.Tile, added ...puzzle.Tile) (puzzle.Position, bool) {
	q, err := p.Rules().Position(p.ToMove(), append(without(p.Tiles(), gone), added...))
	return q, err == nil && !q.Finished()
}
