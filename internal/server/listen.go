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

// DefaultPort is the port that is tried first. A browser keeps what has been solved
// under an address, port included.
const DefaultPort = 5555

// nearbyPorts is how many ports, from the first choice up, are tried in turn.
const nearbyPorts = 10

// Listen listens on a port of 127.0.0.1. Port 0 is any free one.
func Listen(port int) (net.Listener, error) {
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, locale.Error("serve.bad-port", "port", port, "cause", errors.Unwrap(err))
	}
	return listener, nil
}

// ListenNear listens on the first free port from the given one up, or else on any.
func ListenNear(port int) (net.Listener, error) {
	for step := range nearbyPorts {
		if listener, err := Listen(port + step); err == nil {
			return listener, nil
		}
	}
	return Listen(0)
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
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
