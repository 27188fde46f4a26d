package explain

import (
	"context"
	"regexp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
	// Key gives the key and the threat. Its moves are the main line.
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
	a, err := outline(ctx, s.Searching(), proved)
	if err != nil {
		return Lesson{}, err
	}
	return a.brief(say), nil
}

func (a *Analysis) brief(say *locale.Words) (lesson Lesson) {
	v := newVoice(say, a.position)
	marking := v
	marking.marks = &lesson.Marks
	if a.Kind == KeySaves {
		lesson.Idea = marking.saveIdea(a.save)
	} else {
		lesson.Idea = marking.idea(a.story)
	}
	for _, hint := range a.hints(v) {
		lesson.Hints = append(lesson.Hints, hint.Text)
	}
	return lesson
}

// Teach returns the lesson of a win or a save whose N and solution are known to be true.
func Teach(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Lesson, error) {
	s = s.Searching()
	a, err := outline(ctx, s, proved)
	if err == nil {
		err = a.analyse(ctx, s, briefTries)
	}
	if err != nil {
		return Lesson{}, err
	}
	return a.lesson(say), nil
}

func (a *Analysis) lesson(say *locale.Words) Lesson {
	v, lesson := newVoice(say, a.position), a.brief(say)
	lesson.Key, lesson.Variations = Note{a.keyText(v), a.Line}, a.variationNotes(v)
	if others := without(a.keys, a.Line[:1]); len(others) > 0 {
		lesson.Key.Text = join(lesson.Key.Text, v.say("key.others", "moves", v.some(others)))
	}
	for i, group := range groupTries(a.Tries) {
		try := group[0]
		note := Note{v.try(a.position, try), slices.Concat([]puzzle.Move{try.Move}, try.sequel())}
		if i == 0 {
			lesson.Try = note
		} else if a.Kind == KeySaves {
			lesson.Variations = append(lesson.Variations, note)
		}
	}
	return lesson
}

// variationNotes plays out the first few variations, and says what meets the other replies.
func (a *Analysis) variationNotes(v voice) (notes []Note) {
	if a.Kind != KeyThreat && a.Kind != KeyWaiting {
		return nil
	}
	if walk := a.walkText(v); walk != "" {
		notes = append(notes, Note{walk, a.Line})
	}
	if len(a.Defences) == 0 {
		return append(notes, Note{join(v.say("lesson.unstoppable", "line", a.rest(a.Line[a.played:])), v.duals(a.duals)), a.Line})
	}
	major := slices.DeleteFunc(slices.Clone(a.Defences), func(variation Variation) bool { return !variation.Parries && a.Defences[0].Parries })
	if !slices.ContainsFunc(major, a.isMain) {
		major = append(slices.DeleteFunc(slices.Clone(a.Defences), func(variation Variation) bool { return !a.isMain(variation) }), major...)
	}
	shown := major[:min(len(major), mostVariations)]
	for _, variation := range shown {
		said := a.rest(variation.Line) + "."
		switch others := without(variation.Moves, variation.Line[:1]); {
		case variation.size() > len(others)+1 || len(others) > mostNamed:
			said = join(said, v.say("lesson.likewise-many", "n", variation.size()-1))
		case len(others) > 0:
			said = join(said, v.say("lesson.likewise", "moves", v.phrase(others, nil)))
		}
		notes = append(notes, Note{join(said, v.duals(variation.duals)), slices.Concat(a.Line[:a.played], variation.Line)})
	}
	if rest := a.restText(v, shown); rest != "" {
		notes = append(notes, Note{Text: rest})
	}
	return notes
}

// restText says what meets the replies that some variations leave out.
func (a *Analysis) restText(v voice, shown []Variation) (said string) {
	var answers []puzzle.Move
	count, duals := 0, false
	for _, variation := range a.Defences {
		if !slices.ContainsFunc(shown, func(other Variation) bool { return slices.Equal(other.Line, variation.Line) }) {
			if count, duals = count+variation.size(), duals || variation.Dual; !slices.Contains(answers, variation.Answer) {
				answers = append(answers, variation.Answer)
			}
		}
	}
	if count > 0 {
		said = v.say("lesson.others", "n", count, "number", a.played+1, "moves", v.some(answers))
	}
	if duals {
		said = join(said, v.say("lesson.others-dual", "n", count))
	}
	if a.Ignoring > 0 {
		said = join(said, v.say("lesson.ignoring"))
	}
	return said
}

// rest writes the moves that follow the attacker's first turn.
func (a *Analysis) rest(line []puzzle.Move) string {
	return draw.MovesFrom(a.keyed, a.player(), a.played, line)
}
