package analyze_test

import (
	"context"
	"fmt"
	"log"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

func ExampleGrade() {
	position, err := puzzle.ParsePosition("simple:b:GB/GGB/BB/1G")
	if err != nil {
		log.Fatal(err)
	}
	ctx, s := context.Background(), solver.New(solver.Options{})
	result, err := s.Solve(ctx, position, 3)
	if err != nil {
		log.Fatal(err)
	}
	grading, err := analyze.Grade(ctx, s, position, result)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grading.Difficulty, grading.Themes, result.Line)
	// Output: 2 [broken-three double-threat open-four two-threes] [d3 e4 c3 e3 _a3]
}
