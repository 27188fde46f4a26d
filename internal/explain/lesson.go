package explain

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// mostVariations is how many notes on variations a lesson holds.
const mostVariations = 4

// Lesson is what a puzzle teaches, short enough to print under its diagram. Its
// sentences are plain text, not wrapped.
type Lesson struct {
	Idea string `json:"idea"`
	Marks
	// Hints each tell more than the last, which gives the move.
	Hints []string `json:"hints"`
	// Key gives the key and the threat. Its moves are the main line.
	Key Note `json:"key"`
	// Threat holds the moves that the key of a win threatens, or that the key of a save meets.
	Threat []puzzle.Move `json:"threat,omitempty"`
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

// Cells returns every cell that the lesson's moves and marks touch.
func (l Lesson) Cells() []puzzle.Cell {
	cells := slices.Concat(slices.Concat(l.Lines...), l.CutOff)
	for _, note := range append([]Note{l.Key, l.Try}, l.Variations...) {
		for _, move := range note.Moves {
			cells = append(cells, move.From, move.To)
		}
	}
	return cells
}

// Brief returns the idea, the marks and the hints of [Teach], which take far less solving.
func Brief(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (Lesson, error) {
	return Teach(ctx, s, proved, say)
}

// Hint is one step of help, with the cells that it points at.
type Hint struct {
	Text  string        `json:"text"`
	Cells []puzzle.Cell `json:"cells,omitempty"`
}

// Hints returns three hints at the right move of an attempt, each telling more than the last.
func Hints(ctx context.Context, s *solver.Solver, attempt play.Attempt, say *locale.Words) (hints []Hint, _ error) {
	given, err := attempt.Hints(ctx, s)
	for _, hint := range given {
		hints = append(hints, Hint{Text: HintText(say, hint)})
	}
	return hints, err
}

// Note is a sentence or two about some play, which starts from the puzzle's position.
type Note struct {
	Text  string        `json:"text"`
	Moves []puzzle.Move `json:"moves,omitempty"`
}

// Idea returns the Idea of [Teach] alone, which takes no solving if the themes name one.
func Idea(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (string, error) {
	if idea := analyze.Idea(say, analyze.Leading(proved.Themes)); idea != "" {
		return idea, nil
	}
	lesson, err := Teach(ctx, s, proved, say)
	return lesson.Idea, err
}

// Teach returns the lesson of a win or a save whose N, solution and themes are known to be true.
func Teach(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle, say *locale.Words) (lesson Lesson, err error) {
	a := &Analysis{Themes: proved.Themes, Line: proved.Solution, position: proved.Position}
	a.report.WinIn, a.report.SaveIn, a.report.Keys = proved.WinIn, proved.SaveIn, proved.Solution[:1]
	if proved.WinIn > 0 { // a puzzle that is proved only to play may have cooks, whatever it claims
		if a.report.Keys, err = s.Keys(ctx, proved.Position, proved.WinIn); err != nil {
			return Lesson{}, err
		}
	}
	if err := a.analyse(ctx, s, true); err != nil {
		return Lesson{}, err
	}
	hints, err := play.Start(proved).Hints(ctx, s)
	if err != nil {
		return Lesson{}, err
	}
	v := newVoice(say, a.player())
	lesson = Lesson{Idea: a.idea(v), Key: Note{a.keyText(v), a.Line}, Variations: a.variationNotes(v)}
	if a.Kind == KeySaves && a.Threat != nil {
		lesson.Key.Text = join(v.danger(a.position, a.Threat, proved.SaveIn), lesson.Key.Text)
	}
	if others := without(a.report.Keys, a.Line[:1]); len(others) > 0 {
		lesson.Key.Text = join(lesson.Key.Text, v.say("key.others", "moves", v.phrase(others, nil)))
	}
	for _, hint := range hints {
		lesson.Hints = append(lesson.Hints, HintText(say, hint))
	}
	if a.Threat != nil {
		lesson.Threat = a.Threat.Moves
	}
	for i, group := range groupTries(a.Tries) {
		try := group[0]
		note := Note{join(v.try(a.position, try), a.likewise(v, group)), slices.Concat([]puzzle.Move{try.Move}, try.sequel())}
		if i == 0 {
			lesson.Try = note
		} else {
			lesson.Variations = append(lesson.Variations, note)
		}
	}
	return lesson, nil
}

// variationNotes gives the first few variations, each by one sequence of moves, and then says what is left.
func (a *Analysis) variationNotes(v voice) (notes []Note) {
	if a.Kind != KeyThreat && a.Kind != KeyWaiting {
		return nil
	}
	if len(a.Defences) == 0 {
		return []Note{{v.say("lesson.unstoppable", "line", a.rest(a.Line[a.played:])), a.Line}}
	}
	shown := a.Defences[:min(len(a.Defences), mostVariations-1)]
	for _, variation := range shown {
		said := v.say("lesson.variation", "line", a.rest(variation.Line))
		if others := a.likeDefences(variation); len(others) > 0 {
			said = join(said, v.say("lesson.likewise", "moves", v.phrase(others, nil)))
		}
		notes = append(notes, Note{said, slices.Concat(a.Line[:a.played], variation.Line)})
	}
	listed := 0
	for _, variation := range shown {
		listed += 1 + len(a.likeDefences(variation))
	}
	all := a.unanswered
	for _, variation := range a.Defences {
		all += variation.size()
	}
	switch {
	case listed < all:
		notes = append(notes, Note{Text: v.say("lesson.others")})
	case a.Ignoring > 0:
		notes = append(notes, Note{Text: v.say("lesson.ignoring")})
	}
	return notes
}

// likeDefences returns a variation's other defences, if they are few enough to spell out.
func (a *Analysis) likeDefences(variation Variation) []puzzle.Move {
	if others := without(variation.Moves, variation.Line[:1]); len(others) <= mostSpelt {
		return others
	}
	return nil
}

// rest writes the moves that follow the attacker's first turn.
func (a *Analysis) rest(line []puzzle.Move) string {
	return draw.MovesFrom(a.keyed, a.player(), a.played, line)
}
