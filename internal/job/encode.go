package job

import (
	"cmp"
	"errors"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// EncodeRequest asks for a formula that is true exactly when the player to move wins within WinIn.
type EncodeRequest struct {
	Puzzle puzzle.Puzzle
	// Plain asks for DIMACS, which can state only a win in 1, in place of QDIMACS.
	Plain bool
	// WinIn is by default what the puzzle claims.
	WinIn int
}

// Encode answers an EncodeRequest.
func Encode(request EncodeRequest) ([]byte, error) {
	if request.Plain {
		return encode.DIMACS(request.Puzzle.Position)
	}
	winIn := cmp.Or(request.WinIn, request.Puzzle.WinIn)
	if winIn == 0 {
		return nil, errors.New("it claims no win_in, so --win-in is needed")
	}
	return encode.QDIMACS(request.Puzzle.Position, winIn)
}
