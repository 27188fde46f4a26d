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
	Items iter.Seq[pack.Item]
	Check solver.CheckOptions
	// Varied also leaves out a puzzle that is too like one in the pack.
	Varied bool
	// Count, unless it is zero, ends the intake once so many are taken.
	Count int

	// Once the pack is written, one of these, if it is set, is told of each item, in order.
	Taken   func(entry PackEntry)
	LeftOut func(item pack.Item, why LeftOut)
	Refused func(item pack.Item, err error)
}

// LeftOut says why a puzzle is not taken into a pack.
type LeftOut struct {
	Subject
	Reason string `json:"left_out"`
	Detail string `json:"detail"`
	// Why is Detail, for any language.
	Why error `json:"-"`
}

// The reasons for leaving a puzzle out.
const (
	LeftOutUnknown   = "unknown"
	LeftOutUnsound   = "unsound"
	LeftOutDuplicate = "duplicate"
	LeftOutAlike     = "alike"
	LeftOutRemoved   = "removed"
)

// Tally is how a pack stands after a job.
type Tally struct {
	Puzzles, Taken, LeftOut int
	// Written is false if the folder was left as it was.
	Written bool
}

// offer is an item, and what becomes of it.
type offer struct {
	item       pack.Item
	proved     generate.Graded
	file, path string
	// If it is not taken, why says so, with a reason unless the item has an error.
	reason string
	why    error
}

// open reports whether another try might take it.
func (o *offer) open() bool { return o.why != nil && (o.reason == "" || o.reason == LeftOutUnknown) }

func taken(offers []*offer) []*offer {
	return slices.DeleteFunc(slices.Clone(offers), func(o *offer) bool { return o.why != nil })
}

// held is what a pack holds already, which an intake does not repeat.
type held struct {
	same Duplicates
	like *generate.Set // nil unless the pack is to be varied
}

func heldIn(items []pack.Item, varied bool) (have held) {
	if varied {
		have.like = new(generate.Set)
	}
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
func (have *held) repeats(o *offer) bool {
	if flaw, found := have.same.Find(o.item); found {
		o.reason, o.why = LeftOutDuplicate, flaw.Reason
	} else if have.like != nil && !have.like.AddIfNew(o.proved.Puzzle) {
		o.reason, o.why = LeftOutAlike, locale.Error("pack.why.alike")
	} else {
		have.same.Add(o.item)
	}
	return o.why != nil
}

// prove proves each item on the pool's engine, and chooses those that are fit to join the given ones.
func (in Intake) prove(ctx context.Context, pool Pool, have []pack.Item) (offers []*offer, _ error) {
	prove := func(ctx context.Context, w *Worker, item pack.Item) (o offer, _ error) {
		proved, report, err := generate.Prove(ctx, w.Solver(), item.Puzzle, generate.CertifyOptions{Check: in.Check, Use: generate.ToStore})
		if o.proved = proved; !report.Sound() {
			o.reason, o.why = LeftOutUnsound, flawsInWords(report.Flaws)
		}
		return o, err
	}
	held, count := heldIn(have, in.Varied), 0
	for a := range Each(ctx, pool, in.Items, prove) {
		o := &a.Result
		switch o.item, offers = a.Item, append(offers, o); {
		case errors.Is(a.Err, solver.ErrDisagree):
			return nil, a.Err
		case a.Err != nil:
			o.reason, o.why = "", a.Err
		case a.TimedOut:
			o.reason, o.why = LeftOutUnknown, locale.Error("pack.why.timeout")
		case o.why == nil && !held.repeats(o):
			if count++; count == in.Count {
				return offers, nil
			} else if len(have)+count > pack.MaxPuzzles {
				return nil, pack.ErrFull
			}
		}
	}
	return offers, ctx.Err()
}

// report tells what became of each offer, unless writing the pack has failed.
func (in Intake) report(offers []*offer, tally Tally, failure error) (Tally, error) {
	if failure != nil {
		return Tally{}, failure
	}
	for _, o := range offers {
		switch {
		case o.reason != "":
			if tally.LeftOut++; in.LeftOut != nil {
				in.LeftOut(o.item, LeftOut{SubjectOf(o.item), o.reason, o.why.Error(), o.why})
			}
		case o.why == nil:
			if tally.Taken++; in.Taken != nil && tally.Written {
				in.Taken(Written(o.item, o.path, o.proved))
			}
		case in.Refused != nil:
			in.Refused(o.item, o.why)
		}
	}
	return tally, nil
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
