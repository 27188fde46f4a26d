package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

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
