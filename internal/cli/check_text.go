package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// flawedListed is how many flawed puzzles the summary names.
const flawedListed = 20

// checkReport is what check says to a person.
type checkReport struct {
	page
	sound, flawed, undecided, refused int
	firstFlawed                       []string
}

var levelMeanings = map[puzzle.Level]string{
	puzzle.LevelNone:   "there are several keys",
	puzzle.LevelKey:    "one key, but no longest defence keeps to one way on",
	puzzle.LevelLine:   "one key, and one way on against some longest defence",
	puzzle.LevelStrict: "one key, and one way on against every longest defence",
}

// add prints a finding. A sound puzzle of a folder takes one line, so that flaws
// stand out and a pack is not given away.
func (c *checkReport) add(item pack.Item, found job.CheckResult) {
	c.count(item, found)
	switch {
	case found.Sound && item.InFolder && found.SaveIn > 0:
		c.linef("%s: sound, a save in %d%s", label(item), found.SaveIn, c.toReadBack(item))
		return
	case found.Sound && item.InFolder:
		c.linef("%s: sound, a win in %d, %s%s", label(item), found.WinIn, found.Unique, c.toReadBack(item))
		return
	case item.Err == nil:
		c.solved(item, found.Verdict)
	default:
		c.heading(item)
	}
	if found.WinIn > 0 {
		c.out.Printf("Unique: %s (%s)\n", found.Unique, levelMeanings[found.Report.Unique])
	}
	if found.Sound {
		c.out.Printf("%s\n", c.styled(bold, "Sound."))
	} else if len(found.Flaws) > 0 {
		c.flaws(found)
	}
}

// toReadBack returns the captions that stand in for an item's diagram in saved text.
// A terminal is spared them.
func (c *checkReport) toReadBack(item pack.Item) string {
	if c.out.Terminal() {
		return ""
	}
	return "; " + strings.Join(draw.Captions(item.Puzzle.Position), "; ")
}

func (c *checkReport) flaws(found job.CheckResult) {
	c.out.Printf("%s\n", c.styled(alarm, "Not sound:"))
	for _, flaw := range found.Flaws {
		words := strings.Split(text.Printable(flaw.Detail), " ")
		c.out.Printf("%s", text.Wrap("  "+string(flaw.Kind)+": ", "    ", words, " "))
	}
	if found.MoreDuals {
		c.out.Printf("  There are more duals: --all-duals lists them.\n")
	}
}

func (c *checkReport) count(item pack.Item, found job.CheckResult) {
	switch {
	case found.Sound:
		c.sound++
	case len(found.Flaws) == 0:
		c.undecided++
	default:
		if c.flawed++; c.flawed > flawedListed {
			return
		}
		var kinds []string
		for _, flaw := range found.Flaws {
			kinds = append(kinds, string(flaw.Kind))
		}
		c.firstFlawed = append(c.firstFlawed, label(item)+": "+strings.Join(slices.Compact(kinds), ", "))
	}
}

func (c *checkReport) summary() {
	total := c.sound + c.flawed + c.undecided + c.refused
	if total == c.refused {
		return
	}
	parts := []string{fmt.Sprintf("%d sound", c.sound)}
	for _, part := range []struct {
		count int
		word  string
	}{{c.flawed, "flawed"}, {c.undecided, "undecided"}, {c.refused, "refused"}} {
		if part.count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", part.count, part.word))
		}
	}
	c.block()
	c.out.Printf("Checked %s: %s.\n", text.Counted(total, "puzzle"), strings.Join(parts, ", "))
	if total == 1 {
		return
	}
	for _, line := range c.firstFlawed {
		c.out.Printf("  %s\n", line)
	}
	if more := c.flawed - len(c.firstFlawed); more > 0 {
		c.out.Printf("  and %d more\n", more)
	}
}
