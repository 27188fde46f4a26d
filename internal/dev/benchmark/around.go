package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const aroundLimit = 30 * time.Second

// around takes half the tiles of some wins in 2 or 3 from each of four shipped packs as
// sketches. It prints how many give a proved puzzle of the same N and phase in time, with
// any key and with the same one.
func around(ctx context.Context, out io.Writer, each int) error {
	random := rand.New(rand.NewPCG(1, 1))
	report := "\n| sketches from | found | slowest, s | with the key, found | slowest, s |\n|---|--:|--:|--:|--:|\n"
	for _, name := range []string{"colours-placing", "colours-moving", "strokes-placing", "strokes-moving"} {
		var wins []puzzle.Puzzle
		for item := range pack.Items(ctx, []string{name}, pack.Options{}) {
			if item.Err != nil {
				return item.Err
			} else if item.Puzzle.WinIn <= 3 {
				wins = append(wins, item.Puzzle)
			}
		}
		var found [2]int
		var slowest [2]time.Duration
		drawn := random.Perm(len(wins))[:min(each, len(wins))]
		for _, i := range drawn {
			p, tiles := wins[i].Position, wins[i].Position.Tiles()
			random.Shuffle(len(tiles), func(a, b int) { tiles[a], tiles[b] = tiles[b], tiles[a] })
			sketch := &puzzle.Sketch{Rules: p.Rules(), ToMove: p.ToMove(), Tiles: slices.Clip(tiles[:len(tiles)/2])}
			for column, key := range []*puzzle.Move{nil, &wins[i].Solution[0]} {
				limited, stop := context.WithTimeout(ctx, aroundLimit)
				start := time.Now()
				made, err := generate.Puzzles(limited, generate.Options{
					Around: sketch, Key: key, Phase: generate.PhaseOf(p), WinIn: generate.Range{Min: wins[i].WinIn}, Count: 1,
				})
				if stop(); err != nil && !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, generate.ErrShort) {
					return err
				}
				found[column], slowest[column] = found[column]+len(made), max(slowest[column], time.Since(start))
			}
		}
		report += fmt.Sprintf("| %s | %d of %d | %.1f | %d of %[3]d | %.1[6]f |\n", name, found[0], len(drawn), slowest[0].Seconds(), found[1], slowest[1].Seconds())
	}
	_, err := io.WriteString(out, report)
	return err
}
