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
	topLeft, _ := p.Position.Bounds()
	shift := Symmetry{Shift: p.Position.margin().Sub(topLeft)}
	p.Position, p.Solution = shift.Position(p.Position), shift.Moves(p.Solution)
	return p
}

// margin returns the empty columns and rows on each side of a written table.
func (p Position) margin() Cell {
	cols, rows := p.Size()
	beside := func(span int) int { return max(0, min(frameMargin, (MaxSpan-span)/2)) }
	return Cell{beside(cols), beside(rows)}
}

// MaxWinIn is the greatest N for which a win in N may be asked or claimed.
const MaxWinIn = 12

// Level says how unique a win is. Each level implies those before it, so levels
// can be compared with <. The zero value is no level: none was stated or found.
type Level uint8

const (
	// LevelNone is a win with several keys.
	LevelNone Level = iota + 1
	// LevelKey is a win with exactly one key.
	LevelKey
	// LevelLine has one key, and some longest defence leaves a win that is at least LevelLine.
	LevelLine
	// LevelStrict has one key, and every longest defence leaves a win that is LevelStrict.
	LevelStrict
)

var levels = map[string]Level{"none": LevelNone, "key": LevelKey, "line": LevelLine, "strict": LevelStrict}

// ParseLevel reads "none", "key", "line" or "strict", in any letter case.
func ParseLevel(text string) (Level, error) { return parseName(text, levels, "rule.not-level") }

// String returns the level's name, or "" for the zero value.
func (l Level) String() string {
	return [...]string{"", "none", "key", "line", "strict", ""}[min(l, LevelStrict+1)]
}
