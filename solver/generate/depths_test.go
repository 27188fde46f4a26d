package generate

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

func TestThePossibleDepthsShareTheCount(t *testing.T) {
	for _, test := range []struct {
		winIn, difficulty Range
		themes            []string
		want              map[int]int
	}{
		{Range{2, 4}, Range{1, 5}, nil, map[int]int{2: 4, 3: 3, 4: 3}},
		{Range{2, 3}, Range{5, 5}, nil, map[int]int{3: 10}},
		{Range{1, 5}, Range{3, 3}, nil, map[int]int{2: 3, 3: 3, 4: 2, 5: 2}},
		{Range{1, 4}, Range{1, 5}, []string{"forcing"}, map[int]int{3: 5, 4: 5}},
		{Range{1, 3}, Range{1, 5}, []string{"quiet-key"}, map[int]int{3: 10}},
		{Range{1, 2}, Range{1, 5}, []string{"quiet-key"}, map[int]int{2: 10}},
	} {
		r, got := Defaults(), map[int]int{}
		r.N, r.Difficulty, r.Themes = test.winIn, test.difficulty, test.themes
		for s := newSelection(r, nil, Checkpoint{}); len(s.sought()) > 0; {
			n := slices.Max(s.sought()) // whichever is found first
			s.tally(puzzle.Puzzle{WinIn: n})
			got[n]++
		}
		if !maps.Equal(got, test.want) || len(r.PassedOver()) != r.N.width()-len(got) {
			t.Errorf("%v: got %v, and %q", test, got, r.PassedOver())
		}
	}
}

func TestAnImpossibleRequestEndsWithoutASearch(t *testing.T) {
	for message, change := range map[string]func(*Request){
		"no win in 2 has a difficulty over 4; try a higher --win-in": func(r *Request) { r.Difficulty = Range{5, 5} },
		"no win in 4 has a difficulty under 2; try a lower --win-in": func(r *Request) { r.N, r.Difficulty = Range{4, 4}, Range{1, 1} },
		"no win in 2 has the theme forcing":                          func(r *Request) { r.Themes = []string{"forcing"} },
		"by laying a tile has the theme turn":                        func(r *Request) { r.N, r.Phase, r.Themes = Range{1, 1}, Placing, []string{"turn"} },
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
	r := quick(10)
	r.Phase, r.N = AnyPhase, Range{1, 1}
	all := complete(t, Run{Request: r}).puzzles
	for _, name := range puzzles.Names() {
		files, _ := puzzles.Open(name)
		folder, err := puzzle.ReadFolder(files)
		if err != nil {
			t.Fatal(err)
		}
		for p, err := range folder.Puzzles(puzzle.ReadOptions{}) {
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, p)
		}
	}
	for _, p := range all {
		r.Variant, r.Phase, r.Themes = p.Position.Variant(), PhaseOf(p.Position), p.Themes
		if r.Goal = Win; p.SaveIn > 0 {
			r.Goal = Save
		}
		r.N, r.Difficulty = Range{depthOf(p), depthOf(p)}, Range{p.Difficulty, p.Difficulty}
		if cause, _ := r.obstacle(depthOf(p)); cause != "" || r.Validate() != nil {
			t.Errorf("%v: %s, %v", p.Position, cause, r.Validate())
		}
	}
}

func TestAPackSpreadsItsIdeasAndRationsTheDoubleMove(t *testing.T) {
	r := Defaults()
	r.Count = 8
	s := newSelection(r, nil, Checkpoint{})
	fork := puzzle.Puzzle{WinIn: 3, Difficulty: 2, Themes: []string{analyze.Fork}}
	s.tally(fork)
	if s.worn(fork) {
		t.Error("one fork in eight is too many")
	}
	if s.tally(fork); s.admit(fork) != wornIdea {
		t.Error("a third fork in eight is taken at once")
	}
	if s.checkpoint.Misses[3] = 4; s.admit(fork) != noReason {
		t.Error("a fork is refused though nothing else comes")
	}
	if s.checkpoint.Misses[3], s.checkpoint.Idle[3] = 0, 1e6; s.worn(fork) {
		t.Error("a fork is refused though it was dear to find")
	}
	moving := testpos.Position("simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B")
	if s.admit(puzzle.Puzzle{Position: moving, WinIn: 3, Difficulty: 2, Themes: []string{analyze.DoubleMove}}) != tooManyDoubleMoves {
		t.Error("the first moving puzzle may rest on the double move")
	}
}
