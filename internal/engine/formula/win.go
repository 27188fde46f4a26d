package formula

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// "Can win now" needs no quantifier. After the chooser's move, the player whose turn
// it is can complete a line exactly when they have a four whose gap they can fill.
// That is an OR over fours and outcomes, each of which gives a term.

// excludeLosses rules out the moves after which the opponent can complete a line.
func (c *Choice) excludeLosses() {
	opponent, least := c.chooser.Other(), board.LineLength-1
	if c.Advanced() {
		least-- // the chooser's piece may be the fourth mark
	}
	c.windows = c.AppendWindows(c.windows[:0], opponent, least)
	if c.fours = c.appendFours(c.fours[:0], opponent, c.windows); len(c.fours) > 0 {
		c.addWins(&c.losing, opponent, c.fours, c.outcomes())
	}
}

// addWins adds the moves after which it is a player's turn, and they can complete a line.
func (s *space) addWins(wins *anyOf, player puzzle.Colour, fours []four, outcomes []outcome) {
	for i := range outcomes {
		if outcomes[i].next != player {
			continue
		}
		for j := range fours {
			if moves := fours[j].and(outcomes[i].term); !moves.empty() {
				wins.add(term{moves.pieces, moves.targets.and(s.fillable(&fours[j], &outcomes[i]))})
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
		return s.everyIf(f.holder == 0 && s.Ways(player)&board.WaysShowing(f.along) != 0)
	}
	turns := f.holder&board.Owned(player)&s.MarkingOnceTurned(f.along) != 0
	if f.holder != 0 && !turns {
		return targets{}
	}
	fit := board.Owned(player) & s.Marking(player, f.along) &^ f.marks
	if o.whole {
		// Any tile may move, and the gap touches a mark, which is in the main group.
		return s.everyIf(turns || fit != 0)
	}
	var reached targets
	for _, main := range o.mains {
		movable, mayTurn := board.Movable(player, main)
		switch fillers := movable & fit; {
		case turns:
			reached = reached.or(s.everyIf(mayTurn))
		case fillers.ThatReach(s.Touching(f.gap)&main&^o.moved) != 0:
			return s.every.targets
		case fillers != 0 && main&o.moved != 0:
			reached = s.beside(f.gap) // the moved tile is what brings the gap within reach
		}
	}
	return reached
}

func (s *space) everyIf(condition bool) targets {
	if condition {
		return s.every.targets
	}
	return targets{}
}
