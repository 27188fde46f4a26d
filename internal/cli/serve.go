package cli

import (
	"cmp"
	"math"
	"net"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/server"
)

func serveCommand() *cli.Command {
	port, solving := server.UsualPorts[0], solveFlags{job.Pool{Timeout: server.DefaultTimeout}}
	return &cli.Command{
		Name:      "serve",
		Usage:     "set up and solve positions, play and make packs in a browser",
		ArgsUsage: "[FOLDER]",
		Description: describe(`Prints an address to open in a browser, and runs until Ctrl-C. Only this computer
can reach it. If the default port is taken, it picks another. The pack that you make
there is kept in FOLDER, by default one in your own data folder.`,
			"fivefive serve",
			"fivefive serve book --port 8000 --timeout 1h"),
		Flags: []cli.Flag{
			numberFlag("port", "listen on this `PORT` of 127.0.0.1; 0 is any free one", &port, 0, math.MaxUint16),
			solving.engineFlag(),
			solving.jobsFlag(),
			durationFlag("timeout", "give up on a job after this `TIME`", &solving.Timeout),
		},
		Action: action(func(r *run) error { return r.serve(port, solving.Pool) }),
	}
}

func (r *run) serve(wanted int, pool job.Pool) error {
	folder, err := servedFolder(r)
	if err != nil {
		return err
	}
	ports := server.UsualPorts
	if r.isSet("port") {
		ports = []int{wanted}
	}
	listener, err := server.Listen(ports...)
	if err != nil {
		return err
	}
	if port := listener.Addr().(*net.TCPAddr).Port; port != wanted && !r.isSet("port") {
		r.out.Notef("%s", r.say.Say("serve.other-port", "taken", wanted, "port", port))
	}
	key, err := server.Key()
	if err != nil {
		r.out.Notef("%s", r.say.Say("serve.unkept-key", "cause", err))
	}
	r.out.Printf("http://%s/?key=%s\n", listener.Addr(), key)
	r.out.Notef("%s\n%s", r.say.Say("serve.open"), r.say.Say("serve.folder", "folder", folder))
	return server.Serve(r.ctx, listener, server.Handler(pool, folder, key))
}

// servedFolder returns the pack's folder. One that was named is refused at once if it cannot be a pack.
func servedFolder(r *run) (string, error) {
	switch len(r.args) {
	case 0:
		return filepath.Join(server.DataFolder(), "pack"), nil
	case 1:
		folder, err := filepath.Abs(r.args[0])
		return folder, cmp.Or(err, pack.EditOrCreate(r.ctx, pack.Target{Folder: r.args[0]}, func(*pack.Editor) error { return nil }))
	}
	return "", usagef("serve takes one folder at most")
}
