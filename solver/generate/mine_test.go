package generate

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// transcript is all that a run gave.
type transcript struct {
	puzzles     []puzzle.Puzzle
	checkpoints []Checkpoint // one for each puzzle
	err         error
}

func runRecord(ctx context.Context, run Run) (log transcript) {
	run.Accept = func(p Graded, at Checkpoint) error {
		log.puzzles, log.checkpoints = append(log.puzzles, p.Puzzle), append(log.checkpoints, at)
		return nil
	}
	log.err = run.Do(ctx)
	return log
}

func complete(t *testing.T, run Run) transcript {
	t.Helper()
	log := runRecord(t.Context(), run)
	if log.err != nil || run.Count > 0 && len(run.Kept)+len(log.puzzles) != run.Count {
		t.Fatalf("%d puzzles, %v", len(log.puzzles), log.err)
	}
	return log
}

// quick is a request that is met in a moment.
func quick(count int) Request {
	r := Defaults()
	r.Variant, r.Phase, r.N, r.Count = puzzle.Advanced, Placing, Range{1, 2}, count
	return r
}

func searchEngine() solver.Engine { return new(exhaustive.Engine) }

func TestEveryRulePhaseAndDepth(t *testing.T) {
	for _, variant := range []puzzle.Variant{puzzle.Simple, puzzle.Advanced} {
		for _, phase := range []Phase{Placing, Moving} {
			for goal, depths := range map[Goal]Range{Win: {1, 3}, Save: {1, 2}} {
				t.Run(fmt.Sprint(variant, "-", phase, "-", goal), func(t *testing.T) {
					t.Parallel()
					r := Defaults()
					r.Variant, r.Phase, r.Goal, r.N, r.Count = variant, phase, goal, depths, depths.Max
					var found []int
					for _, p := range complete(t, Run{Request: r}).puzzles {
						checkAfresh(t, p, r)
						checkQuality(t, p)
						found = append(found, depthOf(p))
					}
					if slices.Sort(found); !slices.Equal(found, []int{1, 2, 3}[:depths.Max]) {
						t.Errorf("the depths are %v", found)
					}
				})
			}
		}
	}
}

func TestTheOtherLevelsAndTheOtherReading(t *testing.T) {
	for _, level := range []puzzle.Level{puzzle.LevelKey, puzzle.LevelStrict} {
		r := Defaults()
		r.Phase, r.N, r.Count, r.Unique, r.LoneTile = Placing, Range{3, 3}, 1, level, puzzle.LoneTileNextTurn
		checkAfresh(t, complete(t, Run{Request: r}).puzzles[0], r)
	}
}

// checkAfresh proves a puzzle with a solver that has no part in finding it: up to N=2, direct search.
func checkAfresh(t *testing.T, p puzzle.Puzzle, r Request) {
	t.Helper()
	var options solver.Options
	if p.WinIn+2*p.SaveIn <= 2 {
		options.NewEngine = searchEngine
	}
	report, err := solver.New(options).Check(t.Context(), p, solver.CheckOptions{Unique: r.Unique})
	if err != nil || !report.Sound() {
		t.Errorf("%v: %v, %v", p.Position, report.Flaws, err)
	}
	if p.Position.Rules() != r.Rules || (p.SaveIn > 0) != (r.Goal == Save) || r.Phase != AnyPhase && PhaseOf(p.Position) != r.Phase ||
		len(p.Game) == 0 || len(p.Solution) == 0 || p.ID == "" || p.Difficulty == 0 {
		t.Errorf("%+v is not what was asked for", p)
	}
}

func TestDeepWinsAndOtherTiles(t *testing.T) {
	deep, other := Defaults(), quick(4)
	deep.N, deep.Count = Range{4, 4}, 2
	other.Phase = AnyPhase
	var err error
	if other.TileSet, err = puzzle.ParseTileSet("h,h,d,d,hv,du,hd,hd,hvdu"); err != nil {
		t.Fatal(err)
	}
	for _, r := range []Request{deep, other} {
		for _, p := range complete(t, Run{Request: r}).puzzles {
			checkAfresh(t, p, r)
		}
	}
}

