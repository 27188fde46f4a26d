package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// voice says things in one language, about the task of one player.
type voice struct {
	*locale.Words
	player, opponent string
}

func newVoice(say *locale.Words, player puzzle.Colour) voice {
	return voice{say, say.Say("game.player." + player.String()), say.Say("game.player." + player.Other().String())}
}

// say returns a message of explain.LANG.yaml. Any of them may name the player and the opponent.
func (v voice) say(id string, pairs ...any) string {
	return v.Say("explain."+id, append(pairs, "player", v.player, "opponent", v.opponent)...)
}

// join puts a space between the sentences that are not empty.
func join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" }), " ")
}

// threatens says what a threat is, as a verb and what follows it.
func (v voice) threatens(t *Threat) string {
	cells := threatCells(t.Moves)
	switch {
	case t.WinIn > 1:
		return v.say("threat.slow", "n", t.WinIn, "moves", v.phrase(t.Moves, nil))
	case len(t.Moves) == 1 && t.Moves[0].String() != cells[0]:
		return v.say("threat.with", "move", t.Moves[0])
	}
	return v.say("threat.on", "cells", v.Or(cells))
}

func threatCells(threats []puzzle.Move) []string {
	return slices.Sorted(slices.Values(text.Names(tactics.Cells(threats))))
}

// counted is phrase, with the number of the moves if they are not spelt out.
func (v voice) counted(moves, legal []puzzle.Move) string {
	if len(moves) <= mostSpelt {
		return v.phrase(moves, legal)
	}
	return v.say("moves.counted", "moves", v.phrase(moves, legal), "n", len(moves))
}

// reply writes the opponent's answer to a first move.
func (v voice) reply(turn []puzzle.Move) string {
	said := "1… " + text.Join(turn, " ") + "!"
	if len(turn) > 1 {
		return v.say("moves.double", "moves", said)
	}
	return said
}

// loses says that the first move of a variation loses, and how.
func (v voice) loses(p puzzle.Position, punishment []puzzle.Move, n int) string {
	steps, _ := tactics.Along(p, punishment) // it is legal
	said := v.say("move.loses", "move", punishment[0], "n", n, "line", draw.MovesFrom(steps[0].After, p.ToMove(), 1, punishment[1:]))
	for _, step := range steps {
		if step.Double() && step.Before.ToMove() != p.ToMove() {
			said = join(said, v.say("move.twice", "move", step.Move, "cell", step.After.Stranded()[0].Cell))
		}
	}
	return said
}
