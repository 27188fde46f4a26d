package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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
func (c Colour) String() string { return [...]string{"blue", "green"}[c&1] }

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

// face returns the same value for both ways that a tile can lie: the way with h and no v, or else the lesser.
func (s Strokes) face() Strokes {
	switch s & (Horizontal | Vertical) {
	case Horizontal:
		return s
	case Vertical:
		return s.Turned()
	}
	return min(s, s.Turned())
}

// Tile is a tile on the table.
type Tile struct {
	Cell    Cell
	Colour  Colour
	Strokes Strokes
}

// String returns the tile as a diagram shows it: "B", or "Ghv".
func (t Tile) String() string { return t.Colour.letter() + t.Strokes.String() }

// TilesEach is the number of tiles that each player owns.
const TilesEach = 9

// TileSet is the nine faces that each player owns under the advanced rule. The
// zero value is the standard set, which has one tile of every possible face.
// Equal sets compare equal, whatever order or orientation they were given in.
type TileSet struct {
	other [TilesEach]Strokes // sorted faces; all zero for the standard set
}

var standardFaces = [TilesEach]Strokes{
	Horizontal,
	Down,
	Horizontal | Vertical,
	Down | Up,
	Horizontal | Down,
	Horizontal | Up,
	Horizontal | Vertical | Down,
	Horizontal | Down | Up,
	allStrokes,
}

// ParseTileSet reads nine faces separated by commas or spaces, such as
// "h,h,d,hv,du,hd,hu,hvd,hvdu". A face may repeat.
func ParseTileSet(text string) (TileSet, error) {
	words := strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(text))
	if len(words) != TilesEach {
		return TileSet{}, locale.Error("rule.nine-faces", "count", len(words), "tiles", TileSet{})
	}
	var faces [TilesEach]Strokes
	for i, word := range words {
		strokes, err := ParseStrokes(word)
		if err != nil {
			return TileSet{}, locale.Error("rule.in-face", "number", i+1, "cause", err)
		}
		faces[i] = strokes
	}
	return tileSetOf(faces), nil
}

func tileSetOf(faces [TilesEach]Strokes) TileSet {
	for i, strokes := range faces {
		faces[i] = strokes.face()
	}
	slices.SortFunc(faces[:], func(a, b Strokes) int {
		return cmp.Compare(slices.Index(standardFaces[:], a), slices.Index(standardFaces[:], b))
	})
	if faces == standardFaces {
		return TileSet{}
	}
	return TileSet{faces}
}

// Faces returns the nine faces, plainest first, each in one of its orientations.
func (s TileSet) Faces() [TilesEach]Strokes {
	return cmp.Or(s.other, standardFaces)
}

// String returns the faces separated by commas.
func (s TileSet) String() string {
	faces := s.Faces()
	return text.Join(faces[:], ",")
}

func (s TileSet) mirrored() TileSet {
	faces := s.Faces()
	for i, face := range faces {
		faces[i] = face.mirrored()
	}
	return tileSetOf(faces)
}

// count returns how many of a player's tiles have the face of the given strokes.
func (s TileSet) count(strokes Strokes) (count int) {
	for _, face := range s.Faces() {
		if face == strokes.face() {
			count++
		}
	}
	return count
}
