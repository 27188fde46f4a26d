package solver_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

func newSearch() solver.Engine { return new(search.Engine) }

var engines = map[string]solver.Options{"sat": {}, "search": {NewEngine: newSearch}}

func TestSolveVectors(t *testing.T) {
	for name, options := range engines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := solver.New(options)
			for _, row := range testpos.Rows("solve") {
				maxN, err := strconv.Atoi(row[1])
				if err != nil {
					t.Fatal(err)
				}
				p := testpos.Position(row[0])
				report, err := s.Check(t.Context(), puzzle.Puzzle{Position: p}, solver.CheckOptions{Max: maxN, Unique: puzzle.LevelKey})
				if got := verdict(report); err != nil || got != row[2] {
					t.Errorf("%s: got %s, %v; want %s", row[0], got, err, row[2])
				}
			}
		})
	}
}

// verdict writes a report as the vectors do.
func verdict(report solver.Report) string {
	if report.Verdict == solver.NoWin {
		return "0"
	}
	return fmt.Sprint(report.WinIn, " ", report.Unique, " ", strings.Trim(fmt.Sprint(report.Keys), "[]"))
}
