package server

import (
	"errors"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// question is a text, and how many moves ahead to look.
type question struct {
	source
	Max int `json:"max"`
}

// depth tests what every question holds, and returns its max.
func (q question) depth(f *fields) int {
	if q.Text == "" {
		f.fail(codeBadRequest, errors.New(`text is missing: give what a file would hold, as in {"text": "simple:g:1B/BG"}`))
	}
	return f.upTo("max", q.Max, maxN)
}

type solveQuestion struct {
	question
	Goal string `json:"goal"`
}

func (q solveQuestion) isSave(f *fields) bool {
	return f.choice("goal", q.Goal, "win", "save") == "save"
}

func solve(c *call, q solveQuestion) error {
	var f fields
	request := job.SolveRequest{Max: q.depth(&f), Save: q.isSave(&f), Items: q.items(c, &f)}
	if f.err != nil {
		return f.err
	}
	return sendAll(c, job.Solve(c.ctx, c.pool, request))
}

type checkQuestion struct {
	solveQuestion
	Unique string `json:"unique"`
}

func check(c *call, q checkQuestion) error {
	var f fields
	options := solver.CheckOptions{Max: q.depth(&f), Unique: f.level(q.Unique), Save: q.isSave(&f)}
	request := job.CheckRequest{CheckOptions: options, Items: q.items(c, &f)}
	if f.err != nil {
		return f.err
	}
	return sendAll(c, job.Check(c.ctx, c.pool, request))
}

func analyzeMoves(c *call, q question) error {
	var f fields
	request := job.AnalyzeRequest{Max: q.depth(&f), Items: q.items(c, &f)}
	if f.err != nil {
		return f.err
	}
	return sendAll(c, job.Analyze(c.ctx, c.pool, request))
}

func review(c *call, q question) error {
	var f fields
	request := job.ReviewRequest{Max: q.depth(&f), Games: q.games(c, &f)}
	if f.err != nil {
		return f.err
	}
	return sendAll(c, job.Review(c.ctx, c.pool, request))
}

type polishQuestion struct {
	question
	Unique string `json:"unique"`
	Keep   string `json:"keep"`
	Count  int    `json:"count"`
}

func polish(c *call, q polishQuestion) error {
	var f fields
	request := job.PolishRequest{Max: q.depth(&f), Unique: f.level(q.Unique), Count: f.upTo("count", q.Count, maxVersions), Items: q.items(c, &f)}
	for _, name := range listed(q.Keep) {
		request.Keep = append(request.Keep, parsed(&f, "keep", name, puzzle.ParseCell))
	}
	if f.err != nil {
		return f.err
	}
	return sendAll(c, job.Polish(c.ctx, c.pool, request))
}
