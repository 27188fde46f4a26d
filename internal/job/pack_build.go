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

// BuildRequest asks for a pack of the sound puzzles among some items.
type BuildRequest struct {
	Intake
	pack.Target
	// Words replace those of the pack that the items come from, where they are given.
	Words pack.Words
	// KeepOrder keeps the order of the items. Otherwise each chapter runs from easy to hard.
	KeepOrder bool
	// Sort puts a pack that is rebuilt from easy to hard too. Otherwise its puzzles keep their order.
	Sort bool
}

// BuildPack writes a pack in a new or empty folder. If all the items come from one pack, the
// new one has its words and its chapters. Repeated, it writes only what the pack lacks.
//
// If the folder is itself among the items, it is rebuilt, and puzzles from elsewhere join
// its last chapter. That changes nothing unless every item could be read and decided.
func BuildPack(ctx context.Context, pool Pool, request BuildRequest) (tally Tally, _ error) {
	const most = 5 * pack.MaxPuzzles
	var items []pack.Item // pack.yaml records them all, so they are read before any folder is touched
	for item := range request.Items {
		if items = append(items, item); len(items) > most {
			return tally, locale.Error("pack.too-many", "most", most, "cause", pack.ErrFull)
		}
	}
	var offers []*offer
	err := pack.EditOrCreate(ctx, request.Target, func(e *pack.Editor) (err error) {
		before, model := e.Pack, e.Pack
		own, others := ownAndOthers(e, items)
		inPlace := len(own) > 0
		if inPlace && !request.KeepOrder { // so its order stands, and no copy ousts a file of its own
			items = append(own, others...)
		}
		request.Items = slices.Values(items)
		if !inPlace && slices.ContainsFunc(items, func(item pack.Item) bool { return item.Err == nil }) {
			model = request.model(items)
			err = e.Begin(request.newPack(model, items))
		}
		if err == nil {
			offers, err = request.prove(ctx, pool, nil)
		}
		if err != nil || len(taken(offers)) == 0 || inPlace && slices.ContainsFunc(offers, (*offer).open) {
			e.Pack, tally.Puzzles = before, len(e.Items())
			return err
		}
		err = request.fill(e, offers, model, inPlace)
		tally.Puzzles, tally.Written = len(e.Items()), true
		return err
	})
	return request.report(offers, tally, err)
}

// ownAndOthers parts the items that were read as the editor's pack from the rest.
func ownAndOthers(e *pack.Editor, items []pack.Item) (own, others []pack.Item) {
	for _, item := range items {
		if item.Pack != nil && item.Shelf == nil && e.NameAt(item.Input) != "" {
			own = append(own, item)
		} else {
			others = append(others, item)
		}
	}
	return own, others
}

// fill stores the puzzles, and lists them in the chapters of the model.
func (request BuildRequest) fill(e *pack.Editor, offers []*offer, model puzzle.Pack, inPlace bool) (err error) {
	chosen, before, plan := taken(offers), pack.ContentsOf(model), pack.ContentsOf(puzzle.Pack{Chapters: model.Chapters})
	byPart := make([][]*offer, len(plan))
	for _, o := range chosen {
		part := min(o.item.Chapter, len(plan)-1)
		if inPlace {
			if part, _ = before.Find(e.NameAt(o.item.Input)); part < 0 {
				part = len(plan) - 1
			}
			o.file, err = e.Store(o.item, o.proved.Puzzle, true)
		} else {
			o.file, err = e.Supply(o.proved.Puzzle)
		}
		if o.path = e.Path(o.file); err != nil {
			return err
		} else if o.file == "" {
			o.reason, o.why = LeftOutRemoved, locale.Error("pack.why.removed")
		} else {
			byPart[part] = append(byPart[part], o)
		}
	}
	undecided := slices.ContainsFunc(offers, func(o *offer) bool { return o.reason == LeftOutUnknown })
	for n, chosen := range slices.Backward(byPart) {
		if request.Sort || !request.KeepOrder && !inPlace {
			generate.Order(chosen, func(o *offer) generate.Place { return o.proved.Place() })
		}
		for _, o := range chosen {
			plan[n].Files = append(plan[n].Files, o.file)
		}
		if !inPlace && !undecided && n > 0 && len(chosen) == 0 && len(before[n].Files) > 0 {
			plan = slices.Delete(plan, n, n+1) // a copy needs no chapter of which it takes nothing
		}
	}
	if inPlace {
		e.Relist(plan)
		e.SetPack(request.Words)
	} else {
		e.Follow(plan)
		e.Pack.Unfinished = e.Pack.Unfinished && undecided
	}
	return nil
}

// model returns the one pack that all the items come from, or else the zero pack.
func (request BuildRequest) model(items []pack.Item) puzzle.Pack {
	if one := items[0].Pack; one != nil && !slices.ContainsFunc(items, func(item pack.Item) bool { return item.Pack != one }) {
		return *one
	}
	if request.Notice != nil && slices.ContainsFunc(items, func(item pack.Item) bool { return item.Chapter > 0 }) {
		request.Notice(locale.Error("pack.chapters-dropped"))
	}
	return puzzle.Pack{}
}

func (request BuildRequest) newPack(model puzzle.Pack, items []pack.Item) puzzle.Pack {
	if old, repeated := pack.Existing(request.Folder); repeated {
		model = old
	}
	made := request.Words.Into(puzzle.Pack{
		Title: cmp.Or(model.Title, defaultPackTitle), Author: model.Author, Introduction: model.Introduction, UserKeys: model.UserKeys, Generator: Release,
	})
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
