// Command selfplay plays each level of the computer against the one below, and prints
// the results as the Markdown table of docs/playing.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func main() {
	games := flag.Int("games", 40, "the games for each pair of levels and each rule")
	limit := flag.Int("moves", 60, "the moves after which a game is left unfinished")
	flag.Parse()
	fmt.Println("| levels | simple: won, lost, unfinished | advanced: won, lost, unfinished |\n|---|---|---|")
	var waits []time.Duration
	for level := 2; level <= play.MaxLevel; level++ {
		fmt.Printf("| %d against %d |", level, level-1)
		for _, variant := range []puzzle.Variant{puzzle.Simple, puzzle.Advanced} {
			m := match{level: level, limit: *limit, rules: puzzle.Rules{Variant: variant}}
			for seed := range *games {
				if err := m.play(context.Background(), uint64(seed)); err != nil {
					log.Fatal(err)
				}
			}
			fmt.Printf(" %d, %d, %d |", m.won, m.lost, *games-m.won-m.lost)
			if level == play.MaxLevel {
				waits = append(waits, m.waits...)
			}
		}
		fmt.Println()
	}
	if slices.Sort(waits); len(waits) > 0 {
		log.Printf("level %d made %d moves: median %v, 95th percentile %v, longest %v", play.MaxLevel,
			len(waits), waits[len(waits)/2], waits[len(waits)*95/100], waits[len(waits)-1])
	}
}

// match is the games of a level, as Blue, against the level below.
type match struct {
	level, limit int
	rules        puzzle.Rules
	won, lost    int
	waits        []time.Duration // how long each of Blue's moves took
}

// play plays one game. Blue starts if the seed is even.
func (m *match) play(ctx context.Context, seed uint64) error {
	p, err := m.rules.Position(puzzle.Colour(seed%2), nil)
	if err != nil {
		return err
	}
	var players [2]play.Player
	for colour := range players {
		if players[colour], err = play.New(m.level-colour, seed, solver.New(solver.Options{})); err != nil {
			return err
		}
	}
	for range m.limit {
		start := time.Now()
		move, err := players[p.ToMove()].Move(ctx, p)
		if err != nil {
			return err
		}
		if p.ToMove() == puzzle.Blue {
			m.waits = append(m.waits, time.Since(start))
		}
		if p, err = p.Play(move); err != nil {
			return err
		}
		if winner, over := p.Winner(); over {
			if winner == puzzle.Blue {
				m.won++
			} else {
				m.lost++
			}
			break
		}
	}
	return nil
}
