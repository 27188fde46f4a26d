package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// transcript is all that a run gave.
type transcript struct {
	puzzles     []Graded
	checkpoints []Checkpoint // one for each puzzle
	notes       []string
	err         string
}

func runRecord(ctx context.Context, run Run) (log transcript, err error) {
	run.Engine, run.Jobs = cmp.Or(run.Engine, solver.Search), cmp.Or(run.Jobs, 1)
	err = run.Do(ctx, func(now Step) error {
		if now.Find != nil {
			log.puzzles, log.checkpoints = append(log.puzzles, *now.Find), append(log.checkpoints, now.Checkpoint)
		}
		for _, note := range now.Notes {
			log.notes = append(log.notes, note.Error())
		}
		return nil
	})
	if err != nil {
		log.err = err.Error()
	}
	return log, err
}

func resumed(t *testing.T, run Run) transcript {
	t.Helper()
	log, err := runRecord(t.Context(), run)
	if err != nil || run.Count > 0 && len(run.Kept)+len(log.puzzles) != run.Count {
		t.Fatalf("%d puzzles, %v", len(log.puzzles), err)
	}
	return log
}

func complete(t *testing.T, o Options) transcript {
	t.Helper()
	return resumed(t, Run{Options: o})
}

func settled(t *testing.T, o Options) Options {
	t.Helper()
	o, err := o.Settled()
	if err != nil {
		t.Fatal(err)
	}
	return o
}

// quick asks for puzzles that are found in a moment.
func quick(count int) Options {
	return Options{Variant: puzzle.Advanced, Phase: Placing, WinIn: Range{1, 2}, Count: count}
}

