package grading

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/game/theme"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// themeTests holds the test for each theme but the two of reading.go. docs/grading.md
// defines them in words, and package theme says which are asked of a win and of a save.
var themeTests = map[string]func(*facts) bool{
	// Shapes.
	theme.Five:         func(f *facts) bool { return f.n == 1 },
	theme.Gap:          gap,
	theme.OpenFour:     building(func(m move) bool { return m.openFours != 0 && m.doubleThreat() }),
	theme.DoubleThreat: building(move.doubleThreat),
	theme.Fork:         building(move.fork),
	theme.BrokenThree:  building(func(m move) bool { return m.forcing() && m.fours&m.between != 0 }),
	theme.OpenThree:    withThree(func(m move) bool { return !m.forcing() && !several(m.openThrees) }),
	theme.TwoThrees:    withThree(func(m move) bool { return !m.forcing() && several(m.openThrees) }),
	theme.FourThree:    withThree(move.forcing),
	theme.RunOfThrees:  runOfThrees,

	// Who must answer whom.
	theme.Tempo:          tempo,
	theme.Forcing:        func(f *facts) bool { return f.n > 2 && f.allForcing() },
	theme.QuietKey:       func(f *facts) bool { return f.key().Quiet() && f.key().threes|f.key().fours == 0 },
	theme.ForcedBlock:    forcedBlock,
	theme.BlockAndAttack: building(func(m move) bool { return m.blocks() && (m.forcing() || m.openThrees != 0) }),
	theme.CounterThreat:  func(f *facts) bool { return slices.ContainsFunc(f.defence, move.forcing) },
	theme.Zugzwang:       func(f *facts) bool { return f.zugzwang },

	// Moving tiles.
	theme.LastTile:   func(f *facts) bool { return f.key().Before.Placing() && !f.win().Before.Placing() },
	theme.RightTile:  func(f *facts) bool { return len(f.sameCell) > 0 },
	theme.PinnedTile: pinnedTile,
	theme.Sacrifice:  func(f *facts) bool { return f.n > 1 && f.key().left != 0 && !comeback(f) },
	theme.Clearance:  func(f *facts) bool { return f.takesCellLeftBy(f.attacker()) },
	theme.Decoy:      func(f *facts) bool { return f.takesCellLeftBy(f.attacker().Other()) },
	theme.Stranding:  building(move.strands),
	theme.Comeback:   comeback,
	theme.ExtraMove:  building(move.Double),

	// Strokes.
	theme.Turn:          func(f *facts) bool { return slices.ContainsFunc(f.attack, move.turns) },
	theme.BorrowedLine:  borrowedLine,
	theme.MissingStroke: missingStroke,
	theme.UsedUpStroke:  usedUpStroke,
	theme.KeptTile:      keptTile,
	theme.HelpingTile:   helpingTile,

	// Saves.
	theme.TemptingDefence: func(f *facts) bool { return len(f.tries) > 0 },
	theme.RightBlock:      func(f *facts) bool { return f.key().blockedThrees != 0 && f.triesElsewhere() },
	theme.DoubleBlock:     func(f *facts) bool { return several(f.key().blockedThrees) },
	theme.Counterattack:   func(f *facts) bool { return f.key().forcing() && f.key().blockedThrees == 0 },
	theme.Prevention: func(f *facts) bool {
		return f.n > 1 && !f.key().forcing() && !f.key().blocks() && f.key().blockedThrees == 0
	},
	theme.Block: func(f *facts) bool { return f.key().blockedThrees != 0 },
}

func (f *facts) themes() []string {
	return slices.DeleteFunc(theme.All(), func(name string) bool {
		info, _ := theme.Of(name)
		test := themeTests[name]
		asked := f.save && info.Saves || !f.save && info.Wins
		return test == nil || !asked || info.AdvancedOnly && f.key().Before.Variant() != puzzle.Advanced || !test(f)
	})
}

// building asks a test of each of the attacker's moves before the win.
func building(test func(move) bool) func(*facts) bool {
	return func(f *facts) bool { return slices.ContainsFunc(f.buildUp(), test) }
}

// withThree asks a test of each move that makes an open three, on whose line the
// attacker plays again before the win.
func withThree(test func(move) bool) func(*facts) bool {
	return func(f *facts) bool {
		moves := f.buildUp()
		for i, m := range moves {
			if test(m) && slices.ContainsFunc(moves[i+1:], func(later move) bool { return alongside(m.Move.To, later.Move.To, m.openThrees) }) {
				return true
			}
		}
		return false
	}
}

func (f *facts) allForcing() bool {
	return !slices.ContainsFunc(f.buildUp(), func(m move) bool { return !m.forcing() })
}

func (f *facts) triesElsewhere() bool {
	return slices.ContainsFunc(f.tries, func(try Try) bool { return try.Move.To != f.key().Move.To })
}

func runOfThrees(f *facts) bool {
	return len(slices.DeleteFunc(slices.Clone(f.buildUp()), func(m move) bool { return m.forcing() || m.openThrees == 0 })) > 1
}

// tempo reports whether the key is a direct threat, made to prepare a slower one.
func tempo(f *facts) bool {
	return f.n > 3 && f.key().forcing() && !f.attack[1].forcing() && !f.attack[1].Double()
}

func gap(f *facts) bool {
	run := f.win().After.Line()
	return slices.Contains(run[1:len(run)-1], f.win().Move.To)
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

func comeback(f *facts) bool { return len(strandedOf(f.key().Before, f.attacker())) > 0 }

func pinnedTile(f *facts) bool {
	return !ply.Split(f.key().Before) && !ply.Split(f.key().After) && slices.ContainsFunc(f.sameCell, func(other puzzle.Move) bool {
		next, _ := f.key().Before.Play(other) // it is legal
		return ply.Split(next)
	})
}

// takesCellLeftBy reports whether the attacker plays on a cell that a player's tile has
// left. The defender's must have had to leave: to meet a direct threat, or as it was stranded.
func (f *facts) takesCellLeftBy(player puzzle.Colour) bool {
	var left []puzzle.Cell
	for _, m := range f.line {
		attacking := m.tile.Colour == f.attacker()
		if attacking && m.Move.Lifts() && slices.Contains(left, m.Move.To) {
			return true
		}
		if m.tile.Colour == player && m.Move.Lifts() && (attacking || len(m.faced) > 0 || len(strandedOf(m.Before, player)) > 0) {
			left = append(left, m.Move.From)
		}
	}
	return false
}
