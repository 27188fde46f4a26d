package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// mostNamed is the greatest number of moves that are always named one by one.
const mostNamed = 3

// phrase says in few words exactly which of the legal moves some moves are, as in
// "any tile but a1 to d5; or b2 anywhere". With no legal moves given, it never says "any".
func (v voice) phrase(moves, legal []puzzle.Move) string {
	others, moves := without(legal, moves), slices.Clone(moves)
	puzzle.SortMoves(moves)
	switch {
	case len(moves) <= mostNamed:
		return v.Or(text.Names(moves))
	case len(legal) > 0 && len(others) == 0:
		return v.say("moves.any")
	}
	between := v.say("moves.between")
	best := strings.Join(v.cover(moves, legal), between)
	if len(others) > 0 && len(others) < len(moves) {
		if negative := v.say("moves.any-but", "moves", strings.Join(v.cover(others, legal), between)); len(negative) < len(best) {
			return negative
		}
	}
	return best
}

// Clauses names some of the legal moves by tile and by cell, the most moves first.
func Clauses(say *locale.Words, moves, legal []puzzle.Move) []string {
	return voice{Words: say}.cover(moves, legal)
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

// members returns, for the moves in a bundle, their tiles or their cells.
func (b bundle) members(moves []puzzle.Move, moving bool) []string {
	var members []string
	for _, move := range moves {
		if both := bundlesOf(move, moving); slices.Contains(both, b) {
			members = append(members, both[1-slices.Index(both, b)].name)
		}
	}
	slices.Sort(members)
	return members
}

// cover names the largest bundle of the moves not yet named, until only odd moves are left.
func (v voice) cover(moves, legal []puzzle.Move) []string {
	moving := slices.ContainsFunc(slices.Concat(moves, legal), puzzle.Move.Lifts)
	var clauses []clause
	left := slices.Clone(moves)
	for {
		largest, size := largestBundle(left, moving)
		if size < 2 {
			break
		}
		left = slices.DeleteFunc(left, func(move puzzle.Move) bool { return slices.Contains(bundlesOf(move, moving), largest) })
		next := newClause(largest, moves, legal, moving)
		if i := slices.IndexFunc(clauses, next.sameRange); i >= 0 {
			clauses[i].names = append(clauses[i].names, largest.name)
		} else {
			clauses = append(clauses, next)
		}
	}
	var parts []string
	for _, clause := range clauses {
		parts = append(parts, v.clause(clause, moving))
	}
	if len(left) > 0 {
		parts = append(parts, v.Or(text.Names(left)))
	}
	return parts
}

func largestBundle(moves []puzzle.Move, moving bool) (largest bundle, size int) {
	sizes := map[bundle]int{}
	for _, move := range moves {
		for _, b := range bundlesOf(move, moving) {
			if sizes[b]++; sizes[b] > size {
				largest, size = b, sizes[b]
			}
		}
	}
	return largest, size
}

// clause is some cells with the same range of tiles, or some tiles with the same range of cells.
type clause struct {
	byCell  bool
	names   []string
	except  bool // whether the range is all but its members
	members []string
}

func newClause(b bundle, moves, legal []puzzle.Move, moving bool) clause {
	in, out := b.members(moves, moving), b.members(without(legal, moves), moving)
	if len(legal) > 0 && len(out) < len(in)-1 {
		return clause{b.byCell, []string{b.name}, true, out}
	}
	return clause{b.byCell, []string{b.name}, false, in}
}

func (c clause) sameRange(other clause) bool {
	return c.byCell == other.byCell && c.except == other.except && slices.Equal(c.members, other.members)
}

func (v voice) clause(c clause, moving bool) string {
	tiles, cells := v.Or(slices.Sorted(slices.Values(c.names))), v.Or(c.members)
	phase, form := "moves.placing.", "to-any"
	if moving {
		phase = "moves.moving."
	}
	if c.byCell {
		tiles, cells, form = cells, tiles, "any-to"
	}
	switch {
	case !c.except:
		form = "to"
	case len(c.members) > 0:
		form += "-but"
	}
	return v.say(phase+form, "tiles", tiles, "cells", cells)
}

func without[T comparable](all, unwanted []T) []T {
	return those(all, func(each T) bool { return !slices.Contains(unwanted, each) })
}
