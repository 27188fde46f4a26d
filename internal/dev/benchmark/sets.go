package main

import (
	"context"
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// set says how to draw some positions: so many wins in exactly n, and so many with no win
// within n, after random games whose length lies in a range.
type set struct {
	variant           puzzle.Variant
	n, wins, others   int
	shortest, longest int
}

var sets = []set{
	{puzzle.Simple, 3, 10, 10, 6, 13},
	{puzzle.Simple, 4, 5, 5, 6, 11},
	{puzzle.Simple, 5, 4, 4, 5, 9},
	{puzzle.Simple, 7, 0, 4, 4, 5},
	{puzzle.Simple, 2, 10, 10, 18, 26},
	{puzzle.Simple, 3, 5, 5, 18, 26},
	{puzzle.Simple, 4, 3, 3, 18, 26},
	{puzzle.Simple, 5, 0, 6, 18, 26},
	{puzzle.Advanced, 3, 5, 5, 11, 17},
	{puzzle.Advanced, 4, 3, 3, 11, 15},
	{puzzle.Advanced, 2, 10, 10, 18, 26},
	{puzzle.Advanced, 3, 5, 5, 18, 26},
	{puzzle.Advanced, 4, 3, 3, 18, 26},
	{puzzle.Advanced, 5, 0, 10, 18, 26},
}

func (s set) name() string {
	phase := "placing"
	if s.shortest >= 2*puzzle.TilesEach {
		phase = "moving"
	}
	return fmt.Sprintf("%v-%s-%d", s.variant, phase, s.n)
}

// draw passes over positions that are lost within 3, where one more move costs nothing.
func (s set) draw(ctx context.Context, seed uint64) (positions []puzzle.Position, err error) {
	source, search := testpos.NewSource(seed), solver.New(solver.Options{Engine: solver.Search})
	wanted := map[int]int{s.n: s.wins, 0: s.others} // by the length of the win
	for len(positions) < s.wins+s.others {
		p, _ := source.Game(s.variant, puzzle.TileSet{}, s.shortest+source.IntN(s.longest-s.shortest+1)).Crop()
		lost, err := search.Wins(ctx, p, p.ToMove().Other(), 3)
		if err != nil {
			return nil, err
		}
		result, err := search.Solve(ctx, p, s.n)
		if err != nil {
			return nil, err
		}
		if !lost && wanted[result.WinIn] > 0 {
			wanted[result.WinIn]--
			positions = append(positions, p)
		}
	}
	return positions, nil
}
