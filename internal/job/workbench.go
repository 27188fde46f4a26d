package job

import (
	"context"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Study is all that the workbench says of a position. The pool's engine proves the verdict, and
// search does the rest. One solver does it all, so each part reuses the proofs of the last.
type Study struct {
	Say *locale.Words
	// Found is given each finding as soon as it is proved, the quickest first. They are declared
	// as Findings in the workbench's types.d.ts.
	Found func(name string, finding any)

	max int
}

// Outlook returns an analysis with the parts that its own JSON leaves out.
func Outlook(a AnalyzeResult) any {
	return map[string]any{"result": a.Outcome, "in": a.In, "moves": a.Moves, "threats": a.Threats, "threat_in": a.ThreatIn, "line": a.Line}
}

// Do is the [Job]. It has no result but its findings.
func (study Study) Do(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[any]] {
	study.max = request.Max
	return Each(ctx, pool, request.Items, study.one)
}

func (study Study) one(ctx context.Context, w *Worker, item pack.Item) (any, error) {
	// At the strict level every dual is listed.
	check, err := Request{Max: study.max, Unique: puzzle.LevelStrict}.check(ctx, w, item)
	if err != nil {
		return nil, err
	}
	study.Found("check", check)
	wins := check.Verdict == solver.Win
	if wins {
		if err := study.teach(ctx, w.Solver().Searching(), item.Puzzle, false); err != nil {
			return nil, err
		}
	}
	analysis, err := Request{Max: study.max, Describe: !wins}.analyze(ctx, w, item)
	if err != nil {
		return nil, err
	}
	if study.Found("analysis", Outlook(analysis)); wins {
		return nil, nil
	}
	if open := slices.DeleteFunc(analysis.Moves, func(m solver.MoveValue) bool { return m.Outcome != solver.OutcomeOpen }); len(open) != 1 {
		study.compareReadings(ctx, item)
		return nil, ctx.Err()
	}
	save, err := Request{Max: study.max, Save: true}.check(ctx, w, item)
	if err != nil {
		return nil, err
	}
	study.Found("save", save)
	return nil, study.teach(ctx, w.Solver().Searching(), item.Puzzle, true)
}

// compareReadings serves where the verdict on show is who loses or which moves hold, of which Check says nothing.
func (study Study) compareReadings(ctx context.Context, item pack.Item) {
	const effort = 200_000 // about a second
	p, limited := item.Puzzle.Position, &Worker{options: solver.Options{Engine: solver.Search, Effort: effort}}
	item.Puzzle.Position = p.WithLoneTile(p.Rules().LoneTile.Other())
	if other, err := (Request{Max: study.max}).analyze(ctx, limited, item); err == nil {
		study.Found("other_analysis", Outlook(other))
	}
}

// teach gives the lesson of a win, cooked or not, or of a save if it holds.
func (study Study) teach(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, save bool) error {
	options := generate.CertifyOptions{Check: solver.CheckOptions{Max: study.max, Unique: puzzle.LevelNone, Save: save}, Use: generate.ToShow}
	proved, report, err := generate.Prove(ctx, s, given, options)
	if err != nil || !report.Sound() {
		return err
	}
	lesson, err := explain.Teach(ctx, s, proved.Puzzle, study.Say)
	if err == nil {
		study.Found("lesson", struct {
			explain.Lesson
			Difficulty int      `json:"difficulty"`
			Themes     []string `json:"themes"`
		}{lesson, proved.Difficulty, proved.Themes})
	}
	return err
}
