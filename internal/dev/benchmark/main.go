// Command benchmark times the SAT engine, the direct search and DepQBF side by side
// on the committed positions, checks that they agree, and prints a Markdown table.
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
	header := "| set | positions | SAT, ms each | slowest, ms | solver calls each | in gini | search ÷ SAT | DepQBF ÷ SAT |\n" +
		"|---|--:|--:|--:|--:|--:|--:|--:|\n"
	for _, set := range sets {
		if !strings.Contains(set.name, only) {
			continue
		}
		row, err := measure(ctx, set, depqbf, limit)
		if err != nil {
			return fmt.Errorf("%s: %w", set.name, err)
		}
		if _, err := fmt.Fprintln(out, header+row.String()); err != nil {
			return err
		}
		header = ""
	}
	if header != "" {
		return fmt.Errorf("no set has %q in its name", only)
	}
	return nil
}
