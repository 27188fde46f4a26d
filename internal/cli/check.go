package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func checkCommand() *cli.Command {
	q := query{in: inputFlags{pack.Options{WithUnlisted: true}}}
	return &cli.Command{
		Name:      "check",
		Usage:     "say whether puzzles are sound, and name every flaw",
		ArgsUsage: "INPUT…",
		Description: describe(`It trusts nothing in a file: it solves the position and tests every claim.
A flaw exits with 1. The levels of uniqueness are:
  key     exactly one first move wins in N
  line    and against some longest defence, so does one move at every turn
  strict  and that holds against every longest defence
A save is sound if one move alone does not lose within N, nor within N+1.`,
			"fivefive check course",
			"fivefive check --unique strict simple:g://2G1B/2GBGB/3GB",
			"fivefive check --goal save simple:g:2BBB/2BG/GGBGG/BB1GG"),
		Flags: q.flags(levelFlag("ask for this `LEVEL`", &q.Unique), goalFlag(&q.Save), maxFlag(&q.Max), dumpFlag(&q.Dump),
			boolFlag("all-duals", "list every dual, not only the first ten", &q.AllDuals)),
		Action: action(q.check),
	}
}

func (q *query) check(r *run) error {
	if q.Save && q.Unique != 0 {
		return usagef("--unique is for wins: a save always has one key")
	} else if err := q.prepare(r); err != nil {
		return err
	}
	report := checkReport{page: r.page, counts: map[string]int{}}
	for answer := range job.Check(r.ctx, q.solving.pool(r), q.Request) {
		if report.total++; answer.Err != nil {
			report.counts["refused"]++
		} else if len(answer.Result.Flaws) > 0 {
			r.raise(exitFlaw)
		}
		if printAnswer(r, answer) {
			report.add(answer.Item, answer.Result)
		}
	}
	if r.ctx.Err() == nil && !r.asJSON && report.total > report.counts["refused"] {
		report.summary()
	}
	return r.ctx.Err()
}

// flawedListed is how many flawed puzzles the summary names.
const flawedListed = 20

// checkReport is what check says to a person.
type checkReport struct {
	page
	total       int
	counts      map[string]int // of the sound, flawed, undecided and refused
	firstFlawed []string
}

// add prints a finding. A sound puzzle of a folder takes one line, so that flaws
// stand out and a pack is not given away.
func (c *checkReport) add(item pack.Item, found job.CheckResult) {
	c.count(item, found)
	if found.Sound && item.InFolder {
		c.brief(item, found)
		return
	}
	if item.Err != nil {
		c.heading(item)
	} else {
		c.solved(item, *found.Solution)
		if found.WinIn > 0 {
			c.paragraph(c.say.Say("answer.check.unique", "level", found.Unique, "meaning", c.say.Say("answer.check.level."+found.Unique)))
		}
		c.grounds(item.Puzzle.Position, *found.Solution, found.Engine, found.OtherReading, found.Dump)
	}
	if found.Sound {
		c.out.Printf("%s\n", c.styled(bold, c.say.Say("answer.check.sound")))
	} else if len(found.Flaws) > 0 {
		c.flaws(found)
	}
}

func (c *checkReport) brief(item pack.Item, found job.CheckResult) {
	engine := c.say.Say("answer.check.by." + found.Engine)
	words := c.say.Say("answer.check.win", "n", found.WinIn, "level", found.Unique, "engine", engine)
	if found.SaveIn > 0 {
		words = c.say.Say("answer.check.save", "n", found.SaveIn, "engine", engine)
	}
	if other := found.OtherReading; other != nil && other.Verdict == solver.Unknown {
		words = c.say.Say("answer.check.reading-unknown", "text", words, "reading", other.Reading)
	} else if other != nil {
		words = c.say.Say("answer.check.reading", "text", words, "reading", other.Reading)
	}
	c.about(item, words)
}

func (c *checkReport) flaws(found job.CheckResult) {
	c.out.Printf("%s\n", c.styled(alarm, c.say.Say("answer.check.not-sound")))
	for _, flaw := range found.Flaws {
		words := c.say.Say("answer.of", "name", flaw.Kind, "text", text.Printable(c.say.Tell(flaw.Reason)))
		c.out.Printf("%s", text.Wrap("  ", "    ", strings.Split(words, " "), " "))
	}
	if found.MoreDuals {
		c.out.Printf("  %s\n", c.say.Say("answer.check.more-duals"))
	}
}

func (c *checkReport) count(item pack.Item, found job.CheckResult) {
	switch {
	case found.Sound:
		c.counts["sound"]++
	case len(found.Flaws) == 0:
		c.counts["undecided"]++
	default:
		if c.counts["flawed"]++; c.counts["flawed"] > flawedListed {
			return
		}
		var kinds []string
		for _, flaw := range found.Flaws {
			kinds = append(kinds, string(flaw.Kind))
		}
		c.firstFlawed = append(c.firstFlawed, c.say.Say("answer.of", "name", labelIn(c.say, item), "text", strings.Join(slices.Compact(kinds), ", ")))
	}
}

func (c *checkReport) summary() {
	var parts []string
	for _, kind := range []string{"sound", "flawed", "undecided", "refused"} {
		if c.counts[kind] > 0 || kind == "sound" {
			parts = append(parts, c.say.Say("answer.check.count."+kind, "n", c.counts[kind]))
		}
	}
	c.block()
	if c.out.Printf("%s\n", c.say.Say("answer.check.total", "n", c.total, "parts", strings.Join(parts, ", "))); c.total == 1 {
		return
	}
	for _, line := range c.firstFlawed {
		c.out.Printf("  %s\n", line)
	}
	if more := c.counts["flawed"] - len(c.firstFlawed); more > 0 {
		c.out.Printf("  %s\n", c.say.Say("answer.check.more", "n", more))
	}
}
