package explain

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// cause is what narrows a defender's choice. Each is the name of a message.
type cause string

const (
	unbound   cause = "free"
	stranded  cause = "stranded"   // only stranded tiles may move
	tied      cause = "tied"       // both halves of a 9–9 split hold tiles of theirs, so one must cross over
	inHand    cause = "in-hand"    // a tile must be laid, so none can be moved or turned
	emptyHand cause = "empty-hand" // the last tile has just been laid, so one must leave its place
)

// way is how a turn stops a threat. Each is the name of a message.
type way string

const (
	blocking way = "block"  // it takes a hole
	lifting  way = "lift"   // it moves a tile out of the row
	turning  way = "turn"   // it turns a tile of the row, which loses the row's stroke
	cutting  way = "cut"    // it strands a tile of the attacker
	doubling way = "double" // it is a double move
	other    way = "other"
)

// plight is how the defender stands after a beat.
type plight struct {
	cause cause
	tiles []puzzle.Cell // the stranded ones
	// lacks holds the strokes of the fours that have an empty hole, if the defender may
	// play no tile that shows one.
	lacks puzzle.Strokes
	// parries holds the turns that stop every direct threat.
	parries []turn
}

// turn is a player's move, or double move.
type turn []tactics.Step

func (t turn) after() puzzle.Position { return t[len(t)-1].After }

// turns returns every turn that starts with one of some steps.
func turns(steps []tactics.Step) (all []turn) {
	for i, step := range steps {
		if !step.Double() {
			all = append(all, steps[i:i+1])
			continue
		}
		for _, second := range tactics.Steps(step.After) {
			all = append(all, turn{step, second})
		}
	}
	return all
}

// tiedTable reports whether the table is split 9–9, with both colours in each half.
func tiedTable(p puzzle.Position) bool {
	if !p.Split() {
		return false
	}
	groups := p.Groups()
	return len(groups) == 2 && len(groups[0]) == puzzle.TilesEach &&
		slices.ContainsFunc(groups[0], func(tile puzzle.Tile) bool { return tile.Colour != groups[0][0].Colour })
}

// bindingOf returns what a split table obliges the player to move to do.
func bindingOf(p puzzle.Position) plight {
	switch cells := tactics.Stranded(p, p.ToMove()); {
	case !slices.ContainsFunc(p.Moves(), func(move puzzle.Move) bool { return !slices.Contains(cells, move.From) }):
		return plight{cause: stranded, tiles: cells}
	case tiedTable(p):
		return plight{cause: tied}
	}
	return plight{cause: unbound}
}

func (b beat) plight() plight {
	p := bindingOf(b.After)
	if len(b.fours) > 0 {
		steps := tactics.Steps(b.After)
		p.parries = those(turns(steps), func(t turn) bool { return !b.stillThreatens(t.after()) })
		if b.After.Variant() == puzzle.Advanced {
			if p.lacks = lacking(steps, b.fours); b.After.Placing() {
				p.cause = inHand
			}
		}
	}
	if p.cause == unbound && p.lacks == 0 && b.Before.Placing() && !b.After.Placing() && (len(p.parries) > 0 || len(b.fours) == 0) {
		p.cause = emptyHand
	}
	return p
}

// lacking returns the strokes of the fours that have an empty hole, unless some step brings a tile that shows one.
func lacking(steps []tactics.Step, fours []row) (lacks puzzle.Strokes) {
	for _, four := range those(fours, func(four row) bool { return !four.byTurning }) {
		if lacks |= four.stroke(); slices.ContainsFunc(steps, func(step tactics.Step) bool {
			return !taken(step.Before, step.Move.To) && shown(step.After, step.Move.To)&four.stroke() != 0 && !slices.Contains(four.tiles, step.Move.From)
		}) {
			return 0
		}
	}
	return lacks
}

// stillThreatens reports whether the player can complete one of the beat's fours in p.
func (b beat) stillThreatens(p puzzle.Position) bool {
	if next, illegal := p.Play(b.threat); illegal == nil && next.Finished() { // as after most turns
		return true
	}
	return slices.ContainsFunc(p.WinningMoves(), func(win puzzle.Move) bool {
		return slices.ContainsFunc(b.fours, func(four row) bool {
			return slices.Contains(four.holes, win.To) && p.Completes(b.player(), win)&four.stroke() != 0
		})
	})
}

// hindered returns the opponent's rows that a move blocks, or takes a stroke out of by lifting
// or by turning its tile. Rows that run the same way through its cell count as one, which spans that cell.
func hindered(step tactics.Step, how way, rows []row) (hit []row) {
	move, turns := step.Move, tactics.TurnsTile(step.Before, step.Move)
	cell, lost := move.From, shown(step.Before, move.From)&^shown(step.After, move.From)
	if how == blocking {
		cell, lost = move.To, ^shown(step.After, move.To)
	}
	for _, r := range rowsOn(rows, cell) {
		if turns == (how == turning) && lost&r.stroke() != 0 && !runs(hit, r.direction) && (how == blocking || slices.Contains(r.tiles, cell)) {
			if !slices.Contains(r.span(), cell) {
				r.holes = []puzzle.Cell{cell}
			}
			hit = append(hit, r)
		}
	}
	return hit
}

// breaks reports whether a move takes a stroke out of one of some rows.
func breaks(step tactics.Step, rows []row) bool {
	return len(hindered(step, lifting, rows))+len(hindered(step, turning, rows)) > 0
}

// wayOf returns how a turn acts on some rows of the opponent, and on which cell.
func wayOf(t turn, rows []row) (way, puzzle.Cell) {
	switch step := t[0]; {
	case step.Double():
		return doubling, step.Move.To
	case len(hindered(step, blocking, rows)) > 0:
		return blocking, step.Move.To
	case breaks(step, rows) && step.Move.Lifts():
		return lifting, step.Move.From
	case breaks(step, rows):
		return turning, step.Move.From
	case len(strandedBy(step, step.Before.ToMove().Other())) > 0:
		return cutting, step.Move.To
	}
	return other, t[0].Move.To
}
