package generate

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// units yields the request's units, starting with the given number. Hunts take the
// depths in turn, and have no end.
func (r Request) units(from int64, sought []int) iter.Seq[unit] {
	if r.Games != nil {
		return r.gameUnits(from)
	}
	return func(yield func(unit) bool) {
		for number := from; ; number++ {
			n := r.N.Min + int(number%int64(r.N.width()))
			if slices.Contains(sought, n) && !yield(unit{number: number, n: n}) {
				return
			}
		}
	}
}

// gameUnits yields a unit for each position, in the phase asked for, of the shard's games.
func (r Request) gameUnits(from int64) iter.Seq[unit] {
	return func(yield func(unit) bool) {
		var games int
		var number int64
		for game, err := range r.Games {
			if err != nil {
				yield(unit{err: err})
				return
			}
			if games++; (games-r.Shard.Index)%r.Shard.Of != 0 {
				continue
			}
			for given := range r.positionsOf(game) {
				if number++; number > from && !yield(unit{number: number - 1, given: given}) {
					return
				}
			}
		}
	}
}

func (r Request) positionsOf(game []puzzle.Move) iter.Seq[puzzle.Puzzle] {
	return func(yield func(puzzle.Puzzle) bool) {
		p, err := r.Position(puzzle.Blue, nil)
		for i := 0; i < len(game) && err == nil; i++ {
			p, err = p.Play(game[i])
			if _, finished := p.Winner(); err != nil || finished {
				return
			}
			inPhase := r.Phase == AnyPhase || r.Phase == PhaseOf(p)
			if inPhase && fitsDiagram(p) && !yield(puzzle.Puzzle{Position: p, Game: game[:i+1]}) {
				return
			}
		}
	}
}

// fitsDiagram reports whether a table can be written with its margin.
func fitsDiagram(p puzzle.Position) bool {
	const margins = 4
	return span(p)+margins <= puzzle.MaxSpan
}