func TestOnlyTheKeyOfADeepWinMustBeQuiet(t *testing.T) {
	r := Defaults()
	r.N, r.Count, r.Themes, r.impatience = Range{4, 4}, 1, []string{analyze.QuietKey}, 20
	if p := complete(t, Run{Request: r}).puzzles[0]; !slices.Contains(p.Themes, analyze.QuietKey) {
		t.Errorf("got %v", p.Themes)
	}
}

func TestOnlyTheRequestDecides(t *testing.T) {
	r := quick(4)
	r.Variant = puzzle.Simple
	want := complete(t, Run{Request: r, Jobs: 1})
	if got := complete(t, Run{Request: r, Jobs: 5}); !reflect.DeepEqual(got, want) {
		t.Error("five jobs give another run")
	}
	if got := complete(t, Run{Request: r, Jobs: 2, NewEngine: searchEngine}); !reflect.DeepEqual(got, want) {
		t.Error("direct search gives another run")
	}
	for i := range want.puzzles {
		got := complete(t, Run{Request: r, Jobs: 2, Kept: want.puzzles[:i+1], From: want.checkpoints[i]})
		if !reflect.DeepEqual(slices.Concat(want.puzzles[:i+1], got.puzzles), want.puzzles) {
			t.Errorf("resuming after puzzle %d gives another run", i+1)
		}
	}
}

func TestSeedsAndShardsAreIndependent(t *testing.T) {
	seen := map[string]bool{}
	for _, change := range []func(*Request){
		func(*Request) {},
		func(r *Request) { r.Seed = 1 },
		func(r *Request) { r.Shard = Shard{1, 2} },
		func(r *Request) { r.Shard = Shard{2, 2} },
	} {
		r := quick(2)
		change(&r)
		for _, p := range complete(t, Run{Request: r}).puzzles {
			if seen[p.ID] {
				t.Errorf("%s comes again with seed %d, shard %v", p.ID, r.Seed, r.Shard)
			}
			seen[p.ID] = true
		}
	}
}

func TestSelection(t *testing.T) {
	r := quick(4)
	r.Exclude = complete(t, Run{Request: r}).puzzles
	for _, p := range complete(t, Run{Request: r}).puzzles {
		if slices.ContainsFunc(r.Exclude, func(old puzzle.Puzzle) bool { return old.ID == p.ID }) {
			t.Errorf("%s was excluded", p.ID)
		}
	}
	r.Count, r.N, r.Difficulty, r.Themes, r.WithoutThemes = 2, Range{2, 2}, Range{1, 2}, []string{"gap"}, []string{"last-tile"}
	for _, p := range complete(t, Run{Request: r}).puzzles {
		if p.Difficulty > 2 || !slices.Contains(p.Themes, "gap") || slices.Contains(p.Themes, "last-tile") {
			t.Errorf("difficulty %d, themes %v", p.Difficulty, p.Themes)
		}
	}
}

func TestForcedBlocksAreRationedUnlessAskedFor(t *testing.T) {
	r := quick(10)
	r.Phase, r.N = Moving, Range{1, 1}
	log, forced := complete(t, Run{Request: r}), 0
	for i, p := range log.puzzles {
		if slices.Contains(p.Themes, analyze.ForcedBlock) {
			forced++
		}
		if forced*10 > i+1 {
			t.Fatalf("%d of the first %d are forced blocks", forced, i+1)
		}
	}
	if log.checkpoints[9].Refused[tooManyForcedBlocks] == 0 {
		t.Error("the share was never put to the test")
	}
	r.Count, r.Themes = 2, []string{analyze.ForcedBlock}
	complete(t, Run{Request: r})
}

