package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// idea says in two or three sentences what makes the main line of a win work: what the key
// does, what that leads to, and why the defender cannot cope with the last threat.
func (v voice) idea(s story) string {
	key, last := s[0], len(s)-1
	if last == 0 {
		four := key.fours[0]
		return join(v.say("idea.in-place", "line", v.line(four), "cells", v.cells(four.tiles)), v.finish(key))
	}
	opening := v.say("idea.key", "move", key.Move, "does", v.does(s))
	switch last {
	case 1:
		return join(opening, v.ending(s), v.rivalText(s))
	case 2:
		return join(opening, v.link(s), v.ending(s[1:]))
	}
	var between []puzzle.Move
	for _, b := range s[:last-1] {
		between = append(append(between, b.Move), movesOf(b.reply)...)
	}
	leap := v.say("idea.after", "reply", draw.MovesFrom(key.After, key.player(), 1, between[1:]), "move", s[last-1].Move, "does", v.does(s[last-1:]))
	return join(opening, v.pressed(key, leap), v.ending(s[last-1:]))
}

// finish says how the winning move completes its line, which has been named.
func (v voice) finish(win beat) string {
	if win.fours[0].byTurning {
		return v.say("idea.turns", append(v.mark(win.fours[0]), "move", win.Move, "cell", win.Move.To)...)
	}
	return v.say("idea.fills", "move", win.Move)
}

// link says how the first move of a story leads to the second, and what that does.
func (v voice) link(s story) string {
	if s[0].Double() {
		return v.say("idea.then", "move", s[1].Move, "does", v.does(s[1:]))
	}
	return v.pressed(s[0], v.say("idea.after", "reply", v.after(s[0].reply, s[1:]), "move", s[1].Move, "does", v.does(s[1:])))
}

// pressed says what a move forces on the defender, if anything, and then a clause about what follows.
func (v voice) pressed(b beat, follows string) string {
	if forced := v.forced(b); forced != "" {
		return v.say("join.so", "first", forced, "second", follows)
	}
	return sentence(follows)
}

// forced says in a clause what a move forces on the defender, and why, or returns "".
func (v voice) forced(b beat) string {
	if b.Double() {
		return ""
	}
	switch p := b.plight(); {
	case len(b.fours) > 0:
		return v.plightText(b, p, v.copingText(b, p))
	case len(b.threes) > 1 && !slices.ContainsFunc(tactics.Steps(b.After), tactics.Step.Double):
		return v.plightText(b, p, v.say("coping.threes"))
	case b.waits > 0:
		return v.plightText(b, p, v.say("coping.obliged"))
	case p.cause != unbound:
		return v.plightText(b, p, "")
	}
	return ""
}

// ending says why the defender cannot cope with the first of a story's two moves.
func (v voice) ending(s story) string {
	b := s[0]
	if b.Double() {
		return v.link(s)
	}
	p, reply, win := b.plight(), turn(b.reply), s[1:]
	switch {
	case len(b.fours) == 0:
		return v.say("idea.allows", "plight", v.plightText(b, p, v.say("coping.zugzwang")), "then", v.winAfter(reply, win))
	case len(p.parries) == 0:
		return sentence(v.plightText(b, p, v.copingText(b, p)))
	case b.stillThreatens(reply.after()):
		reply = slices.MinFunc(p.parries, func(x, y turn) int { return x[0].Intricacy() - y[0].Intricacy() })
		step, _ := tactics.Plainest(reply.after(), reply.after().WinningMoves()) // every reply loses
		win = tell(step.Before, step.Move)
	}
	return v.say("idea.instead", "plight", v.plightText(b, p, v.copingText(b, p)), "then", v.winAfter(reply, win))
}

func (v voice) winAfter(reply turn, win story) string {
	return v.say("idea.after", "reply", v.after(reply, win), "move", win[0].Move, "does", v.does(win))
}

// plightText says what narrows the defender's choice, and how they cope, which may be "".
func (v voice) plightText(b beat, p plight, coping string) string {
	id, tiles := "plight."+string(p.cause), v.say("plight.cut-off", "n", len(p.tiles), "cells", v.Or(text.Names(p.tiles)))
	v.markCutOff(p.tiles...)
	if len(b.cutOff) > 0 {
		tiles = v.say("plight.those", "n", len(p.tiles))
	}
	switch {
	case p.lacks != 0:
		id += ".lacking"
	case coping == "":
		id += ".alone"
	default:
		id += ".plain"
	}
	return v.say(id, "n", len(p.tiles), "tiles", tiles, "strokes", v.Or(glyphs(p.lacks)), "coping", coping)
}

