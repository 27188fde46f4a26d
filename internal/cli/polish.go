package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const mostVersions = 100

func polishCommand() *cli.Command {
	q, folder := query{Request: job.Request{Count: generate.DefaultVersions}}, ""
	return &cli.Command{
		Name:      "polish",
		Usage:     "mend a composed puzzle's cooks and duals, and take off its idle tiles",
		ArgsUsage: "INPUT…",
		Description: describe(`Proposes sound versions, the best first, and leaves the input as it is. Each keeps the
key: the first move of the file's solution, or else any one key. If small changes fail, it
fills in a table around the cells of --keep. If it finds none, it exits with 1.`,
			"fivefive polish --out versions simple:b:/2BBB/1BGG/3G/3G",
			`fivefive polish --keep "c3 d4" --unique strict composed.yaml`),
		Flags: q.flags(
			levelFlag("the `LEVEL` to reach", &q.Unique),
			maxFlag(&q.Max),
			parsedFlag("keep", "leave these `CELLS` as they are, such as \"c3 d4\"", &q.Keep, func(list string) ([]puzzle.Cell, error) {
				cells, err := puzzle.ParseCells(list)
				return append(q.Keep, cells...), err
			}),
			numberFlag("count", "propose at most this `NUMBER` of versions", &q.Count, 1, mostVersions),
			folderFlag("also prove the versions, and add them to the pack in this `DIR`", &folder)),
		Action: action(func(r *run) error { return q.polish(r, folder) }),
	}
}

func (q *query) polish(r *run, folder string) error {
	if err := q.prepare(r); err != nil {
		return err
	}
	pool := q.solving.pool(r)
	var versions []pack.Item
	for answer := range job.Polish(r.ctx, pool, q.Request) {
		if answer.Err == nil && !answer.TimedOut && len(answer.Result.Versions) == 0 {
			r.raise(exitFlaw)
		}
		if printAnswer(r, answer) {
			r.polished(answer)
		}
		for _, version := range answer.Result.Versions {
			versions = append(versions, version.Item(answer.Item))
		}
	}
	if folder == "" || len(versions) == 0 || r.ctx.Err() != nil {
		return r.ctx.Err()
	}
	return r.addVersions(pool, folder, versions)
}

// addVersions proves versions with the user's engine, and adds them to a pack. It tells of
// that on standard error, so that standard output holds only the answers.
func (r *run) addVersions(pool job.Pool, folder string, versions []pack.Item) error {
	tally, err := job.AddToPack(r.ctx, pool, job.Intake{Target: r.target(folder), Items: slices.Values(versions)})
	if err != nil {
		return err
	}
	for _, o := range tally.Offers {
		switch r.raise(leftOutStatus[o.Reason]); {
		case o.Reason != "":
			r.warn("pack.left-out."+o.Reason, "name", o.Item.Puzzle.Position, "why", o.Why)
		case o.Why != nil:
			r.complain(o.Why)
		default:
			r.warn("compose.written", "file", o.Path)
		}
	}
	if tally.Written {
		r.warn("pack.holds", "folder", folder, "n", tally.Puzzles)
	}
	return err
}

// polished prints each version of an item: what changed, its diagram and its solution.
func (p *page) polished(answer job.Answer[job.PolishResult]) {
	p.heading(answer.Item)
	say, versions := p.say, answer.Result.Versions
	switch {
	case answer.TimedOut:
		p.paragraph(say.Say("compose.timed-out", "n", len(versions)))
	case len(versions) == 0:
		p.paragraph(say.Say("compose.none"))
	}
	for i, version := range versions {
		if i > 0 {
			p.block()
		}
		p.version(i+1, version)
	}
}

func (p *page) version(number int, version job.Version) {
	say, table, diagram := p.say, version.Table, draw.New(version.Table)
	var changes []string
	for _, c := range version.Changes {
		changes = append(changes, say.Say("compose.change."+c.Kind, "tile", say.Say("compose.tile."+c.Colour),
			"from", c.From, "to", c.To, "was", c.Was, "strokes", c.Strokes, "laid", strings.TrimSuffix(c.To+"="+c.Strokes, "=")))
		if c.Before != nil && c.From != c.To {
			diagram = diagram.WithLabel("x", c.Before[0].Cell)
		}
	}
	for _, c := range version.Changes {
		for _, after := range c.After {
			diagram = diagram.WithLabel("+", after.Cell)
		}
	}
	p.paragraph(say.Say("compose.version", "number", number, "n", len(table.Tiles()),
		"changes", cmp.Or(strings.Join(changes, say.Say("compose.change.between")), say.Say("compose.change.none"))))
	p.out.Printf("%s\n", diagram.Terminal(draw.TerminalOptions{Say: say, Colour: p.out.colour}))
	verdict := p.verdict(table, job.Solution{Result: version.Result})
	if version.SaveIn > 0 {
		p.paragraph(verdict)
	} else {
		p.paragraph(verdict + " " + say.Say("answer.reading.level", "level", version.Unique))
		p.moves(say.Say("answer.line"), draw.NumberedMoves(table, table.ToMove(), 0, version.Line))
	}
	p.out.Printf("%s\n", say.Say("compose.position", "position", version.Position))
}
