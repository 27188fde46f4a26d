package explain

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// story is a line of play as one player's moves, each with the reply to it. Its facts
// are read off the table, and take no solving.
type story []beat

// beat is a move, with what it does.
type beat struct {
	tactics.Step
	reply turn // the opponent's turn, which may be none or a double move

	bound   cause         // what obliges it to join the main group, unless it ends a double move
	meets   []puzzle.Cell // where the opponent threatened to complete a line, and now cannot
	fours   []row         // the rows that it threatens to complete or, if it wins, completes
	threat  puzzle.Move   // one move that would complete a four
	threes  []row         // the open threes that it makes
	builds  []row         // the rows of later moves that its tile is a part of
	plants  []row         // the four of a later move that a turn of its tile will complete
	stops   []row         // for a key: the opponent's open threes that it blocks
	clears  bool          // whether a later move needs the cell that it leaves
	lone    bool          // whether a later move leaves its tile alone, to move twice
	waits   int           // for a key, if it is a zugzwang: the moves within which it threatens no win
	cutOff  []puzzle.Cell // the opponent's tiles that it strands
	strands []puzzle.Cell // its player's own
}

// tell returns the story of the player to move in p, along some legal moves.
func tell(p puzzle.Position, moves ...puzzle.Move) (s story) {
	steps, _ := tactics.Along(p, moves)
	for _, step := range steps {
		if last := len(s) - 1; step.Before.ToMove() != p.ToMove() {
			s[last].reply = append(s[last].reply, step)
		} else {
			s = append(s, beatOf(step))
		}
	}
	for i := range slices.Backward(s) {
		if s[i].Before.Split() && (i == 0 || !s[i-1].Double()) {
			s[i].bound = bindingOf(s[i].Before).cause
		}
		s[i].lookAhead(s[i+1:])
	}
	return s
}

func beatOf(step tactics.Step) beat {
	b, player := beat{Step: step, bound: unbound}, step.Before.ToMove()
	if step.After.Finished() {
		b.fours = fours(step.Before, player, []puzzle.Move{step.Move})[:1]
		return b
	}
	if threats := step.Threats(); len(threats) > 0 {
		b.threat, b.fours = threats[0], fours(step.After, player, threats)
	}
	b.threes = slices.DeleteFunc(openThrees(step.After, player, step.Move.To), func(three row) bool {
		was, turned := step.Before.At(step.Move.To)
		return turned && tactics.Counts(was, player, three.direction) || runs(b.fours, three.direction)
	})
	if !step.Double() && !step.After.CanWinNow() {
		b.meets = tactics.Cells(step.Before.DirectThreats())
	}
	b.cutOff, b.strands = strandedBy(step, player.Other()), strandedBy(step, player)
	return b
}

// lookAhead finds what the move does for the later ones.
func (b *beat) lookAhead(later story) {
	cell := b.Move.To
	was, turned := b.Before.At(cell)
	for _, next := range later {
		if next.Move.From == cell && next.Move.Lifts() {
			break
		}
		b.lone = b.lone || next.Double() && next.After.Stranded()[0].Cell == cell && !b.Double()
		for _, r := range slices.Concat(next.fours, next.threes) {
			helps := slices.Contains(r.tiles, cell) && next.Move.To != cell && (!turned || !tactics.Counts(was, b.player(), r.direction))
			if helps && !runs(slices.Concat(b.fours, b.builds), r.direction) {
				b.builds = append(b.builds, r)
			}
			if r.byTurning && r.holes[0] == cell && b.plants == nil && !runs(b.fours, r.direction) {
				b.plants = []row{r}
			}
		}
		if next.Move.To == cell {
			break
		}
	}
	// Strokes serve both players, so an open three of them is seldom the point.
	if b.Before.Variant() == puzzle.Advanced && len(b.fours)+len(b.builds)+len(b.plants) > 0 {
		b.threes = nil
	}
	if len(b.fours) > 0 && len(later) > 0 { // beside a four, a three matters only if it is used
		b.threes = those(b.threes, func(three row) bool { return runs(rowsOn(later.rows(), cell), three.direction) })
	}
	b.builds = slices.DeleteFunc(b.builds, func(r row) bool { return runs(b.threes, r.direction) })
	b.clears = b.Move.Lifts() && append(story{*b}, later...).needs(b.Move.From)
}

// stoppedThrees returns the opponent's open threes that a move blocks, under the simple rule.
func stoppedThrees(step tactics.Step) []row {
	var threes []row
	for _, tile := range step.Before.Tiles() {
		if tile.Colour != step.Before.ToMove() && tile.Strokes == 0 {
			threes = append(threes, openThrees(step.Before, tile.Colour, tile.Cell)...)
		}
	}
	return hindered(step, blocking, threes)
}

func runs(rows []row, direction int) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return r.direction == direction })
}

func (b beat) player() puzzle.Colour { return b.Before.ToMove() }

// makes reports whether the move's tile is one of a four that has an empty hole.
func (b beat) makes(four row) bool { return !four.byTurning && slices.Contains(four.tiles, b.Move.To) }

// rows returns every row that the move's deeds name.
func (b beat) rows() []row { return slices.Concat(b.fours, b.threes, b.builds, b.plants) }

func (s story) rows() (rows []row) {
	for _, b := range s {
		rows = append(rows, b.rows()...)
	}
	return rows
}

// needs reports whether the story moves a tile to a cell, or threatens to.
func (s story) needs(cell puzzle.Cell) bool {
	return slices.ContainsFunc(s, func(b beat) bool {
		return b.Move.To == cell || slices.ContainsFunc(b.fours, func(four row) bool { return slices.Contains(four.holes, cell) })
	})
}

// strandedBy returns a player's tiles that are stranded after a move, and were not before.
func strandedBy(step tactics.Step, player puzzle.Colour) []puzzle.Cell {
	return without(tactics.Stranded(step.After, player), tactics.Stranded(step.Before, player))
}

func movesOf(steps []tactics.Step) (moves []puzzle.Move) {
	for _, step := range steps {
		moves = append(moves, step.Move)
	}
	return moves
}
