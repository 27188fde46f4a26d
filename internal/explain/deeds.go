package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A deed is one thing that a move does, as a verb and what follows it.

// deed says a deed. A veiled voice says its gist, if the deed would name a cell.
func (v voice) deed(id string, pairs ...any) string {
	return v.say(choose(v.veiled && v.Has("explain.gist."+id), "gist.", "deed.")+id, pairs...)
}

// deeds returns what a move does, and marks the rows and tiles that they name.
func (v voice) deeds(b beat) (all []string) {
	if b.After.Finished() {
		return []string{v.deed("wins", "line", v.lines(b.fours[0]))}
	}
	add := func(holds bool, id string, pairs ...any) {
		if holds {
			all = append(all, v.deed(id, pairs...))
		}
	}
	empties := b.Before.Placing() && len(b.After.Hand(b.player())) == 0
	add(b.bound != unbound && !v.veiled, string(b.bound))
	add(len(b.meets) > 0, "meets", "cells", v.cells(b.meets))
	add(len(b.stops) > 0, "stops", "lines", v.lines(b.stops...))
	add(b.clears, "clears", "cell", b.Move.From)
	add(empties && !v.veiled && slices.ContainsFunc(b.fours, func(four row) bool { return !b.makes(four) }),
		choose(len(rowsOn(b.fours, b.Move.To)) > 0, "empties", "empties-only"))
	all = append(all, v.threat(b)...)
	add(len(b.threes) > 0, "threes", "n", len(b.threes), "lines", v.lines(b.threes...))
	add(len(b.builds) > 0, "builds", "lines", v.lines(b.builds...))
	add(len(b.plants) > 0, "plants", "lines", v.lines(b.plants...))
	add(b.lone && len(b.rows()) == 0, "lone", "cell", b.Move.To)
	add(b.waits > 0, "waits", "n", b.waits)
	return append(all, v.splits(b)...)
}

// splits returns what a move does by splitting the table.
func (v voice) splits(b beat) (all []string) {
	v.markCutOff(slices.Concat(b.cutOff, b.strands)...)
	if len(b.strands) > 0 {
		all = append(all, v.deed(choose(b.Double(), "again", "strands"), "n", len(b.strands), "cells", v.cells(b.strands)))
	}
	if tiedTable(b.After) {
		all = append(all, v.deed("ties"))
	}
	if len(b.cutOff) > 0 {
		all = append(all, v.deed("cuts", "n", len(b.cutOff), "cells", v.cells(b.cutOff)))
	}
	return all
}

// threat returns the deed of a move that threatens to complete a line, or none.
func (v voice) threat(b beat) []string {
	var lines []string
	for _, four := range b.fours {
		if len(b.fours) == 1 && four.open() && b.makes(four) {
			units := v.say(choose(v.variant == puzzle.Simple, "row.tiles", "row.strokes"), "stroke", v.strokes(four.stroke(), len(four.tiles)))
			return []string{v.deed("open-four", "line", v.lines(four), "units", units, "from", four.tiles[0], "to", four.tiles[3])}
		}
		lines = append(lines, v.deed(choose(four.byTurning, "by-turning", "by-filling"), "line", v.lines(four), "cells", v.Or(text.Names(four.holes))))
	}
	if len(lines) == 0 {
		return nil
	}
	return []string{v.deed("threatens", "lines", v.And(slices.Compact(lines)))}
}

// hinders returns what a move does to some rows of the opponent.
func (v voice) hinders(step tactics.Step, rows []row) (all []string) {
	for _, how := range []way{blocking, lifting, turning} {
		if hit := hindered(step, how, rows); len(hit) > 0 {
			all = append(all, v.deed(string(how), "lines", choose(len(rows) == 1, v.say("row.that"), v.lines(hit...)), "cell", step.Move.From))
		}
	}
	return all
}

// does says what the first move of a story does.
func (v voice) does(s story) string {
	b, deeds := s[0], v.deeds(s[0])
	if len(b.rows())+len(b.meets)+b.waits == 0 && len(s) > 1 && !b.Double() && !b.lone {
		deeds = append(deeds, v.deed("prepares", "move", s[1].Move))
	}
	return v.list(deeds)
}

