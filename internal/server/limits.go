package server

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// The limits, which docs/serve.md states.
const (
	maxBody  = 1 << 20
	maxN     = 8
	maxItems = 200  // the positions or games of a request, and the puzzles to generate
	maxMoves = 1000 // of a game
	// maxVersions limits what polish proposes for one position.
	maxVersions = 100

	// DefaultTimeout is how long a job may take.
	DefaultTimeout = 10 * time.Minute

	jobsAtOnce = 4
	// lookupsAtOnce counts the light requests, which need no solver. They have places of their
	// own, so that a table can be edited while every job is taken.
	lookupsAtOnce = 16
	// patience is how long a request waits for a place: enough for a job that has just
	// been cancelled to give one up.
	patience = 500 * time.Millisecond
)

// The fixed words for errors, beside those of the command line.
const (
	codeBadRequest  = "bad-request"
	codeForeignHost = "foreign-host"
	codeCrossOrigin = "cross-origin"
	codeBusy        = "busy"
	codeTimeout     = "timeout"
	codeStopped     = "stopped"
	codeShort       = "short"
)

// refusal is why a request got no answer, or not all of it.
type refusal struct {
	status  int
	Message string `json:"error"`
	Code    string `json:"code"`
}

func (r *refusal) Error() string { return r.Message }

func refusef(status int, code, format string, args ...any) *refusal {
	return &refusal{status, fmt.Sprintf(format, args...), code}
}

// refusalOf describes any error. One that is not the server's own is about the input.
func refusalOf(err error) *refusal {
	if own, ok := errors.AsType[*refusal](err); ok {
		return own
	}
	return &refusal{http.StatusUnprocessableEntity, err.Error(), pack.Code(err)}
}

// refuse answers with an error and nothing else.
func refuse(w http.ResponseWriter, why *refusal) {
	line, _ := text.JSONLine(why) // two strings always marshal
	w.Header().Set("Content-Type", "application/json")
	if why.Code == codeBusy {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(why.status)
	_, _ = w.Write(line) // a client that has left cannot be told
}
