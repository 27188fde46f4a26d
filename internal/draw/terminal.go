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
	var out strings.Builder
	p, say, colour := d.Position, cmp.Or(options.Say, locale.English()), options.Colour
	caption := func(id string, pairs ...any) { out.WriteString(say.Say(id, pairs...) + "\n") }
	sentence, player := "diagram.to-move", p.ToMove()
	if winner, finished := p.Winner(); finished {
		sentence, player = "diagram.won", winner
	}
	caption(sentence, "rule", say.Say("game.variant."+p.Variant().String()), "player", Name(say, player, colour))
	out.WriteString(d.table(colour))
	if p.Placing() {
		for _, player := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
			caption("diagram.hand", "player", Name(say, player, colour), "tiles", handText(say, p, player, colour))
		}
	}
	if p.Variant() == puzzle.Advanced && p.TileSet() != (puzzle.TileSet{}) {
		caption("game.tiles", "tiles", p.TileSet())
	}
	if reading := p.Rules().LoneTile; reading != puzzle.LoneTileNow {
		caption("diagram.lone-tile", "reading", reading)
	}
	if len(d.Stranded) > 0 {
		caption("diagram.stranded", "cells", text.Join(d.Stranded, ", "))
	}
	if options.Notation {
		caption("diagram.position", "position", p)
	}
	return out.String()
}

// Style is the parameters of an ANSI "select graphic rendition" sequence.
type Style string

const (
	plain   Style = ""
	faint   Style = "90"
	bright  Style = "1;33"
	reverse Style = ";7" // follows another style
)

var playerStyles = [...]Style{puzzle.Blue: "1;94", puzzle.Green: "1;32"}

// Apply returns words in the style, or as they are without colour.
func (s Style) Apply(words string, colour bool) string {
	if !colour || s == plain {
		return words
	}
	return "\x1b[" + string(s) + "m" + words + "\x1b[0m"
}

// Name returns a player's name, in their own colour if colour is on.
func Name(say *locale.Words, player puzzle.Colour, colour bool) string {
	return playerStyles[player].Apply(say.Say("game.player."+player.String()), colour)
}

func handText(say *locale.Words, p puzzle.Position, player puzzle.Colour, colour bool) string {
	hand := p.Hand(player)
	switch {
	case len(hand) == 0:
		return say.Say("diagram.empty")
	case p.Variant() == puzzle.Simple:
		return say.Say("diagram.tiles", "n", len(hand))
	}
	var faces []string
	for _, face := range hand {
		glyphs := ""
		for _, glyph := range strokesOf(face) {
			glyphs += glyph
		}
		faces = append(faces, face.String()+" "+playerStyles[player].Apply(glyphs, colour))
	}
	return strings.Join(faces, "  ")
}

// screenLine is a line of characters that can be written in any order.
type screenLine struct {
	characters []string
	colour     bool
}

// put writes words from a column on.
func (l *screenLine) put(x int, words string, s Style) {
	for character := range strings.SplitSeq(words, "") {
		for len(l.characters) <= x {
			l.characters = append(l.characters, " ")
		}
		l.characters[x] = s.Apply(character, l.colour)
		x++
	}
}

func (l *screenLine) text() string { return strings.Join(l.characters, "") + "\n" }

// Under the advanced rule a cell is six characters by three, which is about square,
// and puts the characters of a diagonal at even steps from one tile to the next.
const (
	strokeCellWidth = 6
	strokeReach     = 2
)

// table returns only the table and its coordinates, as lines of text.
func (d Diagram) table(colour bool) string {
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
	header := screenLine{colour: colour}
	for col := range d.Frame.Cols {
		name := d.Frame.Cell(col, 0).ColName()
		header.put(first+col*width-len(name)+1, name, plain)
	}
	drawn := header.text()
	top, bottom := d.Position.Bounds()
	for row := range d.Frame.Rows {
		lines, left := [3]screenLine{{colour: colour}, {colour: colour}, {colour: colour}}, d.Frame.Cell(0, row)
		lines[1].put(0, fmt.Sprintf("%*s", gutter, left.RowName()), plain)
		for col := range d.Frame.Cols {
			d.putCell(&lines, first+col*width, d.Frame.Cell(col, row))
		}
		if d.Position.Variant() == puzzle.Advanced && top.Row <= left.Row && left.Row <= bottom.Row {
			drawn += lines[0].text() + lines[1].text() + lines[2].text()
		} else { // there are no strokes to make room for
			drawn += lines[1].text()
		}
	}
	return drawn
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
		look = playerStyles[tile.Colour]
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
	for step, glyph := range strokesOf(tile.Strokes) {
		look := playerStyles[tile.Colour]
		if slices.Contains(d.Line, tile.Cell) && d.Line[0].Add(step) == d.Line[1] {
			look = bright
		}
		if step.Row != 0 {
			lines[1-step.Row].put(x-strokeReach*step.Col, glyph, look)
			lines[1+step.Row].put(x+strokeReach*step.Col, glyph, look)
			continue
		}
		length := 2*strokeReach + 1
		if next, _ := d.Position.At(tile.Cell.Add(step)); next.Strokes&puzzle.Horizontal != 0 {
			length++
		}
		lines[1].put(x-strokeReach, strings.Repeat(glyph, length), look)
	}
}
