package server

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io/fs"
	"iter"
	"path"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// addFile adds the puzzles of a file or a zip, as pack add does. A pack with no puzzle and no title takes the zip's words.
func addFile(c *call) (any, error) {
	name := path.Base(c.word("name"))
	read, err := c.unpack(name, field[[]byte](c, "content"))
	if err != nil || puzzle.IsPackFile(name) { // which is chosen along with a folder's puzzles
		return nil, err
	}
	items := slices.Collect(read)
	request := job.AddRequest{KeepChapters: true, Intake: job.Intake{Target: c.target, Items: slices.Values(items)}}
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
