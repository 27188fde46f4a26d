package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type showFlags struct {
	in     inputFlags
	asJSON bool
	play   []puzzle.Move
}

func showCommand() *cli.Command {
	var f showFlags
	return &cli.Command{
		Name:      "show",
		Usage:     "draw a position, or the position after some moves",
		ArgsUsage: "INPUT…",
		Description: describe("What it prints can be read back as an INPUT.",
			"fivefive show advanced:b:Bhv1Gd/1BuGhvdu",
			`fivefive show --play "c6 f3" simple:g://2G1B/2GBGB/3GB`),
		Flags: slices.Concat([]cli.Flag{
			parsedFlag("play", "first play these `MOVES`, such as \"d4 e5\"", &f.play, puzzle.ParseMoves),
			jsonFlag(&f.asJSON),
		}, f.in.flags()),
		Action: action(f.run),
	}
}

func (f *showFlags) run(r *run) error {
	items, err := f.in.items(r)
	if err != nil {
		return err
	}
	page := page{out: r.out}
	return answerEach(r, items, 1, f.asJSON, f.after, func(item input.Item, p puzzle.Position) {
		if f.asJSON {
			r.printJSON(showLineOf(item, p, r.isSet("play")))
			return
		}
		diagram := draw.New(p).WithMoves(f.play[max(0, len(f.play)-1):]...)
		page.heading(item)
		r.out.Printf("%s", diagram.Terminal(draw.TerminalOptions{Colour: r.out.Colour(), Notation: true}))
	})
}

func (f *showFlags) after(_ context.Context, item input.Item, _ int) (puzzle.Position, error) {
	p, err := item.Puzzle.Position.Play(f.play...)
	if err != nil {
		return p, input.WithCode(input.CodeIllegalMove, err)
	}
	return p, nil
}

type showLine struct {
	subject
	Winner string `json:"winner,omitempty"`
}

func showLineOf(item input.Item, p puzzle.Position, crop bool) showLine {
	var origin puzzle.Cell
	if crop {
		p, origin = p.Crop()
	}
	item.Puzzle.Position = p
	line := showLine{subject: subjectOf(item)}
	line.Origin = cmp.Or(line.Origin, origin.String())
	if winner, finished := p.Winner(); finished {
		line.Winner = winner.String()
	}
	return line
}
