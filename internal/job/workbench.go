package job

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

// StudyRequest asks for all that can be said of an item's position. The pool's
// engine proves the verdict, and search does the rest.
type StudyRequest struct {
	Item pack.Item
	Max  int
	Say  *locale.Words
	// Found is given each finding as soon as it is proved, the quickest first.
	Found func(Finding)
}

// Finding has one of its fields set.
type Finding struct {
	// Check lists every dual, whatever the level. Save is given where only one move is open.
	Check    *CheckResult  `json:"check,omitempty"`
	Save     *CheckResult  `json:"save,omitempty"`
	Lesson   *GradedLesson `json:"lesson,omitempty"`
	Analysis *Outlook      `json:"analysis,omitempty"`
	// OtherAnalysis is Analysis under the other reading of the lone tile, if counted effort settles it.
	OtherAnalysis *solver.Analysis `json:"other_analysis,omitempty"`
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

// OutlookOf returns the whole of an analysis.
func OutlookOf(a AnalyzeResult) *Outlook { return &Outlook{a, a.Threats, a.ThreatIn, a.Line} }

// Study answers a StudyRequest. One solver does it all, so each part reuses the proofs of the last.
func Study(ctx context.Context, pool Pool, request StudyRequest) iter.Seq[Answer[struct{}]] {
	return Each(ctx, pool, slices.Values([]pack.Item{request.Item}), func(ctx context.Context, w *Worker, item pack.Item) (struct{}, error) {
		return struct{}{}, request.study(ctx, w, item)
	})
}

func (request StudyRequest) study(ctx context.Context, w *Worker, item pack.Item) error {
	check, err := CheckRequest{CheckOptions: solver.CheckOptions{Max: request.Max, Unique: puzzle.LevelStrict}}.check(ctx, w, item)
	if err != nil {
		return err
	}
	request.Found(Finding{Check: &check})
	wins := check.WinIn > 0
	if wins {
		if err := request.teach(ctx, w.Solver().Searching(), false); err != nil {
			return err
		}
	}
	analysis, err := AnalyzeRequest{Max: request.Max, Describe: !wins}.analyze(ctx, w, item)
	if err != nil {
		return err
	}
	request.Found(Finding{Analysis: OutlookOf(analysis)})
	open := slices.DeleteFunc(slices.Clone(analysis.Moves), func(m solver.MoveValue) bool { return m.Outcome != solver.OutcomeOpen })
	if wins {
		return nil
	}
	if len(open) != 1 {
		request.compareReadings(ctx)
		return ctx.Err()
	}
	save, err := CheckRequest{CheckOptions: solver.CheckOptions{Max: request.Max, Save: true}}.check(ctx, w, item)
	if err != nil {
		return err
	}
	request.Found(Finding{Save: &save})
	return request.teach(ctx, w.Solver().Searching(), true)
}

// compareReadings serves where the verdict on show is who loses or which moves hold, of which Check says nothing.
func (request StudyRequest) compareReadings(ctx context.Context) {
	const effort = 200_000 // about a second
	p := request.Item.Puzzle.Position
	other := p.WithLoneTile(puzzle.LoneTileNextTurn - p.Rules().LoneTile)
	if analysis, err := solver.New(solver.Options{Engine: solver.Search, Effort: effort}).Analyze(ctx, other, Depth(request.Max, puzzle.Puzzle{})); err == nil {
		request.Found(Finding{OtherAnalysis: &analysis})
	}
}

// teach gives the lesson of a win, cooked or not, or of a save if it holds.
func (request StudyRequest) teach(ctx context.Context, s *solver.Solver, save bool) error {
	options := generate.CertifyOptions{Check: solver.CheckOptions{Max: request.Max, Unique: puzzle.LevelNone, Save: save}, Use: generate.ToShow}
	proved, report, err := generate.Prove(ctx, s, request.Item.Puzzle, options)
	if err != nil || !report.Sound() {
		return err
	}
	lesson, err := explain.Teach(ctx, s, proved.Puzzle, request.Say)
	if err == nil {
		request.Found(Finding{Lesson: &GradedLesson{lesson, proved.Difficulty, proved.Themes}})
	}
	return err
}

// Proof is a puzzle that is filled in, if its report is sound.
type Proof struct {
	Puzzle puzzle.Puzzle
	solver.Report
}

// Prove fills in an item as a win with one key, or else as a save.
func Prove(ctx context.Context, pool Pool, item pack.Item, maxN int, use generate.Use) iter.Seq[Answer[Proof]] {
	return Each(ctx, pool, slices.Values([]pack.Item{item}), func(ctx context.Context, w *Worker, item pack.Item) (Proof, error) {
		options := generate.CertifyOptions{Check: solver.CheckOptions{Max: maxN, Unique: puzzle.LevelKey}, Use: use}
		proved, report, err := generate.Prove(ctx, w.Solver(), item.Puzzle, options)
		if err == nil && report.Verdict == solver.NoWin {
			options.Check.Save = true
			proved, report, err = generate.Prove(ctx, w.Solver(), item.Puzzle, options)
		}
		return Proof{proved.Puzzle, report}, err
	})
}

// PageAnswers works out, for each item, what the web page needs to let a person solve it.
func PageAnswers(ctx context.Context, pool Pool, items iter.Seq[pack.Item], say *locale.Words) iter.Seq[Answer[html.Answers]] {
	return Each(ctx, pool, items, func(ctx context.Context, w *Worker, item pack.Item) (none html.Answers, _ error) {
		proved, err := Playable(ctx, w.Solver().Searching(), item.Puzzle.Framed(), 0)
		if err != nil {
			return none, err
		}
		return html.Answer(ctx, w.Solver().Searching(), proved, say)
	})
}

// WhyLeftOut returns the error for an item that a book lacks.
func WhyLeftOut(a Answer[[]solver.Flaw]) error {
	switch {
	case a.Err != nil:
		return a.Err
	case a.TimedOut:
		return context.DeadlineExceeded
	}
	return pack.WithCode(string(a.Result[0].Kind), fmt.Errorf("%s: %w", a.Item.Name(), a.Result[0].Reason))
}
