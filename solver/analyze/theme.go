package analyze

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The themes that other code asks for by name.
const (
	BlockAndAttack  = "block-and-attack"
	Clearance       = "clearance"
	Comeback        = "comeback"
	DoubleMove      = "double-move"
	DoubleThreat    = "double-threat"
	ExtraMove       = "extra-move"
	ForcedBlock     = "forced-block"
	Forcing         = "forcing"
	Fork            = "fork"
	LastTile        = "last-tile"
	QuietKey        = "quiet-key"
	Split           = "split"
	TemptingDefence = "tempting-defence"
	Zugzwang        = "zugzwang"
)

// Theme is an idea that a puzzle can show. docs/generating.md defines each in words.
type Theme struct {
	Name   string
	scope  Scope
	LeastN int // no shorter win has it
	test   func(*facts) bool
}

// Scope says where a theme can arise.
type Scope uint8

// A theme is one of wins, of saves or of both.
const (
	Wins Scope = 1 << iota
	Saves
	Advanced // only under that rule
	Moving   // only, or nearly only, once all tiles are down
)

// Is reports whether a theme has that scope.
func (t Theme) Is(scope Scope) bool { return t.scope&scope != 0 }

// table runs from the most telling idea to the least. The last two are no ideas, and have no
// test: they warn that a puzzle rests on a reading of the rules.
var table = []Theme{
	{Zugzwang, Wins | Moving, 2, func(f *facts) bool { return f.zugzwang }},
	{ExtraMove, Wins | Saves | Moving, 2, building(move.Double)},
	{"decoy", Wins | Moving, 2, func(f *facts) bool { return f.takesCellLeftBy(f.attacker().Other()) }},
	{"used-up-stroke", Wins | Advanced, 3, usedUpStroke},
	{"helping-tile", Wins | Advanced, 2, helpingTile},
	{Clearance, Wins | Moving, 2, func(f *facts) bool { return f.takesCellLeftBy(f.attacker()) }},
	{"counterattack", Saves, 2, counterattack},
	{"double-block", Saves, 1, func(f *facts) bool { return several(f.key().blockedThrees) }},
	{"pinned-tile", Wins | Saves | Moving, 2, pinnedTile},
	{"kept-tile", Wins | Advanced, 2, keptTile},
	{"tempo", Wins, 4, tempo},
	{BlockAndAttack, Wins | Saves, 2, building(move.blocksAndAttacks)},
	{QuietKey, Wins, 2, quietKey},
	{"four-three", Wins, 3, withThree(move.forcing)},
	{"stranding", Wins | Saves | Moving, 2, building(move.strands)},
	{"run-of-threes", Wins, 4, runOfThrees},
	{"two-threes", Wins, 3, withThree(func(m move) bool { return !m.forcing() && several(m.openThrees) })},
	{Fork, Wins, 2, building(move.fork)},
	{"missing-stroke", Wins | Advanced, 2, missingStroke},
	{"turn", Wins | Saves | Advanced | Moving, 1, func(f *facts) bool { return slices.ContainsFunc(f.attack, move.turns) }},
	{Comeback, Wins | Saves | Moving, 1, comeback},
	{"right-block", Saves, 2, rightBlock},
	{"sacrifice", Wins | Saves | Moving, 2, sacrifice},
	{Forcing, Wins, 3, forcing},
	{ForcedBlock, Wins | Saves, 1, forcedBlock},
	{"borrowed-line", Wins | Advanced, 1, borrowedLine},
	{"open-three", Wins, 3, withThree(func(m move) bool { return !m.forcing() && !several(m.openThrees) })},
	{"broken-three", Wins, 2, building(func(m move) bool { return m.forcing() && m.fours&m.between != 0 })},
	{"open-four", Wins, 2, building(func(m move) bool { return m.openFours != 0 && m.doubleThreat() })},
	{"right-tile", Wins | Saves, 2, func(f *facts) bool { return len(f.sameCell) > 0 }},
	{"prevention", Saves, 2, prevention},
	{"counter-threat", Wins, 2, func(f *facts) bool { return slices.ContainsFunc(f.defence, move.forcing) }},
	{LastTile, Wins, 2, lastTile},
	{"gap", Wins, 1, gap},
	{DoubleThreat, Wins, 2, building(move.doubleThreat)},
	{TemptingDefence, Saves, 2, func(f *facts) bool { return len(f.tries) > 0 }},
	{"block", Saves, 1, func(f *facts) bool { return f.key().blockedThrees != 0 }},
	{"five", Wins, 1, func(f *facts) bool { return f.n == 1 }},
	{DoubleMove, Wins | Saves | Moving, 2, nil},
	{Split, Wins | Saves | Moving, 1, nil},
}

// Themes returns every name, sorted.
func Themes() (names []string) {
	for _, theme := range table {
		names = append(names, theme.Name)
	}
	slices.Sort(names)
	return names
}

// Of returns the theme of that name, if there is one.
func Of(name string) (Theme, bool) {
	if i := slices.IndexFunc(table, func(theme Theme) bool { return theme.Name == name }); i >= 0 {
		return table[i], true
	}
	return Theme{}, false
}

// Leading returns the most telling of a puzzle's themes, or "" if none is an idea.
func Leading(themes []string) string {
	for _, theme := range table {
		if theme.test != nil && slices.Contains(themes, theme.Name) {
			return theme.Name
		}
	}
	return ""
}

