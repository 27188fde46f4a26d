package play

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// HintKind is a fixed word for what a hint tells. Whoever shows it chooses the wording.
type HintKind string

// The first hint gives the idea of the move.
const (
	HintWin          HintKind = "win"           // a line can be completed now
	HintDoubleMove   HintKind = "double-move"   // strand one tile of your own, and move twice
	HintBlock        HintKind = "block"         // the opponent threatens to complete a line
	HintDoubleThreat HintKind = "double-threat" // threaten to complete a line on two cells
	HintThreat       HintKind = "threat"        // threaten to complete a line
	HintQuiet        HintKind = "quiet"         // the move makes no direct threat
	HintDanger       HintKind = "danger"        // in a save: the danger is a few moves away
	HintCounter      HintKind = "counter"       // in a save: defend with a threat of your own
)

// Later hints give a part of the move, and the last gives all of it.
const (
	HintLift HintKind = "lift" // move the tile on Move.From
	HintTurn HintKind = "turn" // turn a tile
	HintCell HintKind = "cell" // lay a tile on Move.To
	HintRow  HintKind = "row"  // lay a tile in the row of Move.To
	HintMove HintKind = "move" // play Move
)

// Hint is one step of help.
type Hint struct {
	Kind HintKind
	// Move is the whole move, of which Kind says how much to show.
	Move puzzle.Move
}

// Hints returns three hints at the right move, each telling more than the last.
func (a Attempt) Hints(ctx context.Context, s *solver.Solver) ([]Hint, error) {
	step, err := a.best(ctx, s)
	if err != nil {
		return nil, err
	}
	return []Hint{{a.idea(step), step.Move}, {part(step), step.Move}, {HintMove, step.Move}}, nil
}

func (a Attempt) idea(step tactics.Step) HintKind {
	threatened := len(tactics.Cells(step.Threats()))
	switch {
	case tactics.Finished(step.After):
		return HintWin
	case step.Double():
		return HintDoubleMove
	case len(tactics.DirectThreats(step.Before)) > 0:
		return HintBlock
	case a.Save && threatened > 0:
		return HintCounter
	case a.Save:
		return HintDanger
	case threatened > 1:
		return HintDoubleThreat
	case threatened == 1:
		return HintThreat
	}
	return HintQuiet
}

func part(step tactics.Step) HintKind {
	switch {
	case step.Move.Lifts():
		return HintLift
	case tactics.TurnsTile(step.Before, step.Move):
		return HintTurn
	case step.Before.Variant() == puzzle.Advanced:
		return HintCell
	}
	return HintRow
}
