package generate_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

func ExamplePuzzles() {
	ctx := context.Background()
	pack, err := generate.Puzzles(ctx, generate.Options{Phase: generate.Placing, WinIn: generate.Range{Min: 4}, Count: 2, Seed: 55})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range pack {
		report, err := solver.Check(ctx, p, solver.CheckOptions{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("win in %d, %d key, sound: %v\n", p.WinIn, len(report.Keys), report.Sound())
	}
	// Output:
	// win in 4, 1 key, sound: true
	// win in 4, 1 key, sound: true
}

func TestPackRunsFromEasyToHard(t *testing.T) {
	pack, err := generate.Puzzles(t.Context(), generate.Options{Variant: puzzle.Advanced, WinIn: generate.Range{Min: 1, Max: 2}})
	if err != nil || len(pack) != 10 {
		t.Fatalf("%d puzzles, %v", len(pack), err)
	}
	if !slices.IsSortedFunc(pack, func(a, b puzzle.Puzzle) int { return a.Difficulty - b.Difficulty }) || pack[0].Difficulty == pack[9].Difficulty {
		t.Errorf("got %+v", pack)
	}
}

func TestSaves(t *testing.T) {
	pack, err := generate.Puzzles(t.Context(), generate.Options{Phase: generate.Placing, SaveIn: generate.Range{Min: 3}, Count: 1})
	if err != nil || len(pack) != 1 || pack[0].SaveIn != 3 {
		t.Fatalf("%+v, %v", pack, err)
	}
	if report, err := solver.Check(t.Context(), pack[0], solver.CheckOptions{}); err != nil || !report.Holds {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	found := 0
	err := generate.Run{Options: generate.Options{WinIn: generate.Range{Min: 1}, Count: 1000}}.Do(ctx, func(now generate.Step) error {
		if found = now.Found; found == 3 {
			stop()
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) || found < 3 {
		t.Errorf("%d found, %v", found, err)
	}
}

func TestKeepsWhatWasFoundWhenItEndsShort(t *testing.T) {
	game, _ := puzzle.ParseMoves("a1 b1 b_1 a_1 _a_1 c_1 _a_2 b_2")
	pack, err := generate.Puzzles(t.Context(), generate.Options{Games: slices.Values([][]puzzle.Move{game}), Count: 5})
	if !errors.Is(err, generate.ErrShort) || len(pack) != 1 {
		t.Errorf("%d puzzles, %v", len(pack), err)
	}
}

func TestRefusesWhatCannotBeAsked(t *testing.T) {
	for _, options := range []generate.Options{
		{Count: -1},
		{WinIn: generate.Range{Max: 3}},
		{WinIn: generate.Range{Min: 3, Max: 2}},
		{WinIn: generate.Range{Min: 13}},
		{Difficulty: generate.Range{Min: 6}},
		{Unique: puzzle.LevelNone},
		{Variant: 7},
		{LoneTile: 7},
		{SaveIn: generate.Range{Min: 12}},
		{SaveIn: generate.Range{Min: 2}, Themes: []string{"fork"}},
		{Phase: 7},
		{Themes: []string{"pin"}},
		{Themes: []string{"turn"}},
		{Themes: []string{"gap"}, WithoutThemes: []string{"gap"}},
		{Themes: []string{"last-tile"}, Phase: generate.Moving},
	} {
		if pack, err := generate.Puzzles(t.Context(), options); err == nil || errors.Is(err, generate.ErrShort) || len(pack) > 0 {
			t.Errorf("%+v: %d puzzles, %v", options, len(pack), err)
		}
	}
}
