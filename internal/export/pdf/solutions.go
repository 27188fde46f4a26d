package pdf

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/locale"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	thumbnailSize = 24.0
	thumbnailGap  = 4.0
	solutionGap   = 6.0
)

// passage is wrapped lines in one type.
type passage struct {
	lines []string
	face  draw.Type
}

// solutions sets two columns, in which no solution is split.
func (w writer) solutions() {
	body := w.newChapter(w.book.Words.Booklet.Solutions)
	width := (body.width - columnGap) / 2
	at := body.Point
	for i, entry := range w.book.Entries {
		passages := w.solutionText(i+1, entry, width-thumbnailSize-thumbnailGap)
		height := 0.0
		for _, p := range passages {
			height += float64(len(p.lines))*leading*p.face.Size + 0.8
		}
		height = max(height, thumbnailSize+1)
		switch {
		case at.Y+height <= body.Y+body.height:
		case at.X == body.X:
			at = body.Plus(width+columnGap, 0)
		default:
			body = w.newPage()
			at = body.Point
		}
		w.thumbnail(at.Plus(0, 1), entry)
		top := at.Plus(thumbnailSize+thumbnailGap, 0)
		for _, p := range passages {
			top = w.lines(top, p.lines, p.face).Plus(0, 0.8)
		}
		at.Y += height + solutionGap
	}
}

// thumbnail paints the table at the end of the solution.
func (w writer) thumbnail(topLeft draw.Point, entry export.Entry) {
	end, err := entry.Position.Play(entry.Solution...)
	if err != nil {
		w.pdf.SetError(err)
		return
	}
	d := draw.New(end)
	d.Frame = draw.Around(end, 0)
	cell := thumbnailSize / float64(max(d.Frame.Cols, d.Frame.Rows, 6))
	d.PaintTable(w, topLeft.Plus((thumbnailSize-float64(d.Frame.Cols)*cell)/2, 0), cell)
}

func (w writer) solutionText(number int, entry export.Entry, width float64) []passage {
	say := w.book.Words
	heading := draw.Type{Size: 3.4, Colour: draw.Ink, Bold: true}
	moves := draw.Type{Size: 3.3, Colour: draw.Ink}
	note := draw.Type{Size: 2.8, Colour: draw.Grey}
	turns := draw.Turns(entry.Position, entry.Position.ToMove(), 0, entry.Solution)
	notes := append([]string{uniqueness(say, entry)}, doubleMoves(say, entry)...)
	return []passage{
		{w.wrapAtMost(say.Heading(number, entry.Title), heading, width, 2), heading},
		{w.wrapTurns(turns, moves, width), moves},
		{w.wrap(strings.Join(notes, " "), note, width), note},
	}
}

// wrapTurns breaks a numbered line only between its turns, where they fit.
func (w writer) wrapTurns(turns []string, face draw.Type, width float64) []string {
	var lines []string
	for _, turn := range turns {
		if last := len(lines) - 1; last >= 0 && w.width(lines[last]+"  "+turn, face) <= width {
			lines[last] += "  " + turn
		} else {
			lines = append(lines, w.wrap(turn, face, width)...)
		}
	}
	return lines
}

// uniqueness says what is unique about a solution.
func uniqueness(say *locale.Words, entry export.Entry) string {
	const mostKeys = 12
	keys := text.Join(entry.Keys[:min(len(entry.Keys), mostKeys)], ", ")
	if more := len(entry.Keys) - mostKeys; more > 0 {
		keys = locale.Fill(say.Booklet.AndMore, "moves", keys, "n", more)
	}
	sentence := say.Booklet.KeyLevel
	switch {
	case entry.Unique == puzzle.LevelNone:
		sentence = say.Booklet.SeveralKeys
	case entry.WinIn == 1:
		sentence = say.Booklet.OnlyWinInOne
	case entry.WinIn == 2:
		sentence = say.Booklet.OnlyKey
	case entry.Unique == puzzle.LevelLine:
		sentence = say.Booklet.LineLevel
	case entry.Unique == puzzle.LevelStrict:
		sentence = say.Booklet.Strict
	}
	return locale.Fill(sentence, "player", say.Players[entry.Position.ToMove()], "n", entry.WinIn, "moves", keys)
}

// doubleMoves returns a sentence for each double move in a solution.
func doubleMoves(say *locale.Words, entry export.Entry) []string {
	var notes []string
	p := entry.Position
	for _, move := range entry.Solution {
		next, err := p.Play(move)
		if err == nil && next.ToMove() == p.ToMove() {
			notes = append(notes, locale.Fill(say.Booklet.DoubleMove, "move", move, "player", say.Players[p.ToMove()]))
		}
		p = next
	}
	return notes
}
