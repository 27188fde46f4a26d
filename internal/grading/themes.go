package grading

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/game/theme"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// themeTests holds the test for each theme. docs/grading.md defines them in words.
var themeTests = map[string]func(*facts) bool{
	theme.BorrowedLine:  borrowedLine,
	theme.Clearance:     clearance,
	theme.CounterThreat: func(f *facts) bool { return slices.ContainsFunc(f.defence, isForcing) },
	theme.DoubleMove:    func(f *facts) bool { return slices.ContainsFunc(f.line, ply.Step.Double) },
	theme.DoubleThreat:  func(f *facts) bool { return slices.ContainsFunc(f.attack, isDoubleThreat) },
	theme.ForcedBlock:   forcedBlock,
	theme.Forcing:       forcing,
	theme.Fork:          func(f *facts) bool { return slices.ContainsFunc(f.attack, isFork) },
	theme.Gap:           gap,
	theme.LastTile:      func(f *facts) bool { return f.key().Before.Placing() && !f.win().Before.Placing() },
	theme.QuietKey:      func(f *facts) bool { return f.key().Quiet() },
	theme.Split:         func(f *facts) bool { return slices.ContainsFunc(f.line, isSplit) },
	theme.Turn:          func(f *facts) bool { return slices.ContainsFunc(f.attack, isTurn) },
	theme.Zugzwang:      func(f *facts) bool { return f.zugzwang },
}

func (f *facts) themes() []string {
	return slices.DeleteFunc(theme.All(), func(tag string) bool { return !themeTests[tag](f) })
}

func isForcing(step ply.Step) bool      { return len(step.Threats()) > 0 }
func isDoubleThreat(step ply.Step) bool { return len(ply.Cells(step.Threats())) > 1 }
func isSplit(step ply.Step) bool        { return ply.Split(step.Before) || ply.Split(step.After) }
func isTurn(step ply.Step) bool         { return ply.Turns(step.Before, step.Move) }

func isFork(step ply.Step) bool {
	var directions puzzle.Strokes
	for _, threat := range step.Threats() {
		directions |= ply.Directions(step.After, step.Before.ToMove(), threat)
	}
	return bits.OnesCount(uint(directions)) > 1 && isDoubleThreat(step)
}

func forcing(f *facts) bool {
	return len(f.attack) > 2 && !slices.ContainsFunc(f.buildUp(), func(step ply.Step) bool { return !isForcing(step) })
}

func borrowedLine(f *facts) bool {
	end := f.win().After
	line, borrowed := end.Line(), 0
	for _, cell := range line {
		if tile, _ := end.At(cell); tile.Colour != f.attacker() {
			borrowed++
		}
	}
	return 2*borrowed > len(line)
}

func gap(f *facts) bool {
	line := f.win().After.Line()
	return slices.Contains(line[1:len(line)-1], f.win().Move.To)
}

func clearance(f *facts) bool {
	var cleared []puzzle.Cell
	for _, step := range f.attack {
		if !step.Move.Lifts() {
			continue
		}
		if slices.Contains(cleared, step.Move.To) {
			return true
		}
		cleared = append(cleared, step.Move.From)
	}
	return false
}

// forcedBlock reports whether every legal move but the key lets the opponent complete a line at once.
func forcedBlock(f *facts) bool {
	key, others := f.key(), false
	for move, next := range key.Before.Successors() {
		if move == key.Move {
			continue
		}
		if !ply.LosesAtOnce(next, key.Before.ToMove()) {
			return false
		}
		others = true
	}
	return others
}