// copingText says what the defender can do about a move's direct threats.
func (v voice) copingText(b beat, p plight) string {
	var holes []puzzle.Cell
	var threats []string
	for _, four := range b.fours {
		for _, hole := range four.holes {
			if !slices.Contains(holes, hole) {
				holes, threats = append(holes, hole), append(threats, v.say(choose(four.byTurning, "row.turn", "row.hole"), "cell", hole))
			}
		}
	}
	theirs := func(cell puzzle.Cell) bool {
		tile, _ := b.After.At(cell)
		return tile.Colour != b.player()
	}
	switch four := b.fours[0]; {
	case len(p.parries) > 0:
		return v.must(b, p)
	case len(b.fours) == 1 && four.open():
		return v.say("coping.one-end")
	case len(holes) == 2 && !taken(b.After, holes...):
		return v.say("coping.two-holes", "first", holes[0], "second", holes[1])
	case len(holes) > 1:
		return v.say("coping.overloaded", "threats", v.And(threats))
	case four.byTurning:
		return v.say(choose(p.cause == unbound && !slices.ContainsFunc(four.tiles, theirs), "coping.untouchable", "coping.taken"), "cell", holes[0])
	}
	return v.say("coping.out-of-reach", "cell", holes[0])
}

// must says what every parry does.
func (v voice) must(b beat, p plight) string {
	cells := map[way][]puzzle.Cell{}
	for _, parry := range p.parries {
		if how, cell := wayOf(parry, b.fours); !slices.Contains(cells[how], cell) {
			cells[how] = append(cells[how], cell)
		}
	}
	if len(cells[other]) > 0 {
		return v.say("coping.parry")
	}
	var ways []string
	for _, how := range []way{blocking, breaking, cutting, doubling} {
		if slices.SortFunc(cells[how], compareCells); len(cells[how]) > 0 {
			ways = append(ways, v.say("way."+string(how), "cells", v.Or(text.Names(cells[how]))))
		}
	}
	return v.say("coping.must", "ways", strings.Join(ways, v.say("join.or")))
}

// rivalText says why another tile will not do on the key's cell, if the table shows it.
func (v voice) rivalText(s story) string {
	r, found := s.rival()
	switch {
	case !found:
		return ""
	case len(r.pinning) > 0:
		v.markCutOff(r.move.From)
		return v.say("idea.pinned", "tile", r.move.From, "cell", r.move.To, "cells", v.cells(r.pinning))
	case r.move.Lifts():
		return v.say("idea.kept", "tile", r.move.From, "cell", r.move.To, "move", s[len(s)-1].Move)
	}
	return v.say("idea.kept-in-hand", "tile", s[len(s)-1].Move.Strokes, "cell", r.move.To)
}

// saveIdea says what threatens, how the key stops it, and why the obvious block fails.
func (v voice) saveIdea(s save) string {
	opening := v.say("idea.no-threat", "n", s.n)
	switch {
	case len(s.threat) == 1:
		opening = v.say("idea.threat-now", "move", s.threat[0].Move, "line", v.line(s.threat[0].fours[0]))
	case len(s.threat) > 1:
		opening = v.say("idea.threat", "move", s.threat[0].Move, "does", v.other().does(s.threat), "n", len(s.threat))
	}
	key := v.say("idea.only", "move", s.key.Move)
	if deeds := v.remedies(s); len(deeds) > 0 {
		key = v.say("idea.remedy", "move", s.key.Move, "does", v.list("deed.", deeds))
	}
	if len(s.tempo) > 1 {
		key = v.say("idea.tempo", "remedy", strings.TrimSuffix(key, "."), "reply", text.Join(movesOf(s.tempo[0].reply), " "), "move", s.tempo[1].Move)
	}
	if len(s.obvious) == 0 {
		return join(opening, key)
	}
	win := v.other().does(s.obvious)
	same := len(s.threat) > 0 && s.obvious[0].Move == s.threat[0].Move && win == v.other().does(s.threat)
	return join(opening, key, v.say(choose(same, "idea.too-little", "idea.obvious"),
		"block", v.say(choose(s.onThreat(s.tried.Move), "idea.block", "idea.other-block")), "try", v.after(turn{s.tried}, s.obvious), "move", s.obvious[0].Move, "does", win, "n", len(s.obvious)))
}

// remedies returns what the key of a save does about the threat.
func (v voice) remedies(s save) (all []deed) {
	if len(s.threat) > 1 && s.threat[0].Move.To == s.key.Move.To {
		all = append(all, did("takes"))
	} else if r, blocks := s.blocked(s.key.Move); blocks {
		all = append(all, did("blocks", "line", v.threatened(s, r)))
	}
	if r, breaks := s.broken(s.key.Step); breaks {
		all = append(all, did("breaks", "line", v.threatened(s, r), "cell", s.key.Move.From))
	}
	if len(s.key.fours) > 0 {
		all = append(all, v.threat(s.key))
	}
	all = append(all, v.splits(s.key)...)
	if len(s.answer) > 0 && len(all) == 0 {
		id := choose(tactics.Finished(s.answer.after()), "answers-winning", "answers")
		all = append(all, did(id, "threat", s.threat[0].Move, "moves", text.Join(movesOf(s.answer), " ")))
	}
	return all
}

// threatened names a row of a save's threat.
func (v voice) threatened(s save, r row) string {
	if named := s.threat[0].rows(); len(named) == 1 && named[0].direction == r.direction && slices.Equal(named[0].tiles, r.tiles) {
		return v.say("row.that")
	}
	return v.line(r)
}
