package analyze

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// themeTests holds the test for each theme but the two of reading.go. docs/grading.md
// defines them in words, and the table of theme.go says which are asked of a win and of a save.
var themeTests = map[string]func(*facts) bool{
	// Shapes.
	Five:         func(f *facts) bool { return f.n == 1 },
	Gap:          gap,
	OpenFour:     building(func(m move) bool { return m.openFours != 0 && m.doubleThreat() }),
	DoubleThreat: building(move.doubleThreat),
	Fork:         building(move.fork),
	BrokenThree:  building(func(m move) bool { return m.forcing() && m.fours&m.between != 0 }),
	OpenThree:    withThree(func(m move) bool { return !m.forcing() && !several(m.openThrees) }),
	TwoThrees:    withThree(func(m move) bool { return !m.forcing() && several(m.openThrees) }),
	FourThree:    withThree(move.forcing),
	RunOfThrees:  runOfThrees,

	// Who must answer whom.
	Tempo:          tempo,
	Forcing:        func(f *facts) bool { return f.n > 2 && f.allForcing() },
	QuietKey:       func(f *facts) bool { return f.key().Quiet() && f.key().threes|f.key().fours == 0 },
	ForcedBlock:    forcedBlock,
	BlockAndAttack: building(func(m move) bool { return m.blocks() && (m.forcing() || m.openThrees != 0) }),
	CounterThreat:  func(f *facts) bool { return slices.ContainsFunc(f.defence, move.forcing) },
	Zugzwang:       func(f *facts) bool { return f.zugzwang },

	// Moving tiles.
	LastTile:   func(f *facts) bool { return f.key().Before.Placing() && !f.win().Before.Placing() },
	RightTile:  func(f *facts) bool { return len(f.sameCell) > 0 },
	PinnedTile: pinnedTile,
	Sacrifice:  func(f *facts) bool { return f.n > 1 && f.key().left != 0 && !comeback(f) },
	Clearance:  func(f *facts) bool { return f.takesCellLeftBy(f.attacker()) },
	Decoy:      func(f *facts) bool { return f.takesCellLeftBy(f.attacker().Other()) },
	Stranding:  building(move.strands),
	Comeback:   comeback,
	ExtraMove:  building(move.Double),

	// Strokes.
	Turn:          func(f *facts) bool { return slices.ContainsFunc(f.attack, move.turns) },
	BorrowedLine:  borrowedLine,
	MissingStroke: missingStroke,
	UsedUpStroke:  usedUpStroke,
	KeptTile:      keptTile,
	HelpingTile:   helpingTile,

	// Saves.
	TemptingDefence: func(f *facts) bool { return len(f.tries) > 0 },
	RightBlock:      func(f *facts) bool { return f.key().blockedThrees != 0 && f.triesElsewhere() },
	DoubleBlock:     func(f *facts) bool { return several(f.key().blockedThrees) },
	Counterattack:   func(f *facts) bool { return f.key().forcing() && f.key().blockedThrees == 0 },
	Prevention: func(f *facts) bool {
		return f.n > 1 && !f.key().forcing() && !f.key().blocks() && f.key().blockedThrees == 0
	},
	Block: func(f *facts) bool { return f.key().blockedThrees != 0 },
}

func (f *facts) themes() []string {
	return slices.DeleteFunc(Themes(), func(name string) bool {
		info, _ := Of(name)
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
	return slices.ContainsFunc(f.tries, func(try puzzle.Move) bool { return try.To != f.key().Move.To })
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
		if !tactics.LosesAtOnce(next, key.Before.ToMove()) {
			return false
		}
		others = true
	}
	return others
}

func comeback(f *facts) bool { return len(strandedOf(f.key().Before, f.attacker())) > 0 }

func pinnedTile(f *facts) bool {
	return !tactics.Split(f.key().Before) && !tactics.Split(f.key().After) && slices.ContainsFunc(f.sameCell, func(other puzzle.Move) bool {
		next, _ := f.key().Before.Play(other) // it is legal
		return tactics.Split(next)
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
