package job

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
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
	Target pack.Target
	// Title is by default the folder's, or else made from the options.
	Title string
	// AnySeed takes the folder's seed, or else picks one.
	AnySeed bool
	// Excluded names the inputs that Exclude was read from, and Store holds the Games.
	Excluded []string
	Store    *record.Store

	// Held is given each puzzle of the pack, first those that the folder has already.
	// One that was only read back has no Engine.
	Held func(path string, p generate.Graded)
	// Tell is given what a person should know of the run.
	Tell     func(error)
	Progress func(generate.Step)
}

// Generate answers a GenerateRequest. A run that gives up ends with [generate.ErrShort],
// and one that is stopped with the context's error.
func Generate(ctx context.Context, request GenerateRequest) error {
	header := request.header()
	folder, err := pack.Start(ctx, request.Target, header)
	if err != nil {
		return err
	}
	if request.AnySeed && header.Seed != nil {
		request.Tell(locale.Error("generate.run.seed", "seed", request.Seed))
	}
	if !folder.Pack.Unfinished {
		return cmp.Or(request.repeat(ctx, folder), folder.Close(true))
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
	old, _ := pack.Existing(request.Target.Folder)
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

// ErrMissing is wrapped by the error for files of a complete pack that cannot be made again.
var ErrMissing = locale.Error("generate.run.missing")

// repeat writes again the files that a complete pack has lost, and gives all its puzzles.
// Only the release that made a puzzle comes to it again.
func (request GenerateRequest) repeat(ctx context.Context, folder *pack.Run) error {
	whole := errors.New("no file is missing")
	if folder.Finished() {
		request.Tell(locale.Error("generate.run.complete", "folder", request.Target.Folder))
	} else if folder.Pack.Generator == Release {
		err := generate.Run{Options: request.Options}.Do(ctx, func(now generate.Step) (err error) {
			if p := now.Find; p != nil && slices.Contains(folder.Missing, folder.PathOf(p.Puzzle)) {
				if err = folder.Add(*p, nil); err == nil {
					request.Tell(locale.Error("generate.run.again", "file", folder.PathOf(p.Puzzle)))
				}
			}
			if err == nil && folder.Finished() {
				return whole
			}
			return err
		})
		if err != nil && !errors.Is(err, whole) && !errors.Is(err, generate.ErrShort) {
			return err
		}
	}
	for _, item := range folder.Items() {
		if item.Err == nil {
			request.Held(item.Input, generate.Graded{Puzzle: item.Puzzle})
		} else if !slices.Contains(folder.Missing, item.Input) {
			return item.Err
		}
	}
	if !folder.Finished() {
		return locale.Error("generate.plan.value", "key", strings.Join(folder.Missing, ", "), "fault", ErrMissing)
	}
	return nil
}

// fill gives the puzzles that the folder holds already, and finds the rest.
func (request GenerateRequest) fill(ctx context.Context, folder *pack.Run) (err error) {
	run := generate.Run{Options: request.Options}
	if run.Kept, err = folder.Resume(&run.From); err != nil {
		return err
	}
	held := func(p generate.Graded) {
		if folder.Holds(p.Puzzle) { // what the user has removed still counts for the run
			request.Held(folder.PathOf(p.Puzzle), p)
		}
	}
	for _, p := range run.Kept {
		held(p)
	}
	if run.From.Units > 0 {
		request.Tell(locale.Error("generate.run.resuming", "n", len(run.Kept)))
	}
	return run.Do(ctx, func(now generate.Step) error {
		if now.Find != nil {
			if err := folder.Add(*now.Find, now.Checkpoint); err != nil {
				return err
			}
			held(*now.Find)
		}
		for _, note := range now.Notes {
			request.Tell(note)
		}
		request.Progress(now)
		return folder.Note(now.Checkpoint)
	})
}
