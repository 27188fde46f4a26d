package generate

import (
	"cmp"
	"errors"
	"iter"
	"runtime"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Options say which puzzles to make. The zero value asks for ten wins in 2 or 3
// under the simple rule, in either phase, at puzzle.LevelLine.
type Options struct {
	Variant  puzzle.Variant
	Tiles    puzzle.TileSet // for the advanced rule
	LoneTile puzzle.LoneTile
	Phase    Phase
	WinIn    Range // filled evenly, but for any N that cannot have the difficulty or the themes
	SaveIn   Range // asks for saves, in place of WinIn and Unique
	Unique   puzzle.Level

	Difficulty    Range    // from 1 to 5; the default is any
	Themes        []string // each puzzle has all of these
	WithoutThemes []string // and none of these
	MaxTiles      int      // on the table

	// Around asks for puzzles that hold a sketch, which gives the rules, and Key for
	// their key, in its coordinates.
	Around *puzzle.Sketch
	Key    *puzzle.Move

	// Plan, if set, stands in for the fields above, of which each slot has its own. The
	// slots are filled in order, and round again until Count.
	Plan []Options
	// Games, if set, are searched in place of random play, for all their puzzles unless
	// there is a Count. Each is legal, and starts on the empty table with Blue to move.
	Games iter.Seq[[]puzzle.Move]

	Count   int
	Seed    uint64
	Shard   Shard
	Exclude []puzzle.Puzzle // no puzzle is like one of these

	// Engine proves each puzzle, on Jobs cores; the default is all. The puzzles depend on neither.
	Engine solver.EngineName
	Jobs   int

	aim        Goal   // what the flag goal says, which SaveIn makes needless in Go
	source     string // the file and line of a slot that was read
	impatience int64  // divides the patience, for tests
}

var (
	usualDepths = Range{2, 3}
	anyGrade    = Range{1, analyze.Max}
)

// Settled returns the options with their defaults filled in. It refuses those that are
// meaningless or contradict each other, and a plan with a slot that cannot be filled.
func (o Options) Settled() (Options, error) {
	if o.Games == nil {
		o.Count = cmp.Or(o.Count, 10)
	}
	o.Shard, o.Jobs = cmp.Or(o.Shard, whole), max(cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)), 1)
	switch {
	case o.Count < 0:
		return o, locale.Error("generate.bad.count")
	case o.Shard.Index < 1 || o.Shard.Index > o.Shard.Of:
		return o, locale.Error("generate.bad.shard", "word", o.Shard)
	case o.Games != nil && (o.Around != nil || len(o.Plan) > 0):
		return o, locale.Error("generate.bad.from")
	case len(o.Plan) == 0:
		return o.settledSlot()
	}
	o.Plan = slices.Clone(o.Plan)
	for i, given := range o.Plan {
		given.impatience = o.impatience
		slot, err := given.settledSlot()
		if err == nil && len(slot.possible()) == 0 {
			err = slot.obstacle(slot.depths().Max).told()
		}
		if err != nil {
			return o, slot.fault(i, err)
		}
		o.Plan[i] = slot
	}
	return o, nil
}

// settledSlot settles the fields that a slot has.
func (o Options) settledSlot() (Options, error) {
	deepest := puzzle.MaxWinIn
	if o.goal() == Save {
		if o.aim == Win || o.WinIn != (Range{}) || o.Unique != 0 {
			return o, locale.Error("generate.bad.goals")
		}
		o.aim, o.SaveIn = Save, o.SaveIn.or(usualDepths)
		deepest-- // a save must hold a move longer
	} else {
		o.aim, o.WinIn, o.Unique = Win, o.WinIn.or(usualDepths), cmp.Or(o.Unique, puzzle.LevelLine)
	}
	o.Difficulty, o.MaxTiles = o.Difficulty.or(anyGrade), cmp.Or(o.MaxTiles, allTiles)
	if o.Around != nil {
		o.Variant, o.Tiles, o.LoneTile = o.Around.Rules.Variant, o.Around.Rules.TileSet, o.Around.Rules.LoneTile
	}
	switch {
	case o.Variant > puzzle.Advanced || o.LoneTile > puzzle.LoneTileNextTurn || o.Phase > Moving:
		return o, errors.New("there is no such variant, reading or phase")
	case !o.depths().Within(1, deepest):
		return o, outOfRange(o.goal().flag(), o.depths(), deepest)
	case !o.Difficulty.Within(1, analyze.Max):
		return o, outOfRange("--difficulty", o.Difficulty, analyze.Max)
	case o.MaxTiles < 1 || o.MaxTiles > allTiles:
		return o, outOfRange("--max-tiles", o.MaxTiles, allTiles)
	case o.goal() == Win && (o.Unique < puzzle.LevelKey || o.Unique > puzzle.LevelStrict):
		return o, locale.Error("generate.bad.level")
	case o.Variant == puzzle.Simple && o.Tiles != puzzle.TileSet{}:
		return o, locale.Error("generate.bad.tiles")
	case o.Phase == Moving && o.MaxTiles < allTiles:
		return o, locale.Error("generate.bad.moving")
	case o.Key != nil && o.Around == nil:
		return o, locale.Error("generate.bad.key")
	}
	if err := o.checkThemes(); err != nil || o.Around == nil {
		return o, err
	}
	return o, o.checkSketch()
}

func outOfRange(flag string, value any, most int) error {
	return locale.Error("generate.bad.range", "flag", flag, "word", value, "most", most)
}

func (o Options) rules() puzzle.Rules {
	return puzzle.Rules{Variant: o.Variant, TileSet: o.Tiles, LoneTile: o.LoneTile}
}

// empty returns the table that games start from, under settled options.
func (o Options) empty() puzzle.Position {
	p, _ := o.rules().Position(puzzle.Blue, nil)
	return p
}

func (o Options) goal() Goal {
	if o.aim == Save || o.SaveIn != (Range{}) {
		return Save
	}
	return Win
}

// depths returns the N of the wins, or of the saves.
func (o Options) depths() Range { return cmp.Or(o.SaveIn, o.WinIn) }

// slots returns the plan, or else the options as its one slot.
func (o Options) slots() []Options {
	if len(o.Plan) > 0 {
		return o.Plan
	}
	return []Options{o}
}
