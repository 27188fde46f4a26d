package job

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const defaultPackTitle = "Chosen puzzles"

// AddToPack adds the sound puzzles of an intake, in their order. A puzzle file that is already in the
// folder is listed as it stands. The pack is free for other writers while the puzzles are proved.
func AddToPack(ctx context.Context, pool Pool, request Intake) (tally Tally, _ error) {
	var have []pack.Item
	err := pack.EditOrCreate(ctx, request.Target, func(e *pack.Editor) error {
		trial := *e // so that a wrong destination is refused before any proof
		have, trial.Contents = e.Items(), pack.ContentsOf(e.Pack)
		_, err := trial.Put(nil, request.To)
		return err
	})
	if err == nil {
		tally, err = request.prove(ctx, pool, have)
	}
	if err != nil {
		return tally, err
	}
	err = pack.EditOrCreate(ctx, request.Target, func(e *pack.Editor) (err error) {
		// The pack may have grown meanwhile.
		if fresh := slices.DeleteFunc(tally.Taken(), heldIn(e.Items(), false).repeats); len(fresh) > 0 {
			tally.Written, err = true, request.add(e, fresh)
		}
		tally.Puzzles = len(e.Items())
		return err
	})
	return tally, err
}

func (request Intake) add(e *pack.Editor, offers []*Offer) error {
	if len(e.Files()) == 0 {
		e.Pack.Title = cmp.Or(e.Pack.Title, defaultPackTitle)
	}
	var files []string
	for _, o := range offers {
		file, err := e.Store(o.Item, o.Proved.Puzzle, false)
		if o.Path = e.Path(file); err != nil {
			return err
		} else if request.KeepChapters && o.Item.Chapter > 0 {
			e.Append(file, o.Item.Pack.Chapters[o.Item.Chapter-1])
		} else {
			files = append(files, file)
		}
	}
	words := request.Words
	part, err := e.Put(files, request.To)
	if request.To.Chapter != "" && words.Introduction != nil {
		e.Contents[part].Chapter.Introduction, words.Introduction = *words.Introduction, nil
	}
	e.SetPack(words)
	return err
}

// BuildPack writes a pack of the sound puzzles of an intake, in a new or empty folder. If all the
// items come from one pack, the new one has its words and its chapters. Repeated, it writes only what the pack lacks.
//
// If the folder is itself among the items, it is rebuilt, and puzzles from elsewhere join
// its last chapter. That changes nothing unless every item could be read and decided.
func BuildPack(ctx context.Context, pool Pool, request Intake) (tally Tally, _ error) {
	const most = 5 * pack.MaxPuzzles
	var items []pack.Item // pack.yaml records them all, so they are read before any folder is touched
	for item := range request.Items {
		if items = append(items, item); len(items) > most {
			return tally, locale.Error("pack.too-many", "most", most, "cause", pack.ErrFull)
		}
	}
	request.Items = slices.Values(items)
	err := pack.EditOrCreate(ctx, request.Target, func(e *pack.Editor) (err error) {
		isOwn := func(item pack.Item) bool { return item.Pack != nil && item.Shelf == nil && e.NameAt(item.Input) != "" }
		if !slices.ContainsFunc(items, isOwn) {
			tally, err = request.build(ctx, pool, e, items)
		} else {
			if !request.KeepOrder { // so its order stands, and no copy ousts a file of its own
				own := slices.DeleteFunc(slices.Clone(items), func(item pack.Item) bool { return !isOwn(item) })
				request.Items = slices.Values(append(own, slices.DeleteFunc(items, isOwn)...))
			}
			tally, err = request.rebuild(ctx, pool, e)
		}
		tally.Puzzles = len(e.Items())
		return err
	})
	return tally, err
}

func (request Intake) rebuild(ctx context.Context, pool Pool, e *pack.Editor) (Tally, error) {
	tally, err := request.prove(ctx, pool, nil)
	open := func(o *Offer) bool { return o.Why != nil && (o.Reason == "" || o.Reason == LeftOutUnknown) }
	if err != nil || len(tally.Taken()) == 0 || slices.ContainsFunc(tally.Offers, open) {
		return tally, err
	}
	plan, err := planOf(e, tally.Taken(), e.Pack.Chapters, request.Sort, func(o *Offer) (file string, part int, err error) {
		if part, _ = e.Contents.Find(e.NameAt(o.Item.Input)); part < 0 {
			part = len(e.Contents) - 1
		}
		file, err = e.Store(o.Item, o.Proved.Puzzle, true)
		return file, part, err
	})
	if tally.Written = err == nil; tally.Written {
		e.Relist(plan)
		e.SetPack(request.Words)
	}
	return tally, err
}

