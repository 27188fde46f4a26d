package analyze

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The tests for the themes of the advanced rule.

func borrowedLine(f *facts) bool {
	end := f.win().After
	run, borrowed := end.Line(), 0
	for _, cell := range run {
		if tile, _ := end.At(cell); tile.Colour != f.attacker() {
			borrowed++
		}
	}
	return 2*borrowed > len(run)
}

// winningStroke returns the stroke that runs along the winning line.
func (f *facts) winningStroke() puzzle.Strokes {
	return tactics.Directions(f.win().Before, f.attacker(), f.win().Move)
}

// inHandShows reports whether a player can lay a tile that shows a stroke.
func inHandShows(p puzzle.Position, player puzzle.Colour, stroke puzzle.Strokes) bool {
	return slices.ContainsFunc(p.Hand(player), func(face puzzle.Strokes) bool { return (face|face.Turned())&stroke != 0 })
}

// missingStroke reports whether the defender, facing a direct threat at their last turn,
// has no tile with which to complete the winning line themselves.
func missingStroke(f *facts) bool {
	if len(f.defence) == 0 {
		return false
	}
	last, stroke := f.defence[len(f.defence)-1], f.winningStroke()
	if len(last.faced) == 0 {
		return false
	}
	if last.Before.Placing() {
		return !inHandShows(last.Before, last.tile.Colour, stroke)
	}
	run := f.win().After.Line()
	return !slices.ContainsFunc(last.Before.Tiles(), func(tile puzzle.Tile) bool {
		return tile.Colour == last.tile.Colour && tile.Strokes&stroke != 0 && !slices.Contains(run, tile.Cell)
	})
}

// usedUpStroke reports whether, before their last turn, the defender lays their last
// tile that can show the winning stroke, while they keep another in hand.
func usedUpStroke(f *facts) bool {
	stroke := f.winningStroke()
	return slices.ContainsFunc(f.defence[:max(len(f.defence)-1, 0)], func(m move) bool {
		player := m.tile.Colour
		return inHandShows(m.Before, player, stroke) && !inHandShows(m.After, player, stroke) && len(m.After.Hand(player)) > 0
	})
}

// keptTile reports whether a tile that the attacker plays later would have looked as good on the key's cell.
func keptTile(f *facts) bool {
	return slices.ContainsFunc(f.sameCell, func(other puzzle.Move) bool {
		return slices.ContainsFunc(f.attack[1:], func(later move) bool {
			if !f.key().Before.Placing() {
				return other.From == later.Move.From && other.From != f.key().Move.From
			}
			return later.Before.Placing() && sameFace(other.Strokes, later.tile.Strokes) && !sameFace(other.Strokes, f.key().tile.Strokes)
		})
	})
}

func sameFace(a, b puzzle.Strokes) bool { return a == b || a == b.Turned() }

// helpingTile reports whether a tile that the defender plays ends up in the winning line.
func helpingTile(f *facts) bool {
	run := f.win().After.Line()
	return slices.ContainsFunc(f.defence, func(m move) bool {
		there, _ := f.win().After.At(m.Move.To)
		return there == m.tile && slices.Contains(run, m.Move.To)
	})
}
