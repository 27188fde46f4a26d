package cli

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const maxJobs = 1024

// solveFlags are the flags of every command that solves positions.
type solveFlags struct {
	engine  solver.EngineName
	jobs    int
	timeout time.Duration
	dumpDir string
}

// flags returns --engine, --jobs and --timeout.
func (f *solveFlags) flags() []cli.Flag {
	return []cli.Flag{f.engineFlag(), f.jobsFlag(), f.timeoutFlag()}
}

func (f *solveFlags) engineFlag() cli.Flag {
	choices := []string{"auto", string(solver.SAT), string(solver.Search)}
	flag := parsedFlag("engine", "take verdicts from this `ENGINE`: auto, sat or search", &f.engine, func(word string) (solver.EngineName, error) {
		name, err := parseChoice(word, choices...)
		return solver.EngineName(strings.TrimPrefix(name, "auto")), err
	}, choices...)
	flag.DefaultText = "auto"
	return flag
}

func (f *solveFlags) jobsFlag() cli.Flag {
	f.jobs = runtime.GOMAXPROCS(0)
	flag := numberFlag("jobs", "use `J` cores", &f.jobs, 1, maxJobs)
	flag.DefaultText = "all"
	return flag
}

func (f *solveFlags) timeoutFlag() cli.Flag {
	return durationFlag("timeout", "give up on a position after this `TIME`, such as 30s", &f.timeout)
}

func (f *solveFlags) dumpFlag() cli.Flag {
	return pathFlag("dump-cnf", "prove by SAT, and write the certificate into the empty folder `DIR`", &f.dumpDir)
}

// dump returns the folder that --dump-cnf names, if it was given.
func (f *solveFlags) dump() (job.Dump, error) {
	switch {
	case f.dumpDir == "":
		return job.Dump{}, nil
	case f.engine == solver.Search:
		return job.Dump{}, usagef("--dump-cnf needs the SAT engine: --engine search has no formulas")
	}
	dump, err := job.NewDump(f.dumpDir)
	if err != nil {
		err = fmt.Errorf("--dump-cnf: %w", err)
	}
	return dump, err
}

// pool returns the pool that the flags ask for, which shows its progress on a terminal.
func (f *solveFlags) pool(r *run) job.Pool {
	pool := job.Pool{Engine: f.engine, Jobs: f.jobs, Timeout: f.timeout}
	if r.out.showsProgress {
		pool.Progress = func(now job.Progress) { r.out.Progress(r.progressText(now)) }
	}
	return pool
}

func (r *run) progressText(now job.Progress) string {
	if now.Depth == 0 {
		return ""
	}
	doing := r.say.Say("answer.progress.depth", "n", now.Depth)
	if len(now.Item.Game.Moves) > 0 {
		doing = r.say.Say("review.judging", "number", now.Moves+1)
	}
	words := r.say.Say("answer.of", "name", doing, "text", labelIn(r.say, now.Item))
	if now.Done > 0 {
		words = r.say.Say("answer.progress.done", "n", now.Done, "text", words)
	}
	return words
}
