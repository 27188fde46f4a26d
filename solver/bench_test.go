package solver_test

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// benchmark times a question on twenty seeded positions of each rule and phase.
func benchmark(b *testing.B, ask func(*solver.Solver, puzzle.Position) error) {
	for _, kind := range []struct {
		name    string
		variant puzzle.Variant
		moves   int
	}{
		{"simple-placing", puzzle.Simple, 8}, {"simple-moving", puzzle.Simple, 20},
		{"advanced-placing", puzzle.Advanced, 13}, {"advanced-moving", puzzle.Advanced, 20},
	} {
		b.Run(kind.name, func(b *testing.B) {
			source, positions := testpos.NewSource(1), make([]puzzle.Position, 20)
			for i := range positions {
				positions[i] = source.Game(kind.variant, puzzle.TileSet{}, kind.moves+i%4)
			}
			for b.Loop() {
				s := solver.New(solver.Options{}) // a used one would have the proofs
				for _, p := range positions {
					if err := ask(s, p); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	benchmark(b, func(s *solver.Solver, p puzzle.Position) error {
		_, err := s.Solve(b.Context(), p, 4)
		return err
	})
}

func BenchmarkCheck(b *testing.B) {
	benchmark(b, func(s *solver.Solver, p puzzle.Position) error {
		_, err := s.Check(b.Context(), puzzle.Puzzle{Position: p}, solver.CheckOptions{})
		return err
	})
}

func BenchmarkAnalyze(b *testing.B) {
	benchmark(b, func(s *solver.Solver, p puzzle.Position) error {
		_, err := s.Analyze(b.Context(), p, 3)
		return err
	})
}

func BenchmarkFindSave(b *testing.B) {
	benchmark(b, func(s *solver.Solver, p puzzle.Position) error {
		_, err := s.FindSave(b.Context(), p, 3)
		return err
	})
}
