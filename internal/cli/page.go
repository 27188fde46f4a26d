package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// page lays out answers for a person: blocks with a blank line between them, and
// runs of single lines.
type page struct {
	// out takes results, messages and progress. Nothing writes to os.Stdout directly.
	out *Console
	// say is the language of text for people: that of --lang, or else the user's.
	say *locale.Words

	started, inBlock bool
}

// block starts a block.
func (p *page) block() {
	if p.started {
		p.out.Printf("\n")
	}
	p.started, p.inBlock = true, true
}

// about prints some words about an item, on a line that stands alone.
func (p *page) about(item pack.Item, words string) {
	if p.inBlock {
		p.out.Printf("\n")
	}
	p.started, p.inBlock = true, false
	p.out.Printf("%s\n", p.say.Say("answer.of", "name", labelIn(p.say, item), "text", words))
}

// paragraph prints some sentences, wrapped.
func (p *page) paragraph(sentences string) { p.out.Printf("%s", text.Paragraph(sentences)) }

// moves prints a numbered sequence of moves after a heading, unless it is empty.
func (p *page) moves(heading string, turns []string) {
	p.out.Printf("%s", text.Wrap(heading, indent(heading), turns, "  "))
}

func (p *page) name(player puzzle.Colour) string { return draw.Name(p.say, player, p.out.colour) }

// diagram prints a diagram, with or without a last line that gives its position in notation.
func (p *page) diagram(d draw.Diagram, notation bool) {
	p.out.Printf("%s", d.Terminal(draw.TerminalOptions{Colour: p.out.colour, Notation: notation, Say: p.say}))
}

// heading starts an item's block. The heading is a comment, so that show's block can
// be read back; a position that was just typed needs none.
func (p *page) heading(item pack.Item) {
	first := !p.started
	p.block()
	if !first || !item.Inline {
		p.out.Printf("%s\n", p.styled(bold, "# "+labelIn(p.say, item)))
	}
}

// solved prints an item's block: its diagram, then its verdict and line.
func (p *page) solved(item pack.Item, result job.Solution) {
	position := item.Puzzle.Position
	p.heading(item)
	p.diagram(draw.New(position), false)
	p.out.Printf("\n")
	p.paragraph(p.verdict(position, result))
	if heading := p.say.Say("answer.keys"); len(result.Keys) > 1 {
		p.out.Printf("%s", text.Wrap(heading, indent(heading), text.Names(result.Keys), ", "))
	}
	if result.WinIn > 0 {
		p.moves(p.say.Say("answer.line"), draw.NumberedMoves(position, position.ToMove(), 0, result.Line))
	}
}

func (p *page) verdict(position puzzle.Position, result job.Solution) string {
	return result.Text(p.say, p.name(position.ToMove()))
}

// grounds prints what a verdict rests on: its engine, the reading of the lone tile, and its certificate.
func (p *page) grounds(position puzzle.Position, result job.Solution, engine string, other *job.OtherReading, dump string) {
	if result.Verdict == solver.Unknown {
		return
	}
	p.paragraph(p.say.Say("answer.engine." + engine))
	if other != nil {
		p.paragraph(other.Text(p.say, p.name(position.ToMove())))
	}
	if dump != "" {
		p.out.Printf("%s\n", p.say.Say("answer.certificate", "folder", text.Printable(dump)))
	}
}

// counted returns "3 moves".
func (p *page) counted(moves int) string { return p.say.Say("answer.moves", "n", moves) }

// indent returns the spaces that line text up after a heading.
func indent(heading string) string { return strings.Repeat(" ", ansi.StringWidth(heading)) }

const bold, alarm draw.Style = "1", "1;31"

func (p *page) styled(s draw.Style, words string) string { return s.Apply(words, p.out.colour) }

// labelIn names an item for a person, with its title if it has one.
func labelIn(say *locale.Words, item pack.Item) string {
	if title := text.OneLine(item.Puzzle.Title); title != "" {
		return text.Printable(item.NameIn(say) + " (" + title + ")")
	}
	return text.Printable(item.NameIn(say))
}
