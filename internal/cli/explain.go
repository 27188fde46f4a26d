package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/internal/study/explain"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

type explainer struct {
	in       inputFlags
	solving  solveFlags
	maxN     int
	move     *puzzle.Move
	effort   time.Duration
	allTries bool
	asJSON   bool
}

func explainCommand() *cli.Command {
	e := &explainer{effort: 10 * time.Second}
	return &cli.Command{
		Name:      "explain",
		Usage:     "analyse a puzzle, or judge one move",
		ArgsUsage: "INPUT…",
		Description: describe(`Gives the key and its threat, the defences with their answers, and the tempting
tries with their refutations.`,
			"fivefive explain simple:g://2G1B/2GBGB/3GB",
			"fivefive explain --move c5 simple:g://2G1B/2GBGB/3GB",
		),
		Flags: slices.Concat([]cli.Flag{
			parsedFlag("move", "judge this first `MOVE` instead", &e.move, optional(puzzle.ParseMove)),
			durationFlag("effort", "with --move, look one move deeper for at most this `TIME`", &e.effort),
			maxFlag(&e.maxN),
			boolFlag("all-tries", "show every try, not only the most tempting", &e.allTries),
			jsonFlag(&e.asJSON),
		}, e.solving.flags(), e.in.flags()),
		Action: action(e.run),
	}
}

// explanation is the answer for one position, and its JSON line.
type explanation struct {
	subject
	Result      string        `json:"result"`
	WinIn       int           `json:"win_in,omitempty"`
	NoWinWithin *int          `json:"no_win_within,omitempty"`
	Unique      string        `json:"unique,omitempty"`
	Keys        []puzzle.Move `json:"keys,omitempty"`
	*explain.Analysis
	Judgement *explain.Judgement `json:"judgement,omitempty"`
	// TimedOut is set if --timeout left the result, the analysis or the judgement undecided.
	TimedOut bool `json:"timed_out,omitempty"`
}

func (e *explainer) run(r *run) error {
	items, err := e.in.items(r)
	if err != nil {
		return err
	}
	gap := ""
	return answerEach(r, items, e.solving.jobs, e.asJSON, e.work, func(item input.Item, answer explanation) {
		if answer.TimedOut {
			r.raise(exitUndecided)
		}
		if e.asJSON {
			r.printJSON(answer)
			return
		}
		table := draw.New(item.Puzzle.Position).Terminal(draw.TerminalOptions{Colour: r.out.Colour()})
		r.out.Printf("%s%s\n%s\n", gap, label(item), table)
		e.print(r, item, answer)
		gap = "\n"
	})
}

func (e *explainer) work(ctx context.Context, item input.Item, cores int) (explanation, error) {
	limited, cancel := e.solving.limit(ctx)
	defer cancel()
	s, given := solver.New(e.solving.options(cores)), item.Puzzle
	// Only the solution is taken from the file, and only if it is true. N goes in as the
	// claim, since Check looks past its Max to the end of a longer solution.
	task := puzzle.Puzzle{Position: given.Position, WinIn: cmp.Or(e.maxN, given.WinIn), Solution: given.Solution}
	report, err := s.Check(limited, task, solver.CheckOptions{})
	answer := explanation{
		subject: subjectOf(item), Result: report.Verdict.String(),
		WinIn: report.WinIn, Unique: report.Unique.String(), Keys: report.Keys,
	}
	if report.Verdict != solver.Win {
		answer.NoWinWithin = &report.NoWinWithin
	}
	switch {
	case err != nil:
	case e.move != nil:
		answer.Judgement, err = explain.Judge(limited, s, given.Position, cmp.Or(report.WinIn, report.NoWinWithin), *e.move, e.effort)
	case report.Verdict == solver.Win:
		answer.Analysis, err = explain.Analyse(limited, s, given, report)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		answer.TimedOut, err = true, nil
	}
	return answer, err
}

func (e *explainer) print(r *run, item input.Item, answer explanation) {
	attacker := draw.Name(item.Puzzle.Position.ToMove())
	switch {
	case answer.Analysis != nil:
		r.out.Printf("%s", answer.Text(e.allTries))
	case answer.WinIn > 0:
		r.out.Printf("%s wins in %d.\n", attacker, answer.WinIn)
	case *answer.NoWinWithin > 0:
		r.out.Printf("%s has no forced win within %d.\n", attacker, *answer.NoWinWithin)
	}
	if answer.Judgement != nil {
		r.out.Printf("%s", answer.Judgement.Text())
	}
	if answer.TimedOut {
		r.out.Printf("The rest is not known: the --timeout of %v ran out.\n", e.solving.timeout)
	}
}
