package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The sentences here serve both the terminal's report and the lesson.

func (a *Analysis) keyText(v voice) string {
	if a.Kind == KeySaves {
		said := v.say("key.saves", "move", a.Key, "n", a.save.n)
		if a.keyWins > 0 {
			return join(said, v.say("key.saves-winning", "n", a.keyWins))
		}
		return said
	}
	moves := fmt.Sprintf("1. %v!", a.Key)
	if a.SecondMove != nil {
		moves = v.say("key.double", "move", a.Key, "cell", a.story[0].After.Stranded()[0].Cell, "second", *a.SecondMove)
	}
	does := v.say("threat.none", "n", a.left())
	switch {
	case a.Kind == KeyWins:
		does = v.does(a.story[a.played-1:])
	case a.Threat != nil:
		does = v.threatens(a.Threat)
	case a.keyed.Placing():
		does = v.say("threat.none-placing")
	}
	said := v.say("key.does", "moves", moves, "does", does)
	if a.winIn > 2 { // a shorter win has this in its idea
		said = join(said, v.rivalText(a.story))
	}
	return said
}

// walkText goes through the moves of a long main line that its idea passes over.
func (a *Analysis) walkText(v voice) (said string) {
	for i := 1; i < len(a.story)-2; i++ {
		said = join(said, v.say("idea.key", "move", fmt.Sprintf("%d. %v", i+1, a.story[i].Move), "does", v.does(a.story[i:])))
		if forced := v.forced(a.story[i]); forced != "" {
			said = join(said, sentence(forced))
		}
	}
	return said
}

func (v voice) duals(duals []dual) string {
	var places []string
	for _, d := range duals {
		places = append(places, fmt.Sprintf("%d. %s", d.number, v.some(d.others)))
	}
	if len(places) == 0 {
		return ""
	}
	return v.say("defences.dual", "moves", strings.Join(places, v.say("moves.between")))
}

// danger says what the opponent threatens in p, looking n moves ahead. While tiles are in
// hand, only the lack of a direct threat is proved: see package tactics.
func (v voice) danger(p puzzle.Position, threat *Threat, n int) string {
	switch {
	case threat != nil:
		return v.say("danger.threat", "threatens", v.threatens(threat))
	case p.Placing() || n == 1:
		return v.say("danger.no-direct-threat")
	}
	return v.say("danger.no-threat", "n", n)
}

// defenceText names the defences of a variation.
func (a *Analysis) defenceText(v voice, variation Variation) string {
	var parts []string
	if len(variation.Moves) > 0 {
		parts = append(parts, v.counted(variation.Moves, a.keyed.Moves()))
	}
	if count := len(variation.DoubleMoves); count > 0 {
		parts = append(parts, v.say("moves.doubles", "n", count, "moves", text.Join(variation.DoubleMoves[0], " ")))
	}
	return fmt.Sprintf("%d… %s", a.played, strings.Join(parts, v.say("moves.between")))
}

// answerText gives the answer to a variation, and the play after it.
func (a *Analysis) answerText(v voice, variation Variation) string {
	turns := draw.NumberedMoves(a.keyed, a.player(), a.played, variation.Line)
	if variation.size() > 1 && variation.WinIn > 1 {
		return v.say("defences.as-in", "answer", fmt.Sprintf("%d. %v", a.played+1, variation.Answer), "line", strings.Join(turns, " "))
	}
	return strings.Join(turns[1:], " ")
}

// minor reports whether a variation is not worth a reader's time: it is off the main
// line, has a dual, and fails to parry a threat that can be parried.
func (a *Analysis) minor(variation Variation) bool {
	return a.Defences[0].Parries && !variation.Parries && variation.Dual && !a.isMain(variation)
}

// try says what tempts in a wrong first move, and what beats it.
func (v voice) try(p puzzle.Position, try Try) string {
	if try.escapes == nil {
		return v.loses(p, try.Punishment, try.LossIn)
	}
	b := tell(p, slices.Concat([]puzzle.Move{try.Move}, try.Refutation)...)[0]
	does := v.say("try.same-cell")
	if len(b.rows()) > 0 {
		does = v.list("deed.", v.deeds(b))
	}
	reply := v.reply(try.Refutation)
	if len(try.escapes) > 1 && try.LossIn == 0 {
		reply = v.say("try.same-way", "reply", reply, "cell", try.escapes[0].To)
	}
	if how, cell := wayOf(b.reply, b.rows()); how != other && how != doubling {
		reply = v.say("try."+string(how), "reply", reply, "cell", cell, "cells", v.cells(strandedOf(b.reply[0].After, p.ToMove())))
	}
	if !strings.HasSuffix(reply, "!") {
		reply += "."
	}
	said := v.say("try.tempts", "move", try.Move, "does", does, "reply", reply)
	switch {
	case try.LossIn > 0:
		return join(said, v.say("try.loses", "n", try.LossIn))
	case try.WinIn > 0:
		return join(said, v.say("try.slower", "n", try.WinIn))
	}
	return join(said, v.say("try.no-win", "n", try.within))
}
