package export

import "github.com/fivefive-puzzles/fivefive/internal/draw"

// Lengths in a picture, in the pixels of an SVG.
const (
	cell       = 40
	padding    = 14
	leastWidth = 340
)

// Picture is a diagram with some words under it.
type Picture struct {
	book    Book
	entry   Entry
	diagram draw.Diagram
	solved  bool
}

// Picture returns the picture that sets a puzzle: its diagram, title, task, rules,
// difficulty and author. It holds nothing of the solution.
func (b Book) Picture(e Entry) Picture { return Picture{b, e, e.Diagram(), false} }

// Solution returns the picture of a puzzle's solution, which adds the main line and the idea.
func (b Book) Solution(e Entry) (Picture, error) {
	diagram, err := e.Solved()
	diagram.Frame = diagram.Frame.Holding(diagram.Frame.Cell(-1, -1)).Holding(diagram.Frame.Cell(diagram.Frame.Cols, diagram.Frame.Rows))
	return Picture{b, e, diagram, true}, err
}

// paint paints the picture, and returns its size.
func (p Picture) paint(c draw.Canvas) (width, height float64) {
	const pipPitch, leading = 13, 1.35
	cols, rows := p.diagram.Size()
	width = max(cols*cell, leastWidth)
	p.diagram.Paint(c, draw.Point{X: padding + (width-cols*cell)/2, Y: padding / 2}, cell, p.book.Hands())

	at := draw.Point{X: padding, Y: rows*cell + padding}
	write := func(words string, face draw.Type, room float64, most int) {
		if words != "" {
			at.Y += 3
		}
		for _, line := range Wrap(words, face, room, most) {
			at.Y += leading * face.Size
			c.Text(at, line, face)
		}
	}
	e, note := p.entry, draw.Type{Size: 13, Colour: draw.Grey}
	write(Isolated(e.Title), draw.Type{Size: 16, Colour: draw.Ink, Bold: true}, width, 2)
	write(p.book.Task(e), draw.Type{Size: 15, Colour: draw.Ink}, width, 0)
	draw.PaintDifficulty(c, at.Plus(width, 16), pipPitch, e.Difficulty)
	write(p.book.Caption(e), note, width-6*pipPitch, 0)
	write(p.book.Byline(e.Author), note, width, 1)
	if p.solved {
		at.Y += 6
		write(p.book.Say.Say("export.solution", "line", e.MainLine()), draw.Type{Size: 15, Colour: draw.Ink, Bold: true}, width, 0)
		write(Unbroken(e.Lesson.Idea), draw.Type{Size: 13, Colour: draw.Ink}, width, 0)
	}
	return width + 2*padding, at.Y + padding
}
