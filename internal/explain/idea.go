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
// does, what that leads to, and why the defender cannot cope with the last threat. If the
// main line does not show the obvious block, another story may.
func (v voice) idea(s, blocked story) string {
	key, last := s[0], len(s)-1
	if last == 0 {
		four := key.fours[0]
		return join(v.say("idea.in-place", "line", v.lines(four), "cells", v.cells(four.tiles)), v.finish(key))
	}
	opening := v.say("idea.key", "move", key.Move, "does", v.does(s))
	switch last {
	case 1:
		return join(opening, v.ending(s), v.rivalText(s))
	case 2:
		if len(blocked) > 1 {
			aside := v.say("idea.blocked", "reply", v.after(blocked[0].reply, blocked[1:]), "move", blocked[1].Move, "does", v.does(blocked[1:]))
			opening = v.say("join.so", "first", strings.TrimSuffix(opening, "."), "second", aside)
		}
		return join(opening, v.link(s), v.ending(s[1:]))
	}
	var between []puzzle.Move
	for _, b := range s[:last-1] {
		between = append(append(between, b.Move), movesOf(b.reply)...)
	}
	leap := v.say("idea.leap", "reply", draw.MovesFrom(key.After, key.player(), 1, between[1:]), "move", s[last-1].Move, "does", v.does(s[last-1:]))
	return join(opening, v.pressed(key, leap), v.ending(s[last-1:]))
}

// finish says how the winning move completes its line, which has been named.
func (v voice) finish(win beat) string {
	if win.fours[0].byTurning {
		return v.say("idea.turns", "stroke", v.strokes(win.fours[0].stroke(), 1), "move", win.Move, "cell", win.Move.To)
	}
	return v.say("idea.fills", "move", win.Move)
}

// link says how the first move of a story leads to the second, and what that does.
func (v voice) link(s story) string {
	if s[0].Double() {
		return v.say("idea.then", "move", s[1].Move, "does", v.does(s[1:]))
	}
	return v.pressed(s[0], v.answers(s[0].reply, s[1:], len(s[0].fours) == 0))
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
		return v.plightText(b.cutOff, p, v.copingText(b, p))
	case len(b.threes) > 1 && !slices.ContainsFunc(tactics.Steps(b.After), tactics.Step.Double):
		return v.plightText(b.cutOff, p, v.say("coping.threes"))
	case b.waits > 0:
		return v.plightText(b.cutOff, p, v.say("coping.obliged"))
	case p.cause != unbound:
		return v.plightText(b.cutOff, p, "")
	}
	return ""
}

// ending says why the defender cannot cope with the first of a story's two moves.
func (v voice) ending(s story) string {
	b := s[0]
	if b.Double() {
		return v.link(s)
	}
	p, reply, win := b.plight(), b.reply, s[1:]
	switch {
	case len(b.fours) == 0:
		return v.say("idea.allows", "plight", v.plightText(b.cutOff, p, v.say("coping.zugzwang")), "then", v.answers(reply, win, true))
	case len(p.parries) == 0:
		return sentence(v.plightText(b.cutOff, p, v.copingText(b, p)))
	case b.stillThreatens(reply.after()):
		reply = slices.MinFunc(p.parries, func(x, y turn) int { return x[0].Intricacy() - y[0].Intricacy() })
		step, _ := tactics.Plainest(reply.after(), reply.after().WinningMoves()) // every reply loses
		win = tell(step.Before, step.Move)
	}
	return v.say("idea.instead", "plight", v.plightText(b.cutOff, p, v.copingText(b, p)), "then", v.answers(reply, win, false))
}

// answers says in a clause how a story goes on after a reply, which may be one of many.
func (v voice) answers(reply turn, later story, example bool) string {
	return v.say(choose(example, "idea.after-any", "idea.after"), "reply", v.after(reply, later), "move", later[0].Move, "does", v.does(later))
}

