package batch

import (
	"context"
	"iter"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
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

// testBatch is workers that all do the same work.
type testBatch struct {
	jobs int
	work func(ctx context.Context, q int, cores func() int) int
}

func (b testBatch) answers(ctx context.Context, questions iter.Seq[int]) iter.Seq[int] {
	return Answers(ctx, b.jobs, questions, func(cores func() int) Worker[int, int] {
		return func(ctx context.Context, q int) int { return b.work(ctx, q, cores) }
	})
}

func batchOf(jobs int, work func(ctx context.Context, q int, cores func() int) int) testBatch {
	return testBatch{jobs, work}
}

func TestAnswersComeInOrderFromNoMoreWorkersThanJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs, count = 3, 500
		var busy atomic.Int32
		got := slices.Collect(batchOf(jobs, func(_ context.Context, q int, _ func() int) int {
			if now := busy.Add(1); now > jobs {
				t.Errorf("%d workers are busy", now)
			}
			defer busy.Add(-1)
			time.Sleep(time.Duration(q*7%13) * time.Second)
			return q
		}).answers(t.Context(), upTo(count)))
		if !slices.Equal(got, slices.Collect(upTo(count))) {
			t.Errorf("got %v", got)
		}
	})
}

func TestTheLastQuestionsShareTheCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		got := slices.Collect(batchOf(4, func(_ context.Context, q int, cores func() int) int {
			time.Sleep(time.Duration(1+q) * time.Second)
			return cores()
		}).answers(t.Context(), upTo(6)))
		if want := []int{1, 1, 1, 1, 2, 4}; !slices.Equal(got, want) {
			t.Errorf("cores %v, want %v", got, want)
		}
	})
}

func TestAnAnswerDoesNotWaitForTheNextQuestion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		delivered := make(chan struct{})
		b := batchOf(4, func(_ context.Context, _ int, cores func() int) int { return cores() })
		for cores := range b.answers(t.Context(), func(yield func(int) bool) {
			yield(0)
			<-delivered
		}) {
			if close(delivered); cores != 4 {
				t.Errorf("a lone question had %d cores of 4", cores)
			}
		}
	})
}

func TestOneSlowQuestionLeavesTheOtherCoresBusyWithinBounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var answered atomic.Int32
		b := batchOf(2, func(_ context.Context, q int, _ func() int) int {
			if q == 0 {
				time.Sleep(time.Hour)
			}
			return int(answered.Add(1))
		})
		if got := slices.Collect(b.answers(t.Context(), upTo(2*ahead))); got[0] != ahead+1 {
			t.Errorf("%d were answered meanwhile, want %d", got[0]-1, ahead)
		}
	})
}

func TestTheContextOrABreakEndsWorkAndABlockedRead(t *testing.T) {
	for _, breaks := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			blocked, returned := make(chan struct{}), false
			defer close(blocked)
			b := batchOf(2, func(ctx context.Context, q int, _ func() int) int {
				if time.Sleep(time.Second); q == 1 {
					<-ctx.Done()
					time.Sleep(time.Second)
					returned = true
				}
				return q
			})
			for q := range b.answers(ctx, func(yield func(int) bool) {
				upTo(2)(yield)
				<-blocked
			}) {
				if q == 1 {
					t.Error("an answer that was cut short was delivered")
				}
				if breaks {
					break
				}
			}
			if !returned || breaks != (ctx.Err() == nil) {
				t.Errorf("break: %v, error %v, work returned: %v", breaks, ctx.Err(), returned)
			}
		})
	}
}