// list joins some deeds, which may have commas of their own.
func (v voice) list(deeds []string) string {
	if last := len(deeds) - 1; last > 0 {
		return v.say("join.and", "first", strings.Join(deeds[:last], ", "), "second", deeds[last])
	}
	return join(deeds...)
}

// after names a turn, with what it gives to the opponent's play that follows.
func (v voice) after(t turn, later story) string {
	moves := v.turn(movesOf(t))
	for _, step := range t {
		helped, helps := first(later.rows(), func(r row) bool { return slices.Contains(r.tiles, step.Move.To) })
		switch spent, cutOff := later[len(later)-1].fours, strandedBy(step, step.Before.ToMove().Other()); {
		case slices.Contains(cutOff, later[0].Move.From):
			v.markCutOff(cutOff...)
			return v.say("reply.cuts", "moves", moves, "cells", v.cells(cutOff))
		case step.Move.Lifts() && later.needs(step.Move.From) && !taken(t.after(), step.Move.From):
			return v.say("reply.frees", "moves", moves, "cell", step.Move.From)
		case helps && shown(step.After, step.Move.To)&^shown(step.Before, step.Move.To)&helped.stroke() != 0:
			return v.say(choose(canBlock(step.Before, step.Move.To, helped.stroke()), "reply.helps", "reply.must-help"),
				"moves", moves, "cell", step.Move.To, "stroke", v.strokes(helped.stroke(), 1))
		case len(later) > 1 && len(spent) > 0 && spends(step, spent[0].stroke()):
			return v.say("reply.spends", "moves", moves, "stroke", v.strokes(spent[0].stroke(), 1))
		}
	}
	return moves
}

// canBlock reports whether some move brings a tile without a stroke to a cell.
func canBlock(p puzzle.Position, cell puzzle.Cell, stroke puzzle.Strokes) bool {
	return slices.ContainsFunc(tactics.Steps(p), func(step tactics.Step) bool { return step.Move.To == cell && shown(step.After, cell)&stroke == 0 })
}

// spends reports whether a move lays the last tile that can show a stroke, with others still in hand.
func spends(step tactics.Step, stroke puzzle.Strokes) bool {
	shows := func(face puzzle.Strokes) bool { return (face|face.Turned())&stroke != 0 }
	hand := step.After.Hand(step.Before.ToMove())
	return len(hand) > 0 && shows(step.Move.Strokes) && !slices.ContainsFunc(hand, shows)
}

// lines names some rows by their direction and their ends, and marks them.
func (v voice) lines(rows ...row) string {
	var names []string
	for _, r := range rows {
		span := r.span()
		if v.marks != nil && !slices.ContainsFunc(v.marks.Lines, span.within) {
			v.marks.Lines = append(slices.DeleteFunc(v.marks.Lines, func(line Line) bool { return line.within(span) }), span)
		}
		names = append(names, v.deed("span", "line", v.direction(r), "from", span[0], "to", span[len(span)-1]))
	}
	return v.And(names)
}

func (v voice) direction(r row) string { return v.say("row.direction." + r.stroke().String()) }

func (l Line) within(whole Line) bool {
	return slices.Contains(whole, l[0]) && slices.Contains(whole, l[len(l)-1])
}

func (v voice) markCutOff(cells ...puzzle.Cell) {
	for _, cell := range cells {
		if v.marks != nil && !slices.Contains(v.marks.CutOff, cell) {
			v.marks.CutOff = append(v.marks.CutOff, cell)
		}
	}
}

// strokes names some strokes as alternatives, by adjectives that agree with n of them.
func (v voice) strokes(strokes puzzle.Strokes, n int) string {
	var names []string
	for _, letter := range strokes.String() {
		names = append(names, v.say("row.stroke."+string(letter), "n", n))
	}
	return v.Or(names)
}

func (v voice) cells(cells []puzzle.Cell) string { return v.And(text.Names(cells)) }
