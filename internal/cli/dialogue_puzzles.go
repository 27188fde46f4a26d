package cli

import (
	"context"
	"errors"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Puzzles is a dialogue about some puzzles, one after another.
type Puzzles struct {
	Terminal
	All []pack.Item
	// First is the index of the puzzle to start at.
	First int
	// Max is the depth to solve to, for a puzzle without a true solution. Zero is the default.
	Max int
	// Failed is told why a puzzle cannot be played, or why a line went unanswered.
	Failed func(index int, err error)

	solved map[int]bool // by index, whether the puzzle was solved before it was spoilt
	spoilt map[int]bool // the puzzles that have had a wrong move, a hint or their solution shown

	// What the player was last told, and need not hear again.
	chapter  *puzzle.Chapter
	notation string
}

// Run plays until the puzzles or the input end, or the player quits.
func (d *Puzzles) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d.listen(ctx)
	d.solved, d.spoilt = map[int]bool{}, map[int]bool{}
	d.say("Type a move, or hint, undo, skip, solution, help or quit.")
	for index := d.First; index < len(d.All); {
		next, err := d.play(ctx, index)
		if errors.Is(err, errLeft) {
			d.sumUp()
			if next > 0 && next < len(d.All) {
				d.say("To go on from here, add --start %d.", next+1)
			}
			return nil
		}
		if err != nil {
			return err
		}
		index = next
	}
	d.sumUp()
	return nil
}

func (d *Puzzles) sumUp() {
	clean := 0
	for _, unaided := range d.solved {
		if unaided {
			clean++
		}
	}
	d.Out.Printf("\nYou solved %d of %d", len(d.solved), len(d.All))
	if len(d.solved) > 0 {
		d.Out.Printf(", %d at the first try with no hint", clean)
	}
	d.Out.Printf(".\n")
}
