package server

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// add puts a proved puzzle at the end of the pack, unless it is there, and returns how many the pack then has.
func (c *call) add(p puzzle.Puzzle) (added bool, count int, err error) {
	err = pack.EditOrCreate(c.ctx, c.target, func(e *pack.Editor) error {
		file, err := e.Add(p)
		added, count = err == nil && file != "", len(e.Items())
		return err
	})
	return added, count, err
}

// addShown adds the position on show, or answers with why it is no puzzle.
func addShown(c *call, q shown, item pack.Item) error {
	proof, err := only(c, job.Prove(c.ctx, c.pool, item, q.Max, generate.ToStore))
	if err != nil {
		return err
	}
	if !proof.Sound() {
		return c.send(map[string]any{"flaw": proof.Flaws[0].Kind, "keys": proof.Keys})
	}
	added, count, err := c.add(proof.Puzzle)
	if err != nil {
		return err
	}
	return c.send(map[string]any{"added": added, "puzzles": count})
}

// upload is a file that a person has chosen. Its name serves only in messages.
type upload struct {
	Name    string
	Content []byte
}

// addFile adds the puzzles of a file or a zip, as pack add does. A pack with no puzzle and no title takes the zip's words.
func addFile(c *call, file upload) error {
	read, err := file.items(c)
	if err != nil {
		return err
	}
	items, added, leftOut := slices.Collect(read), []string{}, []string{}
	request := job.AddRequest{KeepChapters: true, Intake: job.Intake{Target: c.target, Items: slices.Values(items)}}
	if have, _ := pack.Existing(c.target.Folder); len(items) > 0 && items[0].Pack != nil && len(have.Puzzles) == 0 && have.Title == "" {
		from := items[0].Pack
		request.Words = pack.Words{Title: &from.Title, Author: &from.Author, Introduction: &from.Introduction}
	}
	tally, err := job.AddToPack(c.ctx, c.pool, request)
	if err != nil {
		return err
	}
	for _, o := range tally.Offers {
		if o.Why == nil {
			added = append(added, o.Proved.ID)
		} else if o.Reason == "" {
			leftOut = append(leftOut, c.say.Tell(o.Why))
		} else {
			leftOut = append(leftOut, c.say.Tell(fmt.Errorf("%s: %w", o.Item.Name(), o.Why)))
		}
	}
	return c.send(map[string]any{"added": added, "left_out": leftOut})
}

// items reads the file in memory, so no name in a zip is ever a path on disk.
func (file upload) items(c *call) (iter.Seq[pack.Item], error) {
	name := path.Base(file.Name)
	if puzzle.IsPackFile(name) { // it was chosen along with a folder's puzzles
		return slices.Values([]pack.Item{}), nil
	}
	if !bytes.HasPrefix(file.Content, []byte("PK")) {
		return pack.Read(c.ctx, name, bytes.NewReader(file.Content), puzzle.ReadOptions{}), nil
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Content), int64(len(file.Content)))
	if err != nil {
		return nil, locale.Error("serve.bad-zip", "name", name)
	}
	var size uint64
	for _, member := range archive.File {
		if size += min(member.UncompressedSize64, maxUnzipped+1); size > maxUnzipped {
			return nil, pack.WithCode(puzzle.CodeLimit, locale.Error("serve.large-zip", "name", name, "limit", maxUnzipped>>20))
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

// about puts a name before an error, if there is one.
func about(name string, err error) error {
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return err
}
