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
		{Range{1, 2}, Range{4, 5}, nil, map[int]int{2: 10}},
		{Range{1, 5}, Range{3, 3}, nil, map[int]int{2: 3, 3: 3, 4: 2, 5: 2}},
		{Range{1, 4}, Range{1, 5}, []string{"forcing"}, map[int]int{3: 5, 4: 5}},
		{Range{1, 3}, Range{1, 5}, []string{"quiet-key"}, map[int]int{3: 10}},
		{Range{1, 2}, Range{1, 5}, []string{"quiet-key"}, map[int]int{2: 10}},
	} {
		r, got := settled(t, Options{WinIn: test.winIn, Difficulty: test.difficulty, Themes: test.themes}), map[int]int{}
		s := newSelection(Run{Options: r})
		notes := s.step(nil).Notes
		for ; len(s.sought) > 0; s.seek() {
			n := s.sought[len(s.sought)-1].n // whichever is found first
			s.add(Graded{Puzzle: puzzle.Puzzle{WinIn: n}})
			got[n]++
		}
		if !maps.Equal(got, test.want) || len(notes) != r.WinIn.Max-r.WinIn.Min+1-len(got) {
			t.Errorf("%v: got %v, and %q", test, got, notes)
		}
	}
}

func TestAnImpossibleRequestEndsWithoutASearch(t *testing.T) {
	for message, o := range map[string]Options{
		"no win in 1 has a difficulty over 2; try a higher --win-in": {WinIn: Range{Min: 1}, Difficulty: Range{Min: 5}},
		"no win in 4 has a difficulty under 2; try a lower --win-in": {WinIn: Range{Min: 4}, Difficulty: Range{Min: 1}},
		"no win in 2 has the theme forcing":                          {WinIn: Range{Min: 2}, Themes: []string{"forcing"}},
		"by laying a tile has the theme turn":                        {Variant: puzzle.Advanced, WinIn: Range{Min: 1}, Phase: Placing, Themes: []string{"turn"}},
		"difficulty 1 has at most 14 tiles":                          {Phase: Moving, Difficulty: Range{Min: 1}},
		"no win in 2 has fewer than 6 tiles":                         {WinIn: Range{Min: 2}, MaxTiles: 5},
		"no save in 1 has fewer than 7 tiles":                        {SaveIn: Range{Min: 1}, MaxTiles: 6},
	} {
		err := Run{Options: o}.Do(t.Context(), func(now Step) error {
			if now.Units > 0 {
				return errors.New("it searched")
			}
			return nil
		})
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
		if _, err := (Options{Themes: themes[0], WithoutThemes: themes[1]}).Settled(); err == nil {
			t.Errorf("%v is accepted", themes)
		}
	}
}

func TestNoRealPuzzleIsCalledImpossible(t *testing.T) {
	all, err := Puzzles(t.Context(), Options{Variant: puzzle.Advanced, WinIn: Range{Min: 1}})
	if err != nil {
		t.Fatal(err)
	}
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
		o := settled(t, Options{
			Variant: p.Position.Variant(), Phase: PhaseOf(p.Position), Themes: p.Themes, MaxTiles: len(p.Position.Tiles()),
			WinIn: Range{Min: p.WinIn}, SaveIn: Range{Min: p.SaveIn}, Difficulty: Range{Min: p.Difficulty},
		})
		if cause := o.obstacle(depthOf(p)).cause; cause != nil {
			t.Errorf("%v: %v", p.Position, cause)
		}
	}
}

func TestAPackSpreadsItsIdeasAndRationsTheDoubleMove(t *testing.T) {
	s := newSelection(Run{Options: settled(t, Options{Count: 8})})
	slot, fork := s.slots[0], puzzle.Puzzle{WinIn: 3, Difficulty: 2, Themes: []string{analyze.Fork}}
	if s.add(Graded{Puzzle: fork}); slot.worn(fork) {
		t.Error("one fork in eight is too many")
	}
	if s.add(Graded{Puzzle: fork}); s.refusal(slot, fork) != wornIdea {
		t.Error("a third fork in eight is taken at once")
	}
	if slot.Misses[3] = 12; s.refusal(slot, fork) != noReason {
		t.Error("a fork is refused though nothing else comes")
	}
	if slot.Misses[3], slot.Idle[3] = 0, 1e6; slot.worn(fork) {
		t.Error("a fork is refused though it was dear to find")
	}
	moving := testpos.Position("simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B")
	if s.refusal(slot, puzzle.Puzzle{Position: moving, WinIn: 3, Difficulty: 2, Themes: []string{analyze.DoubleMove}}) != tooManyDoubleMoves {
		t.Error("the first moving puzzle may rest on the double move")
	}
}

func TestOrderPartsLikeNeighboursWithinADifficulty(t *testing.T) {
	fork, decoy := []string{"fork"}, []string{"decoy"}
	pack := []Place{{0, 1, 1, "a", fork}, {0, 1, 2, "b", fork}, {0, 1, 3, "c", decoy}, {0, 1, 4, "d", fork}, {0, 2, 5, "e", decoy}, {0, 2, 6, "f", decoy}, {0, 2, 7, "g", fork}}
	for range 2 {
		Order(pack, func(p Place) Place { return p })
		ids := ""
		for _, p := range pack {
			ids += p.ID
		}
		if ids != "acbdegf" {
			t.Errorf("the order is %s", ids)
		}
		slices.Reverse(pack)
	}
}
