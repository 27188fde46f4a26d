package explain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// voice says things in one language, about the task of one player.
type voice struct {
	*locale.Words
	player  puzzle.Colour
	variant puzzle.Variant
	marks   *Marks // if set, it gathers the rows and tiles that are named
}

// newVoice returns the voice for the player to move in p.
func newVoice(say *locale.Words, p puzzle.Position) voice {
	return voice{Words: say, player: p.ToMove(), variant: p.Variant()}
}

// other returns the voice for the opponent.
func (v voice) other() voice {
	v.player = v.player.Other()
	return v
}

// say returns a message of explain.LANG.yaml. Any of them may name the player and the opponent.
func (v voice) say(id string, pairs ...any) string {
	names := []any{"player", v.Say("game.player." + v.player.String()), "opponent", v.Say("game.player." + v.player.Other().String())}
	return v.Say("explain."+id, slices.Concat(pairs, names)...)
}

// choose returns the first of two messages if something holds, and else the second.
func choose(holds bool, id, otherwise string) string {
	if holds {
		return id
	}
	return otherwise
}

// sentence makes a sentence of a clause, which starts with a word.
func sentence(clause string) string {
	letter, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(letter)) + clause[size:] + "."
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
		return v.say("threat.slow", "n", t.WinIn, "moves", v.some(t.Moves))
	case len(t.Moves) == 1 && t.Moves[0].String() != cells[0]:
		return v.say("threat.with", "move", t.Moves[0])
	}
	return v.say("threat.on", "cells", v.Or(cells))
}

func threatCells(threats []puzzle.Move) []string {
	return slices.Sorted(slices.Values(text.Names(tactics.Cells(threats))))
}

// counted is phrase, with the number of the moves if they are not named one by one. Of
// moves that take too many words, it gives the number and an example.
func (v voice) counted(moves, legal []puzzle.Move) string {
	switch phrase := v.phrase(moves, legal); {
	case len(moves) <= mostNamed:
		return phrase
	case len(phrase) <= longestList:
		return v.say("moves.counted", "moves", phrase, "n", len(moves))
	}
	return v.say("moves.number", "n", len(moves), "move", moves[0])
}

// some names the first few of some moves, and counts the others.
func (v voice) some(moves []puzzle.Move) string {
	if names := text.Names(moves); len(names) > mostNamed+1 {
		return v.Or(append(names[:mostNamed], v.say("moves.more", "n", len(names)-mostNamed)))
	}
	return v.Or(text.Names(moves))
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