func TestEveryRulePhaseAndDepth(t *testing.T) {
	for _, variant := range []puzzle.Variant{puzzle.Simple, puzzle.Advanced} {
		for _, phase := range []Phase{Placing, Moving} {
			for goal, depths := range map[Goal]Range{Win: {1, 3}, Save: {1, 2}} {
				t.Run(fmt.Sprint(variant, "-", phase, "-", goal), func(t *testing.T) {
					t.Parallel()
					r := Options{Variant: variant, Phase: phase, WinIn: depths, Count: depths.Max}
					if goal == Save {
						r.WinIn, r.SaveIn = Range{}, depths
					}
					var found []int
					for _, p := range complete(t, r).puzzles {
						checkAfresh(t, p, r)
						checkQuality(t, p.Puzzle)
						found = append(found, depthOf(p.Puzzle))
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
		r := Options{}
		r.Phase, r.WinIn, r.Count, r.Unique, r.LoneTile = Placing, Range{3, 3}, 1, level, puzzle.LoneTileNextTurn
		checkAfresh(t, complete(t, r).puzzles[0], r)
	}
}

// checkAfresh proves a puzzle with a solver that has no part in finding it: up to N=2, the exhaustive one.
func checkAfresh(t *testing.T, p Graded, r Options) {
	t.Helper()
	options := solver.Options{Engine: solver.Search}
	if p.WinIn+2*p.SaveIn <= 2 {
		options.NewEngine = func() solver.Engine { return new(exhaustive.Engine) }
	}
	report, err := solver.New(options).Check(t.Context(), p.Puzzle, solver.CheckOptions{Unique: r.Unique})
	if err != nil || !report.Sound() {
		t.Errorf("%v: %v, %v", p.Position, report.Flaws, err)
	}
	if p.Position.Rules() != r.rules() || (p.SaveIn > 0) != (r.goal() == Save) || r.Phase != AnyPhase && PhaseOf(p.Position) != r.Phase ||
		len(p.Game) == 0 || len(p.Solution) == 0 || p.ID == "" || p.Difficulty == 0 {
		t.Errorf("%+v is not what was asked for", p)
	}
}

func TestDeepWinsAndOtherTiles(t *testing.T) {
	deep, other := Options{}, quick(4)
	deep.WinIn, deep.Count = Range{4, 4}, 2
	other.Phase = AnyPhase
	var err error
	if other.Tiles, err = puzzle.ParseTileSet("h,h,d,d,hv,du,hd,hd,hvdu"); err != nil {
		t.Fatal(err)
	}
	for _, r := range []Options{deep, other} {
		for _, p := range complete(t, r).puzzles {
			checkAfresh(t, p, r)
		}
	}
}

func TestOnlyTheKeyOfADeepWinMustBeQuiet(t *testing.T) {
	r := Options{}
	r.WinIn, r.Count, r.Themes, r.impatience = Range{4, 4}, 1, []string{analyze.QuietKey}, 20
	if p := complete(t, r).puzzles[0]; !slices.Contains(p.Themes, analyze.QuietKey) {
		t.Errorf("got %v", p.Themes)
	}
}

func TestOnlyTheOptionsDecide(t *testing.T) {
	r := quick(4)
	r.Jobs = 1
	want := complete(t, r)
	if r.Jobs = 5; !reflect.DeepEqual(complete(t, r), want) {
		t.Error("five jobs give another run")
	}
	for i := range want.puzzles {
		got := resumed(t, Run{Options: r, Kept: want.puzzles[:i+1], From: want.checkpoints[i]})
		if !reflect.DeepEqual(slices.Concat(want.puzzles[:i+1], got.puzzles), want.puzzles) {
			t.Errorf("resuming after puzzle %d gives another run", i+1)
		}
	}
	r.Engine = solver.SAT
	for i, p := range complete(t, r).puzzles {
		if !reflect.DeepEqual(p.Puzzle, want.puzzles[i].Puzzle) {
			t.Errorf("SAT gives another puzzle %d", i+1)
		}
	}
}

func TestSeedsAndShardsAreIndependent(t *testing.T) {
	seen := map[string]bool{}
	for _, change := range []func(*Options){
		func(*Options) {},
		func(r *Options) { r.Seed = 1 },
		func(r *Options) { r.Shard = Shard{1, 2} },
		func(r *Options) { r.Shard = Shard{2, 2} },
	} {
		r := quick(2)
		change(&r)
		for _, p := range complete(t, r).puzzles {
			if seen[p.ID] {
				t.Errorf("%s comes again with seed %d, shard %v", p.ID, r.Seed, r.Shard)
			}
			seen[p.ID] = true
		}
	}
}

func TestSelection(t *testing.T) {
	r := quick(4)
	for _, p := range complete(t, r).puzzles {
		r.Exclude = append(r.Exclude, p.Puzzle)
	}
	for _, p := range complete(t, r).puzzles {
		if slices.ContainsFunc(r.Exclude, func(old puzzle.Puzzle) bool { return old.ID == p.ID }) {
			t.Errorf("%s was excluded", p.ID)
		}
	}
	r.Count, r.WinIn, r.Difficulty, r.Themes, r.WithoutThemes = 2, Range{2, 2}, Range{1, 2}, []string{"gap"}, []string{"fork"}
	for _, p := range complete(t, r).puzzles {
		if p.Difficulty > 2 || !slices.Contains(p.Themes, "gap") || slices.Contains(p.Themes, "fork") {
			t.Errorf("difficulty %d, themes %v", p.Difficulty, p.Themes)
		}
	}
}

func TestGradeOneIsSmallAndVaried(t *testing.T) {
	ideas := map[string]int{}
	for _, p := range complete(t, Options{Difficulty: Range{Min: 1}, Count: 8}).puzzles {
		ideas[analyze.Leading(p.Themes)]++
		if p.Difficulty != 1 || len(p.Position.Tiles()) > analyze.EasiestTiles {
			t.Errorf("%v has difficulty %d", p.Position, p.Difficulty)
		}
	}
	if len(ideas) < 3 || ideas["open-four"] > 2 {
		t.Errorf("the ideas are %v", ideas)
	}
}

func TestForcedBlocksAreRationedUnlessAskedFor(t *testing.T) {
	r := quick(10)
	r.Phase, r.WinIn = Moving, Range{1, 1}
	log, forced := complete(t, r), 0
	for i, p := range log.puzzles {
		if slices.Contains(p.Themes, analyze.ForcedBlock) {
			forced++
		}
		if forced*10 > i+1 {
			t.Fatalf("%d of the first %d are forced blocks", forced, i+1)
		}
	}
	if log.checkpoints[9].Slots[0].Refused[tooManyForcedBlocks] == 0 {
		t.Error("the share was never put to the test")
	}
	r.Count, r.Themes = 2, []string{analyze.ForcedBlock}
	complete(t, r)
}

func TestAHopelessRequestIsGivenUp(t *testing.T) {
	r := quick(4)
	r.WinIn, r.Themes, r.WithoutThemes, r.impatience = Range{1, 1}, []string{"gap"}, []string{"five"}, 1000 // every win in 1 is a five
	log, err := runRecord(t.Context(), Run{Options: r})
	if !errors.Is(err, ErrShort) || !strings.Contains(log.err, "found 0 of 4 puzzles: a long search gave no new win in 1; try without") {
		t.Errorf("got %v", err)
	}
	r.Jobs = 1
	if again, err := runRecord(t.Context(), Run{Options: r}); !reflect.DeepEqual(again, log) {
		t.Errorf("with one job: %v", err)
	}
}

func TestADryDepthHandsOnItsShare(t *testing.T) {
	r := quick(4)
	r.Phase, r.WithoutThemes = Moving, []string{"five"}
	log := complete(t, r)
	if len(log.notes) != 1 || !strings.Contains(log.notes[0], "win in 1 has run dry") ||
		log.checkpoints[3].Slots[0].Idle[1] > r.patience(1)/4 || slices.ContainsFunc(log.puzzles, func(p Graded) bool { return p.WinIn != 2 }) {
		t.Errorf("%q, with %v", log.notes, log.puzzles)
	}
}

func TestSaysWhenIdeasRunOut(t *testing.T) {
	repeating := errors.New("ideas run out")
	o := Options{Phase: Placing, WinIn: Range{1, 1}, Count: 10_000, Engine: solver.Search}
	err := Run{Options: o}.Do(t.Context(), func(now Step) error {
		if now.Repeating && now.Found < 5 {
			t.Errorf("after %d puzzles", now.Found)
		}
		return map[bool]error{true: repeating}[now.Repeating]
	})
	if !errors.Is(err, repeating) {
		t.Error(err)
	}
}

func TestTheDeepestRequestEnds(t *testing.T) {
	if _, err := Puzzles(t.Context(), Options{WinIn: Range{Min: puzzle.MaxWinIn}, impatience: 200}); !errors.Is(err, ErrShort) || !strings.Contains(err.Error(), "a lower --win-in") {
		t.Errorf("got %v", err)
	}
}

func TestStopsWithAFailure(t *testing.T) {
	full := errors.New("the disk is full")
	if err := (Run{Options: quick(1000)}).Do(t.Context(), func(now Step) error { return map[int]error{1: full}[now.Found] }); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestAFindThatFailsItsProofIsAnError(t *testing.T) {
	cooked := puzzle.Puzzle{Position: testpos.Position("simple:b:/2BBB/1BGG/3G/3G"), WinIn: 2}
	if _, err := certified(t.Context(), solver.New(solver.Options{}), Graded{Puzzle: cooked}); err == nil || !strings.Contains(err.Error(), "fails its proof") {
		t.Errorf("got %v", err)
	}
}

func TestFindsThePuzzlesOfGames(t *testing.T) {
	r := quick(4)
	r.WinIn = Range{2, 2}
	made := complete(t, r).puzzles
	r.Count, r.Games = 0, func(yield func([]puzzle.Move) bool) {
		for _, p := range made {
			if !yield(p.Game) {
				return
			}
		}
	}
	whole := complete(t, r)
	if len(whole.puzzles) < len(made) {
		t.Errorf("%d puzzles in the games of %d", len(whole.puzzles), len(made))
	}
	for _, p := range whole.puzzles {
		checkAfresh(t, p, r)
	}
	rest := resumed(t, Run{Options: r, Kept: whole.puzzles[:2], From: whole.checkpoints[1]})
	if !reflect.DeepEqual(rest.puzzles, whole.puzzles[2:]) {
		t.Error("resuming gives another run")
	}
	var joined int
	for index := 1; index <= 2; index++ {
		r.Shard = Shard{index, 2}
		joined += len(complete(t, r).puzzles)
	}
	if joined != len(whole.puzzles) {
		t.Errorf("the shards hold %d puzzles, and the whole %d", joined, len(whole.puzzles))
	}
}
