package cli

// What the commands use that do not yet go through package job.

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/base/batch"
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// solvers lends a solver to each position of a batch, and shows how the batch is
// going. Solvers are lent again, since making one costs more than an easy position.
type solvers struct {
	r     *run
	flags *solveFlags

	mu         sync.Mutex
	idle, busy []*loan // busy is oldest first
	done       int
}

// loan is a solver and what it is working on.
type loan struct {
	solver *solver.Solver
	cores  int
	item   input.Item
	depth  int
}

// stats is what one position cost.
type stats struct {
	SATCalls int64   `json:"sat_calls"`
	MS       float64 `json:"ms"`
}

// use calls do with a solver and a context that --timeout ends. Running out of time
// is no error: do is left with an unknown verdict. If audit is set, the solver is a
// new one that gives it every formula.
func (s *solvers) use(ctx context.Context, item input.Item, cores int, audit func([]byte, bool) error,
	do func(context.Context, *solver.Solver) error,
) (stats, error) {
	l := s.lend(item, cores, audit)
	defer s.takeBack(l, audit == nil)
	ctx, cancel := s.flags.limit(ctx)
	defer cancel()

	start, before := time.Now(), l.solver.Stats()
	err := do(ctx, l.solver)
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return stats{
		SATCalls: l.solver.Stats().SATCalls - before.SATCalls,
		MS:       math.Round(time.Since(start).Seconds()*1e5) / 100,
	}, err
}

func (s *solvers) lend(item input.Item, cores int, audit func([]byte, bool) error) *loan {
	s.mu.Lock()
	defer s.mu.Unlock()
	var l *loan
	if last := len(s.idle) - 1; last >= 0 {
		l = s.idle[last]
		s.idle = slices.Delete(s.idle, last, last+1)
	}
	if l == nil || l.cores != cores || audit != nil {
		l = s.newLoan(cores, audit)
	}
	l.item, l.depth = item, 1
	s.busy = append(s.busy, l)
	return l
}

func (s *solvers) newLoan(cores int, audit func([]byte, bool) error) *loan {
	l := &loan{cores: cores}
	options := s.flags.options(cores)
	options.Audit = audit
	if s.r.out.ShowsProgress() {
		options.Progress = func(depth int) {
			s.mu.Lock()
			defer s.mu.Unlock()
			l.depth = depth
			s.showProgress()
		}
	}
	l.solver = solver.New(options)
	return l
}

func (s *solvers) takeBack(l *loan, reuse bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.busy = slices.DeleteFunc(s.busy, func(other *loan) bool { return other == l })
	if reuse {
		s.idle = append(s.idle, l)
	}
	s.done++
	if s.r.out.ShowsProgress() {
		s.showProgress()
	}
}

// showProgress shows the oldest position, since the answers wait for it.
func (s *solvers) showProgress() {
	if len(s.busy) == 0 {
		s.r.out.Progress("")
		return
	}
	line := fmt.Sprintf("Looking for a win in %d: %s", s.busy[0].depth, label(s.busy[0].item))
	if s.done > 0 {
		line = fmt.Sprintf("%d done. %s", s.done, line)
	}
	s.r.out.Progress(line)
}

// answerEach works on the items with this many cores, and prints the answers in
// order as they are ready. Calls of work run side by side, and are told how many
// cores they may use; calls of emit come one at a time. An item that has an
// error, or for which work returns one, is refused, and the others go on.
func answerEach[A any](r *run, items iter.Seq[input.Item], jobs int, asJSON bool,
	work func(ctx context.Context, item input.Item, cores int) (A, error),
	emit func(item input.Item, answer A),
) error {
	ifRead := func(ctx context.Context, item input.Item, cores int) (none A, _ error) {
		if item.Err != nil {
			return none, item.Err
		}
		return work(ctx, item, cores)
	}
	return inOrder(r, items, jobs, ifRead, func(item input.Item, answer A, err error) {
		if err != nil {
			r.refuse(item, err, asJSON)
		} else {
			emit(item, answer)
		}
	})
}

// inOrder is answerEach for a command that deals with errors itself.
func inOrder[A any](r *run, items iter.Seq[input.Item], jobs int,
	work func(ctx context.Context, item input.Item, cores int) (A, error),
	emit func(item input.Item, answer A, err error),
) error {
	type outcome struct {
		answer A
		err    error
	}
	all := batch.Batch[input.Item, outcome]{
		Jobs: jobs,
		NewWorker: func(cores func() int) func(context.Context, input.Item) outcome {
			return func(ctx context.Context, item input.Item) (o outcome) {
				o.answer, o.err = work(ctx, item, cores())
				return o
			}
		},
		Idle: r.out.Flush,
	}
	for item, o := range all.Answers(r.ctx, items) {
		emit(item, o.answer, o.err)
	}
	return r.ctx.Err()
}

type subject = job.Subject

func subjectOf(item input.Item) subject { return job.SubjectOf(item) }

const flawDuplicate = job.FlawDuplicate

func (f *solveFlags) options(cores int) solver.Options {
	return job.Pool{Engine: f.engine, Jobs: cores}.Options()
}

func (f *solveFlags) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	return job.Pool{Timeout: f.timeout}.Limit(ctx)
}

func counted[N int | int64](n N, noun string) string { return text.Counted(n, noun) }

var wrapped = text.Wrap
