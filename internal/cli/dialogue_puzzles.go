package cli

import (
	"context"
	"errors"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// puzzleDialogue sets some puzzles, one after another.
type puzzleDialogue struct {
	dialogue
	all []pack.Item
	// maxN is the depth to solve to, for a puzzle without a true solution. Zero is the default.
	maxN int
	// failed is told why a puzzle cannot be played, or why a line went unanswered.
	failed func(index int, err error)

	solved map[int]bool // by index, whether the puzzle was solved before it was spoilt
	spoilt map[int]bool // the puzzles that have had a wrong move, a hint or their solution shown

	// What the player was last told, and need not hear again.
	chapter  *puzzle.Chapter
	notation string
}

// run plays from the puzzle at an index, until the puzzles or the input end, or the player quits.
func (d *puzzleDialogue) run(ctx context.Context, index int) (err error) {
	d.solved, d.spoilt = map[int]bool{}, map[int]bool{}
	d.say("welcome")
	for index < len(d.all) && err == nil {
		index, err = d.play(ctx, index)
	}
	if err != nil && !errors.Is(err, errLeft) {
		return err
	}
	clean := 0
	for _, unaided := range d.solved {
		if unaided {
			clean++
		}
	}
	d.out.Printf("\n")
	if len(d.solved) == 0 {
		d.say("solved-none", "all", len(d.all))
	} else {
		d.say("solved-some", "n", len(d.solved), "all", len(d.all), "clean", clean)
	}
	if index > 0 && index < len(d.all) {
		d.say("go-on", "number", index+1)
	}
	return nil
}
