package job

// The jobs that need only the rules. They solve nothing, so they report no progress.

import (
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// MovesResult lists the legal moves, sorted by notation.
type MovesResult struct {
	Subject
	Moves []puzzle.Move `json:"moves"`
}

// Moves lists the legal moves of each item.
func Moves(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[MovesResult]] {
	return Each(ctx, Pool{Jobs: pool.Jobs}, request.Items, func(_ context.Context, _ *Worker, item pack.Item) (MovesResult, error) {
		moves := append([]puzzle.Move{}, item.Puzzle.Position.Moves()...)
		puzzle.SortMoves(moves)
		return MovesResult{SubjectOf(item), moves}, nil
	})
}

// PerftResult counts sequences of legal moves.
type PerftResult struct {
	Subject
	Nodes int64 `json:"nodes"`
}

// Perft counts the sequences of exactly Max legal moves.
func Perft(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[PerftResult]] {
	return Each(ctx, Pool{Jobs: pool.Jobs}, request.Items, func(ctx context.Context, _ *Worker, item pack.Item) (PerftResult, error) {
		nodes, err := item.Puzzle.Position.Perft(ctx, request.Max)
		return PerftResult{SubjectOf(item), nodes}, err
	})
}

// ShowResult describes a position. OnTable and Stranded name cells as Position does.
type ShowResult struct {
	Subject
	Winner   string   `json:"winner,omitempty"`
	OnTable  []Tile   `json:"on_table"`
	Hands    Hands    `json:"hands"`
	Stranded []string `json:"stranded"`
	// After is the position, in the input's coordinates.
	After puzzle.Position `json:"-"`
}

// Tile is a tile on the table.
type Tile struct {
	Cell    string `json:"cell"`
	Colour  string `json:"colour"`
	Strokes string `json:"strokes,omitempty"`
}

// Hands holds the face of each tile that is yet to be laid. Under the simple rule a face is "".
type Hands struct {
	Blue  []string `json:"blue"`
	Green []string `json:"green"`
}

// Show describes the position of each item after some moves.
func Show(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[ShowResult]] {
	return Each(ctx, Pool{Jobs: pool.Jobs}, request.Items, request.show)
}

func (request Request) show(_ context.Context, _ *Worker, item pack.Item) (ShowResult, error) {
	p, err := item.Puzzle.Position.Play(request.Play...)
	if err != nil {
		return ShowResult{}, pack.WithCode(pack.CodeIllegalMove, err)
	}
	after, origin := p, p.Origin()
	if request.Crop {
		_, origin = p.Crop()
	}
	p = p.Shift(puzzle.Cell{}.Sub(origin))
	item.Puzzle.Position = p
	result := ShowResult{
		Subject: SubjectOf(item), After: after, OnTable: []Tile{}, Stranded: []string{},
		Hands: Hands{text.Names(p.Hand(puzzle.Blue)), text.Names(p.Hand(puzzle.Green))},
	}
	result.Origin = origin.String()
	if winner, finished := p.Winner(); finished {
		result.Winner = winner.String()
	}
	for _, tile := range p.Tiles() {
		result.OnTable = append(result.OnTable, Tile{tile.Cell.String(), tile.Colour.String(), tile.Strokes.String()})
	}
	for _, tile := range p.Stranded() {
		result.Stranded = append(result.Stranded, tile.Cell.String())
	}
	return result, nil
}
