package analyze

import "slices"

// The names, as files and flags spell them.
const (
	Block           = "block"
	BlockAndAttack  = "block-and-attack"
	BorrowedLine    = "borrowed-line"
	BrokenThree     = "broken-three"
	Clearance       = "clearance"
	Comeback        = "comeback"
	CounterThreat   = "counter-threat"
	Counterattack   = "counterattack"
	Decoy           = "decoy"
	DoubleBlock     = "double-block"
	DoubleMove      = "double-move"
	DoubleThreat    = "double-threat"
	ExtraMove       = "extra-move"
	Five            = "five"
	ForcedBlock     = "forced-block"
	Forcing         = "forcing"
	Fork            = "fork"
	FourThree       = "four-three"
	Gap             = "gap"
	HelpingTile     = "helping-tile"
	KeptTile        = "kept-tile"
	LastTile        = "last-tile"
	MissingStroke   = "missing-stroke"
	OpenFour        = "open-four"
	OpenThree       = "open-three"
	PinnedTile      = "pinned-tile"
	Prevention      = "prevention"
	QuietKey        = "quiet-key"
	RightBlock      = "right-block"
	RightTile       = "right-tile"
	RunOfThrees     = "run-of-threes"
	Sacrifice       = "sacrifice"
	Split           = "split"
	Stranding       = "stranding"
	Tempo           = "tempo"
	TemptingDefence = "tempting-defence"
	Turn            = "turn"
	TwoThrees       = "two-threes"
	UsedUpStroke    = "used-up-stroke"
	Zugzwang        = "zugzwang"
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
	{Name: ExtraMove, Wins: true, Saves: true, Moving: true, LeastN: 2},
	{Name: Decoy, Wins: true, Moving: true, LeastN: 2},
	{Name: UsedUpStroke, Wins: true, AdvancedOnly: true, LeastN: 3},
	{Name: HelpingTile, Wins: true, AdvancedOnly: true, LeastN: 2},
	{Name: Clearance, Wins: true, Moving: true, LeastN: 2},
	{Name: Counterattack, Saves: true, LeastN: 2},
	{Name: DoubleBlock, Saves: true, LeastN: 1},
	{Name: PinnedTile, Wins: true, Saves: true, Moving: true, LeastN: 2},
	{Name: KeptTile, Wins: true, AdvancedOnly: true, LeastN: 2},
	{Name: Tempo, Wins: true, LeastN: 4},
	{Name: BlockAndAttack, Wins: true, Saves: true, LeastN: 2},
	{Name: QuietKey, Wins: true, LeastN: 2},
	{Name: FourThree, Wins: true, LeastN: 3},
	{Name: Stranding, Wins: true, Saves: true, Moving: true, LeastN: 2},
	{Name: RunOfThrees, Wins: true, LeastN: 4},
	{Name: TwoThrees, Wins: true, LeastN: 3},
	{Name: Fork, Wins: true, LeastN: 2},
	{Name: MissingStroke, Wins: true, AdvancedOnly: true, LeastN: 2},
	{Name: Turn, Wins: true, Saves: true, AdvancedOnly: true, Moving: true, LeastN: 1},
	{Name: Comeback, Wins: true, Saves: true, Moving: true, LeastN: 1},
	{Name: RightBlock, Saves: true, LeastN: 2},
	{Name: Sacrifice, Wins: true, Saves: true, Moving: true, LeastN: 2},
	{Name: Forcing, Wins: true, LeastN: 3},
	{Name: ForcedBlock, Wins: true, Saves: true, LeastN: 1},
	{Name: BorrowedLine, Wins: true, AdvancedOnly: true, LeastN: 1},
	{Name: OpenThree, Wins: true, LeastN: 3},
	{Name: BrokenThree, Wins: true, LeastN: 2},
	{Name: OpenFour, Wins: true, LeastN: 2},
	{Name: RightTile, Wins: true, Saves: true, LeastN: 2},
	{Name: Prevention, Saves: true, LeastN: 2},
	{Name: CounterThreat, Wins: true, LeastN: 2},
	{Name: LastTile, Wins: true, LeastN: 2},
	{Name: Gap, Wins: true, LeastN: 1},
	{Name: DoubleThreat, Wins: true, LeastN: 2},
	{Name: TemptingDefence, Saves: true, LeastN: 2},
	{Name: Block, Saves: true, LeastN: 1},
	{Name: Five, Wins: true, LeastN: 1},
	{Name: DoubleMove, Wins: true, Saves: true, Moving: true, LeastN: 2},
	{Name: Split, Wins: true, Saves: true, Moving: true, LeastN: 1},
}

// Themes returns every name, sorted.
func Themes() []string {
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
