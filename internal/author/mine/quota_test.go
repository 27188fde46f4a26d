package mine

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

func TestThePossibleDepthsShareTheCount(t *testing.T) {
	for _, test := range []struct {
		winIn, difficulty Range
		themes            []string
		want              map[int]int
	}{
		{Range{2, 4}, Range{1, 5}, nil, map[int]int{2: 4, 3: 3, 4: 3}},
		{Range{2, 3}, Range{4, 5}, nil, map[int]int{3: 10}},
		{Range{2, 3}, Range{1, 1}, nil, map[int]int{2: 10}},
		{Range{1, 7}, Range{3, 3}, nil, map[int]int{2: 3, 3: 3, 4: 2, 5: 2}},
		{Range{1, 4}, Range{1, 5}, []string{"forcing"}, map[int]int{3: 5, 4: 5}},
		{Range{1, 3}, Range{1, 5}, []string{"quiet-key"}, map[int]int{3: 10}},
		{Range{1, 2}, Range{1, 5}, []string{"quiet-key"}, map[int]int{2: 10}},
	} {
		r, got := Defaults(), map[int]int{}
		r.WinIn, r.Difficulty, r.Themes = test.winIn, test.difficulty, test.themes
		for n := 1; n <= puzzle.MaxWinIn; n++ {
			if share := r.quota(n); share > 0 {
				got[n] = share
			}
		}
		if !maps.Equal(got, test.want) || len(r.PassedOver()) != r.WinIn.width()-len(got) {
			t.Errorf("%v: got %v, and %q", test, got, r.PassedOver())
		}
	}
}

func TestAnImpossibleRequestEndsWithoutASearch(t *testing.T) {
	for message, change := range map[string]func(*Request){
		"no win in 2 has a difficulty over 3; try a higher --win-in": func(r *Request) { r.Difficulty = Range{4, 5} },
		"no win in 4 has a difficulty under 3; try a lower --win-in": func(r *Request) { r.WinIn, r.Difficulty = Range{4, 4}, Range{1, 2} },
		"no win in 2 has the theme forcing":                          func(r *Request) { r.Themes = []string{"forcing"} },
		"by laying a tile has the theme turn":                        func(r *Request) { r.WinIn, r.Phase, r.Themes = Range{1, 1}, Placing, []string{"turn"} },
	} {
		r := quick(3)
		change(&r)
		err := Run{Request: r, Pass: func(Checkpoint) error { return errors.New("it searched") }}.Do(t.Context())
		if !errors.Is(err, ErrShort) || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

func TestThemesThatContradictEachOtherAreRefused(t *testing.T) {
	for _, themes := range [][2][]string{
		{{"fork"}, {"double-threat"}},
		{{"forcing", "quiet-key"}, nil},
		{{"forcing", "zugzwang"}, nil},
	} {
		r := Defaults()
		if r.Themes, r.WithoutThemes = themes[0], themes[1]; r.Validate() == nil {
			t.Errorf("%v is accepted", themes)
		}
	}
}

func TestNoRealPuzzleIsCalledImpossible(t *testing.T) {
	r := quick(30)
	r.Phase, r.WinIn = AnyPhase, Range{1, 1}
	all := complete(t, Run{Request: r}).puzzles
	for item := range input.Items(t.Context(), puzzles.Names(), input.Options{}) {
		if item.Err != nil {
			t.Fatal(item.Err)
		}
		all = append(all, item.Puzzle)
	}
	for _, p := range all {
		r.Variant, r.Phase, r.Themes = p.Position.Variant(), PhaseOf(p.Position), p.Themes
		r.WinIn, r.Difficulty = Range{p.WinIn, p.WinIn}, Range{p.Difficulty, p.Difficulty}
		if cause, _ := r.obstacle(p.WinIn); cause != "" || r.Validate() != nil {
			t.Errorf("%v: %s, %v", p.Position, cause, r.Validate())
		}
	}
}

func TestADeepWinKeepsTheEndingOfItsShortOne(t *testing.T) {
	r := quick(2)
	r.WinIn, r.Themes = Range{3, 3}, []string{"borrowed-line"}
	log := complete(t, Run{Request: r, Jobs: 2})
	if refused := log.checkpoints[1].Refused[lacksTheme]; refused > 0 || !slices.Contains(log.puzzles[0].Themes, "borrowed-line") {
		t.Errorf("%d were made without the theme; the first has %v", refused, log.puzzles[0].Themes)
	}
}
