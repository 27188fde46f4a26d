package main

import (
	"context"
	"flag"
	"log"
	"os"
	"runtime"
	"time"
)

func main() {
	var b benchmark
	flag.Uint64Var(&b.seed, "seed", 1, "draw the positions from this `seed`")
	flag.DurationVar(&b.limit, "cap", 5*time.Second, "how long a column may take on one position")
	flag.StringVar(&b.only, "only", "", "run only the sets whose name holds this `text`")
	flag.BoolVar(&b.list, "list", false, "print the positions of the sets, and time nothing")
	agreeing := flag.Int("agree", 0, "hold SAT against search on this `number` of positions of all kinds")
	sketches := flag.Int("around", 0, "fill in this `number` of sketches from each of four packs")
	days := flag.Int("year", 0, "generate this `number` of daily puzzles from a week's plan")
	flag.Parse()
	var err error
	switch ctx := context.Background(); {
	case *agreeing > 0:
		err = agree(ctx, os.Stdout, b.seed, *agreeing)
	case *sketches > 0:
		err = around(ctx, os.Stdout, *sketches)
	case *days > 0:
		err = timeYear(ctx, os.Stdout, *days)
	default:
		runtime.GOMAXPROCS(1) // so that the garbage collector is timed too
		err = b.run(ctx, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}
