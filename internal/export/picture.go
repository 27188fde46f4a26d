package export

import "github.com/fivefive-puzzles/fivefive/internal/draw"

// Lengths in a picture, in the pixels of an SVG.
const (
	cell       = 40
	padding    = 14
	leastWidth = 340
)

// Picture is a puzzle's diagram with its title, task, rules, difficulty and author.
type Picture struct {
	Book
	Entry Entry
	// Solved shows the end of the main line, with the moves and the idea. Else nothing depends on the solution.
	Solved bool
}

// paint paints the picture, and returns its size.
func (p Picture) paint(c draw.Canvas) (width, height float64) {
	const pipPitch, leading = 13, 1.35
	diagram := p.Entry.Diagram()
	if p.Solved {
		diagram = p.Entry.Solved()
		frame := diagram.Frame
		diagram.Frame = frame.Holding(frame.Cell(-1, -1)).Holding(frame.Cell(frame.Cols, frame.Rows))
	}
	cols, rows := diagram.Size()
	width = max(cols*cell, leastWidth)
	diagram.Paint(c, draw.Point{X: padding + (width-cols*cell)/2, Y: padding / 2}, cell, p.Hands())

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
	e, note := p.Entry, draw.Type{Size: 13, Colour: draw.Grey}
	write(Isolated(e.Title), draw.Type{Size: 16, Colour: draw.Ink, Bold: true}, width, 2)
	write(p.Task(e), draw.Type{Size: 15, Colour: draw.Ink}, width, 0)
	draw.PaintDifficulty(c, at.Plus(width, 16), pipPitch, e.Difficulty)
	write(p.Caption(e), note, width-6*pipPitch, 0)
	write(p.Byline(e.Author), note, width, 1)
	if p.Solved {
		at.Y += 6
		write(p.Say.Say("export.solution", "line", e.MainLine()), draw.Type{Size: 15, Colour: draw.Ink, Bold: true}, width, 0)
		write(Unbroken(e.Lesson.Idea), draw.Type{Size: 13, Colour: draw.Ink}, width, 0)
	}
	return width + 2*padding, at.Y + padding
}
