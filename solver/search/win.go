package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// "Can win now" needs no move to be played. After the chooser's move, the player whose turn
// it is can complete a line exactly when they have a four whose gap they can fill.
// That is a union over fours and outcomes, each of which gives a family.

// excludeLosses rules out the moves after which the opponent can complete a line.
func (c *choice) excludeLosses() {
	opponent := c.chooser.Other()
	if fours := c.foursOf(opponent); len(fours) > 0 {
		var losing moveSet
		c.addWins(&losing, opponent, fours, c.outcomes())
		for piece := range losing.pieces.all() {
			c.left.remove(family{1 << piece, losing.targets[piece]})
		}
	}
}

// addWins adds the moves after which it is a player's turn, and they can complete a line.
func (s *space) addWins(wins *moveSet, player puzzle.Colour, fours []four, outcomes []outcome) {
	for i := range outcomes {
		o := &outcomes[i]
		for j := 0; j < len(fours) && o.next == player; j++ {
			if moves := fours[j].and(o.family); !moves.empty() {
				wins.add(family{moves.pieces, moves.targets & s.fillable(&fours[j], o)})
			}
		}
	}
}

// fillable returns the targets for which the next player can fill the gap of a four,
// given that the chooser's move makes the four and has the outcome.
func (s *space) fillable(f *four, o *outcome) targets {
	player := o.next
	if s.laysNext(player) {
		// The gap touches a mark, so any tile with the stroke can be laid there.
		return s.everyIf(f.holder == 0 && s.waysOf(player)&waysShowing(f.along) != 0)
	}
	turns := f.holder != 0
	if turns && !s.turnsOn(f, player) {
		return 0
	}

	fit := owned(player) & s.marksOf(player, f.along) &^ f.marks
	if o.whole {
		// Any tile may move, and the gap touches a mark, which is in the main group.
		return s.everyIf(turns || fit != 0)
	}
	var reached targets
	for _, main := range o.mains {
		movable, mayTurn := movableBy(player, main)
		switch fillers := movable & fit; {
		case turns:
			reached = reached | s.everyIf(mayTurn)
		case fillers.thatReach(s.touching(f.gap)&main&^o.moved) != 0:
			return s.every.targets
		case fillers != 0 && main&o.moved != 0:
			reached = s.around(f.gap) // the moved tile is what brings the gap within reach
		}
	}
	return reached
}

// turnsOn reports whether the tile on a four's gap is a player's, and completes the line if turned.
func (s *space) turnsOn(f *four, player puzzle.Colour) bool {
	return f.holder&owned(player)&s.marksOnceTurned(f.along) != 0
}

func (s *space) everyIf(condition bool) targets {
	if condition {
		return s.every.targets
	}
	return 0
}
