package server

// The jobs that only the browser code calls.

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type studyQuestion struct {
	question
	Lang string `json:"lang"`
}

// study answers with a line for each finding about a position.
func study(c *call, q studyQuestion) error {
	var f fields
	request := job.StudyRequest{Max: q.depth(&f), Say: parsed(&f, "lang", cmp.Or(q.Lang, "en"), locale.For), Items: q.items(c, &f)}
	if f.err != nil {
		return f.err
	}
	request.Found = func(finding job.Finding) { _ = c.send(finding) } // a failed write ends c.ctx
	_, err := only(c, job.Study(c.ctx, c.pool, request))
	return err
}

type proveQuestion struct {
	question
	Title string `json:"title"`
}

// prove answers with a position as a puzzle for the pack, or with why it is none.
func prove(c *call, q proveQuestion) error {
	var f fields
	depth, items := q.depth(&f), q.items(c, &f)
	if f.err != nil {
		return f.err
	}
	proof, err := only(c, job.Prove(c.ctx, c.pool, items, depth))
	if err != nil {
		return err
	}
	if len(proof.Flaws) > 0 {
		return c.send(map[string]any{"flaw": proof.Flaws[0].Kind})
	}
	proof.Puzzle.Title = q.Title
	line, err := packPuzzleOf(proof.Puzzle)
	if err != nil {
		return err
	}
	return c.send(map[string]any{"puzzle": line})
}

type moveQuestion struct {
	played
	Level int    `json:"level"`
	Seed  uint64 `json:"seed"`
}

// computerMove answers with the computer's next move in a game.
func computerMove(c *call, q moveQuestion) error {
	_, positions, err := q.game()
	if err != nil {
		return err
	}
	items := slices.Values([]pack.Item{{Input: textName, Puzzle: puzzle.Puzzle{Position: positions[len(positions)-1]}}})
	return sendAll(c, job.ComputerMove(c.ctx, c.pool, job.ComputerMoveRequest{Items: items, Level: q.Level, Seed: q.Seed}))
}
