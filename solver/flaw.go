package solver

import (
	"fmt"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// FlawKind is a fixed word for a kind of flaw.
type FlawKind string

// The kinds of flaw that [Check] finds.
const (
	FlawNoWin         FlawKind = "no-win"         // there is no win within the N claimed
	FlawShorter       FlawKind = "shorter"        // there is a win in fewer moves than claimed
	FlawCook          FlawKind = "cook"           // there are several keys
	FlawDual          FlawKind = "dual"           // there are several ways on after the key
	FlawWrongSolution FlawKind = "wrong-solution" // the solution is not a main line that keeps the level
	FlawWrongGame     FlawKind = "wrong-game"     // the game does not reach the position
	FlawNoSave        FlawKind = "no-save"        // there is no save within the N claimed
	FlawDoesNotHold   FlawKind = "does-not-hold"  // the key of a save loses one move later
	FlawWrongID       FlawKind = "wrong-id"       // the id is not the position's
)

// Flaw is something that breaks the level asked for, or a claim.
type Flaw struct {
	Kind FlawKind
	// After holds the moves that lead to a dual.
	After []puzzle.Move
	// Moves holds the winning moves of a cook, a dual or a shorter win.
	Moves []puzzle.Move
	// Detail says what is wrong, in a sentence for a person. Its wording may change.
	Detail string
}

func flawf(kind FlawKind, format string, args ...any) Flaw {
	return Flaw{Kind: kind, Detail: fmt.Sprintf(format, args...)}
}

// with returns the flaw with its moves filled in.
func (f Flaw) with(after, moves []puzzle.Move) Flaw {
	f.After, f.Moves = after, moves
	return f
}
