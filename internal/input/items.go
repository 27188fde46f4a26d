package input

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Options say how inputs are read.
type Options struct {
	Variant *puzzle.Variant
	ToMove  *puzzle.Colour
	Tiles   puzzle.TileSet
	// Stdin is what "-" names.
	Stdin io.Reader
}

// Items yields what the arguments hold, in order. So far each is a one-line position.
func Items(ctx context.Context, args []string, options Options) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for _, arg := range args {
			item := Item{Input: arg, Index: 1}
			if item.Puzzle.Position, item.Err = options.Tiles.ParsePosition(arg); item.Err != nil {
				item.Err = fmt.Errorf("%s: %w", arg, item.Err)
			}
			if ctx.Err() != nil || !yield(item) {
				return
			}
		}
	}
}
