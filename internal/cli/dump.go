package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job/input"
)

// cnfDump is solve's --dump-cnf: a folder with a subfolder of formulas for each position.
type cnfDump struct{ dir string }

func (d *cnfDump) flag() cli.Flag {
	return pathFlag("dump-cnf", "write every formula that was decided, with its verdict, into the empty folder `DIR`", &d.dir)
}

// prepare makes the folder, or refuses one that is in use.
func (d *cnfDump) prepare(engine string) error {
	if d.dir == "" {
		return nil
	}
	if engine != "sat" {
		return usagef("--dump-cnf needs the SAT engine: --engine %s has no formulas", engine)
	}
	if err := os.MkdirAll(d.dir, 0o777); err != nil {
		return fmt.Errorf("--dump-cnf: %w", err)
	}
	entries, err := os.ReadDir(d.dir)
	if err == nil && len(entries) > 0 {
		err = errors.New(d.dir + " is not empty: name a new or an empty folder")
	}
	if err != nil {
		return fmt.Errorf("--dump-cnf: %w", err)
	}
	return nil
}

// folderFor makes an item's subfolder, and returns it with the function that writes
// a formula there. Without --dump-cnf it returns neither.
func (d *cnfDump) folderFor(item input.Item) (folder string, audit func(cnf []byte, satisfiable bool) error, err error) {
	if d.dir == "" {
		return "", nil, nil
	}
	folder = filepath.Join(d.dir, fmt.Sprintf("%06d-%s", item.Serial, item.Puzzle.Position.ID()))
	written := 0
	audit = func(cnf []byte, satisfiable bool) error {
		written++
		verdict := "unsat"
		if satisfiable {
			verdict = "sat"
		}
		return writeWhole(filepath.Join(folder, fmt.Sprintf("%06d-%s.cnf", written, verdict)), cnf)
	}
	return folder, audit, os.Mkdir(folder, 0o777)
}

// writeWhole leaves no part of a formula behind, since that would be another formula.
// Unlike safefile.Write it does not wait for the disk: there are thousands.
func writeWhole(name string, cnf []byte) error {
	const part = ".part"
	err := os.WriteFile(name+part, cnf, 0o666)
	if err == nil {
		return os.Rename(name+part, name)
	}
	_ = os.Remove(name + part) // the first error is the one to report
	return err
}
