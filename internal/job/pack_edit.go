package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Words are new words for a pack, a chapter or a puzzle. A nil field is left as it is.
type Words struct {
	Title, Author, Introduction *string
	// Language, if set, makes the title and the introduction a translation.
	Language string
}

func (w Words) into(title, introduction *string, translations *puzzle.Translations) {
	if w.Language == "" {
		*title, *introduction = *cmp.Or(w.Title, title), *cmp.Or(w.Introduction, introduction)
		return
	}
	all := puzzle.Translations{}
	maps.Copy(all, *translations)
	t := all[w.Language]
	all[w.Language] = puzzle.Translation{Title: *cmp.Or(w.Title, &t.Title), Introduction: *cmp.Or(w.Introduction, &t.Introduction)}
	maps.DeleteFunc(all, func(_ string, t puzzle.Translation) bool { return t == puzzle.Translation{} })
	*translations = all
}

func (w Words) intoPack(pack *puzzle.Pack) {
	w.into(&pack.Title, &pack.Introduction, &pack.Translations)
	pack.Author = *cmp.Or(w.Author, &pack.Author)
}

func (w Words) intoChapter(chapter *puzzle.Chapter) {
	w.into(&chapter.Title, &chapter.Introduction, &chapter.Translations)
}

// AddRequest asks for the sound puzzles among some items to join a pack, in their order.
type AddRequest struct {
	Intake
	// Target is made a pack if it is new or empty.
	Target
	To Destination
	// Words are the pack's, but the introduction is the chapter's if one is named.
	Words Words
}

// AddToPack answers an AddRequest. A puzzle file that is already in the folder is listed as it stands.
func AddToPack(ctx context.Context, pool Pool, request AddRequest) (Tally, error) {
	if _, _, err := request.gather(ctx); err != nil {
		return Tally{}, err
	}
	opened, err := request.open(ctx, true)
	if err != nil {
		return Tally{}, err
	}
	defer opened.Close()
	part, at, err := opened.locate(request.To, nil)
	if err != nil {
		return Tally{}, err
	}
	all, tally, err := request.run(ctx, pool, opened.held(request.Varied), func(item pack.Item, p generate.Graded) (file, path string, err error) {
		return opened.store(item, p.Puzzle, false)
	})
	if tally.Puzzles = len(opened.members); err != nil || len(all) == 0 {
		return tally, err
	}
	var files []string
	for _, t := range all {
		files = append(files, t.file)
	}
	opened.Contents.Insert(part, at, files)
	words := request.Words
	if request.To.Chapter != "" {
		Words{Introduction: words.Introduction}.intoChapter(&opened.Contents[part].Chapter)
		words.Introduction = nil
	}
	if words.intoPack(&opened.Pack); opened.IsNew() {
		opened.Pack.Title = cmp.Or(opened.Pack.Title, defaultPackTitle)
	}
	tally.Puzzles, tally.Written = len(opened.members)+len(all), true
	return tally, opened.Commit()
}

func (o *openedPack) held(varied bool) *held {
	have := new(held)
	for _, m := range o.members {
		if m.Err == nil {
			if have.same.Add(m.Item); varied {
				have.like.Add(m.Puzzle)
			}
		}
	}
	return have
}

// RemoveFromPack takes the named puzzles out of a pack, and deletes their files. It also
// ends a chapter, if one is named, whose puzzles stay. It returns the items that went.
func RemoveFromPack(ctx context.Context, target Target, named []string, chapter string) (gone []pack.Item, left int, _ error) {
	pack, err := target.open(ctx, false)
	if err != nil {
		return nil, 0, err
	}
	defer pack.Close()
	found, err := pack.find(named)
	if err != nil {
		return nil, 0, err
	}
	if chapter != "" {
		n, err := pack.existingChapter(chapter)
		if err != nil {
			return nil, 0, err
		}
		pack.Contents.Join(n)
	}
	pack.Delete(filesOf(found))
	for _, m := range found {
		gone = append(gone, m.Item)
	}
	return gone, len(pack.members) - len(found), pack.Commit()
}

