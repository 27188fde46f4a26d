package job

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// GenerateRequest asks for a pack in a folder, or for the rest of the one that is there.
type GenerateRequest struct {
	// Options are settled.
	generate.Options
	Folder string
	// Title is by default the folder's, or else made from the options.
	Title string
	// AnySeed takes the folder's seed, or else picks one.
	AnySeed bool
	// Excluded names the inputs that Exclude was read from, and Store holds the Games.
	Excluded []string
	Store    *record.Store

	// Held is given each puzzle of the pack, first those that the folder has already.
	// One that was only read back has no Engine.
	Held     func(path string, p generate.Graded)
	Notice   func(error)
	Progress func(generate.Progress)
}

// Generate answers a GenerateRequest. A run that gives up ends with [generate.ErrShort],
// and one that is stopped with the context's error.
func Generate(ctx context.Context, request GenerateRequest) error {
	header := request.header()
	folder, err := pack.Open(request.Folder, header)
	if err != nil {
		return err
	}
	if request.AnySeed && header.Seed != nil {
		request.Notice(locale.Error("generate.run.seed", "seed", request.Seed))
	}
	if folder.Finished() {
		request.Notice(locale.Error("generate.run.complete", "folder", request.Folder))
		return errors.Join(request.list(folder), folder.Close(true))
	}
	err = request.fill(ctx, folder)
	if errors.Is(err, generate.ErrShort) { // with no puzzle, the folder is left free for another request
		return cmp.Or(folder.Abandon(), err)
	}
	return cmp.Or(folder.Close(err == nil), err)
}

// header settles the seed, and returns what pack.yaml says of the run. Files are recorded
// by their content, and no path enters the pack.
func (request *GenerateRequest) header() puzzle.Pack {
	old, _ := pack.Existing(request.Folder)
	options := request.Record()
	header := puzzle.Pack{Title: cmp.Or(strings.TrimSpace(request.Title), old.Title, request.Options.Title()), Generator: Release, Options: options}
	var names []string
	for _, path := range request.Excluded {
		names = append(names, filepath.Base(path))
	}
	if names != nil {
		options["exclude"], options["excluded"] = strings.Join(names, ","), Fingerprint(len(request.Exclude), "puzzle", DigestOf(request.Exclude))
	}
	if request.Store != nil { // games are searched without chance
		options["from"] = Fingerprint(request.Store.Count(), "game", request.Store.Digest())
		return header
	}
	if header.Seed = &request.Seed; request.AnySeed {
		request.Seed = *cmp.Or(old.Seed, new(rand.Uint64N(math.MaxInt32)))
	}
	return header
}

// list gives the puzzles of a complete pack.
func (request GenerateRequest) list(folder *pack.Writer) error {
	for _, path := range folder.Files() {
		p, err := pack.ReadOwn(path)
		if err != nil {
			return err
		}
		request.Held(path, generate.Graded{Puzzle: p})
	}
	return nil
}

// fill gives the puzzles that the folder holds already, and finds the rest.
func (request GenerateRequest) fill(ctx context.Context, folder *pack.Writer) (err error) {
	run := generate.Run{Options: request.Options}
	kept, err := folder.Resume(&run.From)
	if err != nil {
		return err
	}
	for _, p := range kept {
		run.Kept = append(run.Kept, generate.Graded{Puzzle: p})
		request.Held(folder.Path(p), generate.Graded{Puzzle: p})
	}
	if run.From.Units > 0 {
		request.Notice(locale.Error("generate.run.resuming", "n", len(run.Kept)))
	}
	run.Accept = func(p generate.Graded, at generate.Checkpoint) (err error) {
		if err = folder.Add(p, at); err == nil {
			request.Held(folder.Path(p.Puzzle), p)
		}
		return err
	}
	run.Progress = func(now generate.Progress) error {
		for _, note := range now.Notes {
			request.Notice(note)
		}
		request.Progress(now)
		return folder.Note(now.Checkpoint)
	}
	return run.Do(ctx)
}
