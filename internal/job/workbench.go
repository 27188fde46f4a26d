package job

// The jobs that only the workbench asks for.

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// StudyRequest asks for all that can be said of each item's position.
type StudyRequest struct {
	Items iter.Seq[pack.Item]
	Max   int
	Say   *locale.Words
	// Found is given each finding as soon as it is proved, the quickest first.
	Found func(Finding)
}

// Finding has one of its fields set.
type Finding struct {
	// Check lists every dual, whatever the level.
	Check    *CheckResult  `json:"check,omitempty"`
	Lesson   *GradedLesson `json:"lesson,omitempty"`
	Analysis *Outlook      `json:"analysis,omitempty"`
}

// GradedLesson is what a win or a save teaches, with its grade.
type GradedLesson struct {
	explain.Lesson
	Difficulty int      `json:"difficulty"`
	Themes     []string `json:"themes"`
}

// Outlook is an analysis with the parts that its JSON leaves out.
type Outlook struct {
	AnalyzeResult
	Threats  []puzzle.Move `json:"threats,omitempty"`
	ThreatIn int           `json:"threat_in,omitempty"`
	Line     []puzzle.Move `json:"line,omitempty"`
}

// Study answers a StudyRequest. One solver does it all, so each part reuses the proofs of the last.
func Study(ctx context.Context, pool Pool, request StudyRequest) iter.Seq[Answer[struct{}]] {
	return Each(ctx, pool, request.Items, func(ctx context.Context, w *Worker, item pack.Item) (struct{}, error) {
		item.Puzzle = puzzle.Puzzle{Position: item.Puzzle.Position}
		return struct{}{}, request.study(ctx, w, item)
	})
}

func (request StudyRequest) study(ctx context.Context, w *Worker, item pack.Item) error {
	check, err := CheckRequest{CheckOptions: solver.CheckOptions{Max: request.Max, Unique: puzzle.LevelStrict}}.check(ctx, w, item)
	if err != nil {
		return err
	}
	request.Found(Finding{Check: &check})
	wins := check.Report.Verdict == solver.Win
	if wins {
		if err := request.teach(ctx, w, item.Puzzle, false); err != nil {
			return err
		}
	}
	analysis, err := AnalyzeRequest{Max: request.Max, Describe: !wins}.analyze(ctx, w, item)
	if err != nil {
		return err
	}
	request.Found(Finding{Analysis: &Outlook{analysis, analysis.Threats, analysis.ThreatIn, analysis.Line}})
	open := slices.DeleteFunc(slices.Clone(analysis.Analysis.Moves), func(m solver.MoveValue) bool { return m.Outcome != solver.OutcomeOpen })
	if wins || len(open) != 1 {
		return nil
	}
	return request.teach(ctx, w, item.Puzzle, true)
}

// teach gives the lesson of a win, cooked or not, or of a save if it holds.
func (request StudyRequest) teach(ctx context.Context, w *Worker, given puzzle.Puzzle, save bool) error {
	options := generate.CertifyOptions{Check: solver.CheckOptions{Max: request.Max, Unique: puzzle.LevelNone, Save: save}, Use: generate.ToShow}
	proved, report, err := generate.Prove(ctx, w.Solver(), given, options)
	if err != nil || !report.Sound() {
		return err
	}
	lesson, err := explain.Teach(ctx, w.Solver(), proved.Puzzle, request.Say)
	if err == nil {
		request.Found(Finding{Lesson: &GradedLesson{lesson, proved.Difficulty, proved.Themes}})
	}
	return err
}

// Proof is a puzzle that is fit to store, unless it has Flaws.
type Proof struct {
	Puzzle puzzle.Puzzle
	Flaws  []Flaw
}

// Prove fills in each item as a win with one key, or else as a save.
func Prove(ctx context.Context, pool Pool, items iter.Seq[pack.Item], maxN int) iter.Seq[Answer[Proof]] {
	return Each(ctx, pool, items, func(ctx context.Context, w *Worker, item pack.Item) (Proof, error) {
		options := generate.CertifyOptions{Check: solver.CheckOptions{Max: maxN, Unique: puzzle.LevelKey}, Use: generate.ToStore}
		proved, report, err := generate.Prove(ctx, w.Solver(), item.Puzzle, options)
		if err == nil && report.Verdict == solver.NoWin {
			options.Check.Save = true
			proved, report, err = generate.Prove(ctx, w.Solver(), item.Puzzle, options)
		}
		return Proof{proved.Puzzle, FlawsOf(report.Flaws)}, err
	})
}

// PageAnswers works out, for each item, what the web page needs to let a person solve it.
func PageAnswers(ctx context.Context, pool Pool, items iter.Seq[pack.Item], say *locale.Words) iter.Seq[Answer[html.Answers]] {
	return Each(ctx, pool, items, func(ctx context.Context, w *Worker, item pack.Item) (none html.Answers, _ error) {
		proved, err := Playable(ctx, w.Solver(), item.Puzzle.Framed(), 0)
		if err != nil {
			return none, err
		}
		return html.Answer(ctx, w.Solver(), proved, say)
	})
}

// WhyLeftOut returns the error for an item that a book lacks.
func WhyLeftOut(a Answer[[]Flaw]) error {
	switch {
	case a.Err != nil:
		return a.Err
	case a.TimedOut:
		return context.DeadlineExceeded
	}
	return pack.WithCode(string(a.Result[0].Kind), fmt.Errorf("%s: %s", a.Item.Name(), a.Result[0].Detail))
}