func TestAHopelessRequestIsGivenUp(t *testing.T) {
	r := quick(4)
	r.N, r.Themes, r.WithoutThemes, r.impatience = Range{1, 1}, []string{analyze.Gap}, []string{analyze.Five}, 1000 // every win in 1 is a five
	log := runRecord(t.Context(), Run{Request: r, Jobs: 2})
	if !errors.Is(log.err, ErrShort) || !strings.Contains(log.err.Error(), "found 0 of 4 puzzles: a long search gave no new win in 1; try without") {
		t.Errorf("got %v", log.err)
	}
	if again := runRecord(t.Context(), Run{Request: r, Jobs: 1}); !reflect.DeepEqual(again, log) {
		t.Errorf("with one job: %v", again.err)
	}
}

func TestADryDepthHandsOnItsShare(t *testing.T) {
	r := quick(4)
	r.Variant, r.WithoutThemes = puzzle.Simple, []string{analyze.Five}
	var last Progress
	log := complete(t, Run{Request: r, Jobs: 2, Progress: func(now Progress) { last = now }})
	if !slices.Equal(last.Dry, []int{1}) || log.checkpoints[3].Idle[1] > r.patience(1)/4 || slices.ContainsFunc(log.puzzles, func(p puzzle.Puzzle) bool { return p.WinIn != 2 }) {
		t.Errorf("%+v, with %v", last, log.puzzles)
	}
	if again := complete(t, Run{Request: r, Jobs: 1}); !reflect.DeepEqual(again, log) {
		t.Error("one job gives another run")
	}
}

func TestSaysWhenIdeasRunOut(t *testing.T) {
	r := Defaults()
	r.Phase, r.N, r.Count = Placing, Range{1, 1}, 10_000
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var first Progress
	log := runRecord(ctx, Run{Request: r, Progress: func(now Progress) {
		if now.Repeating && !first.Repeating {
			first = now
			stop()
		}
	}})
	if !errors.Is(log.err, context.Canceled) || first.Found < 5 {
		t.Errorf("%+v, %v", first, log.err)
	}
}

func TestTheDeepestRequestEnds(t *testing.T) {
	r := Defaults()
	r.N, r.impatience = Range{puzzle.MaxWinIn, puzzle.MaxWinIn}, 200
	if log := runRecord(t.Context(), Run{Request: r}); !errors.Is(log.err, ErrShort) || !strings.Contains(log.err.Error(), "a lower --win-in") {
		t.Errorf("got %v", log.err)
	}
}

func TestStopsWithTheContextOrAFailure(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	run := Run{Request: quick(1000), Jobs: 3, Accept: func(Graded, Checkpoint) error { stop(); return nil }}
	if err := run.Do(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	full := errors.New("the disk is full")
	run.Accept = func(Graded, Checkpoint) error { return full }
	if err := run.Do(t.Context()); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestFindsThePuzzlesOfGames(t *testing.T) {
	r := quick(4)
	r.N = Range{2, 2}
	made := complete(t, Run{Request: r}).puzzles
	r.Count, r.Games = 0, func(yield func([]puzzle.Move, error) bool) {
		for _, p := range made {
			if !yield(p.Game, nil) {
				return
			}
		}
	}
	whole := complete(t, Run{Request: r, Jobs: 2})
	if len(whole.puzzles) < len(made) {
		t.Errorf("%d puzzles in the games of %d", len(whole.puzzles), len(made))
	}
	for _, p := range whole.puzzles {
		checkAfresh(t, p, r)
	}
	rest := complete(t, Run{Request: r, Kept: whole.puzzles[:2], From: whole.checkpoints[1]})
	if !reflect.DeepEqual(rest.puzzles, whole.puzzles[2:]) {
		t.Error("resuming gives another run")
	}
	var joined int
	for index := 1; index <= 2; index++ {
		r.Shard = Shard{index, 2}
		joined += len(complete(t, Run{Request: r}).puzzles)
	}
	if joined != len(whole.puzzles) {
		t.Errorf("the shards hold %d puzzles, and the whole %d", joined, len(whole.puzzles))
	}
}
