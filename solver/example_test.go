package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

func ExampleSolve() {
	p, err := puzzle.ParsePosition("simple:g://2G1B/2GBGB/3GB")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Solve(context.Background(), p, 3)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "in", result.WinIn, "with", result.Keys)
	// Output: win in 3 with [c6]
}

func ExampleAnalyze() {
	p, err := puzzle.ParsePosition("simple:b:///4GGG/4BG/3BBGB/5B")
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := solver.Analyze(context.Background(), p, 3)
	if err != nil {
		log.Fatal(err)
	}
	for _, each := range analysis.Moves {
		if each.Outcome != solver.OutcomeLoss {
			fmt.Println(each.Move, each.Outcome)
		}
	}
	// Output:
	// d4 open
	// h4 open
}

func ExampleSolver_FindSave() {
	p, err := puzzle.ParsePosition("simple:g:2BBB/2BG/GGBGG/BB1GG")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.New(solver.Options{}).FindSave(context.Background(), p, 3)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "in", result.SaveIn, "with", result.Keys, "holds:", result.Holds)
	// Output: save in 2 with [d5] holds: true
}

func ExampleCheck() {
	p, err := puzzle.ParsePosition("simple:g://2G1B/2GBGB/3GB")
	if err != nil {
		log.Fatal(err)
	}
	report, err := solver.Check(context.Background(), puzzle.Puzzle{Position: p, WinIn: 4}, solver.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("sound:", report.Sound(), "level:", report.Unique)
	for _, flaw := range report.Flaws {
		fmt.Printf("%s: %s\n", flaw.Kind, flaw.Detail)
	}
	// Output:
	// sound: false level: line
	// shorter: it is a win in 3, not 4, with c6
}

func ExampleNew() {
	p, err := puzzle.ParsePosition("simple:b:1BBB/1GG1G")
	if err != nil {
		log.Fatal(err)
	}
	secondOpinion := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(search.Engine) }})
	keys, err := secondOpinion.Keys(context.Background(), p, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(keys)
	// Output: [a1 e1]
}
