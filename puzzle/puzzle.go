package puzzle

// Puzzle is a position with what a puzzle file says about it. Every field but
// Position may be left at its zero value, which claims nothing.
type Puzzle struct {
	Position Position
	Title    string

	// The claims, which solver.Check tests.
	ID       string // Position.ID()
	WinIn    int    // the least N for which the player to move wins
	Unique   Level  // the win is at least this unique
	Solution []Move // a main line, in the coordinates of Position
	Game     []Move // a game from the empty table that reaches Position, up to shift

	// Advice, which is never tested.
	Difficulty int // from 1 to 5
	Themes     []string
}
