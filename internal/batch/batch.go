package batch

import (
	"context"
	"iter"
	"sync"
	"sync/atomic"
)

// ahead is how many questions may be read beyond the oldest unanswered one. It is long,
// so that one slow question leaves no core idle.
const ahead = 4096

// Worker answers one question after another. It must return soon after its ctx ends.
type Worker[Q, A any] = func(ctx context.Context, question Q) A

type task[Q, A any] struct {
	question Q
	answer   A
	done     chan struct{}
}

// Answers yields the answer to each question, in order, from so many workers. At any moment, cores
// says how many cores a worker may use: one, unless there are fewer questions left than workers.
//
// It ends early if the context does, so the caller must then look at ctx.Err. No worker outlives
// the loop, but a read of the questions that is under way is not waited for.
func Answers[Q, A any](ctx context.Context, jobs int, questions iter.Seq[Q], newWorker func(cores func() int) Worker[Q, A]) iter.Seq[A] {
	return func(yield func(A) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()

		jobs := max(jobs, 1)
		waiting, inOrder := make(chan *task[Q, A], ahead), make(chan *task[Q, A], ahead)
		var unanswered atomic.Int64
		go func() {
			defer close(inOrder)
			defer close(waiting)
			for question := range questions {
				t := &task[Q, A]{question: question, done: make(chan struct{})}
				if unanswered.Add(1); !send(ctx, inOrder, t) || !send(ctx, waiting, t) {
					return
				}
			}
		}()
		cores := func() int { return max(1, jobs/max(1, int(unanswered.Load()))) }
		for range jobs {
			answer := newWorker(cores)
			workers.Go(func() {
				for t, more := receive(ctx, waiting); more; t, more = receive(ctx, waiting) {
					t.answer = answer(ctx, t.question)
					unanswered.Add(-1)
					close(t.done)
				}
			})
		}
		for t, more := receive(ctx, inOrder); more; t, more = receive(ctx, inOrder) {
			// An answer that was cut short by the context is no answer.
			if receive(ctx, t.done); ctx.Err() != nil || !yield(t.answer) {
				return
			}
		}
	}
}

// send reports whether the value was sent before the context ended.
func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// receive reports false if the channel is closed or the context ends.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
		return value, ok && ctx.Err() == nil
	case <-ctx.Done():
		return value, false
	}
}
