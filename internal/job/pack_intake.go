package job

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Intake is the puzzles that are offered to a pack, and what they must meet.
type Intake struct {
	// Target is made a pack if it is new or empty.
	pack.Target
	Items iter.Seq[pack.Item]
	Check solver.CheckOptions
	// Varied also leaves out a puzzle that is too like one in the pack.
	Varied bool
	// Count, unless it is zero, ends the intake once so many are taken.
	Count int
	// Words are the pack's, where they are given.
	Words pack.Words
}

// Tally is what came of an intake.
type Tally struct {
	Offers []*Offer
	// Puzzles counts those that the pack now holds.
	Puzzles int
	// Written is false if the folder was left as it was.
	Written bool
}

// Taken returns the offers that are fit to join the pack.
func (t Tally) Taken() []*Offer {
	return slices.DeleteFunc(slices.Clone(t.Offers), func(o *Offer) bool { return o.Why != nil })
}

// Offer is an item, and what became of it.
type Offer struct {
	Item   pack.Item
	Proved generate.Graded
	// Path is its file, once the pack is written.
	Path string
	// Why says why it is not taken. Reason is the word for that, unless the item has an error.
	Why    error
	Reason string
}

// The reasons for leaving a puzzle out.
const (
	LeftOutUnknown   = "unknown"
	LeftOutUnsound   = "unsound"
	LeftOutDuplicate = "duplicate"
	LeftOutAlike     = "alike"
	LeftOutRemoved   = "removed"
)

// LeftOut is the JSON for an offer that has a reason.
type LeftOut struct {
	Subject
	Reason string `json:"left_out"`
	Detail string `json:"detail"`
}

// held is what a pack holds, which an intake does not repeat.
type held struct {
	varied bool
	same   Duplicates
	like   generate.Set
}

func heldIn(items []pack.Item, varied bool) *held {
	have := &held{varied: varied, same: Duplicates{}}
	for _, item := range items {
		if item.Err == nil {
			if have.same.Add(item); varied {
				have.like.Add(item.Puzzle)
			}
		}
	}
	return have
}

// repeats leaves out an offer that repeats what is held, and else holds it too.
func (have *held) repeats(o *Offer) bool {
	if flaw, found := have.same.Find(o.Item); found {
		o.Reason, o.Why = LeftOutDuplicate, flaw.Reason
	} else if have.varied && !have.like.AddIfNew(o.Proved.Puzzle) {
		o.Reason, o.Why = LeftOutAlike, locale.Error("pack.why.alike")
	} else {
		have.same.Add(o.Item)
	}
	return o.Why != nil
}

// prove proves each item on the pool's engine, and chooses those that are fit to join the given ones.
func (in Intake) prove(ctx context.Context, pool Pool, have []pack.Item) (tally Tally, _ error) {
	prove := func(ctx context.Context, w *Worker, item pack.Item) (o Offer, _ error) {
		proved, report, err := generate.Prove(ctx, w.Solver(), item.Puzzle, generate.CertifyOptions{Check: in.Check, Use: generate.ToStore})
		if o.Proved = proved; !report.Sound() {
			o.Reason, o.Why = LeftOutUnsound, flawsInWords(report.Flaws)
		}
		return o, err
	}
	held, count := heldIn(have, in.Varied), 0
	for a := range Each(ctx, pool, in.Items, prove) {
		o := &a.Result
		switch o.Item, tally.Offers = a.Item, append(tally.Offers, o); {
		case errors.Is(a.Err, solver.ErrDisagree):
			return tally, a.Err
		case a.Err != nil:
			o.Reason, o.Why = "", a.Err
		case a.TimedOut:
			o.Reason, o.Why = LeftOutUnknown, locale.Error("pack.why.timeout")
		case o.Why == nil && !held.repeats(o):
			if count++; count == in.Count {
				return tally, nil
			} else if len(have)+count > pack.MaxPuzzles {
				return tally, pack.ErrFull
			}
		}
	}
	return tally, ctx.Err()
}

// flawsInWords gives the first flaw of each kind.
func flawsInWords(flaws []solver.Flaw) (words error) {
	for _, flaw := range slices.CompactFunc(flaws, func(a, b solver.Flaw) bool { return a.Kind == b.Kind }) {
		next := locale.Error("pack.why.flaw", "kind", flaw.Kind, "reason", flaw.Reason)
		if words != nil {
			next = locale.Error("pack.why.flaws", "first", words, "next", next)
		}
		words = next
	}
	return words
}
