package server

import (
	"net/http"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// played is a position and the moves made from it, as the workbench's address holds them.
type played struct {
	Position string        `json:"position"`
	Tiles    string        `json:"tiles,omitempty"`
	LoneTile string        `json:"lone_tile,omitempty"`
	Moves    []puzzle.Move `json:"moves,omitempty"`
}

// game returns the game, and the position before each move and after the last.
func (p played) game() (record.Game, []puzzle.Position, error) {
	var f fields
	agreed := rules{Tiles: p.Tiles, LoneTile: p.LoneTile}.agreed(&f)
	f.upTo("the number of moves", len(p.Moves), maxMoves)
	if f.err != nil {
		return record.Game{}, nil, f.err
	}
	start, err := agreed.TileSet.ParsePosition(p.Position)
	if err != nil {
		return record.Game{}, nil, pack.WithCode(puzzle.CodeInvalidPosition, err)
	}
	game := record.Game{Start: start.WithLoneTile(agreed.LoneTile), Moves: p.Moves}
	positions := game.Positions()
	if legal := len(positions) - 1; legal < len(p.Moves) {
		return game, nil, refusef(http.StatusUnprocessableEntity, pack.CodeIllegalMove, "move %d, %v, is illegal", legal+1, p.Moves[legal])
	}
	return game, positions, nil
}

// step is all that the browser needs to draw a position, since it knows no rules.
// Cells keep the names that they have at the start.
type step struct {
	Position string              `json:"position"`
	Origin   string              `json:"origin"`
	ToMove   string              `json:"to_move"`
	Winner   string              `json:"winner,omitempty"`
	Hands    map[string][]string `json:"hands"`
	Stranded []string            `json:"stranded"`
	Line     []string            `json:"line"`
}

func stepOf(p puzzle.Position) step {
	cropped, origin := p.Crop()
	s := step{
		Position: cropped.String(), Origin: origin.String(), ToMove: p.ToMove().String(),
		Hands: map[string][]string{}, Stranded: []string{}, Line: text.Names(p.Line()),
	}
	for _, colour := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		s.Hands[colour.String()] = text.Names(p.Hand(colour))
	}
	if winner, finished := p.Winner(); finished {
		s.Winner = winner.String()
		return s
	}
	for _, tile := range p.Stranded() {
		s.Stranded = append(s.Stranded, tile.Cell.String())
	}
	return s
}

type replayRequest struct {
	played
	At int `json:"at"`
}

// replay answers with a step for each position of a game, the legal moves of one of
// them, and the game's record.
func replay(c *call, request replayRequest) error {
	game, positions, err := request.game()
	if err != nil {
		return err
	}
	var steps []step
	for _, p := range positions {
		steps = append(steps, stepOf(p))
	}
	legal := positions[min(max(request.At, 0), len(positions)-1)].Moves()
	return c.send(map[string]any{"steps": steps, "legal": append([]puzzle.Move{}, legal...), "record": game.String()})
}
