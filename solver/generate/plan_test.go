package generate

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

func planned(t *testing.T, o Options, plan string) Options {
	t.Helper()
	if err := o.SetPlan("week.yaml", plan); err != nil {
		t.Fatal(err)
	}
	return settled(t, o)
}

const threeDays = `
- {variant: advanced, win_in: 2, difficulty: 3}
- {variant: advanced, win-in: 1-2, phase: moving}
- {save_in: 2, max_tiles: 15}
`

func TestAPlanIsFilledInOrderWithNeighboursThatDiffer(t *testing.T) {
	o := planned(t, Options{Count: 14, Jobs: 1}, threeDays)
	want := complete(t, o)
	pack := slices.Clone(want.puzzles)
	Order(pack, Graded.Place)
	var seen Set
	wins := map[int]int{}
	for day, p := range pack {
		slot := o.Plan[day%3]
		if p.Precedence != day+1 || !slot.allows(p.Position) || !slot.depths().Has(depthOf(p.Puzzle)) ||
			!slot.Difficulty.Has(p.Difficulty) || (p.SaveIn > 0) != (day%3 == 2) {
			t.Errorf("day %d has %+v", day+1, p)
		}
		if !seen.AddIfNew(p.Puzzle) || day > 0 && analyze.Leading(p.Themes) == analyze.Leading(pack[day-1].Themes) {
			t.Errorf("day %d repeats an earlier one: %v", day+1, p.Themes)
		}
		if day%3 == 1 {
			wins[p.WinIn]++
		}
	}
	if wins[1] != 3 || wins[2] != 2 {
		t.Errorf("the range is filled with %v", wins)
	}
	o.Jobs = 3
	if rest := resumed(t, Run{Options: o, Kept: want.puzzles[:11], From: want.checkpoints[10]}); !reflect.DeepEqual(rest.puzzles, want.puzzles[11:]) {
		t.Error("resuming on three cores gives another run")
	}
}

func TestAFindThatMissesOneSlotFillsAnother(t *testing.T) {
	find := complete(t, Options{Variant: puzzle.Advanced, WinIn: Range{Min: 2}, Difficulty: Range{Min: 3}, Count: 1}).puzzles[0]
	s := newSelection(Run{Options: planned(t, Options{Variant: puzzle.Advanced, Count: 5},
		"[{difficulty: 4}, {variant: simple}, {win_in: 3}, {goal: save}, {win_in: 2}]")})
	if got := s.offer(unit{n: 2}, outcome{find: &find}); got == nil || got.Precedence != 5 {
		t.Errorf("got %+v", got)
	}
}

func TestADrySlotIsNamedAndAllElseIsKept(t *testing.T) {
	o := planned(t, Options{Variant: puzzle.Advanced, Count: 13, impatience: 100}, "- {win_in: 2}\n- {win_in: 1, without_theme: five}")
	log, err := runRecord(t.Context(), Run{Options: o})
	if !errors.Is(err, ErrShort) || len(log.puzzles) != 7 || strings.Contains(log.err, "slot 1") ||
		!strings.Contains(log.err, "week.yaml:2: slot 2: found 0 of 6 puzzles: a long search gave no new win in 1; try without --without-theme") {
		t.Errorf("%d puzzles, %v", len(log.puzzles), err)
	}
	if french, _ := locale.For("fr"); !strings.Contains(french.Tell(err), "essayez sans --without-theme") {
		t.Error(french.Tell(err))
	}
}

func TestASlotTakesWhatItLeavesOutFromTheOptions(t *testing.T) {
	o := planned(t, Options{Variant: puzzle.Advanced, WinIn: Range{Min: 3}, Unique: puzzle.LevelKey, Count: 9}, `
# A week.
- &usual {x-day: Monday}
- Variant: simple
  theme: [gap, fork]
---
- {goal: save}
- *usual
`)
	const usual = "{variant: advanced, phase: any, win_in: 3, unique: key}"
	want := "[" + usual + `, {variant: simple, phase: any, win_in: 3, unique: key, theme: "fork,gap"}, ` +
		"{variant: advanced, phase: any, goal: save, save_in: 2-3}, " + usual + "]"
	if got := o.Record(); got["plan"] != want || got["count"] != "9" || len(got) != 2 {
		t.Errorf("got %q", got)
	}
	if again := planned(t, Options{}, want).Record()["plan"]; again != want {
		t.Errorf("read back, the record is %s", again)
	}
}

func TestABadPlanIsRefusedByItsLine(t *testing.T) {
	for plan, want := range map[string]string{
		"":                                     "p: a plan is a list of slots",
		"win_in: 2":                            "p:1: a plan is a list of slots",
		"- {win_in: 2":                         "p: the plan is not valid YAML",
		"- {}\n- advanced":                     "p:2: slot 2: a slot has keys",
		"- win_in: 2\n  dificulty: 3":          "p:2: slot 1: \"dificulty\" is not one of",
		"- {count: 3}":                         "p:1: slot 1: \"count\" is not one of",
		"- {win_in: 2, win-in: 3}":             "win-in is given twice",
		"- phase: any\n  win_in: 2.5":          "p:2: slot 1: win_in: \"2.5\" is not a number",
		"- {win_in: [2, 3]}":                   "is not a number or a range",
		"- {win_in: }":                         "is not a number or a range",
		"- {win_in: 2, save_in: 2}":            "wins or saves",
		"- {goal: save, unique: strict}":       "wins or saves",
		"- {}\n\n- {win_in: 1, difficulty: 5}": "p:3: slot 2: no win in 1 has a difficulty over 2; try",
		"- {theme: turn}":                      "p:1: slot 1: the theme turn needs the advanced rule",
		"- {phase: moving, max_tiles: 12}":     "all 18 tiles are down",
		"- {phase: moving, difficulty: 1}":     "at most 14 tiles",
		"- {difficulty: 6}":                    "it runs from 1 to 5",
		"- {win_in: 2, theme: stranding, difficulty: 1}": "at most 14 tiles",
		"- {win_in: 2, theme: last-tile, max_tiles: 9}":  "a higher --max-tiles",
	} {
		var o Options
		err := o.SetPlan("p", plan)
		if err == nil {
			_, err = o.Settled()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", plan, err, want)
		}
	}
}