// MoveInPack moves the named puzzles, in the order named, and returns them as they then stand.
func MoveInPack(ctx context.Context, target Target, named []string, to Destination) (moved []pack.Item, _ error) {
	pack, err := target.open(ctx, false)
	if err != nil {
		return nil, err
	}
	defer pack.Close()
	found, err := pack.find(named)
	if err != nil {
		return nil, err
	}
	files := filesOf(found)
	part, at, err := pack.locate(to, files)
	if err != nil {
		return nil, err
	}
	pack.Contents.Insert(part, at, files)
	if err := pack.Commit(); err != nil {
		return nil, err
	}
	first, sizes := 1, sizesOf(pack.members)
	for _, file := range slices.Concat(pack.Contents[:part].Files(), pack.Contents[part].Files[:at]) {
		first += sizes[file]
	}
	for i, m := range found {
		m.Serial, m.Pack, m.Chapter = first+i, &pack.Pack, part
		moved = append(moved, m.Item)
	}
	return moved, nil
}

// SetRequest asks for new words for a pack, or for one of its chapters or puzzles.
type SetRequest struct {
	Target
	Words Words
	// Chapter is a title or a number. With First, it may be the title of a new chapter.
	Chapter string
	// First, if set, names the puzzle that the chapter is to start with.
	First  string
	Puzzle string
}

// SetInPack answers a SetRequest.
func SetInPack(ctx context.Context, request SetRequest) error {
	pack, err := request.open(ctx, false)
	if err != nil {
		return err
	}
	defer pack.Close()
	switch {
	case request.Puzzle != "":
		err = pack.setPuzzle(request.Puzzle, request.Words)
	case request.Chapter != "":
		err = pack.setChapter(request)
	default:
		request.Words.intoPack(&pack.Pack)
	}
	if err != nil {
		return err
	}
	return pack.Commit()
}

func (o *openedPack) findOne(word string) (member, error) {
	found, err := o.find([]string{word})
	switch {
	case err != nil:
		return member{}, err
	case len(found) != 1:
		return member{}, fmt.Errorf("%q names %d puzzles: name one", word, len(found))
	}
	return found[0], found[0].Err
}

func (o *openedPack) setPuzzle(word string, words Words) error {
	m, err := o.findOne(word)
	if err != nil {
		return err
	}
	if !isYAML(m.file) {
		return fmt.Errorf("%s is not a YAML file, so it is not written again: edit it by hand", m.Input)
	}
	p := m.Puzzle
	words.into(&p.Title, new(string), &p.Translations)
	p.Author = *cmp.Or(words.Author, &p.Author)
	return o.Replace(m.file, p)
}

func (o *openedPack) setChapter(request SetRequest) error {
	find := o.existingChapter
	if request.First != "" {
		find = o.chapter
	}
	n, err := find(request.Chapter)
	if err == nil && request.First != "" {
		n, err = o.startChapter(n, request.Chapter, request.First)
	}
	if err != nil {
		return err
	}
	if request.Words.intoChapter(&o.Contents[n].Chapter); strings.TrimSpace(o.Contents[n].Chapter.Title) == "" {
		return errors.New("a chapter needs a title: to end it, use pack remove --chapter")
	}
	return nil
}

// startChapter makes chapter n, or for 0 a new one, start at a puzzle, and returns its number.
func (o *openedPack) startChapter(n int, title, first string) (int, error) {
	m, err := o.findOne(first)
	if err != nil {
		return 0, err
	}
	chapter := puzzle.Chapter{Title: title}
	if n > 0 {
		chapter = o.Contents[n].Chapter
		o.Contents.Join(n)
	}
	part, at := o.Contents.Find(m.file)
	if part > 0 && at == 0 {
		return 0, fmt.Errorf("the chapter %q starts with that puzzle already", o.Contents[part].Chapter.Title)
	}
	o.Contents.Split(part, at, chapter)
	return part + 1, nil
}
