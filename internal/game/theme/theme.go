// Package theme names the ideas that a puzzle can show. Package grading tests for
// them, and docs/grading.md defines them.
package theme

import "slices"

// The names, as files and flags spell them.
const (
	BorrowedLine  = "borrowed-line"
	Clearance     = "clearance"
	CounterThreat = "counter-threat"
	DoubleMove    = "double-move"
	DoubleThreat  = "double-threat"
	ForcedBlock   = "forced-block"
	Forcing       = "forcing"
	Fork          = "fork"
	Gap           = "gap"
	LastTile      = "last-tile"
	QuietKey      = "quiet-key"
	Split         = "split"
	Turn          = "turn"
	Zugzwang      = "zugzwang"

	TemptingDefence = "tempting-defence"
)

// Info says where a theme can arise.
type Info struct {
	Name         string
	Wins, Saves  bool // the goals whose puzzles can have it
	AdvancedOnly bool
	Moving       bool // whether it arises only, or nearly only, once all tiles are down
	LeastN       int  // no shorter win has it
}

// table runs from the most telling idea to the least.
var table = []Info{
	{Name: Zugzwang, Wins: true, Moving: true, LeastN: 2},
	{Name: Clearance, Wins: true, Moving: true, LeastN: 2},
	{Name: Turn, Wins: true, AdvancedOnly: true, Moving: true},
	{Name: CounterThreat, Wins: true, LeastN: 2},
	{Name: QuietKey, Wins: true, LeastN: 2},
	{Name: Fork, Wins: true, LeastN: 2},
	{Name: Forcing, Wins: true, LeastN: 3},
	{Name: ForcedBlock, Wins: true},
	{Name: BorrowedLine, Wins: true, AdvancedOnly: true},
	{Name: LastTile, Wins: true, LeastN: 2},
	{Name: Gap, Wins: true},
	{Name: DoubleThreat, Wins: true, LeastN: 2},
	{Name: DoubleMove, Wins: true, Moving: true, LeastN: 2},
	{Name: Split, Wins: true, Moving: true},
}

// All returns every name, sorted.
func All() []string {
	names := make([]string, len(table))
	for i, info := range table {
		names[i] = info.Name
	}
	slices.Sort(names)
	return names
}

// Of returns what is known of a theme, if the name is one.
func Of(name string) (Info, bool) {
	for _, info := range table {
		if info.Name == name {
			return info, true
		}
	}
	return Info{}, false
}

// Leading returns the most telling of a puzzle's themes, or "" if none is an idea.
// Split and DoubleMove are not ideas: they warn that a puzzle rests on a reading of the rules.
func Leading(themes []string) string {
	for _, info := range table {
		if info.Name != Split && info.Name != DoubleMove && slices.Contains(themes, info.Name) {
			return info.Name
		}
	}
	return ""
}
