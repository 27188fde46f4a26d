package explain

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Hint is one step of help, with the cells that it points at.
type Hint struct {
	Text  string        `json:"text"`
	Cells []puzzle.Cell `json:"cells,omitempty"`
}

// Hints returns three hints at the right move of an attempt: where to look, the idea, and
// the tile or the cell.
func Hints(ctx context.Context, s *solver.Solver, attempt play.Attempt, say *locale.Words) ([]Hint, error) {
	end, err := attempt.Finish(ctx, s.Searching())
	if err != nil {
		return nil, err
	}
	q := s.Searching().Ask(ctx)
	a := outline(q, puzzle.Puzzle{Position: attempt.Position, SaveIn: attempt.SaveIn, Solution: end.Moves[len(attempt.Moves):]})
	if q.Err != nil {
		return nil, q.Err
	}
	return a.hints(say), nil
}

func (a *Analysis) hints(say *locale.Words) []Hint {
	v := newVoice(say, a.position)
	v.veiled = true
	if s := a.save; s != nil {
		return []Hint{v.where("hint.danger", s.key, s.rows()), {Text: v.saveHint(s)}, v.part(s.key)}
	}
	s := a.story
	idea := v.say("hint.idea", "does", v.does(s))
	if len(s) > 2 && (len(s[0].fours)+len(s[0].threes) == 0 || len(s) == 3) {
		idea = join(idea, v.say(choose(v.does(s[1:]) == v.does(s), "hint.next-too", "hint.next"), "does", v.does(s[1:])))
	}
	if len(a.blocked) > 1 {
		idea = join(idea, v.say("hint.blocked", "does", v.does(a.blocked[1:])))
	}
	return []Hint{v.where("hint.look", s[0], s.rows()), {Text: idea}, v.part(s[0])}
}

func (v voice) saveHint(s *save) string {
	idea := v.say("hint.harmless", "n", s.n)
	if deeds := v.remedies(s); len(deeds) > 0 {
		idea = v.say("hint.idea", "does", v.list(deeds))
	} else if len(s.answered) > 0 && s.answered[0].Move.To != s.key.Move.To {
		idea = v.answerText("hint.", s)
	}
	if len(s.threat) > 1 && !s.takes(s.key.Move) {
		return join(v.say("hint.threat", "move", s.threat[0].Move), idea)
	}
	return idea
}

// where points at the tiles that the first of some rows has now, apart from the one to be
// played. It recalls what a split table obliges the player to do.
func (v voice) where(id string, key beat, rows []row) Hint {
	bound := ""
	if key.bound != unbound {
		bound = v.say("hint." + string(key.bound))
	}
	for _, r := range rows {
		cells := those(r.tiles, func(cell puzzle.Cell) bool {
			tile, found := key.Before.At(cell)
			return found && cell != key.Move.From && (tile.Strokes == 0 || tile.Strokes&r.stroke() != 0)
		})
		if len(cells) > 0 {
			return Hint{join(v.say(id, "cells", v.cells(cells), "line", v.direction(r)), bound), cells}
		}
	}
	tile, _ := first(key.Before.Tiles(), func(tile puzzle.Tile) bool {
		return tile.Cell.Touches(key.Move.To) && tile.Cell != key.Move.From
	})
	return Hint{join(v.say("hint.near", "cell", tile.Cell), bound), []puzzle.Cell{tile.Cell}}
}

// part gives the tile to play or, where the rules leave no doubt of that, the cell.
func (v voice) part(key beat) Hint {
	id, cell := "hint.cell", key.Move.To
	switch {
	case tactics.TurnsTile(key.Before, key.Move):
		id = "hint.turn"
	case key.Move.Lifts() && len(tactics.Stranded(key.Before, key.player())) == 1:
		id = "hint.land"
	case key.Move.Lifts():
		id, cell = "hint.lift", key.Move.From
	}
	return Hint{v.say(id, "cell", cell), []puzzle.Cell{cell}}
}
