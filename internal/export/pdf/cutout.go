package pdf

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export/locale"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// cutOuts sets a page of tiles for each tile set that the advanced puzzles use, or
// for the standard one.
func (w writer) cutOuts() {
	var sets []puzzle.TileSet
	for _, entry := range w.book.Entries {
		if p := entry.Position; p.Variant() == puzzle.Advanced && !slices.Contains(sets, p.TileSet()) {
			sets = append(sets, p.TileSet())
		}
	}
	if len(sets) == 0 {
		sets = []puzzle.TileSet{{}}
	}
	for _, set := range sets {
		w.cutOut(set)
	}
}

func (w writer) cutOut(set puzzle.TileSet) {
	const side, across = 32.0, 3
	say := w.book.Words.Booklet
	body := w.newChapter(say.CutOut)
	face := draw.Type{Size: 3.3, Colour: draw.Ink}
	at := w.paragraph(body.Point, say.CutOutHelp, face, body.width)
	if set != (puzzle.TileSet{}) {
		at = w.paragraph(at, locale.Fill(say.CutOutSet, "tiles", set), face, body.width)
	}
	at = at.Plus((body.width-across*side)/2, 7)
	faces := set.Faces()
	for i := range 2 * puzzle.TilesEach {
		corner := at.Plus(float64(i%across)*side, float64(i/across)*side)
		w.pdf.ClipRect(corner.X, corner.Y, side, side, false)
		draw.PaintTile(w, corner.Plus(side/2, side/2), side, puzzle.Colour(i/puzzle.TilesEach), faces[i%puzzle.TilesEach])
		w.pdf.ClipEnd()
		w.Rect(corner, side, side, 0, draw.Pen{Outline: draw.Grey, Width: 0.25})
	}
}
