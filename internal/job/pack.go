package job

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// PackEntry is what is said of a puzzle of a pack.
type PackEntry struct {
	Subject
	File       string   `json:"file,omitempty"`
	Title      string   `json:"title,omitempty"`
	Author     string   `json:"author,omitempty"`
	Chapter    string   `json:"chapter,omitempty"`
	Variant    string   `json:"variant"`
	Phase      string   `json:"phase"`
	WinIn      int      `json:"win_in,omitempty"`
	SaveIn     int      `json:"save_in,omitempty"`
	Unique     string   `json:"unique,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	Themes     []string `json:"themes"`
	// Engine is the one that proved it, where a command has just written it.
	Engine solver.EngineName `json:"engine,omitempty"`
}

// EntryOf describes p, the puzzle that an item is or has become in the given file.
func EntryOf(item pack.Item, file string, p puzzle.Puzzle) PackEntry {
	return PackEntry{
		Subject: SubjectOf(item), File: file, Title: p.Title, Author: p.Author,
		Variant: p.Position.Variant().String(), Phase: generate.PhaseOf(p.Position).String(),
		WinIn: p.WinIn, SaveIn: p.SaveIn, Unique: p.Unique.String(), Difficulty: p.Difficulty, Themes: append([]string{}, p.Themes...),
	}
}

// Listed describes an item as it stands, with its chapter. It proves nothing.
func Listed(item pack.Item) PackEntry {
	entry := EntryOf(item, "", item.Puzzle)
	if item.InFolder {
		entry.File = item.Input
	}
	if item.Chapter > 0 {
		entry.Chapter = item.Pack.Chapters[item.Chapter-1].Title
	}
	return entry
}

// ShippedPack is a pack that ships with the program.
type ShippedPack struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Puzzles int    `json:"puzzles"`
}

// ShippedPacks describes the shipped packs, with their titles in a language.
func ShippedPacks(language string) (packs []ShippedPack, _ error) {
	for _, name := range puzzles.Names() {
		files, _ := puzzles.Open(name)
		folder, err := puzzle.ReadFolder(files)
		if err != nil {
			return nil, err
		}
		packs = append(packs, ShippedPack{name, folder.Pack.Translated(language).Title, len(folder.Files)})
	}
	return packs, nil
}

// Fingerprint stands in pack.yaml for inputs that chose its puzzles: "20 puzzles 9f86d081884c".
// A stored pack is resumed or mended only while its inputs give the same one, so it never changes.
func Fingerprint(count int, noun string, digest []byte) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s %x", count, noun, digest[:6])
}

// DigestOf hashes all that some puzzles say, whatever their order.
func DigestOf(all []puzzle.Puzzle) []byte { return digest(all, false) }

func digest(all []puzzle.Puzzle, inOrder bool) []byte {
	texts := make([]string, len(all))
	for i, p := range all {
		texts[i] = fmt.Sprintf("%v %v %q %d %v %v %v %q", p.Position, p.Position.TileSet(), p.Title, p.WinIn, p.Unique, p.Solution, p.Game, p.UserKeys)
		if reading := p.Position.Rules().LoneTile; reading != puzzle.LoneTileNow || p.SaveIn != 0 || p.Author != "" || p.Translations != nil {
			texts[i] += fmt.Sprintf(" %v %d %q %q", reading, p.SaveIn, p.Author, p.Translations)
		}
	}
	if !inOrder {
		slices.Sort(texts)
	}
	sum := sha256.Sum256([]byte(strings.Join(texts, "\n")))
	return sum[:]
}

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

	// To is for [AddToPack]. If it names a chapter, the introduction is that chapter's.
	To pack.Destination
	// KeepChapters, in place of To, puts each puzzle that had a chapter in one of the same title.
	KeepChapters bool
	// KeepOrder has [BuildPack] keep the order of the items. Otherwise each chapter runs from easy to hard.
	KeepOrder bool
	// Sort puts a pack that is rebuilt from easy to hard too. Otherwise its puzzles keep their order.
	Sort bool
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
