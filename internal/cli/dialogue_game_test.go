package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// randomPlayer answers a game's prompts with random legal moves, an undo, and at last a resignation.
func randomPlayer(game *gameDialogue, source testpos.Source, left int) func() (string, error) {
	return func() (string, error) {
		switch left--; left {
		case 0:
			return "resign", nil
		case 3:
			return "undo", nil
		}
		moves := game.position.Moves()
		return moves[source.IntN(len(moves))].String(), nil
	}
}

func TestReviewReadsTheRecord(t *testing.T) {
	source := testpos.NewSource(1)
	screen, err := os.Create(filepath.Join(t.TempDir(), "screen"))
	must(t, err)
	defer func() { _ = screen.Close() }()
	for round := range 12 {
		start, _ := puzzle.Rules{Variant: source.Variant(), TileSet: source.TileSet()}.Position(puzzle.Colour(source.IntN(2)), nil)
		if round%2 == 1 {
			start = source.Position().Shift(puzzle.Cell{Col: -source.IntN(3)})
		}
		start = start.WithLoneTile(puzzle.LoneTile(source.IntN(2)))
		game := &gameDialogue{position: start, game: record.Game{Start: start}, person: puzzle.Colour(source.IntN(2)), level: 1}
		say, _ := locale.For(locale.Languages()[round/2%2])
		game.dialogue = dialogue{read: randomPlayer(game, source, 12), run: &run{ctx: t.Context(), page: page{out: New(screen, screen, nil), say: say}}, solver: solver.New(solver.Options{})}
		if err := game.converse(); !errors.Is(err, errLeft) {
			t.Fatal(err)
		}
		printed := game.record()
		games := pack.Read(t.Context(), "record", strings.NewReader(printed), pack.Options{Games: true})
		answers := slices.Collect(job.Review(t.Context(), job.Pool{}, job.Request{Items: games, Max: 1}))
		if len(answers) != 1 || answers[0].Err != nil {
			t.Fatalf("%s\ngives %+v", printed, answers)
		}
		resigned := game.game.Result.Resigned
		steps, _ := tactics.Along(start, game.game.Moves)
		if got := answers[0].Result; got.Resigned != resigned || resigned && got.Winner != game.person.Other().String() {
			t.Errorf("%s\nis won by %q, resigned %v", printed, got.Winner, got.Resigned)
		}
		reviewed := answers[0].Result.Moves
		if len(reviewed) != len(steps) {
			t.Fatalf("%s\nhas %d moves of %d", printed, len(reviewed), len(steps))
		}
		for i, step := range steps {
			want, _ := step.Before.Crop()
			if got, _ := reviewed[i].Before.Crop(); got != want {
				t.Fatalf("%s\nbefore move %d: got %v, want %v", printed, i+1, got, want)
			}
		}
	}
}
