package server

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

func solve(c *call) (any, error) {
	return sendAll(c, job.Solve(c.ctx, c.pool, job.Request{Max: c.depth(), Save: c.isSave(), Items: c.items()}))
}

func check(c *call) (any, error) {
	return sendAll(c, job.Check(c.ctx, c.pool, job.Request{Max: c.depth(), Unique: c.level(), Save: c.isSave(), Items: c.items()}))
}

func analyzeMoves(c *call) (any, error) {
	return sendAll(c, job.Analyze(c.ctx, c.pool, job.Request{Max: c.depth(), Items: c.items()}))
}

func review(c *call) (any, error) {
	return sendAll(c, job.Review(c.ctx, c.pool, job.Request{Max: c.depth(), Items: slices.Values(c.readGames(c.text(), c.assumed()))}))
}

func polish(c *call) (any, error) { return sendAll(c, c.polish(c.items())) }

func (c *call) polish(items iter.Seq[pack.Item]) iter.Seq[job.Answer[job.PolishResult]] {
	request := generate.Polish{Max: c.depth(), Unique: c.level(), Count: c.upTo("count", field[int](c, "count"), maxVersions)}
	for name := range strings.FieldsSeq(strings.ReplaceAll(c.word("keep"), ",", " ")) {
		cell, err := puzzle.ParseCell(name)
		c.reject("keep", err)
		request.Keep = append(request.Keep, cell)
	}
	return job.Polish(c.ctx, c.pool, items, request)
}

// sendAll sends a job's answers as the command line prints them with --json.
func sendAll[R any](c *call, answers iter.Seq[job.Answer[R]]) (any, error) {
	for answer := range answers {
		if c.send(answer.JSON()); answer.TimedOut {
			return nil, context.DeadlineExceeded
		}
	}
	return nil, c.ctx.Err()
}

// one returns an item as a job takes it, and only returns that job's result.
func one(item pack.Item) iter.Seq[pack.Item] { return slices.Values([]pack.Item{item}) }

func only[R any](c *call, answers iter.Seq[job.Answer[R]]) (none R, _ error) {
	for answer := range answers {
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
	return only(c, job.Each(c.ctx, c.pool, one(c.shown()), job.Study{Max: c.depth(), Say: c.say, Found: found}.Do))
}

func values(c *call) (any, error) {
	result, err := only(c, job.Analyze(c.ctx, c.pool, job.Request{Items: one(c.shown()), Max: c.depth(), Describe: true}))
	return job.Outlook(result), err
}

// polishShown keeps the key, as polish keeps the first move of a file's solution.
func polishShown(c *call) (any, error) {
	item := c.shown()
	item.Puzzle.Solution, item.Puzzle.SaveIn = field[[]puzzle.Move](c, "key"), c.upTo("save_in", field[int](c, "save_in"), maxN)
	return only(c, c.polish(one(item)))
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
	result, err := only(c, job.Review(c.ctx, c.pool, job.Request{Items: one(item), Max: c.depth()}))
	if err != nil {
		return nil, err
	}
	return object{"review": result, "summary": explain.ReviewSummary(c.say, result.Review)}, nil
}
