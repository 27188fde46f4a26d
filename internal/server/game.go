package server

import (
	"cmp"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// played is a position and the moves made from it, as the workbench's address holds them.
type played struct {
	rules
	Position, Origin string
	Moves            []string
	Resigned         string
}

// game returns the game, and the position before each move and after the last. If a move
// is illegal, they end before it, and the error says so.
func (p played) game() (game record.Game, positions []puzzle.Position, _ error) {
	var f fields
	agreed, origin := p.agreed(&f), parsed(&f, "origin", p.Origin, puzzle.ParseCell)
	if loser := optional(&f, "resigned", p.Resigned, puzzle.ParseColour); loser != nil {
		game.Result = record.Resignation(*loser)
	}
	f.upTo(locale.Error("serve.moves"), len(p.Moves), maxMoves)
	start, err := agreed.TileSet.ParsePosition(p.Position)
	if f.err != nil || err != nil {
		return game, nil, cmp.Or(f.err, pack.WithCode(puzzle.CodeInvalidPosition, err))
	}
	game.Start = start.WithLoneTile(agreed.LoneTile).Shift(origin)
	for _, word := range p.Moves {
		move, err := puzzle.ParseMove(word)
		if err != nil {
			break
		}
		game.Moves = append(game.Moves, move)
	}
	positions = game.Positions()
	if game.Moves = game.Moves[:len(positions)-1]; len(game.Moves) < len(p.Moves) {
		err = pack.WithCode(pack.CodeIllegalMove, locale.Error("serve.illegal", "number", len(positions), "move", p.Moves[len(game.Moves)]))
	}
	return game, positions, err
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
	if positions == nil {
		return err
	}
	var steps []step
	for _, p := range positions {
		steps = append(steps, stepOf(p))
	}
	legal := positions[min(max(request.At, 0), len(positions)-1)].Moves()
	answer := map[string]any{"steps": steps, "legal": text.Names(legal), "record": game.String()}
	if err != nil {
		answer["illegal"] = c.say.Say("serve.stops-short", "cause", c.say.Tell(err))
	}
	return c.send(answer)
}
