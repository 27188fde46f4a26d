package job

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

// Dump is a folder that gets a subfolder of formulas for each position. The zero
// value keeps none.
type Dump struct{ dir string }

// NewDump makes the folder. It refuses one that holds anything, so that a dump never
// writes over a file.
func NewDump(dir string) (Dump, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Dump{}, err
	}
	entries, err := os.ReadDir(dir)
	if err == nil && len(entries) > 0 {
		err = fmt.Errorf("%s is not empty: name a new or an empty folder", dir)
	}
	return Dump{dir}, err
}

// start makes an item's subfolder, and has the worker write its formulas there.
func (d Dump) start(w *Worker, item pack.Item) (folder string, _ error) {
	if d.dir == "" {
		return "", nil
	}
	folder = filepath.Join(d.dir, fmt.Sprintf("%06d-%s", item.Serial, item.Puzzle.Position.ID()))
	written := 0
	w.audit(func(cnf []byte, satisfiable bool) error {
		written++
		verdict := "unsat"
		if satisfiable {
			verdict = "sat"
		}
		return writeWhole(filepath.Join(folder, fmt.Sprintf("%06d-%s.cnf", written, verdict)), cnf)
	})
	return folder, os.Mkdir(folder, 0o777)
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
