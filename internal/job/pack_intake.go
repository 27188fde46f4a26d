package job

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Intake is the puzzles that are offered to a pack, and what they must meet.
type Intake struct {
	Items iter.Seq[pack.Item]
	Check solver.CheckOptions
	// Varied also leaves out a puzzle that is too like one in the pack.
	Varied bool
	// Count, unless it is zero, ends the intake once so many are taken.
	Count int

	// One of these is told of each item, in order.
	Taken   func(entry PackEntry)
	LeftOut func(item pack.Item, why LeftOut)
	Refused func(item pack.Item, err error)
}

// LeftOut says why a puzzle is not taken into a pack.
type LeftOut struct {
	Subject
	Reason string `json:"left_out"`
	Detail string `json:"detail"`
}

// The reasons for leaving a puzzle out.
const (
	LeftOutUnknown   = "unknown"
	LeftOutUnsound   = "unsound"
	LeftOutDuplicate = "duplicate"
	LeftOutAlike     = "alike"
)

// Tally is how a pack stands after a job.
type Tally struct {
	// Puzzles counts the files that it lists.
	Puzzles        int
	Taken, LeftOut int
	// Another try might add these: those that timed out, and those with an error.
	undecided, refused int
	// Written is false if the folder was left as it was.
	Written bool
}

// held is what a pack holds already, which an intake does not repeat.
type held struct {
	same Duplicates
	like generate.Set
}

// taken is a puzzle that has been taken, with its item and its file.
type taken struct {
	generate.Graded
	item pack.Item
	file string
}

// certified is what certify.Prove returns.
type certified struct {
	graded generate.Graded
	report solver.Report
}

// gather reads all the items now, before any folder is touched. It also returns the
// puzzles of those that could be read.
func (in *Intake) gather(ctx context.Context) (items []pack.Item, given []puzzle.Puzzle, err error) {
	const most = 5 * pack.MaxPuzzles
	for item := range in.Items {
		if items = append(items, item); len(items) > most {
			return nil, nil, fmt.Errorf("there are over %d inputs, and %w: pick the sound ones with check first", most, pack.ErrFull)
		}
		if item.Err == nil {
			given = append(given, item.Puzzle)
		}
	}
	in.Items = slices.Values(items)
	return items, given, ctx.Err()
}

// run proves each item, and gives those that are fit to store, which returns a file's name and path.
func (in Intake) run(ctx context.Context, pool Pool, have *held,
	store func(pack.Item, generate.Graded) (file, path string, err error),
) (all []taken, tally Tally, _ error) {
	prove := func(ctx context.Context, w *Worker, item pack.Item) (p certified, err error) {
		p.graded, p.report, err = generate.Prove(ctx, w.Solver(), item.Puzzle, generate.CertifyOptions{Check: in.Check, Use: generate.ToStore})
		return p, err
	}
	for a := range Each(ctx, pool, in.Items, prove) {
		if a.Err != nil {
			tally.refused++
			in.Refused(a.Item, a.Err)
			continue
		}
		if reason, detail := in.objection(a, have); reason != "" {
			if tally.LeftOut++; a.TimedOut {
				tally.undecided++
			}
			in.LeftOut(a.Item, LeftOut{SubjectOf(a.Item), reason, detail})
			continue
		}
		file, path, err := store(a.Item, a.Result.graded)
		if err != nil {
			return all, tally, err
		}
		have.same.Add(a.Item)
		all = append(all, taken{a.Result.graded, a.Item, file})
		in.Taken(EntryOf(a.Item, path, a.Result.graded.Puzzle))
		if tally.Taken++; tally.Taken == in.Count {
			break
		}
	}
	return all, tally, ctx.Err()
}

func (in Intake) objection(a Answer[certified], have *held) (reason, detail string) {
	flaw, duplicate := have.same.Find(a.Item)
	switch {
	case a.TimedOut:
		return LeftOutUnknown, "--timeout came before its proof"
	case !a.Result.report.Sound():
		return LeftOutUnsound, flawsInWords(a.Result.report.Flaws)
	case duplicate:
		return LeftOutDuplicate, flaw.Detail
	case in.Varied && !have.like.AddIfNew(a.Result.graded.Puzzle):
		return LeftOutAlike, "it is too like an earlier puzzle"
	}
	return "", ""
}

// flawsInWords gives the first flaw of each kind.
func flawsInWords(flaws []solver.Flaw) string {
	var words []string
	for _, flaw := range slices.CompactFunc(flaws, func(a, b solver.Flaw) bool { return a.Kind == b.Kind }) {
		words = append(words, fmt.Sprintf("%s (%s)", flaw.Kind, flaw.Detail))
	}
	return strings.Join(words, "; ")
}
