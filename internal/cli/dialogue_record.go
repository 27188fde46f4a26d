package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/server"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// record returns the game as review reads it.
func (g *gameDialogue) record() string {
	game := record.Game{Start: g.start}
	for _, step := range g.steps {
		game.Moves = append(game.Moves, step.Move)
	}
	if winner, over := g.position.Winner(); over {
		game.Result = record.Result{Decided: true, Winner: winner}
	} else if g.resigned {
		game.Result = record.Resignation(g.person)
	}
	game.Comment = g.phrase("game.computer", "player", draw.Name(g.words, g.person.Other(), false), "level", g.level, "seed", g.seed)
	return fmt.Sprintf("# %s\n%v\n", g.phrase("game.record"), game)
}

// printRecord prints the record, however the game ended. One that was cut short goes to a
// file first, since its terminal may be gone.
func (g *gameDialogue) printRecord(r *run) {
	if len(g.steps) == 0 {
		return
	}
	if g.cutShort {
		if path, err := keepGame(g.record()); err != nil {
			r.complain(locale.Error("play.game.not-kept", "cause", err))
		} else {
			r.out.Notef("%s", g.phrase("game.kept", "file", text.Printable(path)))
		}
	}
	g.out.Printf("\n%s", g.record())
}

func keepGame(record string) (string, error) {
	data, err := server.DataFolder()
	if err != nil {
		return "", err
	}
	path := filepath.Join(data, "games", fmt.Sprintf("%s-%d.txt", time.Now().Format("2006-01-02-150405"), os.Getpid()))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, pack.WriteFile(path, []byte(record))
}

// keptGames returns the files that keepGame has written, the oldest first.
func keptGames() (paths []string) {
	data, err := server.DataFolder()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(data, "games")) // there may be none
	for _, entry := range entries {
		paths = append(paths, filepath.Join(data, "games", entry.Name()))
	}
	return paths
}
