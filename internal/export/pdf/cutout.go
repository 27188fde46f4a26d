package pdf

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// cutOuts sets a page of tiles for each tile set that the advanced puzzles use, or
// one of plain tiles.
func (w *writer) cutOuts() {
	var sets []puzzle.TileSet
	for _, entry := range w.book.Entries {
		if set := entry.Position.TileSet(); isAdvanced(entry) && !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	say := w.book.Say
	w.newListedPart(say.Say("booklet.cut-out.heading"))
	w.prose(say.Say("booklet.cut-out.text"), proseType)
	if len(sets) == 0 {
		w.cutOut([puzzle.TilesEach]puzzle.Strokes{})
	} else if w.has(isSimple) {
		w.prose(say.Say("booklet.cut-out.simple"), proseType)
	}
	for i, set := range sets {
		if i > 0 {
			w.newPage()
		}
		if set != (puzzle.TileSet{}) {
			w.prose(say.Say("game.tiles", "tiles", set), proseType)
		}
		w.cutOut(set.Faces())
	}
}

func (w *writer) cutOut(faces [puzzle.TilesEach]puzzle.Strokes) {
	const side, across = 32.0, 3
	at := w.at.Plus((w.column.width-across*side)/2, 4)
	for i := range 2 * puzzle.TilesEach {
		corner := at.Plus(float64(i%across)*side, float64(i/across)*side)
		draw.PaintTile(w, corner.Plus(side/2, side/2), side, puzzle.Colour(i/puzzle.TilesEach), faces[i%puzzle.TilesEach])
		w.Rect(corner, side, side, 0, draw.Pen{Outline: draw.Grey, Width: 0.25})
	}
}
