package record_test

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// replay plays a game that should reach want, and reports whether a win in 1 was passed up.
func replay(t *testing.T, want puzzle.Position, game []puzzle.Move) (missedWin bool) {
	t.Helper()
	p, err := want.Rules().Position(puzzle.Blue, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range game {
		missedWin = missedWin || len(p.WinningMoves()) > 0
		if p, err = p.Play(move); err != nil {
			t.Fatalf("%v, game %v: %v", want, game, err)
		}
	}
	p, _ = puzzle.Symmetry{Exchange: p.ToMove() != want.ToMove()}.Position(p).Crop()
	if want, _ = want.Crop(); p != want {
		t.Fatalf("the game %v reaches %v, not %v", game, p, want)
	}
	return missedWin
}

func TestFindsGamesForPositionsFromPlay(t *testing.T) {
	source := testpos.NewSource(1)
	var split, splitFound int
	for range 400 {
		p := source.Game(source.Variant(), source.TileSet(), 1+source.IntN(24))
		game, found := record.Any(p)
		if found {
			replay(t, p, game)
		}
		if careful, found := record.Careful(p); found && replay(t, p, careful) {
			t.Errorf("%v: the careful game %v passes up a win", p, careful)
		}
		switch {
		case len(p.Groups()) > 1:
			split++
			if found {
				splitFound++
			}
		case !found:
			t.Errorf("%v: no game was found", p)
		}
	}
	if split < 20 || splitFound*10 < split*9 {
		t.Errorf("games were found for %d of %d split tables", splitFound, split)
	}
}

func TestGameDependsOnlyOnThePosition(t *testing.T) {
	p := testpos.NewSource(2).Game(puzzle.Advanced, puzzle.TileSet{}, 22)
	first, found := record.Any(p)
	second, _ := record.Any(p.Shift(puzzle.Cell{Col: 3, Row: -7}))
	if !found || !slices.Equal(first, second) {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestNoGameForATableThatCannotBeLaid(t *testing.T) {
	p, err := puzzle.ParsePosition("simple:g:GBBBBGGG")
	if err != nil {
		t.Fatal(err)
	}
	if game, found := record.Any(p); found {
		t.Errorf("got the game %v", game)
	}
}

func TestCarefulRefusesAMissedWin(t *testing.T) {
	p, err := puzzle.ParsePosition("simple:g:BBBB/G1G1G/BBBB/G1G1G/1G") // whichever tile came last, a four stood open
	if err != nil {
		t.Fatal(err)
	}
	game, found := record.Any(p)
	if _, careful := record.Careful(p); careful || !found || !replay(t, p, game) {
		t.Errorf("careful: %v; any game: %v", careful, game)
	}
}
