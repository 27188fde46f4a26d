// Package batch answers a stream of questions on several cores, in order and in
// bounded memory.
package batch

import (
	"context"
	"iter"
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/base/spare"
)

// lookAhead is how many questions may be read beyond the oldest unanswered one.
// It bounds memory, and is long so that one slow question leaves no core idle.
const lookAhead = 4096

// Batch says how to answer questions of type Q.
type Batch[Q, A any] struct {
	// Jobs is the number of cores to keep busy.
	Jobs int
	// Work answers one question with the given number of cores: one, unless fewer
	// questions are waiting than cores are free. Its ctx offers those that come free
	// later, through package spare. Calls run side by side, and must return soon
	// after ctx ends.
	Work func(ctx context.Context, question Q, cores int) A
	// Emit is given the answers one at a time, in order.
	Emit func(question Q, answer A)
	// Idle, if set, is called when every question read so far has been answered.
	Idle func()
}

type task[Q, A any] struct {
	question Q
	answer   A
	done     chan struct{}
}

// Run answers every question, or stops with the context's error.
// No call of Work outlives it. It does not wait for a read that is blocked.
func (b Batch[Q, A]) Run(ctx context.Context, questions iter.Seq[Q]) error {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	jobs := max(b.Jobs, 1)
	waiting := newQueue[*task[Q, A]](jobs)
	if jobs > 1 {
		ctx = spare.Offer(ctx, spare.Cores{Drained: waiting.drained, Free: waiting.free})
	}
	inOrder := make(chan *task[Q, A], lookAhead)
	go func() {
		defer close(inOrder)
		defer waiting.close()
		for question := range questions {
			t := &task[Q, A]{question: question, done: make(chan struct{})}
			if !send(ctx, inOrder, t) || !send(ctx, waiting.tasks, t) {
				return
			}
		}
	}()
	for range jobs {
		workers.Go(func() { b.work(ctx, waiting) })
	}
	return b.emit(ctx, inOrder)
}

func (b Batch[Q, A]) work(ctx context.Context, waiting *queue[*task[Q, A]]) {
	for {
		t, cores := waiting.take(ctx)
		if cores == 0 {
			return
		}
		t.answer = b.Work(ctx, t.question, cores)
		close(t.done)
		waiting.release(cores)
	}
}

func (b Batch[Q, A]) emit(ctx context.Context, inOrder <-chan *task[Q, A]) error {
	for {
		if len(inOrder) == 0 && b.Idle != nil {
			b.Idle()
		}
		t, more := receive(ctx, inOrder)
		if !more {
			return ctx.Err()
		}
		// An answer that was cut short by the context is no answer.
		if receive(ctx, t.done); ctx.Err() != nil {
			return ctx.Err()
		}
		b.Emit(t.question, t.answer)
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
