package server

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// answering returns the route that sends a job's answers as the command line prints them with --json.
func answering[R any](do job.Job[R], read func(*call) []pack.Item) route {
	return func(c *call) (any, error) {
		request := c.request()
		request.Items = slices.Values(read(c))
		for answer := range do(c.ctx, c.pool, request) {
			if c.send(answer.JSON()); answer.TimedOut {
				return nil, context.DeadlineExceeded
			}
		}
		return nil, c.ctx.Err()
	}
}

// resultOf returns a job's result for one item.
func resultOf[R any](c *call, do job.Job[R], request job.Request, item pack.Item) (none R, _ error) {
	request.Items = slices.Values([]pack.Item{item})
	for answer := range do(c.ctx, c.pool, request) {
		if answer.TimedOut {
			return none, context.DeadlineExceeded
		}
		return answer.Result, answer.Err
	}
	return none, c.ctx.Err()
}

// study answers with a line for each finding.
func study(c *call) (any, error) {
	found := func(name string, finding any) { c.send(object{name: finding}) }
	return resultOf(c, job.Study{Say: c.say, Found: found}.Do, job.Request{Max: c.depth()}, c.shown())
}

func values(c *call) (any, error) {
	result, err := resultOf(c, job.Analyze, job.Request{Max: c.depth(), Describe: true}, c.shown())
	return job.Outlook(result), err
}

// polishShown keeps the key, as polish keeps the first move of a file's solution.
func polishShown(c *call) (any, error) {
	item := c.shown()
	item.Puzzle.Solution, item.Puzzle.SaveIn = field[[]puzzle.Move](c, "key"), c.upTo("save_in", field[int](c, "save_in"), maxN)
	return resultOf(c, job.Polish, c.request(), item)
}

// puzzleFile answers with the position as a file, in which cells keep their names. It is tried as
// a win with one key, or else as a save, and makes claims only if it is sound.
func puzzleFile(c *call) (any, error) {
	p, s := c.shown().Puzzle, solver.New(c.pool.Options())
	options := generate.CertifyOptions{Check: solver.CheckOptions{Max: c.depth(), Unique: puzzle.LevelKey}, Use: generate.ToShow}
	proved, report, err := generate.Prove(c.ctx, s, p, options)
	if err == nil && report.Verdict == solver.NoWin {
		options.Check.Save = true
		proved, report, err = generate.Prove(c.ctx, s, p, options)
	}
	if c.fail(err); report.Sound() {
		p = proved.Puzzle
	}
	data, err := p.MarshalUnframed()
	return object{"id": p.Position.ID(), "text": string(data), "sound": report.Sound(), "flaws": report.Flaws, "keys": report.Keys}, err
}

func computerMove(c *call) (any, error) {
	move, err := play.ComputerMove(c.ctx, solver.New(c.pool.Options()), c.shown().Puzzle.Position, field[int](c, "level"), field[uint64](c, "seed"))
	return object{"move": move}, err
}

// reviewShown adds the closing sentences that the command prints.
func reviewShown(c *call) (any, error) {
	item := c.shown()
	item.Puzzle.Position = item.Game.Start
	result, err := resultOf(c, job.Review, job.Request{Max: c.depth()}, item)
	if err != nil {
		return nil, err
	}
	return object{"review": result, "summary": explain.ReviewSummary(c.say, result.Review)}, nil
}