// Title returns a theme's name for people. A name that is no theme, as a file may hold, is returned as it is.
func Title(w *locale.Words, name string) string {
	if _, known := Of(name); !known {
		return name
	}
	return w.Say("theme." + name)
}

// ideas returns the themes whose tests a puzzle passes.
func (f *facts) ideas() (names []string) {
	for _, theme := range table {
		applies := (f.save && theme.Is(Saves) || !f.save && theme.Is(Wins)) && (f.position.Variant() == puzzle.Advanced || !theme.Is(Advanced))
		if applies && theme.test != nil && theme.test(f) {
			names = with(names, theme.Name)
		}
	}
	return names
}

func with(themes []string, name string) []string {
	return slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(themes), name))))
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

func forcing(f *facts) bool       { return f.n > 2 && f.firstUnforcing() < 0 }
func quietKey(f *facts) bool      { return f.key().Quiet() && f.key().threes|f.key().fours == 0 }
func lastTile(f *facts) bool      { return f.position.Placing() && !f.win().Before.Placing() }
func sacrifice(f *facts) bool     { return f.n > 1 && f.key().left != 0 && !comeback(f) }
func counterattack(f *facts) bool { return f.key().forcing() && f.key().blockedThrees == 0 }

func prevention(f *facts) bool {
	return f.n > 1 && !f.key().forcing() && !f.key().blocks() && f.key().blockedThrees == 0
}

func rightBlock(f *facts) bool {
	return f.key().blockedThrees != 0 && slices.ContainsFunc(f.tries, func(try puzzle.Move) bool { return try.To != f.key().Move.To })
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
func forcedBlock(f *facts) (others bool) {
	for move, next := range f.position.Successors() {
		if move != f.key().Move {
			if others = true; !tactics.LosesAtOnce(next, f.attacker()) {
				return false
			}
		}
	}
	return others
}

func comeback(f *facts) bool { return len(tactics.Stranded(f.position, f.attacker())) > 0 }

func pinnedTile(f *facts) bool {
	return !f.position.Split() && !f.key().After.Split() && slices.ContainsFunc(f.sameCell, func(other puzzle.Move) bool {
		next, _ := f.position.Play(other) // it is legal
		return next.Split()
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
		if m.tile.Colour == player && m.Move.Lifts() && (attacking || len(m.faced) > 0 || len(tactics.Stranded(m.Before, player)) > 0) {
			left = append(left, m.Move.From)
		}
	}
	return false
}

// The tests for the themes of the advanced rule.

func borrowedLine(f *facts) bool {
	end := f.win().After
	run, borrowed := end.Line(), 0
	for _, cell := range run {
		if tile, _ := end.At(cell); tile.Colour != f.attacker() {
			borrowed++
		}
	}
	return 2*borrowed > len(run)
}

// winningStroke returns the stroke that runs along the winning line.
func (f *facts) winningStroke() puzzle.Strokes {
	return f.win().Before.Completes(f.attacker(), f.win().Move)
}

// inHandShows reports whether a player can lay a tile that shows a stroke.
func inHandShows(p puzzle.Position, player puzzle.Colour, stroke puzzle.Strokes) bool {
	return slices.ContainsFunc(p.Hand(player), func(face puzzle.Strokes) bool { return (face|face.Turned())&stroke != 0 })
}

// missingStroke reports whether the defender, facing a direct threat at their last turn,
// has no tile with which to complete the winning line themselves.
func missingStroke(f *facts) bool {
	if len(f.defence) == 0 || len(f.defence[len(f.defence)-1].faced) == 0 {
		return false
	}
	last, stroke := f.defence[len(f.defence)-1], f.winningStroke()
	if last.Before.Placing() {
		return !inHandShows(last.Before, last.tile.Colour, stroke)
	}
	run := f.win().After.Line()
	return !slices.ContainsFunc(last.Before.Tiles(), func(tile puzzle.Tile) bool {
		return tile.Colour == last.tile.Colour && tile.Strokes&stroke != 0 && !slices.Contains(run, tile.Cell)
	})
}

// usedUpStroke reports whether, before their last turn, the defender lays their last
// tile that can show the winning stroke, while they keep another in hand.
func usedUpStroke(f *facts) bool {
	stroke := f.winningStroke()
	return slices.ContainsFunc(f.defence[:max(len(f.defence)-1, 0)], func(m move) bool {
		player := m.tile.Colour
		return inHandShows(m.Before, player, stroke) && !inHandShows(m.After, player, stroke) && len(m.After.Hand(player)) > 0
	})
}

// keptTile reports whether a tile that the attacker plays later would have looked as good on the key's cell.
func keptTile(f *facts) bool {
	return slices.ContainsFunc(f.sameCell, func(other puzzle.Move) bool {
		return slices.ContainsFunc(f.attack[1:], func(later move) bool {
			if !f.position.Placing() {
				return other.From == later.Move.From && other.From != f.key().Move.From
			}
			return later.Before.Placing() && sameFace(other.Strokes, later.tile.Strokes) && !sameFace(other.Strokes, f.key().tile.Strokes)
		})
	})
}

func sameFace(a, b puzzle.Strokes) bool { return a == b || a == b.Turned() }

// helpingTile reports whether a tile that the defender plays ends up in the winning line.
func helpingTile(f *facts) bool {
	run := f.win().After.Line()
	return slices.ContainsFunc(f.defence, func(m move) bool {
		there, _ := f.win().After.At(m.Move.To)
		return there == m.tile && slices.Contains(run, m.Move.To)
	})
}
