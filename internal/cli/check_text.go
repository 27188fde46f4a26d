package cli

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/solver"
)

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
