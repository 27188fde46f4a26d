package cli

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/author/certify"
	"github.com/fivefive-puzzles/fivefive/internal/author/packdir"
	"github.com/fivefive-puzzles/fivefive/internal/author/similar"
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// building is one run of the pack build command.
type building struct {
	*run
	packFlags
	in      inputFlags
	solving solveFlags
	demands solver.CheckOptions
	varied  bool

	solvers solvers
	writer  *packdir.Writer
	firstOf map[string]string // for each id in the pack, the input that it came from
	seen    similar.Set
	leftOut int
	// undecided is set when another run, with more time, might add a puzzle.
	undecided bool
	// err is a failure to write, which calls stop to end the run.
	err  error
	stop context.CancelFunc
}

func packBuildCommand() *cli.Command {
	b := &building{firstOf: map[string]string{}}
	unique := levelFlag("the least `LEVEL`: key, line or strict", &b.demands.Unique)
	unique.DefaultText = "the file's unique, else line"
	return &cli.Command{
		Name:      "build",
		Usage:     "make a pack from positions, puzzle files and other packs",
		ArgsUsage: "INPUT…",
		Description: describe(`Proves each puzzle, fills in its fields, keeps its title and x- keys, and orders
the pack from easy to hard. What is unsound or a duplicate is named and left out;
an unsound puzzle exits with 1.`,
			"fivefive pack build --out book chosen.yaml positions.txt",
			"fivefive pack build --out all --varied shard1 shard2"),
		Flags: slices.Concat(b.outputFlags(), []cli.Flag{
			unique,
			maxFlag(&b.demands.Max),
			boolFlag("varied", "also leave out what is too like an earlier puzzle", &b.varied),
		}, b.solving.flags(), b.in.flags()),
		Action: action(func(r *run) error {
			b.run = r
			return b.build()
		}),
	}
}

func (b *building) build() error {
	if err := b.requireFolder(b.run); err != nil {
		return err
	}
	stream, err := b.in.items(b.run)
	if err != nil {
		return err
	}
	// All is read first, since pack.yaml records what the pack was built from.
	items, puzzles, err := gather(stream)
	if err = cmp.Or(err, b.ctx.Err()); err != nil {
		return err
	}
	if len(puzzles) > 0 {
		if b.writer, err = packdir.Open(b.folder, b.newPack("Chosen puzzles", b.options(puzzles))); err != nil {
			return err
		}
	}
	b.ctx, b.stop = context.WithCancel(b.ctx)
	b.solvers = solvers{r: b.run, flags: &b.solving}
	err = answerEach(b.run, slices.Values(items), b.solving.jobs, b.asJSON, b.proveOne, b.take)
	if b.writer == nil {
		return err
	}
	return b.conclude(cmp.Or(b.err, err))
}

// conclude closes the folder, and says what it holds.
func (b *building) conclude(err error) error {
	if err != nil {
		_ = b.writer.Close(false) // the first failure is the one to report
		return err
	}
	if len(b.writer.Files()) == 0 {
		b.out.Notef("fivefive: no pack was written, since every puzzle was left out.")
		return b.writer.Abandon()
	}
	if err := b.writer.Close(!b.undecided); err != nil {
		return err
	}
	if !b.asJSON {
		b.out.Printf("%s holds %s; %d left out.\n", text.Printable(b.folder), counted(len(b.writer.Files()), "puzzle"), b.leftOut)
	}
	return nil
}

// gather returns all the items, and the puzzles of those that could be read.
func gather(stream iter.Seq[input.Item]) (items []input.Item, puzzles []puzzle.Puzzle, err error) {
	const most = 5 * packdir.MaxPuzzles
	for item := range stream {
		if items = append(items, item); len(items) > most {
			return nil, nil, fmt.Errorf("there are over %d inputs, and %w: pick the sound ones with check first", most, packdir.ErrFull)
		}
		if item.Err == nil {
			puzzles = append(puzzles, item.Puzzle)
		}
	}
	return items, puzzles, nil
}

func (b *building) options(puzzles []puzzle.Puzzle) map[string]string {
	options := map[string]string{"built_from": fingerprint(len(puzzles), "puzzle", digestOf(puzzles))}
	if b.demands.Unique != 0 {
		options["unique"] = b.demands.Unique.String()
	}
	if b.demands.Max != 0 {
		options["max"] = strconv.Itoa(b.demands.Max)
	}
	if b.varied {
		options["varied"] = "true"
	}
	return options
}

// proof is a puzzle that is fit for the pack, or the report on one that is not.
type proof struct {
	complete certify.Graded
	report   solver.Report
	timedOut bool
}

func (b *building) proveOne(ctx context.Context, item input.Item, cores int) (p proof, err error) {
	_, err = b.solvers.use(ctx, item, cores, nil, func(ctx context.Context, s *solver.Solver) (err error) {
		p.complete, p.report, err = certify.Complete(ctx, s, item.Puzzle, b.demands)
		p.timedOut = err != nil // use returns any other error
		return err
	})
	return p, err
}

// take adds a puzzle to the pack, or says why not.
func (b *building) take(item input.Item, p proof) {
	first, duplicate := b.firstOf[p.complete.ID]
	switch {
	case b.err != nil:
	case p.timedOut:
		b.undecided = true
		b.raise(exitUndecided)
		b.leaveOut(item, "unknown", "--timeout came before its proof")
	case !p.report.Sound():
		b.raise(exitFlaw)
		b.leaveOut(item, "unsound", flawsInWords(p.report.Flaws))
	case duplicate:
		b.leaveOut(item, "duplicate", "it is the same puzzle as "+first)
	case b.varied && !b.seen.AddIfNew(p.complete.Puzzle):
		b.leaveOut(item, "alike", "it is too like an earlier puzzle")
	default:
		b.firstOf[p.complete.ID] = item.Name()
		b.add(item, p.complete)
	}
}

func (b *building) add(item input.Item, p certify.Graded) {
	if !b.writer.Finished() {
		if b.err = b.writer.Add(p, nil); b.err != nil {
			b.stop()
			return
		}
	}
	if path := b.writer.Path(p.Puzzle); b.asJSON {
		b.printJSON(puzzleLineOf(item, path, p.Puzzle))
	} else {
		b.printWritten(b.run, path, p.Puzzle)
	}
}

func (b *building) leaveOut(item input.Item, why, detail string) {
	b.leftOut++
	if b.asJSON {
		b.printJSON(struct {
			subject
			LeftOut string `json:"left_out"`
			Detail  string `json:"detail"`
		}{subjectOf(item), why, detail})
		return
	}
	b.out.Printf("%s: left out as %s: %s\n", label(item), why, text.Printable(detail))
}

// flawsInWords gives the first flaw of each kind.
func flawsInWords(flaws []solver.Flaw) string {
	var words []string
	for _, flaw := range slices.CompactFunc(flaws, func(a, b solver.Flaw) bool { return a.Kind == b.Kind }) {
		words = append(words, fmt.Sprintf("%s (%s)", flaw.Kind, flaw.Detail))
	}
	return strings.Join(words, "; ")
}
