package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// solveRun is a run of the solve command.
type solveRun struct {
	in      inputFlags
	solving solveFlags
	asJSON  bool
	maxN    int
	dump    cnfDump

	solvers solvers
}

func solveCommand() *cli.Command {
	var s solveRun
	return &cli.Command{
		Name:      "solve",
		Usage:     "find the shortest forced win, its keys and its main line",
		ArgsUsage: "INPUT…",
		Description: describe(`N counts the moves of the player to move. "No forced win" is an answer too, and
exits with 0; a position that --timeout leaves undecided exits with 3.`,
			"fivefive solve simple:g://2G1B/2GBGB/3GB",
			"fivefive solve --max 4 --timeout 30s --json positions.txt"),
		Flags: slices.Concat(
			[]cli.Flag{maxFlag(&s.maxN), jsonFlag(&s.asJSON)},
			s.solving.flags(), s.in.flags(), []cli.Flag{s.dump.flag()}),
		Action: action(s.run),
	}
}

func maxFlag(to *int) cli.Flag {
	flag := numberFlag("max", "look for a win in up to `N` moves", to, 1, puzzle.MaxWinIn)
	flag.DefaultText = "the file's win_in, else 3"
	return flag
}

type solution struct {
	solver.Result
	stats stats
	dump  string // the folder of its formulas
}

func (s *solveRun) run(r *run) error {
	items, err := s.in.items(r)
	if err != nil {
		return err
	}
	if err := s.dump.prepare(s.solving.engine); err != nil {
		return err
	}
	s.solvers.r, s.solvers.flags = r, &s.solving
	page := page{out: r.out}
	return answerEach(r, items, s.solving.jobs, s.asJSON, s.solve, func(item input.Item, found solution) {
		if found.Verdict == solver.Unknown {
			r.raise(exitUndecided)
		}
		if s.asJSON {
			r.printJSON(solveLine{subjectOf(item), resultOf(found.Result), found.dump, s.solving.engine, found.stats})
			return
		}
		page.solved(item, found.Result)
		if found.dump != "" {
			r.out.Printf("Formulas: %s\n", text.Printable(found.dump))
		}
	})
}

func (s *solveRun) solve(ctx context.Context, item input.Item, cores int) (found solution, err error) {
	if _, finished := item.Puzzle.Position.Winner(); finished {
		return found, puzzle.ErrFinished
	}
	folder, audit, err := s.dump.folderFor(item)
	if err != nil {
		return found, err
	}
	found.dump = folder
	found.stats, err = s.solvers.use(ctx, item, cores, audit, func(ctx context.Context, with *solver.Solver) (err error) {
		found.Result, err = with.Solve(ctx, item.Puzzle.Position, cmp.Or(s.maxN, item.Puzzle.WinIn, solver.DefaultMax))
		return err
	})
	return found, err
}

type solveLine struct {
	subject
	resultFields
	Dump   string `json:"dump,omitempty"`
	Engine string `json:"engine"`
	Stats  stats  `json:"stats"`
}

// resultFields are the JSON fields that solve and check share.
type resultFields struct {
	Result      string   `json:"result,omitempty"`
	WinIn       int      `json:"win_in,omitempty"`
	NoWinWithin *int     `json:"no_win_within,omitempty"`
	Keys        []string `json:"keys,omitempty"`
	Line        []string `json:"line,omitempty"`
}

func resultOf(result solver.Result) resultFields {
	fields := resultFields{Result: result.Verdict.String(), WinIn: result.WinIn, Keys: text.Names(result.Keys), Line: text.Names(result.Line)}
	if result.Verdict != solver.Win {
		fields.NoWinWithin = &result.NoWinWithin
	}
	return fields
}
