package job

import (
	"cmp"
	"context"
	"iter"
	"reflect"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Filter says which puzzles to keep: those that meet all of it. A zero field asks for nothing.
type Filter struct {
	Difficulty, WinIn, SaveIn generate.Range
	// A puzzle must have all the Themes, and none of WithoutThemes.
	Themes, WithoutThemes []string
	Phase                 generate.Phase
	Variant               *puzzle.Variant
	// Save keeps saves if true and wins if false. A puzzle that states neither is taken
	// for a win, unless saves are asked for.
	Save *bool
	// Exclude keeps out these puzzles, and any like them.
	Exclude []puzzle.Puzzle
	// Count keeps only the first so many different puzzles, and PerChapter the first so many of each chapter or pack.
	Count, PerChapter int
	// Max is how far to solve a puzzle that states no N. The default reaches the N that is asked for.
	Max int
}

// Choose yields the items that a filter keeps, and those that have an error.
//
// It goes by what each puzzle states. One that does not state what the filter asks about
// is solved and graded first, and comes out with its N, difficulty and themes filled in.
// If that finds no puzzle, or runs out of time, the item goes to unjudged instead.
func Choose(ctx context.Context, pool Pool, items iter.Seq[pack.Item], filter Filter, unjudged func(item pack.Item, timedOut bool)) iter.Seq[pack.Item] {
	if reflect.DeepEqual(filter, Filter{Max: filter.Max}) {
		return items
	}
	return func(yield func(pack.Item) bool) {
		excluded := filter.excluded(ctx, pool)
		judge := func(ctx context.Context, w *Worker, item pack.Item) (judgement, error) {
			return filter.judge(ctx, w, item.Puzzle, excluded)
		}
		kept, inChapter := map[string]bool{}, map[[2]any]int{}
		for a := range Each(ctx, pool, items, judge) {
			item, chapter := a.Item, [2]any{a.Item.Pack, a.Item.Chapter}
			switch item.Puzzle, item.Err = a.Result.filledIn, a.Err; {
			case a.Err != nil:
			case a.TimedOut || a.Result.noPuzzle:
				unjudged(a.Item, a.TimedOut)
				continue
			case !a.Result.keep, filter.PerChapter > 0 && inChapter[chapter] == filter.PerChapter, kept[item.Puzzle.Position.ID()]:
				continue
			case filter.Count > 0:
				kept[item.Puzzle.Position.ID()] = true
			default:
				inChapter[chapter]++
			}
			if !yield(item) || filter.Count > 0 && len(kept) == filter.Count {
				return
			}
		}
	}
}

var anyNumber generate.Range

// AsksWins reports whether the filter keeps only wins.
func (f Filter) AsksWins() bool { return f.WinIn != anyNumber || f.Save != nil && !*f.Save }

// AsksSaves reports whether the filter keeps only saves.
func (f Filter) AsksSaves() bool { return f.SaveIn != anyNumber || f.Save != nil && *f.Save }

// excluded gathers the puzzles to keep out. Likeness rests on solutions too, so missing ones are found.
func (f Filter) excluded(ctx context.Context, pool Pool) *generate.Set {
	set := new(generate.Set)
	var unsolved []pack.Item
	for _, p := range f.Exclude {
		if set.Add(p); len(p.Solution) == 0 {
			unsolved = append(unsolved, pack.Item{Puzzle: p})
		}
	}
	solve := func(ctx context.Context, w *Worker, item pack.Item) (puzzle.Puzzle, error) {
		p, _, err := f.solved(ctx, w, item.Puzzle)
		return p, err
	}
	for a := range Each(ctx, pool, slices.Values(unsolved), solve) {
		if len(a.Result.Solution) > 0 {
			set.Add(a.Result)
		}
	}
	return set
}

type judgement struct {
	keep, noPuzzle bool
	filledIn       puzzle.Puzzle
}

func (f Filter) judge(ctx context.Context, w *Worker, p puzzle.Puzzle, excluded *generate.Set) (judgement, error) {
	if !f.admits(p) {
		return judgement{}, nil
	}
	withSolution := p
	if f.needsSolving(p) {
		full, found, err := f.solved(ctx, w, p)
		if err != nil || !found {
			return judgement{noPuzzle: true}, err
		}
		if p.WinIn == 0 && p.SaveIn == 0 {
			p.WinIn, p.SaveIn = full.WinIn, full.SaveIn
		}
		if p.Difficulty = cmp.Or(p.Difficulty, full.Difficulty); p.Themes == nil {
			p.Themes = append([]string{}, full.Themes...)
		}
		if len(p.Solution) == 0 {
			withSolution = full
		}
	}
	return judgement{keep: f.admits(p) && (len(f.Exclude) == 0 || !excluded.HasLike(withSolution)), filledIn: p}, nil
}

func (f Filter) needsSolving(p puzzle.Puzzle) bool {
	return p.WinIn == 0 && p.SaveIn == 0 && (f.WinIn != anyNumber || f.AsksSaves()) ||
		p.Difficulty == 0 && f.Difficulty != anyNumber ||
		p.Themes == nil && len(f.Themes)+len(f.WithoutThemes) > 0 ||
		len(p.Solution) == 0 && len(f.Exclude) > 0
}

// solved solves and grades a puzzle's position. Whether its claims hold is for the job that takes it.
func (f Filter) solved(ctx context.Context, w *Worker, p puzzle.Puzzle) (_ puzzle.Puzzle, found bool, _ error) {
	check := solver.CheckOptions{
		Unique: puzzle.LevelNone,
		Max:    cmp.Or(p.WinIn, p.SaveIn, f.Max, max(solver.DefaultMax, f.WinIn.Max, f.SaveIn.Max)),
		Save:   p.SaveIn > 0 || p.WinIn == 0 && f.AsksSaves(),
	}
	full, report, err := generate.Prove(ctx, w.Solver().Searching(), puzzle.Puzzle{Position: p.Position}, generate.CertifyOptions{Check: check})
	return full.Puzzle, report.Sound(), err
}

// admits reports whether nothing that a puzzle states is against the filter.
func (f Filter) admits(p puzzle.Puzzle) bool {
	has := func(theme string) bool { return slices.Contains(p.Themes, theme) }
	lacks := func(theme string) bool { return !has(theme) }
	switch {
	case f.Variant != nil && *f.Variant != p.Position.Variant(),
		f.Phase != generate.AnyPhase && f.Phase != generate.PhaseOf(p.Position),
		p.WinIn > 0 && f.AsksSaves(),
		p.SaveIn > 0 && f.AsksWins(),
		p.Themes != nil && (slices.ContainsFunc(f.Themes, lacks) || slices.ContainsFunc(f.WithoutThemes, has)):
		return false
	}
	return allows(f.Difficulty, p.Difficulty) && allows(f.WinIn, p.WinIn) && allows(f.SaveIn, p.SaveIn)
}

func allows(span generate.Range, stated int) bool {
	return span == anyNumber || stated == 0 || span.Has(stated)
}
