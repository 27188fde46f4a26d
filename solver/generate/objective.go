package generate

import (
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
	cookCost = 100
	dualCost = 150
)

const (
	triesWanted = 3 // cells that look better than the key; more add nothing
	snugSpan    = 6 // rows or columns that cost nothing
)

// lookCost is the part of the cost that needs no solver.
func (o objective) lookCost(p puzzle.Position, seen tactics.Findings) int {
	found, untried := percent(seen[tactics.Plain].Chance), 0 // the likeliest beginner counts twice
	for _, player := range seen {
		found += percent(player.Chance)
		untried += triesWanted - min(player.Before, triesWanted)
	}
	const alwaysFound = 100 * (tactics.Players + 1)
	if o.surprise < 0 {
		found -= alwaysFound
	}
	cols, rows := size(p)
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
		for _, other := range tiles[:i] {
			if tile.Cell.Touches(other.Cell) {
				lacking--
			}
		}
	}
	return lacking
}

func percent(chance float64) int { return int(100 * chance) }

// size returns the numbers of columns and of rows that the tiles cover.
func size(p puzzle.Position) (cols, rows int) {
	topLeft, bottomRight := p.Bounds()
	return bottomRight.Col - topLeft.Col + 1, bottomRight.Row - topLeft.Row + 1
}

// span returns the greater of the two.
func span(p puzzle.Position) int {
	cols, rows := size(p)
	return max(cols, rows)
}