func (request Intake) build(ctx context.Context, pool Pool, e *pack.Editor, items []pack.Item) (tally Tally, err error) {
	before, model := e.Pack, shared(items, packOf)
	if model == nil && slices.ContainsFunc(items, func(item pack.Item) bool { return item.Chapter > 0 }) {
		e.Tell("pack.chapters-dropped")
	}
	model = cmp.Or(model, new(puzzle.Pack))
	if slices.ContainsFunc(items, func(item pack.Item) bool { return item.Err == nil }) {
		err = e.Begin(request.newPack(*model, before, items))
	}
	if err == nil {
		tally, err = request.prove(ctx, pool, nil)
	}
	if tally.Written = err == nil && len(tally.Taken()) > 0; !tally.Written {
		e.Pack = before
		return tally, err
	}
	plan, err := planOf(e, tally.Taken(), model.Chapters, !request.KeepOrder, func(o *Offer) (string, int, error) {
		file, err := e.Supply(o.Proved.Puzzle)
		return file, min(o.Item.Chapter, len(model.Chapters)), err
	})
	undecided := slices.ContainsFunc(tally.Offers, func(o *Offer) bool { return o.Reason == LeftOutUnknown })
	// A copy needs no chapter of which it takes nothing.
	e.Follow(slices.DeleteFunc(plan, func(part pack.Part) bool { return !undecided && part.Files == nil && part.Chapter.First != "" }))
	e.Pack.Unfinished = e.Pack.Unfinished && undecided
	return tally, err
}

// storer gives an offer its file, or none if the user has removed it, and its part of the contents.
type storer func(*Offer) (file string, part int, _ error)

// planOf stores each offer, and returns the contents that list them all in some chapters.
func planOf(e *pack.Editor, offers []*Offer, chapters []puzzle.Chapter, sorted bool, store storer) (pack.Contents, error) {
	plan, places := pack.ContentsOf(puzzle.Pack{Chapters: chapters}), map[string]generate.Place{}
	for _, o := range offers {
		file, part, err := store(o)
		if o.Path, places[file] = e.Path(file), o.Proved.Place(); err != nil {
			return plan, err
		} else if file == "" {
			o.Reason, o.Why = LeftOutRemoved, locale.Error("pack.why.removed")
		} else {
			plan[part].Files = append(plan[part].Files, file)
		}
	}
	for i := 0; i < len(plan) && sorted; i++ {
		generate.Order(plan[i].Files, func(file string) generate.Place { return places[file] })
	}
	return plan, nil
}

// newPack returns what pack.yaml is to say. Its words are the request's, or else those of the old pack or of the model.
func (request Intake) newPack(model, old puzzle.Pack, items []pack.Item) puzzle.Pack {
	if old.Options != nil {
		model = old
	}
	w, title := request.Words, cmp.Or(model.Title, defaultPackTitle)
	made := puzzle.Pack{
		Title: *cmp.Or(w.Title, &title), Author: *cmp.Or(w.Author, &model.Author), Introduction: *cmp.Or(w.Introduction, &model.Introduction),
		UserKeys: model.UserKeys, Generator: Release,
	}
	if model.Title == made.Title { // else they are those of another book
		made.Translations = model.Translations
	}
	var given []puzzle.Puzzle
	for _, item := range items {
		if item.Err == nil {
			given = append(given, item.Puzzle)
		}
	}
	made.Options = map[string]string{
		pack.BuiltFrom: Fingerprint(len(given), "puzzle", digest(given, request.KeepOrder)),
		"keep_order":   strconv.FormatBool(request.KeepOrder), "varied": strconv.FormatBool(request.Varied),
		"unique": request.Check.Unique.String(), "max": strconv.Itoa(request.Check.Max), "count": strconv.Itoa(request.Count),
	}
	maps.DeleteFunc(made.Options, func(_, value string) bool { return value == "" || value == "0" || value == "false" })
	return made
}
