package solver_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var engines = map[string]solver.Options{
	"sat":        {Engine: solver.SAT},
	"search":     {Engine: solver.Search},
	"exhaustive": {NewEngine: func() solver.Engine { return new(exhaustive.Engine) }},
}

// eachVector holds each engine's answers against a set of vectors.
func eachVector(t *testing.T, set string, answer func(t *testing.T, s *solver.Solver, p puzzle.Position, maxN int) (string, error)) {
	for name, options := range engines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := solver.New(options)
			for i, row := range testpos.Rows(set) {
				maxN, err := strconv.Atoi(row[1])
				if err != nil {
					t.Fatal(err)
				}
				if name != "search" && maxN > 2 && i%16 >= testpos.Rounds(1) || name == "sat" && set == "values" && i%8 >= testpos.Rounds(1) {
					continue // it is slow
				}
				if got, err := answer(t, s, testpos.Position(row[0]), maxN); err != nil || got != row[2] {
					t.Errorf("%s: got %s, %v; want %s", row[0], got, err, row[2])
				}
			}
		})
	}
}

func checked(t *testing.T, s *solver.Solver, p puzzle.Position, maxN int) (string, error) {
	report, err := s.Check(t.Context(), puzzle.Puzzle{Position: p}, solver.CheckOptions{Max: maxN, Unique: puzzle.LevelKey})
	return verdict(report), err
}

func TestSolveVectors(t *testing.T) { eachVector(t, "solve", checked) }

func TestNextTurnVectors(t *testing.T) {
	eachVector(t, "next-turn", func(t *testing.T, s *solver.Solver, p puzzle.Position, maxN int) (string, error) {
		return checked(t, s, p.WithLoneTile(puzzle.LoneTileNextTurn), maxN)
	})
}

func TestValueVectors(t *testing.T) {
	eachVector(t, "values", func(t *testing.T, s *solver.Solver, p puzzle.Position, maxN int) (string, error) {
		analysis, err := s.Analyze(t.Context(), p, maxN)
		var words []string
		for i, m := range analysis.Moves {
			sign := map[solver.Outcome]string{solver.OutcomeWin: "+", solver.OutcomeLoss: "-", solver.OutcomeOpen: ""}[m.Outcome]
			words = append(words, fmt.Sprintf("%v:%s%d", m.Move, sign, m.In))
			if i%16 == 0 {
				if alone, err := s.MoveValue(t.Context(), p, m.Move, maxN); err != nil || alone != m.Value {
					t.Errorf("%v: %v alone is %v, %v; among the others it is %v", p, m.Move, alone, err, m.Value)
				}
			}
		}
		return strings.Join(words, " "), err
	})
}

func TestSaveVectors(t *testing.T) {
	eachVector(t, "saves", func(t *testing.T, s *solver.Solver, p puzzle.Position, maxN int) (string, error) {
		report, err := s.Check(t.Context(), puzzle.Puzzle{Position: p}, solver.CheckOptions{Max: maxN, Save: true})
		if report.Sound() != report.Holds {
			t.Errorf("%v: holds is %v, with the flaws %v", p, report.Holds, report.Flaws)
		}
		switch {
		case report.Verdict != solver.Save:
			return "0", err
		case report.Holds:
			return fmt.Sprint(report.SaveIn, " ", report.Keys[0], " holds"), err
		}
		return fmt.Sprint(report.SaveIn, " ", report.Keys[0]), err
	})
}

// verdict writes a report as the vectors do.
func verdict(report solver.Report) string {
	if report.Verdict == solver.NoWin {
		return "0"
	}
	return fmt.Sprint(report.WinIn, " ", report.Unique, " ", strings.Trim(fmt.Sprint(report.Keys), "[]"))
}
