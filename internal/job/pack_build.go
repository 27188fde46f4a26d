package job

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// BuildRequest asks for a pack of the sound puzzles among some items.
type BuildRequest struct {
	Intake
	Target
	// Words replace those of the pack that the items come from, where they are given.
	Words Words
	// KeepOrder keeps the order of the items. Otherwise each chapter runs from easy to hard.
	KeepOrder bool
}

// BuildPack writes a pack in a new or empty folder, or resumes it there. If all the items
// come from one pack, the new one has its words and its chapters.
func BuildPack(ctx context.Context, pool Pool, request BuildRequest) (Tally, error) {
	// All is read first, since pack.yaml records what the pack was built from.
	items, given, err := request.gather(ctx)
	if err != nil {
		return Tally{}, err
	}
	if len(given) == 0 {
		_, tally, err := request.run(ctx, pool, new(held), nil) // only to report the errors
		return tally, err
	}
	model := request.model(items)
	writer, err := pack.Open(request.Folder, request.newPack(model, given))
	if err != nil {
		return Tally{}, err
	}
	all, tally, err := request.run(ctx, pool, new(held), func(_ pack.Item, p generate.Graded) (file, path string, err error) {
		if !writer.Finished() {
			err = writer.Add(p, nil)
		}
		return pack.FileName(p.ID), writer.Path(p.Puzzle), err
	})
	if tally.Puzzles = len(writer.Files()); err != nil {
		_ = writer.Close(false) // the first failure is the one to report
		return tally, err
	}
	if tally.Written = tally.Puzzles > 0; !tally.Written {
		return tally, writer.Abandon()
	}
	writer.Arrange(request.arranged(all, model, func(t taken) int { return t.item.Chapter }))
	return tally, writer.Close(tally.undecided == 0)
}

// RebuildPack is BuildPack for a folder that is itself among the items. Puzzles from
// elsewhere join its last chapter. It deletes no file, and it changes nothing unless
// every item could be read and decided.
func RebuildPack(ctx context.Context, pool Pool, request BuildRequest) (Tally, error) {
	if _, _, err := request.gather(ctx); err != nil {
		return Tally{}, err
	}
	opened, err := Target{Folder: request.Folder}.open(ctx, false) // reading the items gave its notices
	if err != nil {
		return Tally{}, err
	}
	defer opened.Close()
	all, tally, err := request.run(ctx, pool, new(held), func(item pack.Item, p generate.Graded) (file, path string, err error) {
		return opened.store(item, p.Puzzle, true)
	})
	if err != nil || tally.undecided+tally.refused > 0 || tally.Taken == 0 {
		return tally, err
	}
	before := opened.Contents
	opened.Contents = request.arranged(all, opened.Pack, func(t taken) int {
		if part, _ := before.Find(opened.nameOf(t.item)); part >= 0 {
			return part
		}
		return len(before) - 1
	})
	request.Words.intoPack(&opened.Pack)
	if err := opened.Commit(); err != nil {
		return tally, err
	}
	for _, file := range before.Files() {
		if part, _ := opened.Contents.Find(file); part < 0 {
			request.Notice(opened.Path(file) + " stays in the folder, but is no longer listed")
		}
	}
	tally.Puzzles, tally.Written = len(all), true
	return tally, nil
}

// model returns the one pack that all the items come from, or else the zero pack.
func (request BuildRequest) model(items []pack.Item) puzzle.Pack {
	if one := shared(items, func(item pack.Item) *puzzle.Pack { return item.Pack }); one != nil {
		return *one
	}
	if slices.ContainsFunc(items, func(item pack.Item) bool { return item.Chapter > 0 }) {
		request.Notice("chapters are not kept when several inputs are joined: build from one pack, and bring the others in with pack add")
	}
	return puzzle.Pack{}
}

func (request BuildRequest) newPack(model puzzle.Pack, given []puzzle.Puzzle) puzzle.Pack {
	if old, resuming := pack.Existing(request.Folder); resuming {
		model = old
	}
	pack := puzzle.Pack{
		Title: cmp.Or(model.Title, defaultPackTitle), Author: model.Author, Introduction: model.Introduction,
		Translations: model.Translations, UserKeys: model.UserKeys, Generator: Release,
	}
	request.Words.intoPack(&pack)
	if model.Title != pack.Title {
		pack.Translations = nil // they are those of another book
	}
	pack.Options = map[string]string{"built_from": Fingerprint(len(given), "puzzle", DigestOf(given))}
	if request.KeepOrder {
		pack.Options = map[string]string{"built_from": Fingerprint(len(given), "puzzle", digest(spelt(given))), "keep_order": "true"}
	}
	if request.Check.Unique != 0 {
		pack.Options["unique"] = request.Check.Unique.String()
	}
	if request.Check.Max != 0 {
		pack.Options["max"] = strconv.Itoa(request.Check.Max)
	}
	if request.Count != 0 {
		pack.Options["count"] = strconv.Itoa(request.Count)
	}
	if request.Varied {
		pack.Options["varied"] = "true"
	}
	return pack
}

const defaultPackTitle = "Chosen puzzles"

// arranged puts the puzzles in the chapters of the model, leaving out those that lose all their puzzles.
func (request BuildRequest) arranged(all []taken, model puzzle.Pack, chapterOf func(taken) int) pack.Contents {
	parts := pack.ContentsOf(model)
	byPart := make([][]taken, len(parts))
	for _, t := range all {
		n := min(chapterOf(t), len(parts)-1)
		byPart[n] = append(byPart[n], t)
	}
	var contents pack.Contents
	for n, chosen := range byPart {
		if !request.KeepOrder {
			generate.Order(chosen, func(t taken) generate.Place {
				return generate.Place{Difficulty: t.Difficulty, Rank: t.Rank, ID: t.ID, Themes: t.Themes}
			})
		}
		part := pack.Part{Chapter: parts[n].Chapter}
		for _, t := range chosen {
			part.Files = append(part.Files, t.file)
		}
		if n == 0 || len(chosen) > 0 || len(parts[n].Files) == 0 {
			contents = append(contents, part)
		}
	}
	return contents
}
