package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// The flaws of a collection, beside those of a puzzle that solver.Check finds.
const (
	flawMissingFile  solver.FlawKind = "missing-file"
	flawUnlistedFile solver.FlawKind = "unlisted-file"
	flawDuplicate    solver.FlawKind = "duplicate"
)

// checkRun is a run of the check command.
type checkRun struct {
	in      inputFlags
	solving solveFlags
	asJSON  bool
	options solver.CheckOptions

	solvers solvers
	first   map[string]place // where each id was first seen
}

type place struct {
	input  string
	index  int
	inline bool
}

func checkCommand() *cli.Command {
	c := checkRun{in: inputFlags{withUnlisted: true}}
	unique := levelFlag("ask for this `LEVEL`: key, line or strict", &c.options.Unique)
	unique.DefaultText = "the file's unique, else line"
	return &cli.Command{
		Name:      "check",
		Usage:     "say whether puzzles are sound, and name every flaw",
		ArgsUsage: "INPUT…",
		Description: describe(`It trusts nothing in a file: it solves the position and tests every claim.
A flaw exits with 1. The levels of uniqueness are:
  key     exactly one first move wins in N
  line    and against some longest defence, so does one move at every turn
  strict  and that holds against every longest defence`,
			"fivefive check starter",
			"fivefive check --unique strict simple:g://2G1B/2GBGB/3GB"),
		Flags: slices.Concat([]cli.Flag{
			unique,
			maxFlag(&c.options.Max),
			boolFlag("all-duals", "list every dual, not only the first ten", &c.options.AllDuals),
			jsonFlag(&c.asJSON),
		}, c.solving.flags(), c.in.flags()),
		Action: action(c.run),
	}
}

// levelFlag returns --unique.
func levelFlag(usage string, to *puzzle.Level) *cli.GenericFlag {
	return parsedFlag("unique", usage, to, func(word string) (puzzle.Level, error) {
		if level, err := puzzle.ParseLevel(word); err == nil && level >= puzzle.LevelKey {
			return level, nil
		}
		return 0, fmt.Errorf("%q is not one of key, line, strict", word)
	}, "key", "line", "strict")
}

// finding is what check has to say of an item.
type finding struct {
	solver.Report
	stats stats
	// solved is false for a missing file.
	solved bool
	// original is the earlier item of which this one is a duplicate.
	original place
}

// undecided reports whether the time ran out.
func (f finding) undecided() bool { return f.solved && f.Verdict == solver.Unknown }

func (c *checkRun) run(r *run) error {
	items, err := c.in.items(r)
	if err != nil {
		return err
	}
	c.solvers.r, c.solvers.flags, c.first = r, &c.solving, map[string]place{}
	report := checkReport{page: page{out: r.out}}
	err = inOrder(r, items, c.solving.jobs, c.check, func(item input.Item, found finding, err error) {
		if err != nil {
			r.refuse(item, err, c.asJSON)
			report.refused++
			return
		}
		c.addCollectionFlaws(item, &found)
		if len(found.Flaws) > 0 {
			r.raise(exitFlaw)
		}
		if found.undecided() {
			r.raise(exitUndecided)
		}
		if c.asJSON {
			r.printJSON(c.lineOf(item, found))
		} else {
			report.add(item, found)
		}
	})
	if err == nil && !c.asJSON {
		report.summary()
	}
	return err
}

func (c *checkRun) check(ctx context.Context, item input.Item, cores int) (found finding, err error) {
	if item.Err != nil {
		if input.Code(item.Err) != input.CodeMissingFile {
			return found, item.Err
		}
		found.Flaws = []solver.Flaw{{Kind: flawMissingFile, Detail: puzzle.PackFile + " lists it, but it is not there"}}
		return found, nil
	}
	found.solved = true
	found.stats, err = c.solvers.use(ctx, item, cores, nil, func(ctx context.Context, with *solver.Solver) (err error) {
		found.Report, err = with.Check(ctx, item.Puzzle, c.options)
		return err
	})
	return found, err
}

// addCollectionFlaws must be given the items in order.
func (c *checkRun) addCollectionFlaws(item input.Item, found *finding) {
	if !found.solved {
		return
	}
	if item.Unlisted {
		found.Flaws = append(found.Flaws, solver.Flaw{Kind: flawUnlistedFile, Detail: puzzle.PackFile + " does not list it"})
	}
	id := item.Puzzle.Position.ID()
	original, seen := c.first[id]
	if !seen {
		c.first[id] = place{item.Input, item.Index, item.Inline}
		return
	}
	name := input.Item{Input: original.input, Index: original.index, Inline: original.inline}.Name()
	found.original = original
	found.Flaws = append(found.Flaws, solver.Flaw{Kind: flawDuplicate, Detail: "it is the same puzzle as " + name})
}

type checkLine struct {
	subject
	Sound bool `json:"sound"`
	resultFields
	Unique    string     `json:"unique,omitempty"`
	Flaws     []flawJSON `json:"flaws"`
	MoreDuals bool       `json:"more_duals,omitempty"`
	Engine    string     `json:"engine"`
	Stats     stats      `json:"stats"`
}

type flawJSON struct {
	Kind    solver.FlawKind `json:"kind"`
	After   []string        `json:"after,omitempty"`
	Moves   []string        `json:"moves,omitempty"`
	Of      string          `json:"of,omitempty"`
	OfIndex int             `json:"of_index,omitempty"`
	Detail  string          `json:"detail"`
}

func (c *checkRun) lineOf(item input.Item, found finding) checkLine {
	line := checkLine{
		subject: subjectOf(item), Sound: found.Sound(), Unique: found.Unique.String(),
		Flaws: []flawJSON{}, MoreDuals: found.MoreDuals, Engine: c.solving.engine, Stats: found.stats,
	}
	if found.solved {
		line.resultFields = resultOf(found.Result)
	}
	for _, flaw := range found.Flaws {
		entry := flawJSON{Kind: flaw.Kind, After: text.Names(flaw.After), Moves: text.Names(flaw.Moves), Detail: flaw.Detail}
		if flaw.Kind == flawDuplicate {
			entry.Of, entry.OfIndex = found.original.input, found.original.index
		}
		line.Flaws = append(line.Flaws, entry)
	}
	return line
}
