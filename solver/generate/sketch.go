package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A sketch is filled in at random, and only the added tiles then change: first until the
// table has a solution, and then until it has no other.

// fillIn tries one filling of each size, from the smallest up, and returns the first that
// becomes a puzzle. Now and then it starts higher, since small tables have few forms.
func (h *hunt) fillIn() (draft, bool) {
	o := h.options
	total := min(fewestTiles, o.MaxTiles)
	if h.random.IntN(4) == 0 {
		total += h.random.IntN(o.MaxTiles + 1 - total)
	}
	if o.Key != nil { // the composer's key may need the double move
		h.keys, h.eitherReading = []puzzle.Move{*o.Key}, h.eitherReading && h.random.IntN(4) > 0
	}
	for ; total <= o.MaxTiles && h.afford(gameEffort); total++ {
		f, err := o.frame(h.random, total)
		if err != nil {
			continue
		}
		h.kept = slices.Clone(f.reserved)
		for _, tile := range f.tiles {
			h.kept = append(h.kept, tile.Cell)
		}
		if p, filled := f.fill(total); filled {
			h.style = freeStyle(p, total)
			if start, armed := h.arm(p); armed {
				if d, found := h.climb(start); found {
					return d, true
				}
			}
		}
	}
	return draft{}, false
}

// frame is what every filling of a sketch has in one phase: its tiles, and the one that its key moves.
type frame struct {
	*scratch
	hands    [2][]puzzle.Strokes // the faces that are left to fill with
	reserved []puzzle.Cell       // the cells on which no tile may be laid
}

// checkSketch refuses a sketch and a key that can be filled in no phase that is asked for.
func (o Options) checkSketch() error {
	random := rand.New(rand.NewPCG(0, 0)) // no draw changes the answer
	_, placing := o.frame(random, allTiles-1)
	_, moving := o.frame(random, allTiles)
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

// frame returns the frame of the options' sketch for a table of so many tiles, or what contradicts it.
func (o Options) frame(random *rand.Rand, total int) (*frame, error) {
	sketch, empty, placing := o.Around, o.empty(), total < allTiles
	if len(sketch.Tiles) == 0 {
		return nil, contradiction("empty")
	}
	f := &frame{newScratch(random, empty), [2][]puzzle.Strokes{empty.Hand(puzzle.Blue), empty.Hand(puzzle.Green)}, sketch.Empty}
	f.mover = sketch.ToMove
	for _, tile := range sketch.Tiles {
		if err := f.lay(tile); err != nil {
			return nil, err
		}
		if placing && len(sketch.Tiles) > 1 && f.walledIn(tile.Cell) {
			return nil, contradiction("walled", "cell", tile.Cell)
		}
	}
	if o.Key != nil {
		if err := f.ready(*o.Key, placing); err != nil {
			return nil, locale.Error("compose.key", "key", *o.Key, "cause", err)
		}
		f.reserved = append(slices.Clip(f.reserved), o.Key.To)
	}
	least, phase := allTiles, Moving
	if own := owned(f.tiles, f.mover); placing {
		least, phase = max(2*own, 2*(len(f.tiles)-own)-1), Placing
	}
	if least > min(total, o.MaxTiles) || o.Phase != AnyPhase && o.Phase != phase {
		return nil, contradiction("large", "n", least)
	}
	return f, nil
}

// ready makes the frame one on which a key can be played.
func (f *frame) ready(key puzzle.Move, placing bool) error {
	from, turns := key.To, !placing && !key.Lifts()
	if key.Lifts() {
		from = key.From
	}
	i := slices.IndexFunc(f.tiles, func(tile puzzle.Tile) bool { return tile.Cell == from })
	played := puzzle.Tile{Cell: from, Colour: f.mover, Strokes: key.Strokes.Turned()}
	switch hand := f.hands[f.mover]; {
	case !key.Lifts() && (key.Strokes != 0) != (f.from.Variant() == puzzle.Advanced):
		return contradiction("strokes", "cell", key.To)
	case placing && key.Lifts(), turns && key.Strokes == played.Strokes:
		return contradiction("phase", "cell", key.To)
	case !turns && f.table.Taken(key.To):
		return contradiction("taken", "cell", key.To)
	case !turns && f.walledIn(key.To):
		return contradiction("walled", "cell", key.To)
	case placing:
		return f.take(played)
	case i >= 0 && (f.tiles[i].Colour != f.mover || turns && f.tiles[i] != played):
		return contradiction("unfit", "cell", from)
	case i >= 0:
		return nil
	case !turns && len(hand) > 0:
		played.Strokes = f.anyOf(f.mover, hand).Strokes
	}
	return f.lay(played)
}

// walledIn reports whether all the eight cells that touch a cell are to stay empty.
func (f *frame) walledIn(cell puzzle.Cell) bool {
	return count(f.reserved, cell.Touches) == 8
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

func (f *frame) lay(tile puzzle.Tile) error {
	if f.table.Taken(tile.Cell) || slices.Contains(f.reserved, tile.Cell) {
		return contradiction("reserved", "cell", tile.Cell)
	}
	f.put(tile)
	for w := range tactics.Through(tile.Cell) {
		if cells := w.Cells(); f.table.Holds(w, tile.Colour, tactics.Length) {
			return contradiction("line", "from", cells[0], "to", cells[tactics.Length-1])
		}
	}
	return f.take(tile)
}

// fill lays random tiles until there are so many, each on the one of a few cells that does
// most to join the groups, and then keeps the table compact. It may come to a dead end.
func (f *frame) fill(total int) (puzzle.Position, bool) {
	const choices = 8
	joining := func(tile puzzle.Tile) int {
		switch apart := 2 * gaps(append(f.tiles, tile)); {
		case slices.Contains(f.reserved, tile.Cell):
			return math.MinInt + 1
		case f.fits(tile.Cell):
			return 1 - apart
		default:
			return -apart
		}
	}
	for len(f.tiles) < total {
		own, colour := owned(f.tiles, f.mover), f.mover
		if own == total/2 || len(f.tiles)-own < total-total/2 && f.IntN(2) == 0 {
			colour = colour.Other()
		}
		if f.lay(f.bestCell(f.anyOf(colour, f.hands[colour]), choices, joining)) != nil {
			return f.from, false
		}
	}
	return f.position()
}

// owned counts a player's tiles.
func owned(tiles []puzzle.Tile, player puzzle.Colour) int {
	return count(tiles, func(tile puzzle.Tile) bool { return tile.Colour == player })
}

// gaps counts the empty cells on the shortest links that join all the tiles (Prim's tree).
func gaps(tiles []puzzle.Tile) (total int) {
	away := slices.Repeat([]int{math.MaxInt}, len(tiles))
	for next := 0; next >= 0; {
		joined := tiles[next].Cell
		next = -1
		for i, tile := range tiles {
			if away[i] = min(away[i], tile.Cell.Distance(joined)); away[i] > 0 && (next < 0 || away[i] < away[next]) {
				next = i
			}
		}
		if next >= 0 {
			total += away[next] - 1
		}
	}
	return total
}
