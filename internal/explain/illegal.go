package explain

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// illegal says which rule a move breaks. The error from package puzzle is in English only.
func (v voice) illegal(p puzzle.Position, move puzzle.Move) string {
	legal := p.Moves()
	rule := v.say("illegal."+brokenRule(p, move, legal), "cell", move.From, "example", legal[0])
	return v.say("move.illegal", "move", move, "rule", rule)
}

// brokenRule names the first part of a move that no legal move shares.
func brokenRule(p puzzle.Position, move puzzle.Move, legal []puzzle.Move) string {
	tile, taken := p.At(move.From)
	switch {
	case p.Variant() == puzzle.Simple && move.Strokes != 0:
		return "strokes"
	case p.Placing() && move.Lifts():
		return "must-lay"
	case len(p.Tiles()) == 0 && move.To != legal[0].To:
		return "first"
	case p.Placing() && !slices.Contains(tactics.Cells(legal), move.To):
		return "touch"
	case p.Placing():
		return "hand"
	case !move.Lifts() && (!taken || move.Strokes == 0):
		return "must-move"
	case !taken || tile.Colour != p.ToMove():
		return "not-own"
	case !slices.ContainsFunc(legal, func(other puzzle.Move) bool { return other.From == move.From }):
		return "stranded"
	case move.Lifts():
		return "land"
	}
	return "turn"
}
