package server

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"io/fs"
	"iter"
	"os"
	"path"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// undoFile lies in the pack's folder, so that every tab and every later run can undo. It holds the latest undoSteps.
const (
	undoFile  = ".fivefive-undo"
	undoSteps = 100
)

// undoStep takes one edit back: it restores the files that were dropped, or else an order.
type undoStep struct {
	Dropped []string `json:"dropped,omitempty"`
	Order   []string `json:"order,omitempty"`
}

// edit changes the pack in one step, or fails the call.
func (c *call) edit(change func(*pack.Editor) error) {
	c.fail(pack.EditOrCreate(c.ctx, c.target, change))
}

// card is a puzzle of the pack, or the fault that stands in its place.
type card struct {
	job.PackEntry
	Solution []puzzle.Move `json:"solution,omitempty"`
	Fault    string        `json:"fault,omitempty"`
}

// editPack makes the edit that is asked for, if any, and answers with the pack as it then stands.
func editPack(c *call) (listing any, _ error) {
	c.edit(func(e *pack.Editor) error {
		before, cards := undoStepsOf(e), []card{}
		steps, err := c.apply(e, before)
		if err == nil && len(steps) != len(before) {
			data, _ := json.Marshal(steps[max(0, len(steps)-undoSteps):]) // lists of strings
			err = pack.WriteFile(e.Path(undoFile), data)
		}
		for _, item := range e.Items() {
			one := card{PackEntry: job.Listed(item), Solution: item.Puzzle.Solution}
			if one.File = e.FileOf(item); item.Err != nil {
				one.Fault = c.say.Tell(item.Err)
			}
			cards = append(cards, one)
		}
		listing = object{"folder": e.Folder, "title": e.Pack.Title, "author": e.Pack.Author, "puzzles": cards, "undo": steps[max(0, len(steps)-1):]}
		return err
	})
	return listing, nil
}

// undoStepsOf returns the steps that can still be taken, the oldest first. A command may have restored a file already.
func undoStepsOf(e *pack.Editor) (steps []undoStep) {
	data, _ := os.ReadFile(e.Path(undoFile))
	_ = json.Unmarshal(data, &steps) // without the file, pack restore still brings puzzles back
	kept := e.Removed()
	for i := range steps {
		steps[i].Dropped = among(steps[i].Dropped, kept)
	}
	return slices.DeleteFunc(steps, func(step undoStep) bool { return len(step.Dropped)+len(step.Order) == 0 })
}

// apply makes an edit, and returns the steps with its own. Puzzles are named by their files, which
// stay right whatever another tab does. A name that the pack does not list is passed over.
func (c *call) apply(e *pack.Editor, steps []undoStep) (_ []undoStep, err error) {
	files, move, to := e.Files(), c.word("move"), c.word("to")
	switch drop := among(field[[]string](c, "drop"), files); {
	case len(drop) > 0:
		if gone := e.Remove(drop); len(gone) > 0 {
			steps = append(steps, undoStep{Dropped: gone})
		}
	case slices.Contains(files, move) && slices.Contains(files, to) && move != to:
		place := slices.IndexFunc(e.Items(), func(item pack.Item) bool { return e.FileOf(item) == to })
		_, err = e.Put([]string{move}, pack.Destination{Number: place + 1})
	case field[bool](c, "sort"):
		if e.Reorder(easiestFirst(e)); !slices.Equal(files, e.Files()) {
			steps = append(steps, undoStep{Order: files})
		}
	case field[bool](c, "undo") && len(steps) > 0:
		last := steps[len(steps)-1]
		if e.Reorder(last.Order); len(last.Dropped) > 0 {
			_, err = e.Restore(last.Dropped)
		}
		steps = steps[:len(steps)-1]
	default:
		e.SetPack(pack.Words{Title: field[*string](c, "title"), Author: field[*string](c, "author")})
	}
	return steps, err
}

func easiestFirst(e *pack.Editor) (files []string) {
	for _, item := range slices.SortedStableFunc(slices.Values(e.Items()), func(a, b pack.Item) int {
		return cmp.Or(a.Puzzle.Difficulty-b.Puzzle.Difficulty, job.Depth(0, a.Puzzle)-job.Depth(0, b.Puzzle))
	}) {
		files = append(files, e.FileOf(item))
	}
	return files
}

// among returns the names that are known.
func among(names, known []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(known, name) })
}

// heldOrDropped returns every puzzle that the pack has had.
func (c *call) heldOrDropped() (puzzles []puzzle.Puzzle) {
	c.edit(func(e *pack.Editor) error {
		dropped := pack.Folder(c.ctx, os.DirFS(e.Path(pack.RemovedFolder)), pack.RemovedFolder)
		for _, item := range slices.AppendSeq(e.Items(), dropped) {
			if item.Err == nil {
				puzzles = append(puzzles, item.Puzzle)
			}
		}
		return nil
	})
	return puzzles
}

// addFile adds the puzzles of a file or a zip, as pack add does. A pack with no puzzle and no title takes the zip's words.
func addFile(c *call) (any, error) {
	name := path.Base(c.word("name"))
	read, err := c.unpack(name, field[[]byte](c, "content"))
	if err != nil || puzzle.IsPackFile(name) { // which is chosen along with a folder's puzzles
		return nil, err
	}
	items := slices.Collect(read)
	request := job.Intake{Target: c.target, Items: slices.Values(items), KeepChapters: true}
	if have, _ := pack.Existing(c.target.Folder); len(items) > 0 && len(have.Puzzles) == 0 && have.Title == "" {
		// In place of the command's English title there is none, so that each screen and export gives its own.
		from := cmp.Or(items[0].Pack, &have)
		request.Words = pack.Words{Title: &from.Title, Author: &from.Author, Introduction: &from.Introduction}
	}
	tally, err := job.AddToPack(c.ctx, c.pool, request)
	added, leftOut := []string{}, []string{}
	for _, offer := range tally.Offers {
		switch {
		case offer.Why == nil:
			added = append(added, offer.Proved.ID)
		case offer.Reason == "": // an item's own error names it
			leftOut = append(leftOut, c.say.Tell(offer.Why))
		default:
			leftOut = append(leftOut, c.say.Tell(offer.Item.Blame(offer.Why)))
		}
	}
	return object{"added": added, "left_out": leftOut}, err
}

// unpack reads a file in memory, so neither its name nor any in a zip is ever a path on disk.
func (c *call) unpack(name string, content []byte) (iter.Seq[pack.Item], error) {
	if !bytes.HasPrefix(content, []byte("PK")) {
		return pack.Read(c.ctx, name, bytes.NewReader(content), pack.Options{}), nil
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, locale.Error("serve.bad-zip", "name", name)
	}
	var size uint64
	for _, member := range archive.File {
		if size += min(member.UncompressedSize64, maxUnzipped+1); size > maxUnzipped {
			return nil, pastLimit("serve.large-zip", "name", name, "limit", maxUnzipped>>20)
		}
	}
	// A folder that was zipped by hand lies one level down, on macOS beside one of the system's.
	entries, _ := fs.ReadDir(archive, ".") // reading the folder reports a fault
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == "__MACOSX" })
	if len(entries) == 1 && entries[0].IsDir() {
		inner, err := fs.Sub(archive, entries[0].Name())
		return pack.Folder(c.ctx, inner, name), err
	}
	return pack.Folder(c.ctx, archive, name), nil
}
