package explain

import (
	"fmt"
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

// Past these sizes, moves are counted and not named.
const (
	mostNamed   = 3  // moves, one by one
	longestList = 50 // bytes in a phrase
	mostCells   = 6  // cells that the moves go to
)

// Some names the first few of some moves, and counts the others.
func Some(say *locale.Words, moves []puzzle.Move) string {
	names := text.Names(moves)
	if len(names) > mostNamed+1 {
		names = append(names[:mostNamed], say.Say("explain.moves.more", "n", len(names)-mostNamed))
	}
	return say.Or(names)
}

// counted is phrase, with the number of the moves if they are not named one by one. Of
// moves that take too many words, it gives the number, and their cells or an example.
func (v voice) counted(moves, legal []puzzle.Move) string {
	switch phrase := v.phrase(moves, legal); {
	case len(moves) <= mostNamed:
		return phrase
	case len(phrase) <= longestList:
		return v.say("moves.counted", "moves", phrase, "n", len(moves))
	case len(cellsOf(moves)) <= mostCells:
		return v.say("moves.to-cells", "n", len(moves), "cells", v.Or(cellsOf(moves)))
	}
	return v.say("moves.number", "n", len(moves), "move", moves[0])
}

// cellsOf names the cells that some moves go to.
func cellsOf(moves []puzzle.Move) []string {
	return slices.Sorted(slices.Values(text.Names(tactics.Cells(moves))))
}

// phrase says in few words exactly which of the legal moves some moves are, as in
// "any tile but a1 to d5; or b2 anywhere".
func (v voice) phrase(moves, legal []puzzle.Move) string {
	others, between := without(legal, moves), v.say("moves.between")
	switch {
	case len(moves) <= mostNamed:
		return v.Or(text.Names(moves))
	case len(others) == 0:
		return v.say("moves.any")
	}
	said := strings.Join(Clauses(v.Words, moves, legal), between)
	if len(others) >= len(moves) {
		return said
	}
	negative := v.say("moves.any-but", "moves", strings.Join(Clauses(v.Words, others, legal), between))
	return choose(len(negative) < len(said), negative, said)
}

// A move is a tile and a cell, so a set of moves is a grid, and a bundle is the part
// of it in one row or column: the moves of one tile, or those to one cell.
type bundle struct {
	byCell bool
	name   string
}

// bundlesOf returns the two bundles of a move, the cell's first. A move that names
// no tile (the simple rule's placement), or that turns one, is in none.
func bundlesOf(move puzzle.Move, moving bool) []bundle {
	switch {
	case move.Lifts():
		return []bundle{{true, move.To.String()}, {false, move.From.String()}}
	case move.Strokes != 0 && !moving:
		return []bundle{{true, move.To.String()}, {false, move.Strokes.String()}}
	}
	return nil
}

// members returns the tiles or the cells in each bundle of some moves, and the largest bundle.
func members(moves []puzzle.Move, moving bool) (all map[bundle][]string, largest bundle) {
	all = map[bundle][]string{}
	for _, move := range moves {
		both := bundlesOf(move, moving)
		for i, b := range both {
			if all[b] = append(all[b], both[1-i].name); len(all[b]) > len(all[largest]) {
				largest = b
			}
		}
	}
	return all, largest
}

// Clauses names some of the legal moves by tile and by cell. It takes the largest bundle of
// those not yet named until only odd moves are left, and gives like bundles one clause.
func Clauses(say *locale.Words, moves, legal []puzzle.Move) (clauses []string) {
	type likeness struct{ form, members string }
	moving, left := slices.ContainsFunc(legal, puzzle.Move.Lifts), slices.Clone(moves)
	puzzle.SortMoves(left)
	in, _ := members(moves, moving)
	out, _ := members(without(legal, moves), moving)
	sorted := func(names []string) string { return say.Or(slices.Sorted(slices.Values(names))) }
	var order []likeness
	names := map[likeness][]string{}
	for rest, b := members(left, moving); len(rest[b]) > 1; rest, b = members(left, moving) {
		left = slices.DeleteFunc(left, func(move puzzle.Move) bool { return slices.Contains(bundlesOf(move, moving), b) })
		form := choose(b.byCell, "cell", "tile")
		like := likeness{form + "-with", sorted(in[b])}
		if len(out[b]) < len(in[b])-1 {
			like = likeness{form + choose(len(out[b]) == 0, "-any", "-but"), sorted(out[b])}
		}
		if names[like] = append(names[like], b.name); len(names[like]) == 1 {
			order = append(order, like)
		}
	}
	for _, like := range order {
		id := choose(moving, "explain.moves.moving.", "explain.moves.placing.") + like.form
		clauses = append(clauses, say.Say(id, "names", sorted(names[like]), "members", like.members))
	}
	if len(left) > 0 {
		clauses = append(clauses, say.Or(text.Names(left)))
	}
	return clauses
}
