package explain

import (
	"fmt"
	"slices"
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
	veiled  bool   // whether deeds are said without their cells, for a hint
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

// choose returns the first of two texts if something holds, and else the second.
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
func join(sentences ...string) string { return text.JoinSome(" ", sentences...) }

// threatens says what a threat is, as a verb and what follows it.
func (v voice) threatens(t *Threat) string {
	cells := cellsOf(t.Moves)
	switch {
	case len(t.sure) == 0:
		return v.say("threat.mostly", "n", t.WinIn, "moves", v.some(t.Moves))
	case t.WinIn > 1:
		return v.say("threat.slow", "n", t.WinIn, "moves", v.some(t.sure))
	case len(t.Moves) == 1 && t.Moves[0].String() != cells[0]:
		return v.say("threat.with", "move", t.Moves[0])
	}
	return v.say("threat.on", "cells", v.Or(cells))
}

func (v voice) some(moves []puzzle.Move) string { return Some(v.Words, moves) }

// turn writes a player's turn, after the number that the opponent's move had, if one is given.
func (v voice) turn(moves []puzzle.Move, number ...int) string {
	said := text.Join(moves, " ")
	if len(number) > 0 {
		said = fmt.Sprintf("%d… %s", number[0], said)
	}
	if len(moves) > 1 {
		return v.say("moves.double", "moves", said)
	}
	return said
}

// playedOut writes the play that follows so many moves of the player, as a sentence, and
// says why anyone moves twice in it.
func (v voice) playedOut(p puzzle.Position, played int, line []puzzle.Move) string {
	said := draw.MovesFrom(p, v.player, played, line) + "."
	steps, _ := tactics.Along(p, line) // it is legal
	for _, step := range those(steps, tactics.Step.Double) {
		mover := voice{Words: v.Words, player: step.Before.ToMove()}
		said = join(said, mover.say("move.twice", "move", step.Move, "cell", step.After.Stranded()[0].Cell))
	}
	return said
}

// loses says that the first move of a variation loses, and how.
func (v voice) loses(p puzzle.Position, punishment []puzzle.Move, n int) string {
	next, _ := p.Play(punishment[0]) // it is legal
	return v.say("move.loses", "move", punishment[0], "n", n, "line", v.playedOut(next, 1, punishment[1:]))
}
