// Package mine finds puzzles, proves them and selects those that make a varied pack.
//
// Work comes in numbered units. A unit has its own random stream, drawn from the seed,
// the shard and its number, and spends a counted effort on one puzzle. It makes a draft
// (search.go, deepen.go), and climbs from there towards its [Objective]
// (climb.go), while a judge weighs each change (draft.go). Units run in parallel, but
// their finds are accepted in the order of their numbers (run.go, select.go), so the
// outcome depends on neither the number of jobs nor the clock.
//
// Polishing (polish.go, mend.go, wander.go) has the same judge weigh every change to a composer's puzzle.
package generate

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Phase is the phase of a puzzle's starting position.
type Phase uint8

// The phases that can be asked for.
const (
	AnyPhase Phase = iota
	Placing
	Moving
)

var phaseNames = []string{AnyPhase: "any", Placing: "placing", Moving: "moving"}

// ParsePhase reads "any", "placing" or "moving", in any letter case.
func ParsePhase(text string) (Phase, error) {
	i := slices.Index(phaseNames, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return 0, fmt.Errorf("%q is not a phase: write placing, moving or any", text)
	}
	return Phase(i), nil
}

func (p Phase) String() string { return phaseNames[p] }

// PhaseOf returns the phase that a position is in.
func PhaseOf(p puzzle.Position) Phase {
	if p.Placing() {
		return Placing
	}
	return Moving
}

// Goal is what a puzzle asks for.
type Goal uint8

// The goals.
const (
	Win Goal = iota
	Save
)

func (g Goal) String() string { return [...]string{"win", "save"}[g] }

// flag returns the flag that gives the goal's N.
func (g Goal) flag() string { return "--" + g.String() + "-in" }

// Request is everything that chooses the puzzles of a pack.
type Request struct {
	puzzle.Rules
	Phase  Phase
	Goal   Goal
	N      Range // of the wins, or of the saves
	Count  int   // with Games, 0 asks for all that there are
	Unique puzzle.Level
	Seed   uint64
	Shard  Shard

	Objective Objective

	Difficulty    Range
	Themes        []string // a puzzle has all of these
	WithoutThemes []string // and none of these
	Exclude       []puzzle.Puzzle

	// Games, if set, are searched in place of random play. Each is legal, and starts
	// on the empty table with Blue to move.
	Games iter.Seq2[[]puzzle.Move, error]

	impatience int64 // divides the patience, for tests
}

// Defaults returns the request that no option has changed.
func Defaults() Request {
	return Request{N: Range{2, 3}, Count: 10, Unique: puzzle.LevelLine, Shard: Whole, Objective: Good, Difficulty: Range{1, analyze.Max}}
}

// Validate refuses a request that is meaningless, or plainly cannot be met.
func (r Request) Validate() error {
	deepest := puzzle.MaxWinIn
	if r.Goal == Save {
		deepest-- // a save must hold a move longer
	}
	switch {
	case r.Variant > puzzle.Advanced || r.LoneTile > puzzle.LoneTileNextTurn || r.Phase > Moving:
		return errors.New("there is no such variant, reading or phase")
	case !r.N.Within(1, deepest):
		return fmt.Errorf("a %v in %v cannot be asked for: N runs from 1 to %d, and a range goes upwards, as in 2-4", r.Goal, r.N, deepest)
	case r.Count < 0 || r.Count == 0 && r.Games == nil:
		return fmt.Errorf("a count of %d cannot be asked for: a pack has at least one puzzle", r.Count)
	case r.Unique < puzzle.LevelKey || r.Unique > puzzle.LevelStrict:
		return errors.New("a puzzle has one key, so its level of uniqueness is key, line or strict")
	case !r.Difficulty.Within(1, analyze.Max):
		return fmt.Errorf("a difficulty of %v cannot be asked for: it runs from 1 to %d, and a range goes upwards, as in 2-4", r.Difficulty, analyze.Max)
	case r.Shard.Index < 1 || r.Shard.Index > r.Shard.Of:
		return fmt.Errorf("there is no shard %v: in I/K, I runs from 1 to K", r.Shard)
	case r.Variant == puzzle.Simple && r.TileSet != (puzzle.TileSet{}):
		return errors.New("a tile set applies only to the advanced rule")
	}
	return r.validateThemes()
}
