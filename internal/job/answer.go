package job

import (
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Answer is what a job has to say of one item.
type Answer[R any] struct {
	Item pack.Item
	// Result means nothing if Err is set.
	Result R
	// TimedOut is set if the pool's Timeout ended the work. Result holds what was settled.
	TimedOut bool
	// Err says why there is no result. It names the item.
	Err error
}

// JSON returns the value to marshal for the answer: its result, or a [Refusal].
func (a Answer[R]) JSON() any {
	if a.Err != nil {
		return RefusalOf(a.Item, a.Err)
	}
	return a.Result
}

// Subject is how every result starts.
type Subject struct {
	Input    string `json:"input"`
	Index    int    `json:"index"`
	Position string `json:"position,omitempty"`
	// Tiles and LoneTile are given only where they are not the usual ones.
	Tiles    string `json:"tiles,omitempty"`
	LoneTile string `json:"lone_tile,omitempty"`
	ID       string `json:"id,omitempty"`
	// Origin is the cell that Position calls a1, where notation had to shift the table.
	Origin string `json:"origin,omitempty"`
}

// SubjectOf names an item and, if it could be read, its position.
func SubjectOf(item pack.Item) Subject {
	s := Subject{Input: item.Input, Index: item.Index}
	if item.Err != nil {
		return s
	}
	p := item.Puzzle.Position
	s.Position, s.ID = p.String(), p.ID()
	if origin := p.Origin(); origin != (puzzle.Cell{}) {
		s.Origin = origin.String()
	}
	s.Tiles, s.LoneTile = unusualRules(p)
	return s
}

// unusualRules returns what the position's notation leaves out, where it is not the default.
func unusualRules(p puzzle.Position) (tiles, loneTile string) {
	rules := p.Rules()
	if rules.Variant == puzzle.Advanced && rules.TileSet != (puzzle.TileSet{}) {
		tiles = rules.TileSet.String()
	}
	if rules.LoneTile != puzzle.LoneTileNow {
		loneTile = rules.LoneTile.String()
	}
	return tiles, loneTile
}

// Refusal stands in for the result of an item that has none.
type Refusal struct {
	Subject
	Error string `json:"error"`
	Code  string `json:"code"`
}

// RefusalOf describes an error about an item.
func RefusalOf(item pack.Item, err error) Refusal {
	return Refusal{SubjectOf(item), err.Error(), pack.Code(err)}
}
