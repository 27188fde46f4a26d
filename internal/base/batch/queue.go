package batch

import (
	"context"
	"sync"
	"time"
)

// grace is how long a task waits to see whether others follow it, before it takes
// the cores that they would need.
const grace = 2 * time.Millisecond

// queue holds the tasks that have been read, and shares the cores among them.
type queue[T any] struct {
	tasks   chan T
	closed  chan struct{}
	drained chan struct{} // closed once every task has been given its cores
	drain   func()
	free    chan struct{} // a token for each idle core
	turn    chan struct{} // filled by the one worker that is taking a task
}

func newQueue[T any](cores int) *queue[T] {
	q := &queue[T]{
		tasks:   make(chan T, lookAhead),
		closed:  make(chan struct{}),
		drained: make(chan struct{}),
		free:    make(chan struct{}, cores),
		turn:    make(chan struct{}, 1),
	}
	q.drain = sync.OnceFunc(func() { close(q.drained) })
	q.release(cores)
	return q
}

func (q *queue[T]) close() {
	close(q.tasks)
	close(q.closed)
}

// take returns the next task with its share of the free cores, or no cores if
// there is no more to do.
func (q *queue[T]) take(ctx context.Context) (task T, cores int) {
	q.turn <- struct{}{}
	defer func() { <-q.turn }()
	task, ok := receive(ctx, q.tasks)
	if !ok {
		q.drain()
		return task, 0
	}
	if _, ok := receive(ctx, q.free); !ok {
		return task, 0
	}
	if len(q.free) > len(q.tasks) {
		select {
		case <-q.closed:
		case <-time.After(grace):
		}
	}
	extra := len(q.free) / (1 + len(q.tasks))
	for range extra {
		<-q.free
	}
	return task, 1 + extra
}

func (q *queue[T]) release(cores int) {
	for range cores {
		q.free <- struct{}{}
	}
}
