package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// The sentences here serve both the terminal's report and the lesson.

// idea says in a sentence what the puzzle shows.
func (a *Analysis) idea(v voice) string {
	return cmp.Or(analyze.Idea(v.Words, analyze.Leading(a.Themes)), v.say("idea."+string(a.Kind)))
}

func (a *Analysis) keyText(v voice) string {
	if a.Kind == KeySaves {
		return join(v.say("key.saves", "move", a.Key, "n", a.report.SaveIn), a.counterText(v))
	}
	moves, before := fmt.Sprintf("1. %v!", a.Key), a.position
	if a.SecondMove != nil {
		before, _ = a.position.Play(a.Key) // it has been played
		moves = v.say("key.double", "move", a.Key, "cell", before.Stranded()[0].Cell, "second", *a.SecondMove)
	}
	if a.Kind == KeyWins {
		line := a.keyed.Line()
		return v.say("key.wins", "moves", moves, "from", line[0], "to", line[len(line)-1])
	}
	does := v.say("threat.none")
	if a.Threat != nil {
		does = v.threatens(a.Threat)
	}
	if danger := threatCells(tactics.DirectThreats(before)); len(danger) > 0 {
		does = v.say("key.meets", "cells", v.And(danger), "does", does)
	}
	return join(v.say("key.does", "moves", moves, "does", does), strandedText(v, a.keyed))
}

// danger says what the opponent threatens in p, looking n moves ahead. While tiles are in
// hand, only the lack of a direct threat is proved: see package ply.
func (v voice) danger(p puzzle.Position, threat *Threat, n int) string {
	switch {
	case threat != nil:
		return v.say("danger.threat", "threatens", v.threatens(threat))
	case p.Placing() || n == 1:
		return v.say("danger.no-direct-threat")
	}
	return v.say("danger.no-threat", "n", n)
}

// counterText says what the key of a save does besides blocking.
func (a *Analysis) counterText(v voice) string {
	step, _ := tactics.Play(a.position, a.Key) // the key is legal
	if step.Double() {
		return v.say("key.again", "cell", step.After.Stranded()[0].Cell)
	}
	threatens := ""
	if threats := step.Threats(); len(threats) > 0 {
		threatens = v.say("key.counters", "threatens", v.threatens(&Threat{threats, 1}))
	}
	return join(threatens, strandedText(v, step.After))
}

// strandedText says which tiles the opponent, who is to move in p, must choose from.
func strandedText(v voice, p puzzle.Position) string {
	var cells []string
	for _, tile := range p.Stranded() {
		if tile.Colour == p.ToMove() {
			cells = append(cells, tile.Cell.String())
		}
	}
	if len(cells) == 0 {
		return ""
	}
	return v.say("key.strands", "cells", v.Or(cells))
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
	turns := draw.Turns(a.keyed, a.player(), a.played, variation.Line)
	if variation.size() > 1 && variation.WinIn > 1 {
		return v.say("defences.as-in", "answer", fmt.Sprintf("%d. %v", a.played+1, variation.Answer), "line", strings.Join(turns, " "))
	}
	return strings.Join(turns[1:], " ")
}

// minor reports whether a variation is not worth a reader's time: it is off the main
// line, has a dual, and fails to parry a threat that can be parried.
func (a *Analysis) minor(variation Variation) bool {
	return a.Defences[0].Parries && !variation.Parries && variation.Dual && !slices.Equal(variation.Line, a.Line[a.played:])
}

func (v voice) try(p puzzle.Position, try Try) string {
	if try.LossIn > 0 {
		return v.loses(p, try.Punishment, try.LossIn)
	}
	said := v.say("try.fails", "move", try.Move, "reply", v.reply(try.Refutation))
	if len(try.Threats) > 0 {
		said = v.say("try.threatens", "move", try.Move, "threatens", v.threatens(&Threat{try.Threats, 1}), "reply", v.reply(try.Refutation))
	}
	if try.WinIn > 0 {
		return join(said, v.say("try.slower", "n", try.WinIn))
	}
	return said
}
