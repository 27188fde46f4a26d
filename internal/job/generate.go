package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// GenerateRequest asks for a pack. Its Found is given each puzzle as it comes.
type GenerateRequest struct {
	generate.Options
	Shard generate.Shard
	// Games, if set, are searched in place of random play, for all their puzzles unless there is a Count.
	Games iter.Seq2[[]puzzle.Move, error]
	// Folder, if set, takes the puzzles. The run goes on from those that it holds, which Found is given first.
	Folder *pack.Writer
	// Progress, if set, is told at the start and after each attempt how the run is going.
	Progress func(generate.Progress)
}

// Settled returns all that chooses the puzzles, with the defaults filled in.
func (request GenerateRequest) Settled() generate.Request {
	var settled generate.Request
	request.Apply(&settled)
	settled.Shard = cmp.Or(request.Shard, settled.Shard)
	if settled.Games = request.Games; request.Games != nil {
		settled.Count = request.Count
	}
	return settled
}

// Generate answers a GenerateRequest, on the pool's engine and cores. A run that gives
// up ends with [generate.ErrShort], and one that is stopped with the context's error.
func Generate(ctx context.Context, pool Pool, request GenerateRequest) (err error) {
	run := generate.Run{Request: request.Settled(), Jobs: pool.Jobs, NewEngine: pool.Options().NewEngine, Progress: request.Progress}
	found, folder := request.Found, request.Folder
	if found == nil {
		found = func(puzzle.Puzzle) {}
	}
	if folder != nil {
		if run.Kept, err = folder.Resume(&run.From); err != nil {
			return err
		}
		run.Pass = func(at generate.Checkpoint) error { return folder.Note(at) }
	}
	for _, p := range run.Kept {
		found(p)
	}
	run.Accept = func(p generate.Graded, at generate.Checkpoint) error {
		if folder != nil {
			if err := folder.Add(p, at); err != nil {
				return err
			}
		}
		found(p.Puzzle)
		return nil
	}
	return run.Do(ctx)
}
