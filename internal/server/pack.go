package server

import (
	"cmp"
	"encoding/json"
	"os"
	"path"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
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

// edit is a change to the pack, or none. It names puzzles by their files, which stay right
// whatever another tab does. A name that the pack does not list is passed over.
type edit struct {
	Drop          []string
	Move, To      string
	Sort, Undo    bool
	Title, Author *string
}

// card is a puzzle of the pack, or the fault that stands in its place.
type card struct {
	job.PackEntry
	Solution []puzzle.Move `json:"solution,omitempty"`
	Fault    string        `json:"fault,omitempty"`
}

// editPack makes an edit, and answers with the pack as it then stands.
func editPack(c *call, change edit) error {
	cards, listing := []card{}, map[string]any{"folder": c.target.Folder}
	err := pack.EditOrCreate(c.ctx, c.target, func(e *pack.Editor) error {
		before := undoStepsOf(e)
		steps, err := change.apply(e, before)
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
		listing["title"], listing["author"], listing["puzzles"] = e.Pack.Title, e.Pack.Author, cards
		if len(steps) > 0 {
			listing["undo"] = map[bool]string{true: "drop", false: "sort"}[steps[len(steps)-1].Order == nil]
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.send(listing)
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

func (change edit) apply(e *pack.Editor, steps []undoStep) (_ []undoStep, err error) {
	files := e.Files()
	switch drop := among(change.Drop, files); {
	case len(drop) > 0:
		if gone := e.Remove(drop); len(gone) > 0 {
			steps = append(steps, undoStep{Dropped: gone})
		}
	case slices.Contains(files, change.Move) && slices.Contains(files, change.To) && change.Move != change.To:
		place := slices.IndexFunc(e.Items(), func(item pack.Item) bool { return e.FileOf(item) == change.To })
		_, err = e.Put([]string{change.Move}, pack.Destination{Number: place + 1})
	case change.Sort:
		if e.Reorder(easiestFirst(e)); !slices.Equal(files, e.Files()) {
			steps = append(steps, undoStep{Order: files})
		}
	case change.Undo && len(steps) > 0:
		last := steps[len(steps)-1]
		if e.Reorder(last.Order); len(last.Dropped) > 0 {
			_, err = e.Restore(last.Dropped)
		}
		steps = steps[:len(steps)-1]
	case change.Title != nil || change.Author != nil:
		e.SetPack(pack.Words{Title: change.Title, Author: change.Author})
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
func (c *call) heldOrDropped() (puzzles []puzzle.Puzzle, _ error) {
	err := pack.EditOrCreate(c.ctx, c.target, func(e *pack.Editor) error {
		items := e.Items()
		for _, name := range e.Removed() {
			items = slices.AppendSeq(items, pack.FileItems(c.ctx, e.Path(path.Join(pack.RemovedFolder, name)), nil))
		}
		for _, item := range items {
			if item.Err == nil {
				puzzles = append(puzzles, item.Puzzle)
			}
		}
		return nil
	})
	return puzzles, err
}
