package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// deed is one thing that a move does. Its message under "deed" says it with its cells, and
// the one under "gist" without, for a hint.
type deed struct {
	id    string
	pairs []any
}

func did(id string, pairs ...any) deed { return deed{id, pairs} }

// deeds returns what a move does, and marks the rows and tiles that they name.
func (v voice) deeds(b beat) (all []deed) {
	if tactics.Finished(b.After) {
		return []deed{did("wins", "line", v.line(b.fours[0]))}
	}
	if b.returns {
		all = append(all, did("returns"))
	}
	if len(b.meets) > 0 {
		all = append(all, did("meets", "cells", v.cells(b.meets)))
	}
	if b.clears {
		all = append(all, did("clears", "cell", b.Move.From))
	}
	if b.Before.Placing() && len(b.After.Hand(b.player())) == 0 && slices.ContainsFunc(b.fours, func(four row) bool { return !b.makes(four) }) {
		all = append(all, did("empties"))
	}
	if len(b.fours) > 0 {
		all = append(all, v.threat(b))
	}
	if len(b.threes) > 0 {
		all = append(all, did("threes", "n", len(b.threes), "spans", v.spans(b.threes)))
	}
	if len(b.builds) > 0 {
		all = append(all, did("builds", "lines", v.lines(b.builds)))
	}
	if len(b.plants) > 0 {
		all = append(all, did("plants", "lines", v.lines(b.plants)))
	}
	if b.lone && len(b.rows()) == 0 {
		all = append(all, did("lone", "cell", b.Move.To))
	}
	if b.waits > 0 {
		all = append(all, did("waits", "n", b.waits))
	}
	return append(all, v.splits(b)...)
}

// splits returns what a move does by splitting the table.
func (v voice) splits(b beat) []deed {
	switch {
	case b.Double():
		lone := strandedOf(b.After, b.player())
		v.markCutOff(lone...)
		return []deed{did("again", "cell", lone[0])}
	case len(b.cutOff) > 0:
		v.markCutOff(b.cutOff...)
		return []deed{did("cuts", "n", len(b.cutOff), "cells", v.cells(b.cutOff))}
	}
	return nil
}

// threat returns the deed of a move that threatens to complete a line.
func (v voice) threat(b beat) deed {
	four := b.fours[0]
	switch {
	case len(b.fours) == 2 && b.makes(four) && b.makes(b.fours[1]):
		return did("two-fours", "spans", v.spans(b.fours))
	case len(b.fours) > 1:
		return did("fours", "lines", v.lines(b.fours))
	}
	pairs := append(v.mark(four), "line", v.line(four), "cell", four.holes[0], "cells", v.Or(text.Names(four.holes)))
	switch span := four.span(); {
	case four.byTurning:
		return did("four-turn", pairs...)
	case !b.makes(four):
		return did("four-ready", pairs...)
	case four.open():
		return did("four-open", pairs...)
	case four.holes[0] == span[0] || four.holes[0] == span[len(span)-1]:
		return did("four-end", append([]any{"from", four.tiles[0], "to", four.tiles[len(four.tiles)-1]}, pairs...)...)
	}
	return did("four-gap", pairs...)
}

// does says what the first move of a story does, as verbs and what follows them.
func (v voice) does(s story) string {
	deeds := v.deeds(s[0])
	if len(s[0].rows()) == 0 && len(s[0].meets)+s[0].waits == 0 && len(s) > 1 && !s[0].Double() && !s[0].lone {
		deeds = append(deeds, did("prepares", "move", s[1].Move))
	}
	return v.list("deed.", deeds)
}

// list says some deeds, by their messages of one kind.
func (v voice) list(kind string, deeds []deed) string {
	var phrases []string
	for _, d := range deeds {
		phrases = append(phrases, v.say(kind+d.id, d.pairs...))
	}
	if last := len(phrases) - 1; last > 0 {
		return v.say("join.and", "first", strings.Join(phrases[:last], ", "), "second", phrases[last])
	}
	return phrases[0]
}

// after names a turn, with what it gives to the opponent's play that follows.
func (v voice) after(t turn, later story) string {
	moves := text.Join(movesOf(t), " ")
	for _, step := range t {
		helped, helps := through(later.rows(), step.Move.To)
		was, turned := step.Before.At(step.Move.To)
		switch spent := later[len(later)-1].fours; {
		case step.Move.Lifts() && later.needs(step.Move.From) && !taken(t.after(), step.Move.From):
			return v.say("reply.frees", "moves", moves, "cell", step.Move.From)
		case helps && strokesOf(step.Before, step.Move)&helped.stroke() != 0 && (!turned || was.Strokes&helped.stroke() == 0):
			return v.say("reply.helps", "moves", moves, "cell", step.Move.To, "stroke", v.units(helped))
		case len(later) > 1 && len(spent) > 0 && spends(step, spent[0].stroke()):
			return v.say("reply.spends", "moves", moves, "stroke", v.units(spent[0]))
		}
	}
	return moves
}

// spends reports whether a move lays the last tile that can show a stroke, with others still in hand.
func spends(step tactics.Step, stroke puzzle.Strokes) bool {
	shows := func(face puzzle.Strokes) bool { return (face|face.Turned())&stroke != 0 }
	hand := step.After.Hand(step.Before.ToMove())
	return len(hand) > 0 && shows(step.Move.Strokes) && !slices.ContainsFunc(hand, shows)
}

// mark marks a row, and returns the parts of a message that name it.
func (v voice) mark(r row) []any {
	span := r.span()
	if v.marks != nil && !slices.ContainsFunc(v.marks.Lines, func(line Line) bool { return within(span, line) }) {
		v.marks.Lines = append(slices.DeleteFunc(v.marks.Lines, func(line Line) bool { return within(line, span) }), span)
	}
	return []any{"from", span[0], "to", span[len(span)-1], "stroke", v.units(r)}
}

func within(part, whole Line) bool {
	return slices.Contains(whole, part[0]) && slices.Contains(whole, part[len(part)-1])
}

func (v voice) markCutOff(cells ...puzzle.Cell) {
	for _, cell := range cells {
		if v.marks != nil && !slices.Contains(v.marks.CutOff, cell) {
			v.marks.CutOff = append(v.marks.CutOff, cell)
		}
	}
}

// line names a row as a line, by its ends and its stroke.
func (v voice) line(r row) string { return v.rows("row.line.", r) }

func (v voice) lines(rows []row) string { return v.rows("row.line.", rows...) }
func (v voice) spans(rows []row) string { return v.rows("row.span.", rows...) }

func (v voice) rows(form string, rows ...row) string {
	var names []string
	for _, r := range rows {
		names = append(names, v.say(form+v.variant.String(), v.mark(r)...))
	}
	return v.And(names)
}

// units names what a row is made of: its stroke, or under the simple rule, tiles.
func (v voice) units(r row) string {
	if v.variant == puzzle.Simple {
		return v.say("row.tiles")
	}
	return glyphs(r.stroke())[0]
}

func glyphs(strokes puzzle.Strokes) (all []string) {
	for direction, glyph := range []string{"─", "│", "╲", "╱"} {
		if strokes>>direction&1 != 0 {
			all = append(all, glyph)
		}
	}
	return all
}

func (v voice) cells(cells []puzzle.Cell) string { return v.And(text.Names(cells)) }
