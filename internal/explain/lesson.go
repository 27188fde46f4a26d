package explain

import (
	"context"
	"regexp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// mostVariations is how many groups of defences a lesson plays out.
const mostVariations = 3

// Lesson is what a puzzle teaches, short enough to print under its diagram. Its
// sentences are plain text, not wrapped.
type Lesson struct {
	// Idea says in two or three sentences what makes the puzzle work. It gives the key away.
	Idea string `json:"idea"`
	Marks
	// Hints are three steps: where to look, the idea, and the tile or the cell.
	Hints []string `json:"hints"`
	// Key gives what the idea leaves out, if anything: the threat, and why a move like the key fails.
	// Its moves are the main line.
	Key Note `json:"key"`
	// Variations holds the main defences to a win with their answers, or a save's lesser tries.
	Variations []Note `json:"variations,omitempty"`
	// Try is the most tempting wrong move with its refutation, or the zero Note.
	Try Note `json:"try,omitzero"`
}

// Marks is what an idea names, to be shown on a diagram.
type Marks struct {
	Lines []Line `json:"lines,omitempty"`
	// CutOff holds the tiles that are stranded or pinned.
	CutOff []puzzle.Cell `json:"cut_off,omitempty"`
}

// Line is cells in a row, from one end to the other.
type Line []puzzle.Cell

// Note is a sentence or two about some play, which starts from the puzzle's position.
type Note struct {
	Text  string        `json:"text"`
	Moves []puzzle.Move `json:"moves,omitempty"`
}

var cellName = regexp.MustCompile(`_?[a-z]+_?\d+`)

// Cells returns every cell that the lesson marks, plays on or names.
func (l Lesson) Cells() []puzzle.Cell {
	cells, said := slices.Concat(slices.Concat(l.Lines...), l.CutOff), l.Idea
	for _, note := range append([]Note{l.Key, l.Try}, l.Variations...) {
		said = join(said, note.Text, text.Join(note.Moves, " "))
	}
	for _, name := range cellName.FindAllString(said, -1) {
		if cell, err := puzzle.ParseCell(name); err == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Brief returns the idea, the marks and the hints of [Teach], which take little or no solving.
func Brief(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Lesson, error) {
	q := s.Searching().Ask(ctx)
	a := outline(q, proved)
	if q.Err != nil {
		return Lesson{}, q.Err
	}
	return a.brief(say), nil
}

func (a *Analysis) brief(say *locale.Words) (lesson Lesson) {
	v := newVoice(say, a.position)
	if v.marks = &lesson.Marks; a.Kind == KeySaves {
		lesson.Idea = v.saveIdea(a.save)
	} else {
		lesson.Idea = v.idea(a.story, a.blocked)
	}
	for _, hint := range a.hints(say) {
		lesson.Hints = append(lesson.Hints, hint.Text)
	}
	return lesson
}

// Teach returns the lesson of a win or a save whose N, solution and any level are known to be true.
func Teach(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Lesson, error) {
	q := s.Searching().Ask(ctx)
	a := outline(q, proved)
	if a.analyse(q, briefTries); q.Err != nil {
		return Lesson{}, q.Err
	}
	return a.lesson(say), nil
}

func (a *Analysis) lesson(say *locale.Words) Lesson {
	v, lesson := newVoice(say, a.position), a.brief(say)
	if r, found := a.story.rival(); found && len(r.pinning) > 0 && a.winIn > 2 { // the key's note names it
		lesson.CutOff = append(lesson.CutOff, r.move.From)
	}
	lesson.Key, lesson.Variations = Note{a.keyText(v, false), a.Line}, a.variationNotes(v, mostVariations)
	if others := without(a.keys, a.Line[:1]); len(others) > 0 {
		lesson.Key.Text = join(lesson.Key.Text, v.say("key.others", "moves", v.some(others)))
	}
	if walk := a.walkText(v); walk != "" {
		lesson.Variations = slices.Insert(lesson.Variations, 0, Note{v.say("variation.walk", "walk", walk), a.Line})
	}
	for i, group := range groupTries(a.Tries) {
		note := Note{a.tryText(v, "try.tempts", group.Try), append([]puzzle.Move{group.Move}, group.sequel()...)}
		if i == 0 {
			lesson.Try = note
		} else {
			lesson.Variations = append(lesson.Variations, note)
		}
	}
	return lesson
}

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
