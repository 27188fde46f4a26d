package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// week goes from grade 1 on Monday to grade 5 on Sunday, with both rules and a save.
const week = `
- {variant: simple, win_in: 2, difficulty: 1}
- {variant: advanced, win_in: 2, difficulty: 2}
- {variant: simple, save_in: 2, difficulty: 2-3}
- {variant: simple, win_in: 3, difficulty: 3}
- {variant: advanced, win_in: 2, difficulty: 3}
- {variant: simple, win_in: 3-4, difficulty: 4}
- {variant: advanced, win_in: 3, difficulty: 5}
`

// timeYear fills some days of that plan on two cores with the default engine, and
// compares the pace of the last puzzles with that of the first.
func timeYear(ctx context.Context, out io.Writer, days int) error {
	times := []time.Time{time.Now()}
	options := generate.Options{Count: days, Seed: 1, Jobs: 2}
	if err := options.SetPlan("week", week); err != nil {
		return err
	}
	err := generate.Run{Options: options}.Do(ctx, func(now generate.Step) error {
		if now.Find != nil {
			times = append(times, time.Now())
		}
		return nil
	})
	if err != nil {
		return err
	}
	some := min(50, days)
	first, last := times[some].Sub(times[0]).Seconds(), times[days].Sub(times[days-some]).Seconds()
	_, err = fmt.Fprintf(out, "| puzzles | all, s | first %d, s | last %[1]d, s | last ÷ first |\n|--:|--:|--:|--:|--:|\n| %d | %.0f | %.1f | %.1f | %.2f |\n",
		some, days, times[days].Sub(times[0]).Seconds(), first, last, last/first)
	return err
}
