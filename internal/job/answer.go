package job

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Request is what is asked about each of some positions. The jobs that write nothing all take one.
type Request struct {
	// Items are games for [Review].
	Items iter.Seq[pack.Item]
	// Max is the depth. The default is what the item claims, else solver.DefaultMax.
	Max int
	// Save takes an item as a save, even if it does not claim to be one.
	Save bool

	Dump     string       // Solve and Check put a folder in it for each certificate, if it is set
	Tree     bool         // Solve adds the whole solution
	Unique   puzzle.Level // Check and Polish ask for this level
	AllDuals bool         // Check lists every dual
	Describe bool         // Analyze adds the threats and the line

	Move   *puzzle.Move  // Explain judges it instead, if it is set
	Effort time.Duration // and looks one move deeper for so long
	Play   []puzzle.Move // Show plays these first
	Crop   bool          // and crops the result's Position
	Keep   []puzzle.Cell // Polish leaves these as they are
	Count  int           // and proposes at most so many versions
}

// Job answers a request, item by item.
type Job[R any] = func(context.Context, Pool, Request) iter.Seq[Answer[R]]

// Depth returns how far to look at a puzzle: as far as was asked, else as far as it claims.
func Depth(asked int, given puzzle.Puzzle) int {
	return cmp.Or(asked, given.WinIn, given.SaveIn, solver.DefaultMax)
}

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
	s.Tiles, s.LoneTile = p.Rules().Unusual()
	return s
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
