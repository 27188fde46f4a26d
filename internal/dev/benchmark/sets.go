package main

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

//go:embed positions.tsv
var committed string

// set is some positions of one rule and phase, to be solved up to n.
type set struct {
	name      string
	n         int
	positions []puzzle.Position
}

func readSets() ([]set, error) {
	var sets []set
	for line := range strings.Lines(committed) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var row set
		var text string
		if _, err := fmt.Sscan(line, &row.name, &row.n, &text); err != nil {
			return nil, fmt.Errorf("positions.tsv: %q: %w", line, err)
		}
		p, err := puzzle.ParsePosition(text)
		if err != nil {
			return nil, fmt.Errorf("positions.tsv: %s: %w", text, err)
		}
		if len(sets) == 0 || sets[len(sets)-1].name != row.name {
			sets = append(sets, row)
		}
		last := &sets[len(sets)-1]
		last.positions = append(last.positions, p)
	}
	return sets, nil
}

// kind says how to draw a set: so many wins in exactly n, and so many positions with
// no win within n, after games whose length lies in a range.
type kind struct {
	variant           puzzle.Variant
	n, wins, others   int
	shortest, longest int
}

var kinds = []kind{
	{puzzle.Simple, 2, 10, 10, 6, 15},
	{puzzle.Simple, 3, 10, 10, 6, 13},
	{puzzle.Simple, 4, 5, 5, 6, 11},
	{puzzle.Simple, 5, 4, 4, 5, 9},
	{puzzle.Simple, 6, 2, 4, 5, 7},
	{puzzle.Simple, 7, 0, 4, 4, 5},
	{puzzle.Simple, 2, 10, 10, 18, 26},
	{puzzle.Simple, 3, 5, 5, 18, 26},
	{puzzle.Simple, 4, 2, 2, 18, 26},
	{puzzle.Advanced, 2, 10, 10, 11, 15},
	{puzzle.Advanced, 3, 5, 5, 11, 17},
	{puzzle.Advanced, 4, 2, 2, 9, 11},
	{puzzle.Advanced, 2, 10, 10, 18, 26},
	{puzzle.Advanced, 3, 5, 5, 18, 26},
	{puzzle.Advanced, 4, 2, 2, 18, 26},
	{puzzle.Simple, 5, 0, 6, 18, 26},
	{puzzle.Advanced, 5, 0, 3, 18, 26},
}

func (k kind) name() string {
	phase := "placing"
	if k.shortest >= 2*puzzle.TilesEach {
		phase = "moving"
	}
	return fmt.Sprintf("%v-%s-%d", k.variant, phase, k.n)
}

// sample prints the positions of every kind, drawn from random games.
func sample(ctx context.Context, out io.Writer, seed uint64) error {
	if _, err := fmt.Fprintf(out, "# set, N, position. Made by: go run ./internal/dev/benchmark -sample %d\n", seed); err != nil {
		return err
	}
	source, s := testpos.NewSource(seed), solver.New(solver.Options{})
	for _, k := range kinds {
		wanted := map[int]int{k.n: k.wins, 0: k.others} // by the length of the win
		for wanted[k.n]+wanted[0] > 0 {
			p, _ := source.Game(k.variant, puzzle.TileSet{}, k.shortest+source.IntN(k.longest-k.shortest+1)).Crop()
			if k.n == 5 && !p.Placing() { // in a lost position one more move costs nothing
				if holding, err := s.Holding(ctx, p, 3, 1); err == nil && len(holding) == 0 {
					continue
				}
			}
			result, err := s.Solve(ctx, p, k.n)
			if err == nil && wanted[result.WinIn] > 0 {
				wanted[result.WinIn]--
				_, err = fmt.Fprintf(out, "%s\t%d\t%v\n", k.name(), k.n, p)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
