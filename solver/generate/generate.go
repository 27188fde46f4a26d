// Package generate makes packs of puzzles. Every puzzle is proved by the SAT engine,
// graded, and given a legal game that reaches it; no two in a pack are alike.
//
// The same release and options give the same puzzles, whatever the number of jobs
// or the speed of the machine. docs/generating.md says how they are found.
package generate

import (
	"cmp"
	"context"
	"runtime"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Options say which puzzles to make. The zero value asks for ten wins in 2 or 3
// under the simple rule, in either phase, at puzzle.LevelLine.
type Options struct {
	Variant  puzzle.Variant
	Tiles    puzzle.TileSet // for the advanced rule
	LoneTile puzzle.LoneTile
	Phase    Phase
	WinIn    Range // filled evenly, but for any N that cannot have the difficulty or the themes
	SaveIn   Range // if set, asks for saves in place of wins; WinIn and Unique then do not apply
	Count    int
	Unique   puzzle.Level
	Seed     uint64

	Difficulty    Range           // from 1 to 5; the default is any
	Themes        []string        // each puzzle has all of these
	WithoutThemes []string        // and none of these
	Exclude       []puzzle.Puzzle // no puzzle is like one of these

	// Jobs is how many cores to use; the default is all. The puzzles do not depend on it.
	Jobs int
	// Found, if set, is given each puzzle as soon as it is found, one call at a time.
	Found func(puzzle.Puzzle)
}

// Puzzles returns a pack of puzzles, from easy to hard. If it gives up with
// [ErrShort], or the context ends, it returns those found so far with the error.
func Puzzles(ctx context.Context, options Options) ([]puzzle.Puzzle, error) {
	var found []Graded
	var request Request
	options.Apply(&request)
	err := Run{
		Request: request,
		Jobs:    cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)),
		Accept: func(p Graded, _ Checkpoint) error {
			if found = append(found, p); options.Found != nil {
				options.Found(p.Puzzle)
			}
			return nil
		},
	}.Do(ctx)
	Order(found, func(p Graded) Place {
		return Place{Difficulty: p.Difficulty, Rank: p.Rank, ID: p.ID, Themes: p.Themes}
	})
	puzzles := make([]puzzle.Puzzle, len(found))
	for i, p := range found {
		puzzles[i] = p.Puzzle
	}
	return puzzles, err
}

// Apply turns the options into the search's request. It serves the generate command,
// which so shares these options and their defaults; other programs call [Puzzles].
func (o Options) Apply(r *Request) {
	*r = Defaults()
	r.Rules = puzzle.Rules{Variant: o.Variant, TileSet: o.Tiles, LoneTile: o.LoneTile}
	r.Phase, r.Seed = o.Phase, o.Seed
	r.N, r.Difficulty = o.WinIn.or(r.N), o.Difficulty.or(r.Difficulty)
	if o.SaveIn != (Range{}) {
		r.Goal, r.N = Save, o.SaveIn.or(r.N)
	}
	r.Count, r.Unique = cmp.Or(o.Count, r.Count), cmp.Or(o.Unique, r.Unique)
	r.Themes, r.WithoutThemes, r.Exclude = o.Themes, o.WithoutThemes, o.Exclude
}

func (r Range) or(fallback Range) Range {
	if r == (Range{}) {
		return fallback
	}
	return Range{Min: r.Min, Max: cmp.Or(r.Max, r.Min)}
}
