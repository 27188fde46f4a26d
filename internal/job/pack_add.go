package job

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

// AddRequest asks for the sound puzzles among some items to join a pack, in their order.
type AddRequest struct {
	Intake
	// Target is made a pack if it is new or empty.
	pack.Target
	To pack.Destination
	// KeepChapters, in place of To, puts each puzzle that had a chapter in one of the same title.
	KeepChapters bool
	// Words are the pack's, but the introduction is the chapter's if one is named.
	Words pack.Words
}

// AddToPack answers an AddRequest. A puzzle file that is already in the folder is listed as it
// stands. The pack is free for other writers while the puzzles are proved.
func AddToPack(ctx context.Context, pool Pool, request AddRequest) (tally Tally, _ error) {
	var have []pack.Item
	err := pack.EditOrCreate(ctx, request.Target, func(e *pack.Editor) error {
		have = e.Items()
		trial := *e // so that a wrong destination is refused before any proof
		trial.Contents = pack.ContentsOf(e.Pack)
		_, err := trial.Put(nil, request.To)
		return err
	})
	if err != nil {
		return tally, err
	}
	offers, err := request.prove(ctx, pool, have)
	if err != nil {
		return tally, err
	}
	err = pack.EditOrCreate(ctx, request.Target, func(e *pack.Editor) (err error) {
		tally.Written, err = request.add(e, offers)
		tally.Puzzles = len(e.Items())
		return err
	})
	return request.report(offers, tally, err)
}

func (request AddRequest) add(e *pack.Editor, offers []*offer) (added bool, err error) {
	var files []string
	have := heldIn(e.Items(), false) // it may have grown
	if len(e.Files()) == 0 && len(taken(offers)) > 0 {
		e.Pack.Title = cmp.Or(e.Pack.Title, defaultPackTitle)
	}
	for _, o := range taken(offers) {
		if have.repeats(o) {
			continue
		}
		file, err := e.Store(o.item, o.proved.Puzzle, false)
		if o.path, added = e.Path(file), true; err != nil {
			return false, err
		} else if request.KeepChapters && o.item.Chapter > 0 {
			e.Append(file, o.item.Pack.Chapters[o.item.Chapter-1])
		} else {
			files = append(files, file)
		}
	}
	if !added {
		return false, nil
	}
	words := request.Words
	part, err := e.Put(files, request.To)
	if chapter := &e.Contents[part].Chapter; request.To.Chapter != "" && words.Introduction != nil {
		chapter.Introduction, words.Introduction = *words.Introduction, nil
	}
	e.SetPack(words)
	return true, err
}
