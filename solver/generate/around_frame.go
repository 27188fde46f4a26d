package generate

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// frame is what every filling of a sketch has in one phase: its tiles, and the one that its key moves.
type frame struct {
	tiles []puzzle.Tile
	table tactics.Table
	hands [2][]puzzle.Strokes // the faces that are left to fill with
	// A filled table has from least to most tiles.
	least, most int
}

// setSketch reads a sketch's text. It takes the tile set and the reading, unless they are the usual ones.
func (o *Options) setSketch(text string) error {
	var rules puzzle.ReadOptions
	if o.Tiles != (puzzle.TileSet{}) {
		rules.TileSet = &o.Tiles
	}
	if o.LoneTile != puzzle.LoneTileNow {
		rules.LoneTile = &o.LoneTile
	}
	sketch, err := puzzle.ReadSketch("", strings.NewReader(text), rules)
	o.Around = &sketch
	return err
}

// sketchText describes the sketch for pack.yaml, as in "blue to move c3=B d4=G e4=x".
func (o Options) sketchText() (text string) {
	if o.Around == nil {
		return ""
	}
	for _, tile := range o.Around.Tiles {
		text += fmt.Sprintf(" %v=%v", tile.Cell, tile)
	}
	for _, cell := range o.Around.Empty {
		text += fmt.Sprintf(" %v=x", cell)
	}
	return o.Around.ToMove.String() + " to move" + text
}

// checkSketch refuses a sketch and a key that can be filled in no phase that is asked for.
func (o Options) checkSketch() error {
	random := rand.New(rand.NewPCG(0, 0)) // no draw changes the answer
	_, placing := o.frame(random, Placing)
	_, moving := o.frame(random, Moving)
	switch {
	case placing == nil || moving == nil:
		return nil
	case o.Phase == Moving || o.Phase == AnyPhase && o.Key != nil && o.Key.Lifts():
		return moving
	}
	return placing
}

func contradiction(id string, pairs ...any) error {
	return locale.Error("compose.sketch."+id, pairs...)
}

// frame returns the frame of the options' sketch in a phase, or what contradicts it.
func (o Options) frame(random *rand.Rand, phase Phase) (*frame, error) {
	sketch := o.Around
	empty, err := sketch.Rules.Position(sketch.ToMove, nil)
	if err != nil || len(sketch.Tiles) == 0 {
		return nil, cmp.Or(err, contradiction("empty"))
	}
	f := &frame{hands: [2][]puzzle.Strokes{empty.Hand(puzzle.Blue), empty.Hand(puzzle.Green)}, least: allTiles, most: o.MaxTiles}
	for _, tile := range sketch.Tiles {
		if err := f.lay(tile, sketch.Empty); err != nil {
			return nil, err
		}
		if phase == Placing && len(sketch.Tiles) > 1 && walledIn(tile.Cell, sketch.Empty) {
			return nil, contradiction("walled", "cell", tile.Cell)
		}
	}
	if o.Key != nil {
		if err := f.ready(random, sketch, *o.Key, phase); err != nil {
			return nil, locale.Error("compose.key", "key", *o.Key, "cause", err)
		}
	}
	if own := len(ofColour(f.tiles, sketch.ToMove)); phase == Placing {
		f.least, f.most = max(2*own, 2*(len(f.tiles)-own)-1), min(f.most, allTiles-1)
	}
	if f.least > f.most || o.Phase != AnyPhase && o.Phase != phase {
		return nil, contradiction("large", "n", f.least)
	}
	return f, nil
}

// ready makes the frame one on which a key can be played.
func (f *frame) ready(random *rand.Rand, sketch *puzzle.Sketch, key puzzle.Move, phase Phase) error {
	from, turns := key.To, phase == Moving && !key.Lifts()
	if key.Lifts() {
		from = key.From
	}
	i := slices.IndexFunc(f.tiles, func(tile puzzle.Tile) bool { return tile.Cell == from })
	mover := puzzle.Tile{Cell: from, Colour: sketch.ToMove, Strokes: key.Strokes.Turned()}
	switch hand := f.hands[mover.Colour]; {
	case !key.Lifts() && (key.Strokes != 0) != (sketch.Rules.Variant == puzzle.Advanced):
		return contradiction("strokes", "cell", key.To)
	case phase == Placing && key.Lifts(), turns && key.Strokes == mover.Strokes:
		return contradiction("phase", "cell", key.To)
	case !turns && f.table.Taken(key.To):
		return contradiction("taken", "cell", key.To)
	case !turns && walledIn(key.To, sketch.Empty):
		return contradiction("walled", "cell", key.To)
	case phase == Placing:
		return f.take(mover)
	case i >= 0 && (f.tiles[i].Colour != mover.Colour || turns && f.tiles[i] != mover):
		return contradiction("unfit", "cell", from)
	case i >= 0:
		return nil
	case !turns && len(hand) > 0:
		mover.Strokes = eitherWay(random, hand[random.IntN(len(hand))])
	}
	return f.lay(mover, sketch.Empty)
}

