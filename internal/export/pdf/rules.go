package pdf

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// rules sets the rules that the book's puzzles need, each beside its picture, and then how to read the puzzles.
func (w *writer) rules() {
	laying := w.example("simple:g:BG/2B")
	for _, move := range laying.Position.Moves() {
		laying = laying.WithLabel("•", move.To)
	}
	w.newListedPart(w.book.Say.Say("booklet.rules"))
	w.section("game.rules.table", true, w.example("simple:b:BG1B/2G"))
	w.section("game.rules.simple", true, w.example("simple:g:4B/1G1B/1GBG/1BG/B"))
	w.section("game.rules.advanced", w.has(isAdvanced), w.example("advanced:g:Bd/1Ghd1Gv/1BhvBdu/2GhvGvd/4Bhvd"))
	w.section("game.rules.laying", true, laying)
	w.section("game.rules.moving", true, w.example("simple:b:1BG/GBBGG/1GBBGB/BGGB/1BG b1-e4"))
	w.section("game.rules.turning", w.has(isAdvanced), w.example("advanced:g:Bhd"), w.example("advanced:g:Bvu"))
	w.section("game.rules.stranded", true, w.example("simple:g:1BG/GBBG2G/1GBBG1B/BGGB/1BG g2-e4"))
	w.section("game.rules.now", w.has(hasDoubleMoves), w.example("simple:b:1BG/GBBG/GGGBBB/BGGB/1BG e3-d1"))

	w.newListedPart(w.book.Say.Say("booklet.guide"))
	w.section("game.rules.win", w.has(isWin))
	w.section("game.rules.save", w.has(isSave))
	w.section("game.rules.next-turn", w.has(alternates))
	w.section("booklet.diagrams", true)
	w.section("booklet.notation", true)
	w.section("booklet.strokes", w.has(isAdvanced))
	w.section("booklet.words", true)
	w.section("booklet.unique.key", w.has(hasDuals))
	w.section("booklet.unique.line", w.has(isWin) && !w.has(hasDuals))
}

// example returns the picture of a position, after any moves that follow it.
func (w *writer) example(written string) draw.Diagram {
	notation, line, _ := strings.Cut(written, " ")
	p, errPosition := puzzle.ParsePosition(notation)
	moves, errMoves := puzzle.ParseMoves(line)
	d, err := draw.Numbered(p, moves)
	w.pdf.SetError(cmp.Or(errPosition, errMoves, err))
	return d
}

// section sets a heading and its text, if they are needed. To their left goes a picture, or one
// tile before and after a turn.
func (w *writer) section(id string, needed bool, pictures ...draw.Diagram) {
	if !needed {
		return
	}
	const pictureWidth, gap = 40.0, 4.0
	cell, indent, height := 4.8, 0.0, 0.0
	if len(pictures) > 1 {
		cell *= 2
	}
	if len(pictures) > 0 {
		indent, height = pictureWidth+gap, float64(pictures[0].Frame.Rows)*cell+1
	}
	say, width := w.book.Say, w.column.width-indent
	text := []paragraph{wrap(say.Say(id+".heading"), headingType, width), wrap(say.Say(id+".text"), proseType, width)}
	text[0].gap = 0.4
	height = max(height, heightOf(text...))
	w.need(height)
	for i, picture := range pictures {
		centre := w.at.Plus((float64(i)+0.5)*pictureWidth/float64(len(pictures)), 1)
		picture.PaintTable(w, centre.Plus(-float64(picture.Frame.Cols)*cell/2, 0), cell)
		if i > 0 {
			w.Text(w.at.Plus(pictureWidth/2, 2.4+cell/2), "→", draw.Type{Size: 5, Colour: draw.Ink, Align: draw.Centre})
		}
	}
	w.set(w.at.Plus(indent, 0), text...)
	w.at.Y += height + gap
}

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
