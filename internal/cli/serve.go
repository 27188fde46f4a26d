package cli

import (
	"fmt"
	"math"
	"net"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/server"
)

type serveFlags struct {
	port    int
	solving solveFlags
}

func serveCommand() *cli.Command {
	f := serveFlags{port: server.DefaultPort, solving: solveFlags{timeout: server.DefaultTimeout}}
	return &cli.Command{
		Name:  "serve",
		Usage: "set up and solve positions, play and make packs in a browser",
		Description: describe(`Prints an address to open in a browser, and runs until Ctrl-C. Only this computer
can reach it. If the default port is taken, it picks another.`,
			"fivefive serve",
			"fivefive serve --port 8000 --timeout 1h"),
		Flags: []cli.Flag{
			numberFlag("port", "listen on this `PORT` of 127.0.0.1; 0 is any free one", &f.port, 0, math.MaxUint16),
			f.solving.engineFlag(),
			f.solving.jobsFlag(),
			durationFlag("timeout", "give up on a job after this `TIME`", &f.solving.timeout),
		},
		Action: action(f.run),
	}
}

func (f *serveFlags) run(r *run) error {
	if len(r.args) > 0 {
		return usagef("serve takes no input: open %q from the workbench itself", r.args[0])
	}
	listen := server.ListenNear
	if r.isSet("port") {
		listen = server.Listen
	}
	listener, err := listen(f.port)
	if err != nil {
		return fmt.Errorf("%w; leave out --port to take a free one", err)
	}
	if port := listener.Addr().(*net.TCPAddr).Port; port != f.port && !r.isSet("port") {
		r.out.Notef("Port %d is taken, so %d is used.", f.port, port)
	}
	r.out.Printf("http://%s/\n", listener.Addr())
	r.out.Flush()
	r.out.Notef("Open that address in a browser. Ctrl-C stops the workbench.")
	pool := job.Pool{Engine: f.solving.engine, Jobs: f.solving.jobs, Timeout: f.solving.timeout}
	return server.Serve(r.ctx, listener, server.Handler(pool))
}
