package solver

import (
	"context"
	"errors"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type missingEngine struct{}

func (missingEngine) Wins(context.Context, puzzle.Position, puzzle.Colour, int) (bool, error) {
	return false, errors.New("the SAT engine is not built yet: use solver/search")
}

func newSATEngine(Options) engine { return moveByMove{missingEngine{}} }
