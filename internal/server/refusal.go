package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// The fixed words for errors, beside those of the command line.
const (
	codeBadRequest  = "bad-request"
	codeForeignHost = "foreign-host"
	codeCrossOrigin = "cross-origin"
	codeNoKey       = "no-key"
	codeBusy        = "busy"
	codeTimeout     = "timeout"
	codeStopped     = "stopped"
	codeShort       = "short"
)

// refusal is why a request got no answer, or not all of it.
type refusal struct {
	status int
	code   string
	error
}

func (r *refusal) Unwrap() error { return r.error }

var errNoPage = &refusal{http.StatusNotFound, pack.CodeNotFound, locale.Error("serve.no-page")}

// refusalOf describes any error. One that is not the server's own is about the input.
func refusalOf(err error) *refusal {
	if own, ok := errors.AsType[*refusal](err); ok {
		return own
	}
	return &refusal{http.StatusUnprocessableEntity, pack.Code(err), err}
}

func (r *refusal) line(say *locale.Words) any {
	return struct {
		Error string `json:"error"`
		Code  string `json:"code"`
	}{say.Tell(r.error), r.code}
}

// refuse answers with an error and nothing else: a page for a person, and JSON for a script.
func refuse(w http.ResponseWriter, r *http.Request, why *refusal) {
	body, _ := text.JSONLine(why.line(languageAsked(r))) // two strings always marshal
	w.Header().Set("Content-Type", "application/json")
	if strings.Contains(r.Header.Get("Accept"), "text/html") && r.Method == http.MethodGet || why == errNoPage {
		say := languageOf(r)
		body = indexPage(say, map[string]any{"Trouble": say.Tell(why.error)})
		w.Header().Set("Content-Type", htmlType)
	}
	if why.code == codeBusy {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(why.status)
	_, _ = w.Write(body) // a client that has left cannot be told
}