// walledIn reports whether all the eight cells that touch a cell are to stay empty.
func walledIn(cell puzzle.Cell, empty []puzzle.Cell) bool {
	return len(slices.DeleteFunc(slices.Clone(empty), func(other puzzle.Cell) bool { return !cell.Touches(other) })) == 8
}

// take takes a tile out of its owner's hand.
func (f *frame) take(tile puzzle.Tile) error {
	hand := f.hands[tile.Colour]
	i := slices.IndexFunc(hand, func(face puzzle.Strokes) bool { return face == tile.Strokes || face.Turned() == tile.Strokes })
	if i < 0 {
		return contradiction("spent", "cell", tile.Cell)
	}
	f.hands[tile.Colour] = slices.Delete(hand, i, i+1)
	return nil
}

func (f *frame) lay(tile puzzle.Tile, empty []puzzle.Cell) error {
	if f.table.Taken(tile.Cell) || slices.Contains(empty, tile.Cell) {
		return contradiction("reserved", "cell", tile.Cell)
	}
	f.tiles = append(f.tiles, tile)
	f.table.Put(tile)
	for w := range tactics.Through(tile.Cell) {
		if cells := w.Cells(); f.table.Holds(w, tile.Colour, tactics.Length) {
			return contradiction("line", "from", cells[0], "to", cells[tactics.Length-1])
		}
	}
	return f.take(tile)
}

// fill lays random tiles until there are so many, each on the one of a few cells that does
// most to join the groups, and then keeps the table compact.
// It reports false if it came to a dead end.
func (f *frame) fill(random *rand.Rand, total int, toMove puzzle.Colour, empty []puzzle.Cell) bool {
	const choices = 8
	for len(f.tiles) < total {
		own, colour := len(ofColour(f.tiles, toMove)), toMove
		if own == total/2 || len(f.tiles)-own < total-total/2 && random.IntN(2) == 0 {
			colour = toMove.Other()
		}
		hand := f.hands[colour]
		tile := puzzle.Tile{Colour: colour, Strokes: eitherWay(random, hand[random.IntN(len(hand))])}
		best, least := tile, math.MaxInt
		for try := 0; try < choices || least == math.MaxInt && try < choices*choices; try++ {
			tile.Cell = emptyCellBy(random, &f.table, f.tiles)
			apart := 2 * gaps(append(f.tiles, tile))
			if slices.ContainsFunc(f.tiles, func(other puzzle.Tile) bool { return distance(other.Cell, tile.Cell) >= widestTable }) {
				apart++
			}
			if apart < least && !slices.Contains(empty, tile.Cell) {
				best, least = tile, apart
			}
		}
		if least == math.MaxInt || f.lay(best, empty) != nil {
			return false
		}
	}
	return true
}

// gaps counts the empty cells on the shortest links that join all the tiles (Prim's tree).
func gaps(tiles []puzzle.Tile) (total int) {
	away := slices.Repeat([]int{math.MaxInt}, len(tiles))
	for next := 0; next >= 0; {
		joined := tiles[next].Cell
		next = -1
		for i, tile := range tiles {
			if away[i] = min(away[i], distance(tile.Cell, joined)); away[i] > 0 && (next < 0 || away[i] < away[next]) {
				next = i
			}
		}
		if next >= 0 {
			total += away[next] - 1
		}
	}
	return total
}

// distance counts the steps from one cell to another, by sides or corners.
func distance(a, b puzzle.Cell) int { return max(a.Col-b.Col, b.Col-a.Col, a.Row-b.Row, b.Row-a.Row) }
