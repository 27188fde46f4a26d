// Package server is the workbench of fivefive serve: the jobs of package job over HTTP,
// and the browser code in web that calls them. docs/serve.md is its manual.
//
// It keeps nothing between requests and touches no file. The browser holds the work in
// hand, and knows no rules.
package server

import (
	"cmp"
	"net/http"

	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

// Handler returns the workbench. Each job runs on the pool's cores, for its Timeout at most.
func Handler(pool job.Pool) http.Handler {
	pool.Timeout = cmp.Or(pool.Timeout, DefaultTimeout)
	jobs := lane{pool, make(chan struct{}, jobsAtOnce)}
	lookups := lane{pool, make(chan struct{}, lookupsAtOnce)}
	mux := http.NewServeMux()

	// The documented routes, which no release may break.
	mux.Handle("POST /api/solve", jobs.admit(decoded(solve)))
	mux.Handle("POST /api/check", jobs.admit(decoded(check)))
	mux.Handle("POST /api/analyze", jobs.admit(decoded(analyzeMoves)))
	mux.Handle("POST /api/review", jobs.admit(decoded(review)))
	mux.Handle("POST /api/polish", jobs.admit(decoded(polish)))
	mux.Handle("POST /api/generate", jobs.admit(decoded(generatePuzzles)))
	mux.Handle("POST /api/export", jobs.admit(decoded(exportPuzzles)))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		refuse(w, refusef(http.StatusNotFound, pack.CodeNotFound,
			"there is no such route: POST to /api/ and one of solve, check, analyzeMoves, review, polish, generate or export"))
	})

	// The workbench's own, which change with its browser code.
	mux.Handle("POST /workbench/open", jobs.admit(decoded(open))) // it needs no solver, but large YAML takes as much memory
	mux.Handle("POST /workbench/inspect", lookups.admit(decoded(inspect)))
	mux.Handle("POST /workbench/replay", lookups.admit(decoded(replay)))
	mux.Handle("POST /workbench/study", jobs.admit(decoded(study)))
	mux.Handle("POST /workbench/prove", jobs.admit(decoded(prove)))
	mux.Handle("POST /workbench/move", jobs.admit(decoded(computerMove)))
	mux.Handle("GET /workbench/answers", jobs.admit(pageAnswers))
	mux.Handle("GET /workbench/try", lookups.admit(tryPage))
	mux.Handle("GET /packs/{name}", lookups.admit(packPage))

	mux.Handle("GET /{$}", lookups.admit(index()))
	mux.Handle("GET /web/", http.HandlerFunc(webFile))
	mux.Handle("GET /board.js", fixed("text/javascript", html.Script()))
	mux.Handle("GET /board.css", fixed("text/css", html.Style()))
	return guard(mux)
}
