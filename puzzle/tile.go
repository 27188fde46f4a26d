package puzzle

import (
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Variant is the rule that says what completes a line.
type Variant uint8

const (
	// Simple is won by five tiles of one's own colour in a line.
	Simple Variant = iota
	// Advanced is won by completing five strokes in a line, on tiles of any colour.
	Advanced
)

// String returns "simple" or "advanced".
func (v Variant) String() string {
	if v == Advanced {
		return "advanced"
	}
	return "simple"
}

// Colour is a player.
type Colour uint8

// The two players. Either may start.
const (
	Blue Colour = iota
	Green
)

// Other returns the opponent.
func (c Colour) Other() Colour { return c ^ 1 }

// String returns "blue" or "green".
func (c Colour) String() string {
	if c == Green {
		return "green"
	}
	return "blue"
}

// name is the colour as a message spells it, in any language.
func (c Colour) name() error { return locale.Error("rule." + c.String()) }

// letter is the colour as a diagram spells it.
func (c Colour) letter() string { return [...]string{"B", "G"}[c&1] }

// Strokes is a set of straight strokes through the centre of a tile. Tiles have
// none under the simple rule.
type Strokes uint8

// The four strokes, in the order in which they are written.
const (
	Horizontal Strokes = 1 << iota // h ─
	Vertical                       // v │
	Down                           // d ╲
	Up                             // u ╱

	allStrokes = Horizontal | Vertical | Down | Up
)

const strokeLetters = "hvdu"

// ParseStrokes reads strokes such as "hu", in any order and letter case.
func ParseStrokes(text string) (Strokes, error) {
	var strokes Strokes
	for _, letter := range strings.ToLower(text) {
		i := strings.IndexRune(strokeLetters, letter)
		if i < 0 {
			return 0, locale.Error("rule.not-stroke", "letter", strconv.QuoteRune(letter))
		}
		if strokes&(1<<i) != 0 {
			return 0, locale.Error("rule.stroke-twice", "letter", string(letter))
		}
		strokes |= 1 << i
	}
	if strokes == 0 {
		return 0, locale.Error("rule.no-strokes")
	}
	return strokes, nil
}

// String returns the strokes' letters in the order hvdu.
func (s Strokes) String() string {
	var letters []byte
	for i := range len(strokeLetters) {
		if s&(1<<i) != 0 {
			letters = append(letters, strokeLetters[i])
		}
	}
	return string(letters)
}

// Turned returns the strokes after a quarter turn.
func (s Strokes) Turned() Strokes {
	return s&(Horizontal|Down)<<1 | s&(Vertical|Up)>>1
}

// mirrored returns the strokes as seen in an upright mirror.
func (s Strokes) mirrored() Strokes {
	return s&(Horizontal|Vertical) | s&Down<<1 | s&Up>>1
}

// face returns the same value for both ways that a tile can lie.
func (s Strokes) face() Strokes {
	turned := s.Turned()
	if s&Horizontal != turned&Horizontal {
		if s&Horizontal != 0 {
			return s
		}
		return turned
	}
	return min(s, turned)
}

// Tile is a tile on the table.
type Tile struct {
	Cell    Cell
	Colour  Colour
	Strokes Strokes
}

// String returns the tile as a diagram shows it: "B", or "Ghv".
func (t Tile) String() string { return t.Colour.letter() + t.Strokes.String() }
