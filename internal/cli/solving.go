package cli

import (
	"context"
	"runtime"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

const maxJobs = 1024

// solveFlags are the flags of every command that solves positions.
type solveFlags struct {
	engine  string
	jobs    int
	timeout time.Duration
}

// flags returns --engine, --jobs and --timeout.
func (f *solveFlags) flags() []cli.Flag {
	return []cli.Flag{f.engineFlag(), f.jobsFlag(), f.timeoutFlag()}
}

func (f *solveFlags) engineFlag() cli.Flag {
	f.engine = "sat"
	return choiceFlag("engine", "solve with this `ENGINE`: sat, or the slow direct search", &f.engine, "sat", "search")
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

// options returns the options for a solver that has this many cores.
func (f *solveFlags) options(cores int) solver.Options {
	options := solver.Options{Jobs: cores}
	if f.engine == "search" {
		options.NewEngine = func() solver.Engine { return new(search.Engine) }
	}
	return options
}

// limit returns the context for one position, which --timeout ends.
func (f *solveFlags) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, f.timeout)
}
