package server

import (
	"cmp"
	"net/http"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

// The limits, which docs/serve.md states.
const (
	maxBody     = 1 << 20
	maxUnzipped = 32 << 20
	maxN        = 8
	maxItems    = 200  // the positions or games of a request, and the puzzles to generate
	maxMoves    = 1000 // of a game
	maxVersions = 100  // that polish proposes for one position

	// DefaultTimeout is how long a job may take.
	DefaultTimeout = 10 * time.Minute

	jobsAtOnce = 4
	// lookupsAtOnce counts the light requests, which need no solver. They have places of their
	// own, so that a table or the pack can be edited while every job is taken.
	lookupsAtOnce = 16
)

// Handler returns the workbench. Each job runs on the pool's cores, for its Timeout at
// most. The pack is kept in a folder, for those who have the key.
func Handler(pool job.Pool, folder, key string) http.Handler {
	pool.Timeout = cmp.Or(pool.Timeout, DefaultTimeout)
	jobs := lane{pool, pack.Target{Folder: folder}, make(chan struct{}, jobsAtOnce)}
	lookups := lane{pool, jobs.target, make(chan struct{}, lookupsAtOnce)}
	mux := http.NewServeMux()

	// The documented routes, which no release may break.
	mux.Handle("POST /api/solve", jobs.admit(decoded(solve)))
	mux.Handle("POST /api/check", jobs.admit(decoded(check)))
	mux.Handle("POST /api/analyze", jobs.admit(decoded(analyzeMoves)))
	mux.Handle("POST /api/review", jobs.admit(decoded(review)))
	mux.Handle("POST /api/polish", jobs.admit(decoded(polish)))
	mux.Handle("POST /api/generate", jobs.admit(decoded(generateFiles)))
	mux.Handle("POST /api/export", jobs.admit(decoded(exportText)))

	// The workbench's own, which change with its browser code.
	mux.Handle("POST /workbench/open", jobs.admit(decoded(open))) // it needs no solver, but large YAML takes as much memory
	mux.Handle("POST /workbench/inspect", lookups.admit(decoded(inspect)))
	mux.Handle("POST /workbench/complete", jobs.admit(decoded(complete)))
	mux.Handle("POST /workbench/replay", lookups.admit(decoded(replay)))
	mux.Handle("POST /workbench/study", jobs.admit(onShow(study)))
	mux.Handle("POST /workbench/values", jobs.admit(onShow(values)))
	mux.Handle("POST /workbench/polish", jobs.admit(onShow(polishShown)))
	mux.Handle("POST /workbench/file", jobs.admit(onShow(puzzleFile)))
	mux.Handle("POST /workbench/move", jobs.admit(onShow(computerMove)))
	mux.Handle("POST /workbench/review", jobs.admit(onShow(reviewShown)))
	mux.Handle("POST /workbench/pack", locked(key, lookups.admit(decoded(editPack))))
	mux.Handle("POST /workbench/pack/add", locked(key, jobs.admit(onShow(addShown))))
	mux.Handle("POST /workbench/pack/upload", locked(key, jobs.admit(decoded(addFile))))
	mux.Handle("POST /workbench/pack/generate", locked(key, jobs.admit(decoded(generateIntoPack))))
	mux.Handle("POST /workbench/pack/export", locked(key, jobs.admit(decoded(exportPack))))
	mux.Handle("GET /workbench/answers", jobs.admit(pageAnswers))
	mux.Handle("GET /workbench/try", lookups.admit(tryPage))
	mux.Handle("GET /packs/{name}", lookups.admit(packPage))

	mux.Handle("GET /{$}", lookups.admit(index()))
	mux.HandleFunc("GET /web/", webFile)
	mux.Handle("GET /board.js", fixed("text/javascript", html.Script()))
	mux.Handle("GET /board.css", fixed("text/css", html.Style()))
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { refuse(w, r, errNoPage) })
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		refuse(w, r, &refusal{http.StatusNotFound, pack.CodeNotFound, locale.Error("serve.no-route")})
	})
	return guard(mux)
}