// plightText says what narrows the defender's choice, and how they cope, which may be "".
// The tiles that were cut off have been named.
func (v voice) plightText(cutOff []puzzle.Cell, p plight, coping string) string {
	id, tiles := "plight."+string(p.cause), v.say("plight.cut-off", "n", len(p.tiles), "cells", v.Or(text.Names(p.tiles)))
	v.markCutOff(p.tiles...)
	if slices.Equal(cutOff, p.tiles) {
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
	return v.say(id, "n", len(p.tiles), "tiles", tiles, "strokes", v.strokes(p.lacks, 1), "coping", coping)
}

// copingText says what the defender can do about a move's direct threats.
func (v voice) copingText(b beat, p plight) string {
	var holes []puzzle.Cell
	for _, four := range b.fours {
		holes = append(holes, without(four.holes, holes)...)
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
		return v.say("coping.overloaded")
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
	for _, how := range []way{blocking, lifting, turning, cutting, doubling} {
		if slices.SortFunc(cells[how], compareCells); len(cells[how]) > 0 {
			ways = append(ways, v.say("way."+string(how), "cells", v.Or(text.Names(cells[how]))))
		}
	}
	return v.say(choose(len(b.reply) > 0 && b.stillThreatens(b.reply.after()), "coping.only", "coping.must"), "ways", strings.Join(ways, v.say("join.or")))
}

// rivalText says why another tile will not do on the key's cell, if the table shows it.
func (v voice) rivalText(s story) string {
	r, found := s.rival()
	switch {
	case !found:
		return ""
	case r.punishment != nil:
		return v.say("idea.rash", "move", r.move, "win", r.punishment[0])
	case len(r.pinning) > 0:
		v.markCutOff(r.move.From)
		return v.say("idea.pinned", "tile", r.move.From, "cell", r.move.To, "cells", v.cells(r.pinning))
	case r.move.Lifts():
		return v.say("idea.kept", "tile", r.move.From, "cell", r.move.To, "move", s[len(s)-1].Move)
	}
	return v.say("idea.kept-in-hand", "tile", s[len(s)-1].Move.Strokes, "cell", r.move.To)
}

// saveIdea says what threatens, why the obvious block fails, and how the key copes.
func (v voice) saveIdea(s *save) string {
	threat, does := v.say("idea.no-threat", "n", s.n), ""
	if len(s.threat) > 0 {
		does = v.other().does(s.threat)
		threat = v.say("idea.threat", "move", s.threat[0].Move, "does", does, "n", len(s.threat))
	}
	if len(s.obvious) == 0 {
		return join(threat, v.remedyText(s))
	}
	win, blocks := v.other().does(s.obvious), len(hindered(s.tried, blocking, s.threat.rows())) > 0
	return join(threat, v.say(choose(win == does && s.obvious[0].Move == s.threat[0].Move, "idea.too-little", "idea.obvious"),
		"block", v.say(choose(blocks, "idea.block", "idea.other-block")), "try", v.after(turn{s.tried}, s.obvious),
		"move", s.obvious[0].Move, "does", win, "n", len(s.obvious)), v.remedyText(s))
}

// remedyText says what the key of a save does.
func (v voice) remedyText(s *save) string {
	deeds := v.remedies(s)
	if len(deeds) == 0 && len(s.answered) == 0 {
		return v.say("idea.only", "move", s.key.Move, "n", s.n)
	} else if len(deeds) == 0 {
		deeds = []string{v.answerText("deed.", s)}
	}
	if s.key.bound != unbound {
		deeds = slices.Insert(deeds, 0, v.deed(string(s.key.bound)))
	}
	said := v.say("idea.remedy", "move", s.key.Move, "does", v.list(deeds))
	if len(s.tempo) == 0 {
		return said + "."
	}
	return v.say(choose(s.tempoWins > 0, "idea.tempo-wins", "idea.tempo"),
		"remedy", said, "reply", v.turn(movesOf(s.tempo[0].reply)), "move", s.tempo[1].Move, "n", s.tempoWins)
}

// remedies returns what the key of a save does to the opponent's rows, and what else it does.
func (v voice) remedies(s *save) []string {
	deeds := v.hinders(s.key.Step, s.rows())
	if len(s.threat) > 1 && s.takes(s.key.Move) && (v.veiled || len(deeds) == 0) {
		deeds = slices.Insert(deeds, 0, v.deed("takes", "cell", s.key.Move.To))
	}
	return slices.Concat(deeds, v.threat(s.key), v.splits(s.key))
}

// answerText says, by a message of some kind, how the opponent's plan is met after the key of a save, or returns "".
func (v voice) answerText(kind string, s *save) string {
	if len(s.answered) == 0 {
		return ""
	}
	b := s.answered[0]
	return v.say(kind+choose(b.reply.after().Finished(), "answers-winning", "answers"), "threat", b.Move, "moves", v.turn(movesOf(b.reply)))
}
