package explain

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const waiting = "simple:g://2B1G2G/3GG1BB/3BG1BGB/4BGB/3G2G/7B"

func analyse(t *testing.T, s *solver.Solver, p puzzle.Position) *Analysis {
	t.Helper()
	given := puzzle.Puzzle{Position: p, Unique: puzzle.LevelNone}
	report, err := s.Check(t.Context(), given, solver.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	a, err := Analyse(t.Context(), s, p, report, nil)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return a
}

// winsAfter reports whether the attacker wins within n after some moves, which must be legal.
func winsAfter(t *testing.T, s *solver.Solver, p puzzle.Position, attacker puzzle.Colour, n int, moves ...puzzle.Move) bool {
	t.Helper()
	next, err := p.Play(moves...)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	wins, err := s.Wins(t.Context(), next, attacker, n)
	if err != nil {
		t.Fatal(err)
	}
	return wins
}

func TestEverythingSaidIsTrue(t *testing.T) {
	s := solver.New(solver.Options{})
	positions := []puzzle.Position{testpos.Position(waiting)}
	for i, win := range testpos.Wins(3) {
		if i%(2*win.WinIn) == 0 {
			positions = append(positions, win.Position)
		}
	}
	kinds, tries := map[KeyKind]bool{}, 0
	for _, p := range positions {
		a := analyse(t, s, p)
		checkVariations(t, s, a)
		for _, try := range a.Tries {
			if winsAfter(t, s, p, p.ToMove(), a.report.WinIn-1, append([]puzzle.Move{try.Move}, try.Refutation...)...) {
				t.Errorf("%v: %v does not refute %v", p, try.Refutation, try.Move)
			}
		}
		for line := range strings.Lines(a.Text(locale.English(), true)) {
			if utf8.RuneCountInString(line) > text.Width {
				t.Errorf("%v: too wide: %s", p, line)
			}
		}
		kinds[a.Kind], tries = true, tries+len(a.Tries)
	}
	if len(kinds) != 3 || tries == 0 {
		t.Errorf("saw only %v, and %d tries", kinds, tries)
	}
}

func checkVariations(t *testing.T, s *solver.Solver, a *Analysis) {
	t.Helper()
	listed := map[string]bool{}
	for _, v := range a.Defences {
		defences := slices.Clone(v.DoubleMoves)
		for _, move := range v.Moves {
			defences = append(defences, []puzzle.Move{move})
		}
		for _, d := range defences {
			listed[text.Join(d, " ")] = true
			if winsAfter(t, s, a.keyed, a.player(), v.WinIn-1, d...) ||
				!winsAfter(t, s, a.keyed, a.player(), v.WinIn-1, append(slices.Clip(d), v.Answer)...) {
				t.Errorf("%v: after %v, %v is not a quickest win in %d", a.position, d, v.Answer, v.WinIn)
			}
		}
		if !winsAfter(t, s, a.keyed, a.player(), 0, v.Line...) {
			t.Errorf("%v: the line %v does not win", a.position, v.Line)
		}
	}
	all := turns(a.keyed)
	if len(listed)+a.Ignoring != len(all) {
		t.Errorf("%v: %d defences and %d others, of %d", a.position, len(listed), a.Ignoring, len(all))
	}
	for _, d := range all {
		if listed[text.Join(d.moves, " ")] {
			continue
		}
		if !slices.ContainsFunc(a.Threat.Moves, func(threat puzzle.Move) bool {
			_, illegal := d.after.Play(threat)
			return illegal == nil && winsAfter(t, s, d.after, a.player(), a.Threat.WinIn-1, threat)
		}) {
			t.Errorf("%v: %v parries the threat, but is not listed", a.position, d.moves)
		}
	}
}

func TestTriesHoldEverySafeThreat(t *testing.T) {
	s := solver.New(solver.Options{})
	for i, win := range testpos.Wins(2) {
		if win.WinIn == 1 || i%3 != 0 {
			continue
		}
		tries := analyse(t, s, win.Position).Tries
		for _, step := range tactics.Steps(win.Position) {
			tempting := len(step.Threats()) > 0 && len(step.After.WinningMoves()) == 0 && !slices.Contains(win.Keys, step.Move)
			if tempting && !slices.ContainsFunc(tries, func(try Try) bool { return try.Move == step.Move }) {
				t.Errorf("%v: %v is not a try", win.Position, step.Move)
			}
		}
	}
}
