package server

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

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
