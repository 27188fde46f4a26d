package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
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

// lane is a kind of request, of which only so many are answered at once.
type lane struct {
	pool   job.Pool
	target pack.Target
	places chan struct{}
}

// call is a request that has been given a place. Its answer is JSON, a value a line.
type call struct {
	lane
	// ctx ends when the call fails, the client leaves, the time is up or the server stops.
	ctx    context.Context
	cancel context.CancelFunc
	r      *http.Request
	fields map[string]json.RawMessage
	say    *locale.Words

	mu       sync.Mutex
	w        http.ResponseWriter
	fault    error
	started  bool
	reported progress
}

// route does the work of a call. It returns the last line of the answer, if that is yet to be sent, or a [file].
type route func(*call) (any, error)

// admit returns a handler that takes a place, and runs a route within the time limit.
// A documented route lists its fields, with spaces between them.
func (l lane) admit(do route, fields ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case l.places <- struct{}{}:
			defer func() { <-l.places }()
		case <-time.After(patience):
			w.Header().Set("Retry-After", "1")
			refuse(w, r, refusal("busy", "most", cap(l.places)))
			return
		}

		c := &call{lane: l, r: r, say: languageOf(r), w: w}
		c.ctx, c.cancel = context.WithTimeout(r.Context(), l.pool.Timeout+grace)
		defer c.cancel()
		// A client that stops reading must not keep its place for ever.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(l.pool.Timeout + 5*grace))
		c.pool.Progress = func(p job.Progress) { c.report(progress{Done: p.Done, Depth: p.Depth, Moves: p.Moves}) }
		c.readBody(strings.Fields(strings.Join(fields, " "))) // only now, so that waiting clients cost no memory
		c.finish(do(c))
	}
}

// fail ends the call with an error, unless that is nil. The first one is the answer: no work
// starts after it and nothing else is sent, so a route can read its fields without testing each.
func (c *call) fail(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fault = cmp.Or(c.fault, err); err != nil {
		c.cancel()
	}
}

// send writes a value as the next line of the answer. If the client has left, c.ctx ends.
func (c *call) send(value any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fault == nil {
		c.write(value)
	}
}

func (c *call) write(value any) {
	line, _ := text.JSONLine(value) // every answer is plain data
	c.started = true
	file{"application/x-ndjson", line}.ServeHTTP(c.w, c.r)
	_ = http.NewResponseController(c.w).Flush()
}

// finish sends a route's result. An error is the whole answer if nothing has been sent yet, and otherwise its last line.
func (c *call) finish(result any, err error) {
	switch err = cmp.Or(c.fault, err); {
	case err != nil && c.r.Context().Err() != nil:
		err = refusal("stopped")
	case errors.Is(err, context.DeadlineExceeded):
		err = refusal("timeout", "limit", c.pool.Timeout)
	}
	switch whole, isFile := result.(file); {
	case err != nil && c.started:
		c.write(errorLine(c.say, err))
	case err != nil:
		refuse(c.w, c.r, err)
	case isFile:
		whole.ServeHTTP(c.w, c.r)
	case result != nil:
		c.write(result)
	}
}

// progress is how a job is going. It is sent only where the address ends in "?progress".
type progress struct {
	Done     int `json:"done"`
	Total    int `json:"total,omitempty"`
	Depth    int `json:"depth,omitempty"`
	Moves    int `json:"moves,omitempty"`
	Attempts int `json:"attempts,omitempty"`
}

func (c *call) wantsProgress() bool { return c.r.URL.Query().Has("progress") }

// report tells the client how the job is going. Calls must come one at a time.
func (c *call) report(now progress) {
	if now != c.reported && c.wantsProgress() {
		c.reported = now
		c.send(object{"progress": now})
	}
}

// object is an answer that no job declares. For the browser code, web/types.d.ts does.
type object = map[string]any

// file is bytes with their content type.
type file struct {
	contentType string
	data        []byte
}

func (f file) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", f.contentType)
	_, _ = w.Write(f.data) // a client that has left cannot be told
}

// statuses holds the fixed word of each error about a request, with its status. An error with any other is about the input.
var statuses = map[string]int{
	"bad-request": http.StatusBadRequest, puzzle.CodeLimit: http.StatusBadRequest, pack.CodeNotFound: http.StatusNotFound,
	"foreign-host": http.StatusForbidden, "cross-origin": http.StatusForbidden, "no-key": http.StatusForbidden,
	"busy": http.StatusServiceUnavailable, "timeout": http.StatusServiceUnavailable, "stopped": http.StatusServiceUnavailable,
}

var (
	errNoPage    = pack.WithCode(pack.CodeNotFound, locale.Error("serve.no-page"))
	errLargeBody = pastLimit("serve.large-body", "limit", maxBody>>20)
)

// refusal returns the error whose message is named after its code.
func refusal(code string, parts ...any) error {
	return pack.WithCode(code, locale.Error("serve."+code, parts...))
}

func badRequest(err error) error { return pack.WithCode("bad-request", err) }

func pastLimit(message string, parts ...any) error {
	return pack.WithCode(puzzle.CodeLimit, locale.Error(message, parts...))
}

func errorLine(say *locale.Words, err error) object {
	return object{"error": say.Tell(err), "code": pack.Code(err)}
}

// refuse answers with an error and nothing else: a page for a person, and JSON for a script.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	say, status := languageOf(r), cmp.Or(statuses[pack.Code(err)], http.StatusUnprocessableEntity)
	if errors.Is(err, errLargeBody) {
		status = http.StatusRequestEntityTooLarge
	}
	line, _ := text.JSONLine(errorLine(say, err)) // two strings always marshal
	answer := file{"application/json", line}
	if r.Method == http.MethodGet && (strings.Contains(r.Header.Get("Accept"), "text/html") || errors.Is(err, errNoPage)) {
		answer = indexPage(object{"Words": say, "Trouble": say.Tell(err)})
	}
	w.Header().Set("Content-Type", answer.contentType)
	w.WriteHeader(status)
	answer.ServeHTTP(w, r)
}
