package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// question is something that is asked of each position of a set.
type question func(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) error

// timeEach returns the mean time of a question. Each position has a new solver.
func timeEach(ctx context.Context, s set, ask question) (time.Duration, error) {
	var total time.Duration
	for _, p := range s.positions {
		with := solver.New(solver.Options{})
		if _, err := with.Wins(ctx, p, p.ToMove(), 1); err != nil { // so that making its board is not timed
			return 0, err
		}
		start := time.Now()
		if err := ask(ctx, with, p, s.n); err != nil {
			return 0, fmt.Errorf("%v: %w", p, err)
		}
		total += time.Since(start)
	}
	return total / time.Duration(len(s.positions)), nil
}

func solve(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) error {
	_, err := s.Solve(ctx, p, n)
	return err
}

// depths is the cost of one more move, on the same positions.
var depths = table{
	columns: []string{"N = 3, ms", "N = 4, ms", "N = 5, ms", "4 ÷ 3", "5 ÷ 4"},
	covers:  func(s set) bool { return strings.HasSuffix(s.name, "moving-5") },
	measure: func(ctx context.Context, s set) (row string, err error) {
		var took [3]time.Duration
		for i := 0; i < len(took) && err == nil; i++ {
			s.n = 3 + i
			took[i], err = timeEach(ctx, s, solve)
		}
		return fmt.Sprintf("| %s | %s | %s | %s | %.0f | %.0f |", s.name, milliseconds(took[0]), milliseconds(took[1]), milliseconds(took[2]),
			took[1].Seconds()/took[0].Seconds(), took[2].Seconds()/took[1].Seconds()), err
	},
}

// questions is the cost of the questions other than solving.
var questions = table{
	columns: []string{"solve, ms", "under next-turn, ms", "find a save, ms", "analyze, ms", "solving after each move ÷ analyze"},
	covers:  func(s set) bool { return s.n == 3 || s.name == "simple-placing-4" },
	measure: func(ctx context.Context, s set) (row string, err error) {
		asked := []question{solve, solveUnderNextTurn, findSave, analyze, solveAfterEachMove}
		took := make([]time.Duration, len(asked))
		for i := 0; i < len(asked) && err == nil; i++ {
			took[i], err = timeEach(ctx, s, asked[i])
		}
		return fmt.Sprintf("| %s | %s | %s | %s | %s | %.1f |", s.name, milliseconds(took[0]), milliseconds(took[1]),
			milliseconds(took[2]), milliseconds(took[3]), took[4].Seconds()/took[3].Seconds()), err
	},
}

func solveUnderNextTurn(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) error {
	return solve(ctx, s, p.WithLoneTile(puzzle.LoneTileNextTurn), n)
}

func findSave(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) error {
	_, err := s.FindSave(ctx, p, n)
	return err
}

func analyze(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) error {
	_, err := s.Analyze(ctx, p, n)
	return err
}

// solveAfterEachMove does what a script would do without Analyze: it solves the position after each move.
func solveAfterEachMove(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) error {
	for _, next := range p.Successors() {
		if _, finished := next.Winner(); finished {
			continue
		}
		depth := n
		if next.ToMove() == p.ToMove() {
			depth-- // the second half of a double move
		}
		if err := solve(ctx, s, next, depth); err != nil {
			return err
		}
	}
	return nil
}
