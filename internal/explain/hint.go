package explain

import (
	"context"
	"slices"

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
	s = s.Searching()
	end, err := attempt.Finish(ctx, s)
	if err != nil {
		return nil, err
	}
	a, err := outline(ctx, s, puzzle.Puzzle{Position: attempt.Position, SaveIn: attempt.SaveIn, Solution: end.Moves[len(attempt.Moves):]})
	if err != nil {
		return nil, err
	}
	return a.hints(newVoice(say, a.position)), nil
}

func (a *Analysis) hints(v voice) []Hint {
	if a.Kind == KeySaves {
		return v.saveHints(a.save)
	}
	s := a.story
	idea := v.say("hint.idea", "does", v.gist(s[0]))
	if len(s) > 1 && !tactics.Finished(s[1].After) && (len(s[0].fours)+len(s[0].threes) == 0 || len(s) == 3) {
		idea = join(idea, v.say(choose(v.gist(s[1]) == v.gist(s[0]), "hint.next-too", "hint.next"), "does", v.gist(s[1])))
	}
	return []Hint{v.where("hint.look", s[0], s.rows()), {Text: idea}, v.part(s[0])}
}

// gist says what a move does without naming a cell.
func (v voice) gist(b beat) string {
	deeds := slices.DeleteFunc(v.deeds(b), func(d deed) bool { return d.id == "returns" || d.id == "empties" })
	if len(b.rows())+b.waits == 0 && !b.Double() {
		deeds = append(deeds, did("prepares"))
	}
	return v.list("gist.", deeds)
}

func (v voice) saveHints(s save) []Hint {
	idea := v.say("hint.harmless")
	if deeds := v.remedies(s); len(deeds) > 0 {
		idea = v.say("hint.idea", "does", v.list("gist.", deeds))
	}
	if len(s.threat) > 1 {
		idea = join(v.say("hint.threat", "move", s.threat[0].Move), idea)
		if s.threat[0].Move.To == s.key.Move.To {
			idea = v.say("hint.first", "does", v.other().gist(s.threat[0]))
		}
	}
	return []Hint{v.where("hint.danger", s.key, append(s.threat.rows(), s.obvious.rows()...)), {Text: idea}, v.part(s.key)}
}

// where points at the tiles that the first of some rows has now, apart from the one to be played.
func (v voice) where(id string, key beat, rows []row) Hint {
	for _, r := range rows {
		cells := slices.DeleteFunc(slices.Clone(r.tiles), func(cell puzzle.Cell) bool {
			tile, found := key.Before.At(cell)
			return !found || cell == key.Move.From || tile.Strokes != 0 && tile.Strokes&r.stroke() == 0
		})
		if len(cells) > 0 {
			return Hint{v.say(id+"."+v.variant.String(), "n", len(cells), "cells", v.cells(cells), "stroke", v.units(r)), cells}
		}
	}
	tile, _ := first(key.Before.Tiles(), func(tile puzzle.Tile) bool {
		return tile.Cell.Touches(key.Move.To) && tile.Cell != key.Move.From
	})
	return Hint{v.say("hint.near", "cell", tile.Cell), []puzzle.Cell{tile.Cell}}
}

// part gives the tile to play or, where the rules leave no doubt of that, the cell.
func (v voice) part(key beat) Hint {
	id, cell := "hint.cell", key.Move.To
	switch {
	case tactics.TurnsTile(key.Before, key.Move):
		id = "hint.turn"
	case key.Move.Lifts() && len(strandedOf(key.Before, key.player())) == 1:
		id = "hint.land"
	case key.Move.Lifts():
		id, cell = "hint.lift", key.Move.From
	}
	return Hint{v.say(id, "cell", cell), []puzzle.Cell{cell}}
}
