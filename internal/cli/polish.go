package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const mostVersions = 100

func polishCommand() *cli.Command {
	var (
		in      inputFlags
		solving solveFlags
		asJSON  bool
	)
	request := job.PolishRequest{Count: job.DefaultVersions}
	return &cli.Command{
		Name:      "polish",
		Usage:     "mend a composed puzzle's cooks and duals, and take off its idle tiles",
		ArgsUsage: "INPUT…",
		Description: describe(`Proposes sound versions, the best first, and changes no file. Each keeps the key: the
first move of the file's solution, or else any one key. If it finds none, it exits with 1.`,
			"fivefive polish starter/82yz4d6hvmyh.yaml",
			`fivefive polish --keep "c3 d4" --unique strict composed.yaml`),
		Flags: slices.Concat([]cli.Flag{
			levelFlag("the `LEVEL` to reach: key, line or strict (default: the file's, else line)", &request.Unique),
			maxFlag(&request.Max),
			parsedFlag("keep", "leave these `CELLS` as they are, such as \"c3 d4\"", &request.Keep, func(list string) ([]puzzle.Cell, error) {
				return appendCells(request.Keep, list)
			}),
			numberFlag("count", "propose at most this `NUMBER` of versions", &request.Count, 1, mostVersions),
			jsonFlag(&asJSON),
		}, solving.flags(), in.flags()),
		Action: action(func(r *run) (err error) {
			if request.Items, err = in.items(r); err != nil {
				return err
			}
			page := page{out: r.out}
			for answer := range job.Polish(r.ctx, solving.pool(r), request) {
				if answer.Err == nil && !answer.TimedOut && len(answer.Result.Versions) == 0 {
					r.raise(exitFlaw)
				}
				if printAnswer(r, answer, asJSON) {
					page.polished(answer)
				}
			}
			return r.ctx.Err()
		}),
	}
}

func appendCells(cells []puzzle.Cell, list string) ([]puzzle.Cell, error) {
	for _, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		cell, err := puzzle.ParseCell(name)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// polished prints each version of an item: what changed, its diagram and its solution.
func (p *page) polished(answer job.Answer[job.PolishResult]) {
	p.heading(answer.Item)
	versions := answer.Result.Versions
	switch {
	case answer.TimedOut:
		p.sayf("The time ran out, with %s found.", text.Counted(len(versions), "version"))
	case len(versions) == 0:
		p.sayf("No version was found: the position has no solution at this depth, or a few changes do not make it sound. " +
			"Try fewer cells in --keep, a lower --unique or a higher --max.")
	}
	for i, version := range versions {
		if i > 0 {
			p.block()
		}
		p.version(i+1, version)
	}
}

func (p *page) version(number int, version job.Version) {
	table, diagram := version.Table, draw.New(version.Table)
	changes := make([]string, len(version.Changes))
	for i, change := range version.Changes {
		changes[i] = changeText(change)
		if before := change.Tiles.Before; before != nil && change.From != change.To {
			diagram = diagram.WithLabel("x", before.Cell)
		}
	}
	for _, change := range version.Changes {
		if after := change.Tiles.After; after != nil {
			diagram = diagram.WithLabel("+", after.Cell)
		}
	}
	if len(changes) == 0 {
		changes = []string{"no change, as it is sound and has no idle tile"}
	}
	p.sayf("Version %d, with %s: %s.", number, text.Counted(len(table.Tiles()), "tile"), strings.Join(changes, "; "))
	p.out.Printf("%s\n", diagram.Terminal(draw.TerminalOptions{Colour: p.out.Colour()}))
	verdict := p.verdict(table, job.Verdict{WinIn: version.WinIn, SaveIn: version.SaveIn, Keys: version.Keys})
	if version.Unique != "" {
		verdict += " Its level is " + version.Unique + "."
	}
	p.out.Printf("%s\n", verdict)
	p.moves("Line: ", draw.Turns(table, table.ToMove(), 0, version.Line))
	p.out.Printf("Position: %s\n", version.Position)
}

func changeText(c job.Change) string {
	switch c.Kind {
	case "remove":
		return fmt.Sprintf("take off %s %s", c.Colour, c.From)
	case "add":
		return fmt.Sprintf("add %s %v", c.Colour, puzzle.Lay(c.Tiles.After.Cell, c.Tiles.After.Strokes))
	case "move":
		return fmt.Sprintf("move %s %s to %s", c.Colour, c.From, c.To)
	case "turn":
		return fmt.Sprintf("turn %s %s to show %s", c.Colour, c.From, c.Strokes)
	}
	return fmt.Sprintf("exchange %s %s=%s for %s", c.Colour, c.From, c.Was, c.Strokes)
}
