package server

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// shown is a question about the position that a game has reached.
type shown struct {
	played
	Title string
	Max   int
	// For the computer's move.
	Level int
	Seed  uint64
	// For polishing.
	Unique string
	Keep   []puzzle.Cell
	Key    []puzzle.Move
	SaveIn int `json:"save_in"`
}

// onShow gives do the position as an item, with the game that led to it.
func onShow(do func(*call, shown, pack.Item) error) func(*call) error {
	return decoded(func(c *call, q shown) error {
		var f fields
		f.upTo("max", max(q.Max, q.SaveIn), maxN)
		game, positions, err := q.game()
		if err = cmp.Or(f.err, err); err != nil {
			return err
		}
		return do(c, q, pack.Item{Input: textName, Index: 1, Game: game, Puzzle: puzzle.Puzzle{Position: positions[len(positions)-1], Title: q.Title}})
	})
}

// study answers with a line for each finding.
func study(c *call, q shown, item pack.Item) error {
	found := func(finding job.Finding) { _ = c.send(finding) } // a failed write ends c.ctx
	_, err := only(c, job.Study(c.ctx, c.pool, job.StudyRequest{Item: item, Max: q.Max, Say: c.say, Found: found}))
	return err
}

func values(c *call, q shown, item pack.Item) error {
	result, err := only(c, job.Analyze(c.ctx, c.pool, job.AnalyzeRequest{Items: slices.Values([]pack.Item{item}), Max: q.Max, Describe: true}))
	return c.answer(job.OutlookOf(result), err)
}

// polishShown keeps the key, as polish keeps the first move of a file's solution.
func polishShown(c *call, q shown, item pack.Item) error {
	var f fields
	item.Puzzle.Solution, item.Puzzle.SaveIn = q.Key, q.SaveIn
	request := job.PolishRequest{Items: slices.Values([]pack.Item{item}), Max: q.Max, Unique: f.level(q.Unique), Keep: q.Keep}
	if f.err != nil {
		return f.err
	}
	return c.answer(only(c, job.Polish(c.ctx, c.pool, request)))
}

// puzzleFile answers with the position as a file, in which cells keep their names. Only a sound puzzle makes claims.
func puzzleFile(c *call, q shown, item pack.Item) error {
	proof, err := only(c, job.Prove(c.ctx, c.pool, item, q.Max, generate.ToShow))
	if err != nil {
		return err
	}
	if proof.Sound() {
		item.Puzzle = proof.Puzzle
	}
	file, err := item.Puzzle.MarshalUnframed()
	return c.answer(map[string]any{"id": item.Puzzle.Position.ID(), "text": string(file), "sound": proof.Sound()}, err)
}

func computerMove(c *call, q shown, item pack.Item) error {
	return c.answer(only(c, job.ComputerMove(c.ctx, c.pool, job.ComputerMoveRequest{Items: slices.Values([]pack.Item{item}), Level: q.Level, Seed: q.Seed})))
}

// reviewShown adds the closing sentences that the command prints.
func reviewShown(c *call, q shown, item pack.Item) error {
	item.Puzzle.Position = item.Game.Start
	result, err := only(c, job.Review(c.ctx, c.pool, job.ReviewRequest{Games: slices.Values([]pack.Item{item}), Max: q.Max}))
	if err != nil {
		return err
	}
	return c.send(struct {
		job.ReviewResult
		Summary []string `json:"summary"`
	}{result, result.Summary(c.say)})
}
