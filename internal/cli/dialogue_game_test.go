package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// randomPlayer is a screen that answers a game's prompts with random legal moves.
type randomPlayer struct {
	strings.Builder
	game   *Game
	source testpos.Source
	typed  chan line
	left   int
}

func (r *randomPlayer) Printf(format string, args ...any) { _, _ = fmt.Fprintf(r, format, args...) }
func (r *randomPlayer) Progress(string)                   {}
func (r *randomPlayer) Colour() bool                      { return false }

// Flush follows each prompt.
func (r *randomPlayer) Flush() {
	moves := r.game.position.Moves()
	typed := moves[r.source.IntN(len(moves))].String()
	if r.left--; r.left == 0 {
		typed = "resign"
	} else if r.left == 3 {
		typed = "undo"
	}
	r.typed <- line{text: typed}
	r.game.lines = r.typed
}

func TestReviewReadsTheRecord(t *testing.T) {
	source := testpos.NewSource(1)
	for round := range 24 {
		start, _ := puzzle.Rules{Variant: source.Variant(), TileSet: source.TileSet()}.Position(puzzle.Colour(source.IntN(2)), nil)
		if round%2 == 1 {
			start = source.Position().Shift(puzzle.Cell{Col: -source.IntN(3)})
		}
		start = start.WithLoneTile(puzzle.LoneTile(source.IntN(2)))
		game := &Game{Start: start, Person: puzzle.Colour(source.IntN(2)), Level: 1}
		screen := &randomPlayer{game: game, source: source, typed: make(chan line, 1), left: 12}
		game.Terminal = Terminal{In: strings.NewReader(""), Out: screen, Sitting: job.Pool{}.Sit()}
		if err := game.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		printed := screen.String()[strings.LastIndex(screen.String(), "\n\n"):]
		games := pack.ReadGames(t.Context(), "record", strings.NewReader(printed), record.Options{})
		answers := slices.Collect(job.Review(t.Context(), job.Pool{}, job.ReviewRequest{Games: games, Max: 1}))
		if len(answers) != 1 || answers[0].Err != nil {
			t.Fatalf("%s\ngives %+v", printed, answers)
		}
		reviewed := answers[0].Result.Review.Moves
		if len(reviewed) != len(game.steps) {
			t.Fatalf("%s\nhas %d moves of %d", printed, len(reviewed), len(game.steps))
		}
		for i, step := range game.steps {
			want, _ := step.Before.Crop()
			if got, _ := reviewed[i].Before.Crop(); got != want {
				t.Fatalf("%s\nbefore move %d: got %v, want %v", printed, i+1, got, want)
			}
		}
	}
}
