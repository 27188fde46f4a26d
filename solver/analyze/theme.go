package analyze

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
