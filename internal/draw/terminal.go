package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// TerminalOptions say how a diagram is written as text.
type TerminalOptions struct {
	// Colour adds ANSI colours, which are the only way that Marked cells are shown.
	Colour bool
	// Notation adds a last line with the position in one-line notation.
	Notation bool
	// Say is the language of the captions, or nil for English.
	Say *locale.Words
}

// Terminal returns the diagram as lines of text: a sentence, the table with its
// coordinates, then the hands, any unusual rule and the stranded tiles.
// It can be read back as input.
func (d Diagram) Terminal(options TerminalOptions) string {
	if options.Say == nil {
		options.Say = locale.English()
	}
	p, say := d.Position, options.Say
	sentence, player := "diagram.to-move", p.ToMove()
	if winner, finished := p.Winner(); finished {
		sentence, player = "diagram.won", winner
	}
	drawn := say.Say(sentence, "rule", say.Say("game.variant."+p.Variant().String()), "player", options.name(player)) + "\n" + d.Table(options.Colour)
	for _, note := range d.notes(options) {
		drawn += note + "\n"
	}
	return drawn
}

func (o TerminalOptions) name(player puzzle.Colour) string { return Name(o.Say, player, o.Colour) }

// Name returns a player's name, in their own colour if colour is on.
func Name(say *locale.Words, player puzzle.Colour, colour bool) string {
	return styleOf(player).apply(say.Say("game.player."+player.String()), colour)
}

func styleOf(player puzzle.Colour) style {
	if player == puzzle.Green {
		return green
	}
	return blue
}

// notes returns the lines under the table.
func (d Diagram) notes(options TerminalOptions) (notes []string) {
	p, say := d.Position, options.Say
	if p.Placing() {
		for _, player := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
			notes = append(notes, say.Say("diagram.hand", "player", options.name(player), "tiles", handText(p, player, options)))
		}
	}
	notes = append(notes, unusualRules(p, say)...)
	if len(d.Stranded) > 0 {
		notes = append(notes, say.Say("diagram.stranded", "cells", text.Join(d.Stranded, ", ")))
	}
	if options.Notation {
		notes = append(notes, say.Say("diagram.position", "position", p))
	}
	return notes
}

func unusualRules(p puzzle.Position, say *locale.Words) (notes []string) {
	if p.Variant() == puzzle.Advanced && p.TileSet() != (puzzle.TileSet{}) {
		notes = append(notes, say.Say("game.tiles", "tiles", p.TileSet()))
	}
	if reading := p.Rules().LoneTile; reading != puzzle.LoneTileNow {
		notes = append(notes, say.Say("diagram.lone-tile", "reading", reading))
	}
	return notes
}

// Written returns the captions that give a position without its diagram.
func Written(say *locale.Words, p puzzle.Position) []string {
	return append([]string{say.Say("diagram.position", "position", p)}, unusualRules(p, say)...)
}

func handText(p puzzle.Position, player puzzle.Colour, options TerminalOptions) string {
	hand := p.Hand(player)
	switch {
	case len(hand) == 0:
		return options.Say.Say("diagram.empty")
	case p.Variant() == puzzle.Simple:
		return options.Say.Say("diagram.tiles", "n", len(hand))
	}
	faces := make([]string, len(hand))
	for i, face := range hand {
		var glyphs []rune
		for _, s := range strokes {
			if face&s.bit != 0 {
				glyphs = append(glyphs, s.glyph)
			}
		}
		faces[i] = face.String() + " " + styleOf(player).apply(string(glyphs), options.Colour)
	}
	return strings.Join(faces, "  ")
}

// Under the advanced rule a cell is six characters by three, which is about square,
// and puts the characters of a diagonal at even steps from one tile to the next.
const (
	strokeCellWidth = 6
	strokeReach     = 2
)

// Table returns only the table and its coordinates, as lines of text.
func (d Diagram) Table(colour bool) string {
	last := d.Frame.Cell(d.Frame.Cols-1, d.Frame.Rows-1)
	gutter := max(len(d.Frame.TopLeft.RowName()), len(last.RowName()), 2)
	width := max(len(d.Frame.TopLeft.ColName()), len(last.ColName())) + 1
	for cell := range d.Labels {
		width = max(width, len(d.token(cell))+1)
	}
	first := gutter + width
	if d.Position.Variant() == puzzle.Advanced {
		width, first = max(width, strokeCellWidth), gutter+strokeReach
	}
	var header screenLine
	for col := range d.Frame.Cols {
		name := d.Frame.Cell(col, 0).ColName()
		header.put(first+col*width-len(name)+1, name, plain)
	}
	var out strings.Builder
	out.WriteString(header.text(colour))
	for row := range d.Frame.Rows {
		var lines [3]screenLine
		lines[1].put(0, fmt.Sprintf("%*s", gutter, d.Frame.Cell(0, row).RowName()), plain)
		for col := range d.Frame.Cols {
			d.putCell(&lines, first+col*width, d.Frame.Cell(col, row))
		}
		for i := range lines {
			if i == 1 || d.needsRoom(row) {
				out.WriteString(lines[i].text(colour))
			}
		}
	}
	return out.String()
}

// needsRoom reports whether a row takes three lines; those of the margin never do.
func (d Diagram) needsRoom(row int) bool {
	first, last := d.Position.Bounds()
	row += d.Frame.TopLeft.Row
	return d.Position.Variant() == puzzle.Advanced && first.Row <= row && row <= last.Row
}

// token returns what is written in a cell.
func (d Diagram) token(cell puzzle.Cell) string {
	if tile, found := d.Position.At(cell); found {
		return tile.String() + d.Labels[cell]
	}
	return cmp.Or(d.Labels[cell], ".")
}

// putCell writes a cell's token, centred on x in the middle line, and its strokes.
func (d Diagram) putCell(lines *[3]screenLine, x int, cell puzzle.Cell) {
	token, look := d.token(cell), faint
	if tile, found := d.Position.At(cell); found {
		look = styleOf(tile.Colour)
		d.putStrokes(lines, x, tile)
	} else if d.Labels[cell] != "" {
		look = bright
	}
	if slices.Contains(d.Line, cell) || (d.Line == nil && slices.Contains(d.Marked, cell)) {
		look += reverse
	}
	lines[1].put(x-(len(token)-1)/2, token, look)
}

func (d Diagram) putStrokes(lines *[3]screenLine, x int, tile puzzle.Tile) {
	for _, s := range strokes {
		if tile.Strokes&s.bit == 0 {
			continue
		}
		look := styleOf(tile.Colour)
		if d.wins(tile.Cell, s) {
			look = bright
		}
		if s.bit != puzzle.Horizontal {
			lines[1-s.step.Row].put(x-strokeReach*s.step.Col, string(s.glyph), look)
			lines[1+s.step.Row].put(x+strokeReach*s.step.Col, string(s.glyph), look)
			continue
		}
		length := 2*strokeReach + 1
		if next, _ := d.Position.At(tile.Cell.Add(s.step)); next.Strokes&s.bit != 0 {
			length++
		}
		lines[1].put(x-strokeReach, strings.Repeat(string(s.glyph), length), look)
	}
}
