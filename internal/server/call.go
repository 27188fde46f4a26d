package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	// grace is the time that a job has, past its limit, to give what it has settled.
	grace = time.Second
	// patience is how long a request waits for a place: enough for a job that has just
	// been cancelled to give one up.
	patience = 500 * time.Millisecond
)

// call is a request that has been given a place. Its answer is JSON, a value a line.
type call struct {
	// ctx ends when the client leaves, the time is up or the server stops.
	ctx context.Context
	lane
	r   *http.Request
	say *locale.Words

	mu       sync.Mutex
	w        http.ResponseWriter
	started  bool
	reported progress
}

// progress is how a job is going. It is sent only where the address ends in "?progress".
type progress struct {
	Done     int `json:"done"`
	Total    int `json:"total,omitempty"`
	Depth    int `json:"depth,omitempty"`
	Moves    int `json:"moves,omitempty"`
	Attempts int `json:"attempts,omitempty"`
}

// lane is a kind of request, of which only so many are answered at once.
type lane struct {
	pool   job.Pool
	target pack.Target
	places chan struct{}
}

// admit returns a handler that takes a place, and runs do within the time limit.
func (l lane) admit(do func(*call) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case l.places <- struct{}{}:
			defer func() { <-l.places }()
		case <-time.After(patience):
			refuse(w, r, &refusal{http.StatusServiceUnavailable, codeBusy, locale.Error("serve.busy", "most", cap(l.places))})
			return
		}

		ctx, cancel := context.WithTimeout(r.Context(), l.pool.Timeout+grace)
		defer cancel()
		// A client that stops reading must not keep its place for ever.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(l.pool.Timeout + 5*grace))
		c := &call{ctx: ctx, lane: l, r: r, say: languageAsked(r), w: w}
		c.pool.Progress = func(p job.Progress) { c.report(progress{Done: p.Done, Depth: p.Depth, Moves: p.Moves}) }
		c.finish(do(c))
	}
}

// decoded gives do the request's body. It is read only once the call has its place, so
// waiting clients cost no memory.
func decoded[Request any](do func(*call, Request) error) func(*call) error {
	return func(c *call) error {
		// Reading to the end also makes net/http watch for a closed connection.
		body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxBody))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return &refusal{http.StatusRequestEntityTooLarge, puzzle.CodeLimit, locale.Error("serve.large-body", "limit", maxBody>>20)}
		}
		var request Request
		if err == nil {
			err = decode(body, &request)
		}
		if err != nil {
			return &refusal{http.StatusBadRequest, codeBadRequest, fmt.Errorf("the body is not the JSON object that %s takes: %s",
				c.r.URL.Path, strings.TrimPrefix(err.Error(), "json: "))}
		}
		return do(c, request)
	}
}

func decode(body []byte, request any) error {
	if err := json.Unmarshal(body, new(json.RawMessage)); err != nil {
		return err // a Decoder would pass over whatever follows the object
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return errors.New(strings.TrimSpace(field + " cannot be a JSON " + wrong.Value))
	}
	return err
}

// send writes a value as the next line of the answer.
func (c *call) send(value any) error {
	line, err := text.JSONLine(value)
	if err != nil {
		return err
	}
	return c.write("application/x-ndjson", line)
}

// answer sends a value, unless there is an error in its place.
func (c *call) answer(value any, err error) error {
	if err != nil {
		return err
	}
	return c.send(value)
}

func (c *call) write(contentType string, data []byte) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.started {
		c.started = true
		c.w.Header().Set("Content-Type", contentType)
	}
	if _, err := c.w.Write(data); err != nil {
		return err
	}
	return http.NewResponseController(c.w).Flush()
}

func (c *call) wantsProgress() bool { return c.r.URL.Query().Has("progress") }

// report tells the client how the job is going. Calls must come one at a time.
func (c *call) report(now progress) {
	if now != c.reported && c.wantsProgress() {
		c.reported = now
		_ = c.send(map[string]progress{"progress": now}) // a failed write ends c.ctx
	}
}

// finish reports why the work ended early, if it did: as the whole answer if nothing has
// been sent yet, and otherwise as its last line.
func (c *call) finish(err error) {
	switch {
	case err == nil:
		return
	case c.r.Context().Err() != nil:
		err = &refusal{http.StatusServiceUnavailable, codeStopped, locale.Error("serve.stopped")}
	case errors.Is(err, context.DeadlineExceeded):
		err = &refusal{http.StatusServiceUnavailable, codeTimeout, locale.Error("serve.timeout", "limit", c.pool.Timeout)}
	}
	if c.started {
		_ = c.send(refusalOf(err).line(c.say)) // a client that has left cannot be told
	} else {
		refuse(c.w, c.r, refusalOf(err))
	}
}

// sendAll sends a job's answers as the command line prints them with --json.
func sendAll[R any](c *call, answers iter.Seq[job.Answer[R]]) error {
	for answer := range answers {
		if err := c.send(answer.JSON()); err != nil {
			return err
		}
		if answer.TimedOut {
			return context.DeadlineExceeded
		}
	}
	return c.ctx.Err()
}

// only returns the result of a job that was given one item.
func only[R any](c *call, answers iter.Seq[job.Answer[R]]) (none R, _ error) {
	for answer := range answers {
		if answer.TimedOut {
			return none, context.DeadlineExceeded
		}
		return answer.Result, answer.Err
	}
	return none, c.ctx.Err()
}
