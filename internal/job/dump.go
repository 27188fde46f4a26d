package job

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/sat"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// MakeDump makes the folder for a request's Dump. It refuses one that holds anything, so that
// a dump never writes over a file.
func MakeDump(dir string) error {
	errMake := os.MkdirAll(dir, 0o777)
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return locale.Error("answer.not-empty", "folder", dir)
	}
	return cmp.Or(errMake, err)
}

// dump does some work on an item, and writes the formulas behind it. The index comes
// last, and only if the work was finished: a folder without one proves no verdict.
func (request Request) dump(w *Worker, item pack.Item, work func() error) (folder string, _ error) {
	if request.Dump == "" {
		return "", work()
	}
	c := certificate{folder: filepath.Join(request.Dump, fmt.Sprintf("%06d-%s", item.Serial, item.Puzzle.Position.ID()))}
	c.index.WriteString("file\tclaim\n")
	w.certify(c.add)
	for _, step := range []func() error{
		func() error { return os.Mkdir(c.folder, 0o777) },
		work,
		c.flush,
		func() error { return pack.WriteFile(filepath.Join(c.folder, "index.tsv"), c.index.Bytes()) },
	} {
		if err := step(); err != nil {
			return c.folder, err
		}
	}
	return c.folder, nil
}

// certificate writes the formulas of one position.
type certificate struct {
	folder string
	index  bytes.Buffer
	files  int
	claims []string
	parts  []sat.CNF
}

// The first files hold one formula each. Later ones hold more and more, so that a hundred
// are enough for any win in 3, however many keys and defences it has.
const (
	singleFiles   = 60
	filesPerSize  = 4
	mostDoublings = 8
)

func (c *certificate) add(proof solver.Proof) error {
	c.claims, c.parts = append(c.claims, proof.Claim), append(c.parts, proof.Formula)
	if c.files >= singleFiles && len(c.parts) < 1<<min((c.files-singleFiles)/filesPerSize+1, mostDoublings) {
		return nil
	}
	return c.flush()
}

func (c *certificate) flush() error {
	if len(c.parts) == 0 {
		return nil
	}
	c.files++
	name := fmt.Sprintf("%06d-unsat.cnf", c.files)
	fmt.Fprintf(&c.index, "%s\t%s\n", name, strings.Join(c.claims, "; "))
	cnf := sat.DIMACS(c.parts...)
	c.claims, c.parts = nil, nil
	return os.WriteFile(filepath.Join(c.folder, name), cnf, 0o666)
}
