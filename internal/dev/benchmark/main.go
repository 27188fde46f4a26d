// Command benchmark times the SAT engine, the direct search and DepQBF side by side
// on the committed positions, checks that they agree, and prints Markdown tables.
//
//	go run ./internal/dev/benchmark [-cap 5s] [-only advanced-moving]
//
// With -sample SEED it prints a fresh positions.tsv instead.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

func main() {
	limit := flag.Duration("cap", 5*time.Second, "how long the search and DepQBF may take on one position")
	only := flag.String("only", "", "run only the sets whose name holds this `text`")
	seed := flag.Uint64("sample", 0, "print new positions, drawn from this `seed`")
	flag.Parse()
	var err error
	if *seed != 0 {
		err = sample(context.Background(), os.Stdout, *seed)
	} else {
		runtime.GOMAXPROCS(1) // so that the garbage collector is timed too
		err = run(context.Background(), os.Stdout, *only, *limit)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out io.Writer, only string, limit time.Duration) error {
	sets, err := readSets()
	if err != nil {
		return err
	}
	depqbf, err := exec.LookPath("depqbf")
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmark: depqbf is not installed, so its column stays empty")
	}
	sets = slices.DeleteFunc(sets, func(s set) bool { return !strings.Contains(s.name, only) })
	if len(sets) == 0 {
		return fmt.Errorf("no set has %q in its name", only)
	}
	solving := table{
		columns: []string{"positions", "SAT, ms each", "slowest, ms", "solver calls each", "in gini", "no solver ÷ SAT", "search ÷ SAT", "DepQBF ÷ SAT"},
		covers:  func(set) bool { return true },
		measure: func(ctx context.Context, s set) (string, error) {
			row, err := measure(ctx, s, depqbf, limit)
			if err != nil {
				return "", err
			}
			return row.String(), nil
		},
	}
	for _, t := range []table{solving, depths, questions} {
		if err := t.print(ctx, out, sets); err != nil {
			return err
		}
	}
	return nil
}

// table has a row for each set that it covers.
type table struct {
	columns []string
	covers  func(set) bool
	measure func(context.Context, set) (row string, err error)
}

func (t table) print(ctx context.Context, out io.Writer, sets []set) error {
	header := fmt.Sprintf("\n| set | %s |\n|---|%s\n", strings.Join(t.columns, " | "), strings.Repeat("--:|", len(t.columns)))
	for _, set := range sets {
		if !t.covers(set) {
			continue
		}
		row, err := t.measure(ctx, set)
		if err != nil {
			return fmt.Errorf("%s: %w", set.name, err)
		}
		if _, err := fmt.Fprintln(out, header+row); err != nil {
			return err
		}
		header = ""
	}
	return nil
}
