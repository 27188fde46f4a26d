package server

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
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
	const textFields = "text max variant tiles lone_tile to_move"
	mux.Handle("POST /api/solve", jobs.admit(answering(job.Solve, (*call).puzzles), textFields, "goal"))
	mux.Handle("POST /api/check", jobs.admit(answering(job.Check, (*call).puzzles), textFields, "goal unique"))
	mux.Handle("POST /api/analyze", jobs.admit(answering(job.Analyze, (*call).puzzles), textFields))
	mux.Handle("POST /api/review", jobs.admit(answering(job.Review, (*call).games), textFields))
	mux.Handle("POST /api/polish", jobs.admit(answering(job.Polish, (*call).puzzles), textFields, "unique keep count"))
	mux.Handle("POST /api/export", jobs.admit(exportText, textFields, "unique format title author lang paper per_page"))
	mux.Handle("POST /api/generate", jobs.admit(generateFiles,
		"variant tiles lone_tile phase goal win_in save_in count unique seed difficulty theme without_theme exclude"))

	// The workbench's own, which change with its browser code.
	mux.Handle("POST /workbench/open", jobs.admit(open)) // it needs no solver, but large YAML takes as much memory
	mux.Handle("POST /workbench/inspect", lookups.admit(inspect))
	mux.Handle("POST /workbench/complete", jobs.admit(complete))
	mux.Handle("POST /workbench/replay", lookups.admit(replay))
	mux.Handle("POST /workbench/study", jobs.admit(study))
	mux.Handle("POST /workbench/values", jobs.admit(values))
	mux.Handle("POST /workbench/polish", jobs.admit(polishShown))
	mux.Handle("POST /workbench/file", jobs.admit(puzzleFile))
	mux.Handle("POST /workbench/move", jobs.admit(computerMove))
	mux.Handle("POST /workbench/review", jobs.admit(reviewShown))
	mux.Handle("POST /workbench/pack", locked(key, lookups.admit(editPack)))
	mux.Handle("POST /workbench/pack/upload", locked(key, jobs.admit(addFile)))
	mux.Handle("POST /workbench/pack/generate", locked(key, jobs.admit(generateIntoPack)))
	mux.Handle("POST /workbench/pack/export", locked(key, jobs.admit(exportPack)))
	mux.Handle("GET /workbench/answers", jobs.admit(pageAnswers))
	mux.Handle("GET /workbench/try", lookups.admit(puzzlePage))
	mux.Handle("GET /packs/{name}", lookups.admit(puzzlePage))

	mux.HandleFunc("GET /{$}", index)
	mux.HandleFunc("GET /web/", webFile)
	mux.Handle("GET /board.js", file{"text/javascript", html.Script()})
	mux.Handle("GET /board.css", file{"text/css", html.Style()})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { refuse(w, r, errNoPage) })
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		refuse(w, r, pack.WithCode(pack.CodeNotFound, locale.Error("serve.no-route")))
	})
	return guard(mux)
}

// UsualPorts are tried in turn. A browser keeps what has been solved under an address, port included.
var UsualPorts = []int{5555, 5556, 5557, 5558, 5559, 5560, 5561, 5562, 5563, 5564, 0}

// Listen listens on the first of some ports of 127.0.0.1 that is free. Port 0 is any free one.
func Listen(ports ...int) (listener net.Listener, err error) {
	for _, port := range ports {
		if listener, err = net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return nil, locale.Error("serve.bad-port", "port", ports[0], "cause", errors.Unwrap(err))
}

// Serve answers on a listener until the context ends. That cancels every job, and
// Serve returns once their clients have been told.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   time.Minute, // a job sets its own
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	telling, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	_ = server.Shutdown(telling) // Close ends what is left
	return server.Close()
}
