package job

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// ExplainResult has at most one of an analysis, a danger and a judgement.
type ExplainResult struct {
	Subject
	Solution        // whose line is hidden by that of the analysis
	Unique   string `json:"unique,omitempty"`
	*explain.Analysis
	Danger    *explain.Danger    `json:"danger,omitempty"`
	Judgement *explain.Judgement `json:"judgement,omitempty"`
	// TimedOut is set if the time ran out before the result or its explanation was found.
	TimedOut bool `json:"timed_out,omitempty"`
}

// Report returns the result for a terminal, which is empty if nothing was settled.
func (r ExplainResult) Report(say *locale.Words, p puzzle.Position, allTries bool) string {
	switch summary := explain.Summary(say, p, r.Result, r.SaveHorizon != nil); {
	case r.Analysis != nil:
		return r.Analysis.Text(say, allTries)
	case r.Danger != nil:
		return summary + r.Danger.Text(say)
	case r.Judgement != nil:
		return summary + r.Judgement.Text(say)
	default:
		return summary
	}
}

// Explain says why each item is a win or a save, or what threatens it if it is neither.
func Explain(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[ExplainResult]] {
	pool.Engine = cmp.Or(pool.Engine, solver.Search)
	return Each(ctx, pool, request.Items, request.explain)
}

func (request Request) explain(ctx context.Context, w *Worker, item pack.Item) (ExplainResult, error) {
	s, given, p := w.Solver(), item.Puzzle, item.Puzzle.Position
	save := request.Save || given.SaveIn != 0
	// Only the solution is taken from the file, and only if it is true. A win's N goes in
	// as the claim, since Check looks past its Max to the end of a longer solution.
	task, options := puzzle.Puzzle{Position: p}, solver.CheckOptions{Save: save}
	if save {
		options.Max = Depth(request.Max, given)
	} else {
		task.WinIn, task.Solution = cmp.Or(request.Max, given.WinIn), given.Solution
	}
	report, err := s.Check(ctx, task, options)
	if slices.ContainsFunc(report.Flaws, func(flaw solver.Flaw) bool { return flaw.Kind == solver.FlawWrongSolution }) {
		task.Solution = nil
	}
	result := ExplainResult{Subject: SubjectOf(item), Solution: solutionOf(report.Result, save), Unique: report.Unique.String()}
	switch {
	case err != nil:
	case request.Move != nil:
		result.Judgement, err = explain.Judge(ctx, s, p, report.Result, *request.Move, request.Effort)
	case report.Verdict != solver.NoWin:
		result.Analysis, err = explain.Analyse(ctx, s, p, report, task.Solution)
	default:
		result.Danger, err = explain.FindDanger(ctx, s, p, report.NoWinWithin)
	}
	result.TimedOut = err != nil // any other error leaves no result
	return result, err
}
