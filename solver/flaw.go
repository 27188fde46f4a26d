package solver

import "github.com/fivefive-puzzles/fivefive/puzzle"

// FlawKind is a fixed word for a kind of flaw.
type FlawKind string

// The kinds of flaw.
const (
	FlawNoWin         FlawKind = "no-win"         // there is no win within the N claimed
	FlawShorter       FlawKind = "shorter"        // there is a win in fewer moves than claimed
	FlawCook          FlawKind = "cook"           // there are several keys
	FlawDual          FlawKind = "dual"           // there are several ways on after the key
	FlawWrongSolution FlawKind = "wrong-solution" // the solution is not a main line that keeps the level
	FlawWrongGame     FlawKind = "wrong-game"     // the game does not reach the position
	FlawNoSave        FlawKind = "no-save"        // there is no save within the N claimed
	FlawDoesNotHold   FlawKind = "does-not-hold"  // the key of a save loses one move later
	FlawMissingFile   FlawKind = "missing-file"   // of a collection, which Check does not see
	FlawUnlistedFile  FlawKind = "unlisted-file"  // likewise
	FlawDuplicate     FlawKind = "duplicate"      // likewise
	FlawWrongID       FlawKind = "wrong-id"       // the id is not the position's
)

// Flaw is something that breaks the level asked for, or a claim.
type Flaw struct {
	Kind FlawKind `json:"kind"`
	// After holds the moves that lead to a dual.
	After []puzzle.Move `json:"after,omitempty"`
	// Moves holds the winning moves of a cook, a dual or a shorter win.
	Moves []puzzle.Move `json:"moves,omitempty"`
	// Of and OfIndex name the input of which a puzzle is a duplicate.
	Of      string `json:"of,omitempty"`
	OfIndex int    `json:"of_index,omitempty"`
	// Detail says what is wrong, in an English sentence for a person. Its wording may change.
	Detail string `json:"detail"`
	// Reason is that sentence as an error, which the program can put in other languages.
	Reason error `json:"-"`
}

// Because returns a flaw of this kind.
func (kind FlawKind) Because(reason error) Flaw {
	return Flaw{Kind: kind, Detail: reason.Error(), Reason: reason}
}

// flag adds a flaw with its moves, if there is a reason.
func (r *Report) flag(kind FlawKind, reason error, moves ...puzzle.Move) {
	if reason != nil {
		r.Flaws = append(r.Flaws, Flaw{Kind: kind, Moves: moves, Detail: reason.Error(), Reason: reason})
	}
}
