package puzzle

// Puzzle is a position with what a puzzle file says about it. Every field but
// Position may be left at its zero value, which claims nothing.
type Puzzle struct {
	Position Position
	Title    string
	Author   string
	// Translations holds the title in other languages.
	Translations Translations

	// The claims, which solver.Check tests.
	ID       string // Position.ID()
	WinIn    int    // the least N for which the player to move wins
	SaveIn   int    // in place of WinIn and Unique: the least N for which one move alone does not lose
	Unique   Level  // the win is at least this unique
	Solution []Move // a main line, in the coordinates of Position
	Game     []Move // a game from the empty table that reaches Position, up to shift

	// Advice, which is never tested.
	Difficulty int // from 1 to 5
	Themes     []string

	// UserKeys are the keys that start with "x-", in the order of the file.
	UserKeys []UserKey
}

// UserKey is a key of the user's own, which is kept through reading and writing.
type UserKey struct {
	Name string // starts with "x-"
	YAML string // the value, as YAML or JSON: `Ada`, `"007"`, `[1, 2]`
}

// frameMargin is the number of empty cells all round a written table.
const frameMargin = 2

// Framed returns the puzzle in the coordinates that [Puzzle.Marshal] writes: shifted,
// with its solution, to leave two empty rows above the tiles and two empty columns
// to their left. The margin is narrower only where the table would outgrow [MaxSpan].
// The empty table stays as it is, since its first tile goes on a1.
func (p Puzzle) Framed() Puzzle {
	if p.Position.count == 0 {
		return p
	}
	topLeft, bottomRight := p.Position.Bounds()
	by := Cell{marginOf(topLeft.Col, bottomRight.Col) - topLeft.Col, marginOf(topLeft.Row, bottomRight.Row) - topLeft.Row}
	p.Position = p.Position.Shift(by)
	var solution []Move
	for _, move := range p.Solution {
		solution = append(solution, move.Shift(by))
	}
	p.Solution = solution
	return p
}

// marginOf returns the margin on each side of tiles that run from first to last.
func marginOf(first, last int) int { return max(0, min(frameMargin, (MaxSpan-(last-first+1))/2)) }
