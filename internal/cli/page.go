package cli

import (
	"fmt"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// page lays out answers for a person: blocks with a blank line between them, and
// runs of single lines.
type page struct {
	out              *Console
	started, inBlock bool
}

// block starts a block.
func (p *page) block() {
	if p.started {
		p.out.Printf("\n")
	}
	p.started, p.inBlock = true, true
}

// linef prints a line that stands alone.
func (p *page) linef(format string, args ...any) {
	if p.inBlock {
		p.out.Printf("\n")
	}
	p.started, p.inBlock = true, false
	p.out.Printf(format+"\n", args...)
}

// sayf prints some sentences, wrapped.
func (p *page) sayf(format string, args ...any) {
	p.out.Printf("%s", text.Paragraph(fmt.Sprintf(format, args...)))
}

// moves prints a numbered sequence of moves after a heading, unless it is empty.
func (p *page) moves(heading string, turns []string) {
	p.out.Printf("%s", text.Wrap(heading, strings.Repeat(" ", len(heading)), turns, "  "))
}

func (p *page) name(player puzzle.Colour) string { return draw.ColouredName(player, p.out.Colour()) }

// heading starts an item's block. The heading is a comment, so that the block can
// be read back; a position that was just typed needs none.
func (p *page) heading(item pack.Item) {
	first := !p.started
	p.block()
	if !first || !item.Inline {
		p.out.Printf("%s\n", p.styled(bold, "# "+label(item)))
	}
}

// solved prints an item's block: its diagram, then its verdict and line.
func (p *page) solved(item pack.Item, result job.Verdict) {
	position := item.Puzzle.Position
	p.heading(item)
	p.out.Printf("%s\n", draw.New(position).Terminal(draw.TerminalOptions{Colour: p.out.Colour()}))
	p.out.Printf("%s\n", p.verdict(position, result))
	if len(result.Keys) > 1 {
		p.out.Printf("%s", text.Wrap("Keys: ", "      ", text.Names(result.Keys), ", "))
	}
	if result.WinIn > 0 {
		p.moves("Line: ", draw.Turns(position, position.ToMove(), 0, result.Line))
	}
}

func (p *page) verdict(position puzzle.Position, result job.Verdict) string {
	mover := p.name(position.ToMove())
	switch {
	case result.SaveIn > 0:
		return fmt.Sprintf("%s has a save in %d. Only %s does not lose within %s.",
			mover, result.SaveIn, p.styled(bold, result.Keys[0].String()), text.Counted(result.SaveIn, "move"))
	case len(result.Keys) == 1:
		return fmt.Sprintf("%s wins in %d. The only key is %s.", mover, result.WinIn, p.styled(bold, result.Keys[0].String()))
	case len(result.Keys) > 1:
		return fmt.Sprintf("%s wins in %d, with %d keys.", mover, result.WinIn, len(result.Keys))
	}
	goal, depth := "forced win", result.NoWinWithin
	if depth == nil {
		goal, depth = "save", result.NoSaveWithin
	}
	var sentences []string
	if result.Result == solver.Unknown.String() {
		sentences = append(sentences, "Undecided: the time ran out.")
	}
	if *depth > 0 {
		sentences = append(sentences, fmt.Sprintf("%s has no %s within %s.", mover, goal, text.Counted(*depth, "move")))
	}
	return strings.Join(sentences, " ")
}

// style is the parameter of an ANSI escape sequence.
type style string

const (
	bold  style = "1"
	alarm style = "1;31"
)

func (p *page) styled(s style, words string) string {
	if !p.out.Colour() {
		return words
	}
	return "\x1b[" + string(s) + "m" + words + "\x1b[0m"
}

// label names an item for a person, with its title if it has one.
func label(item pack.Item) string {
	if title := text.OneLine(item.Puzzle.Title); title != "" {
		return text.Printable(item.Name() + " (" + title + ")")
	}
	return text.Printable(item.Name())
}
