package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// randomPlayer is a screen that answers a game's prompts with random legal moves.
type randomPlayer struct {
	strings.Builder
	game   *gameDialogue
	source testpos.Source
	typed  chan typedLine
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
	r.typed <- typedLine{text: typed}
}

func TestReviewReadsTheRecord(t *testing.T) {
	source := testpos.NewSource(1)
	for round := range 12 {
		start, _ := puzzle.Rules{Variant: source.Variant(), TileSet: source.TileSet()}.Position(puzzle.Colour(source.IntN(2)), nil)
		if round%2 == 1 {
			start = source.Position().Shift(puzzle.Cell{Col: -source.IntN(3)})
		}
		start = start.WithLoneTile(puzzle.LoneTile(source.IntN(2)))
		game := &gameDialogue{start: start, person: puzzle.Colour(source.IntN(2)), level: 1}
		screen := &randomPlayer{game: game, source: source, typed: make(chan typedLine, 1), left: 12}
		say, _ := locale.For(locale.Languages()[round/2%2])
		game.dialogue = dialogue{out: screen, words: say, lines: screen.typed, solver: solver.New(solver.Options{})}
		if err := game.run(t.Context()); err != nil {
			t.Fatal(err)
		}
		printed := game.record()
		games := pack.ReadGames(t.Context(), "record", strings.NewReader(printed), record.Options{})
		answers := slices.Collect(job.Review(t.Context(), job.Pool{}, job.ReviewRequest{Games: games, Max: 1}))
		if len(answers) != 1 || answers[0].Err != nil {
			t.Fatalf("%s\ngives %+v", printed, answers)
		}
		if got := answers[0].Result; got.Resigned != game.resigned || game.resigned && got.Winner != game.person.Other().String() {
			t.Errorf("%s\nis won by %q, resigned %v", printed, got.Winner, got.Resigned)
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
