package batch

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/base/spare"
)

// The tests run on synctest's clock, so their times are exact and cost nothing.

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}

func TestAnswersComeInOrderOnNoMoreCoresThanJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs, count = 3, 500
		var busy atomic.Int32
		var got []int
		err := Batch[int, int]{
			Jobs: jobs,
			Work: func(_ context.Context, q, cores int) int {
				if now := busy.Add(int32(cores)); now > jobs {
					t.Errorf("%d cores are in use", now)
				}
				defer busy.Add(-int32(cores))
				time.Sleep(time.Duration(q*7%13) * time.Second)
				return -q
			},
			Emit: func(_, answer int) { got = append(got, -answer) },
		}.Run(t.Context(), upTo(count))
		if err != nil || !slices.Equal(got, slices.Collect(upTo(count))) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

func TestSpareCoresAreSharedOut(t *testing.T) {
	for _, c := range []struct {
		jobs int
		want []int
	}{
		{1, []int{1}},
		{4, []int{4}},
		{4, []int{2, 2}},
		{4, []int{2, 1, 1}},
		{2, []int{1, 1}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var got []int
			err := Batch[int, int]{
				Jobs: c.jobs,
				Work: func(_ context.Context, _, cores int) int { time.Sleep(time.Second); return cores },
				Emit: func(_, cores int) { got = append(got, cores) },
			}.Run(t.Context(), upTo(len(c.want)))
			if err != nil || !slices.Equal(got, c.want) {
				t.Errorf("%d jobs: cores %v, %v; want %v", c.jobs, got, err, c.want)
			}
		})
	}
}

func TestAnAnswerDoesNotWaitForTheNextQuestion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flushed, emitted := make(chan struct{}), false
		err := Batch[int, int]{
			Jobs: 4,
			Work: func(_ context.Context, _, cores int) int { return cores },
			Emit: func(_, cores int) {
				if emitted = true; cores != 4 {
					t.Errorf("a lone question had %d cores of 4", cores)
				}
			},
			Idle: func() {
				if emitted {
					close(flushed)
				}
			},
		}.Run(t.Context(), func(yield func(int) bool) {
			yield(0)
			<-flushed
		})
		if err != nil {
			t.Error(err)
		}
	})
}

func TestOneSlowQuestionLeavesTheOtherCoresBusyWithinBounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var answered atomic.Int32
		err := Batch[int, int]{
			Jobs: 2,
			Work: func(_ context.Context, q, _ int) int {
				if q == 0 {
					time.Sleep(time.Hour)
					if meanwhile := answered.Load(); meanwhile != lookAhead {
						t.Errorf("%d were answered meanwhile, want %d", meanwhile, lookAhead)
					}
				}
				answered.Add(1)
				return q
			},
			Emit: func(int, int) {},
		}.Run(t.Context(), upTo(3*lookAhead))
		if err != nil {
			t.Error(err)
		}
	})
}

func TestTheContextEndsWorkAndABlockedRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		blocked, returned := make(chan struct{}), false
		defer close(blocked)
		err := Batch[int, int]{
			Jobs: 2,
			Work: func(ctx context.Context, _, _ int) int {
				<-ctx.Done()
				time.Sleep(time.Millisecond)
				returned = true
				return 0
			},
			Emit: func(int, int) { t.Error("an answer that was cut short was emitted") },
		}.Run(ctx, func(yield func(int) bool) {
			yield(0)
			<-blocked
		})
		if !errors.Is(err, context.DeadlineExceeded) || !returned {
			t.Errorf("error %v, work returned: %v", err, returned)
		}
	})
}

func TestTheLastQuestionBorrowsTheCoresThatAreLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		var borrowedAt time.Duration
		err := Batch[int, bool]{
			Jobs: 2,
			Work: func(ctx context.Context, q, _ int) bool {
				if q > 0 {
					time.Sleep(time.Second)
					return false
				}
				cores, _ := spare.Offered(ctx)
				if !cores.Borrow(ctx) {
					t.Error("no core came free")
					return false
				}
				defer cores.Return()
				borrowedAt = time.Since(start)
				limited, cancel := context.WithTimeout(ctx, time.Hour)
				defer cancel()
				return cores.Borrow(limited)
			},
			Emit: func(_ int, third bool) {
				if third {
					t.Error("a third core was lent")
				}
			},
		}.Run(t.Context(), upTo(6))
		if err != nil || borrowedAt.Truncate(time.Second) != 5*time.Second {
			t.Errorf("borrowed after %v, when five other questions took a second each; %v", borrowedAt, err)
		}
	})
}
