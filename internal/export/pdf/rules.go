package pdf

import (
	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// rules sets the rules that the book's puzzles need, each beside its picture.
func (w *writer) rules() {
	w.newListedPart(w.book.Say.Say("booklet.rules"))
	w.section("game.rules.table", w.example("simple:b:BG1B/2G", ""))
	w.section("game.rules.simple", w.example("simple:g:4B/1G1B/1GBG/1BG/B", ""))
	if w.has(isAdvanced) {
		w.section("game.rules.advanced", w.example("advanced:g:Bd/1Ghd1Gv/1BhvBdu/2GhvGvd/4Bhvd", ""))
	}
	laying := w.example("simple:g:BG/2B", "")
	for _, move := range laying.Position.Moves() {
		laying = laying.WithLabel("•", move.To)
	}
	w.section("game.rules.laying", laying)
	w.section("game.rules.moving", w.example("simple:b:1BG/GBBGG/1GBBGB/BGGB/1BG", "b1-e4"))
	if w.has(isAdvanced) {
		w.section("game.rules.turning", w.example("advanced:g:Bhd", ""), w.example("advanced:g:Bvu", ""))
	}
	w.section("game.rules.stranded", w.example("simple:g:1BG/GBBG2G/1GBBG1B/BGGB/1BG", "g2-e4"))
	if w.has(func(e export.Entry) bool { return !alternates(e) }) {
		w.section("game.rules.now", w.example("simple:b:1BG/GBBG/GGGBBB/BGGB/1BG", "e3-d1"))
	}
}

// guide says, once, how to read the puzzles, and what is unique about their solutions.
func (w *writer) guide() {
	w.newListedPart(w.book.Say.Say("booklet.guide"))
	if w.has(isWin) {
		w.section("game.rules.win")
	}
	if w.has(isSave) {
		w.section("game.rules.save")
	}
	if w.has(alternates) {
		w.section("game.rules.next-turn")
	}
	w.section("booklet.diagrams")
	w.section("booklet.notation")
	if w.has(isAdvanced) {
		w.section("booklet.strokes")
	}
	w.section("booklet.words")
	if w.has(func(e export.Entry) bool { return isWin(e) && e.Unique < puzzle.LevelLine }) {
		w.section("booklet.unique.key")
	} else if w.has(isWin) {
		w.section("booklet.unique.line")
	}
}

// example returns the picture of a position after some moves.
func (w *writer) example(notation, line string) draw.Diagram {
	p, err := puzzle.ParsePosition(notation)
	w.pdf.SetError(err)
	moves, err := puzzle.ParseMoves(line)
	w.pdf.SetError(err)
	d, err := draw.Numbered(p, moves)
	w.pdf.SetError(err)
	return d
}

// section sets a heading and its text. To their left goes a picture, or one tile before
// and after a turn.
func (w *writer) section(id string, pictures ...draw.Diagram) {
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
