package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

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
