package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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
	if s == (TileSet{}) {
		return standardFaces
	}
	return s.other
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
